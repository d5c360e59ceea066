// The open episode's event stream: the progress of its run, and word of any change, whoever made it.

import { PREFIX, get } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { reload } from "../core/resources.js";
import { episodeAddress, go } from "../core/route.js";
import { toast } from "../parts/toasts.js";
import { distrustEpisode, reloadEpisode } from "./episode.js";

const REST_BETWEEN_RELOADS = 700;
const SLOW_MILLISECONDS = 500;
const RECONNECT_MILLISECONDS = 3000;
const UNFINISHED = ["queued", "running"];

export const live = { id: null, progress: null, awaited: null, offline: false };
let source = null;
let reloading = false;
let again = false;

export const isRunning = () => Boolean(live.awaited) || UNFINISHED.includes(live.progress?.status);

/** Pictures arrive faster than a board can be read, so reloads never overlap. */
async function catchUp() {
  again = true;
  if (reloading) return;
  reloading = true;
  while (again) {
    again = false;
    // A board that is slow to come is being worked out anew, so the one on screen is no longer true.
    const slow = !isRunning() && setTimeout(distrustEpisode, SLOW_MILLISECONDS);
    await reloadEpisode();
    clearTimeout(slow);
    if (isRunning()) await new Promise((resolve) => setTimeout(resolve, REST_BETWEEN_RELOADS));
  }
  reloading = false;
}

function report(id, { status, error }) {
  const action = { label: t("See steps"), run: () => go(episodeAddress(id, "steps")) };
  if (status === "cancelled") toast(t("Stopped. What was finished is kept."));
  else if (error) toast(t("The run did not finish"), { tone: "error", detail: said(error.message), action });
}

/** Counts as running from now until the run has ended and its results are on screen. */
export async function follow(run) {
  const { id } = live;
  live.awaited = run.run_id;
  redraw();
  const events = new EventSource(`${PREFIX}/episodes/${id}/runs/${run.run_id}/events`);
  const outcome = await new Promise((resolve) => {
    events.addEventListener("end", (event) => resolve(JSON.parse(event.data)));
    events.onerror = () => events.readyState === EventSource.CLOSED && resolve({});
  });
  events.close();
  await reloadEpisode();
  if (live.awaited === run.run_id) live.awaited = null;
  report(id, outcome);
  redraw();
}

function hear(event) {
  const [before, now] = [live.progress, JSON.parse(event.data)];
  live.progress = now;
  // Something may have changed between the reads and the opening of the stream.
  if (!before) reloadEpisode();
  else if (before.version !== now.version || before.status !== now.status) catchUp();
  redraw();
}

/** The stream ends and resumes by itself every so often. It has failed only if the server then does not answer. */
async function check(failed) {
  const refusal = await get(`/episodes/${live.id}`).then(() => null, (error) => error);
  const offline = refusal?.code === "unreachable";
  if (live.offline && !offline) reload(/./);
  live.offline = offline;
  if (failed.readyState === EventSource.CLOSED) setTimeout(() => source === failed && connect(), RECONNECT_MILLISECONDS);
  redraw();
}

// A browser has few connections to give one server, so a hidden tab holds none.
function connect() {
  source?.close();
  source = live.id && !document.hidden ? new EventSource(`${PREFIX}/episodes/${live.id}/events`) : null;
  if (!source) return;
  source.addEventListener("progress", hear);
  source.onerror = (event) => check(event.target);
  source.onopen = (event) => live.offline && check(event.target);
}

export function listenTo(id) {
  if (id === live.id) return;
  Object.assign(live, { id, progress: null, awaited: null, offline: false });
  connect();
}

document.addEventListener("visibilitychange", connect);
