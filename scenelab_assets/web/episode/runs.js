// Starting and stopping runs.

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { preference } from "../core/preferences.js";
import { read } from "../core/resources.js";
import { term } from "../core/terms.js";
import { button, meter } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form } from "../parts/forms.js";
import { complain } from "../parts/toasts.js";
import { canEdit, episodePath, steps } from "./episode.js";
import { follow, isRunning, live } from "./live.js";
import { consentTo, priced } from "./spending.js";

const FREE = { cost_usd: 0 };
const QUIET_MILLISECONDS = 400;

export const redrawing = preference("redrawing", "automatic");

export const isOffline = () => steps()?.steps.every((step) => step.provider === "offline");

function planPath({ mode = "resume", step, key }) {
  return episodePath(`/plan?${new URLSearchParams({ mode, ...(step && { step, only: true }), ...(key && { key }) })}`);
}

/** What such a run would cost, once that is known. */
function estimateFor(order = {}) {
  if (isOffline()) return FREE;
  if (!steps() || isRunning() || steps().state === "blocked") return null;
  const plan = read(planPath(order));
  return plan.loading || plan.error ? null : plan.data.estimate;
}

/** Paid results are never thrown away unasked: the person chooses, with both prices before them. */
async function chooseMode(order, blocked) {
  const [keep, force] = await Promise.all(["keep", "force"].map((mode) => get(planPath({ ...order, mode }))));
  const choice = new Form({ mode: "keep" });
  const options = [
    ["keep", priced(t("Keep what is made, and use the new settings from now on"), keep.estimate)],
    ["force", priced(t("Make it all again"), force.estimate)],
  ];
  const reasons = [...new Set(blocked.flatMap((each) => each.causes))].map(said).join("; ");
  const body = () => [h("p.muted", t("Since it was made, {reasons}.", { reasons })), choice.select("mode", t("What should happen to it?"), options)];
  return ask(t("Settings have changed under paid work"), { body, confirm: t("Continue"), submit: () => choice.values.mode });
}

/** Bring the episode up to date; or one `step` of it; or, by `key`, one shot. */
export async function run({ mode = "resume", step, key } = {}) {
  const path = episodePath(`/steps/${step ?? "run-all"}`);
  const order = { mode, step, key: isOffline() ? null : key };
  const blocked = steps()?.steps.filter((each) => each.state === "blocked" && each.step_id === (step ?? each.step_id));
  if (blocked?.length && mode === "resume") order.mode = await chooseMode(order, blocked);
  if (!order.mode) return;
  const estimate = isOffline() ? FREE : (await get(planPath(order))).estimate;
  const consent = await consentTo(key ? t("Redraw this panel") : t("Update the board"), estimate);
  if (consent) follow(await post(`${path}?mode=${order.mode}`, { ...consent, keys: order.key ? [order.key] : [] }));
}

/** The ids of episodes that were just uploaded. */
export const runOnOpening = new Set();

export function startIfNew({ id }) {
  if (runOnOpening.has(id) && steps() && runOnOpening.delete(id)) run().catch(complain);
}

let timer = 0;

/** Sketches cost nothing, so after an edit they are simply redrawn. */
export function redrawIfFree() {
  const { id } = live;
  const attempt = () => {
    if (live.id !== id || !isOffline()) return;
    if (isRunning()) redrawIfFree();
    else run().catch(complain);
  };
  clearTimeout(timer);
  if (id && redrawing.value === "automatic") timer = setTimeout(attempt, QUIET_MILLISECONDS);
}

/** The share of the run that is done, and the step that it is on. */
export function headway() {
  const reached = !live.awaited || live.progress?.run_id === live.awaited ? (live.progress?.steps ?? []) : [];
  const listed = steps()?.steps ?? [];
  const now = reached.findLast((each) => each.status === "running");
  const position = Math.max(0, ...reached.map((each) => listed.findIndex((step) => step.step_id === each.step_id)));
  const counted = now?.total ? ` · ${now.done}/${now.total}` : "";
  const share = (position + (now?.total ? now.done / now.total : 0)) / (listed.length || 1);
  return { share, text: now ? term(now.step_id) + counted : t("Updating") };
}

export const runMeter = () => isRunning() && meter(headway().share, t("Progress of the run"));

export const stopButton = (props) =>
  canEdit() && button(t("Stop"), () => post(episodePath("/cancel")), { symbol: "stop", ...props });

export function updateButton(order = {}, label = t("Update the board"), kind = "primary") {
  const props = { kind, symbol: "refresh", disabled: isRunning() };
  return canEdit() && button(priced(label, estimateFor(order)), () => run(order), props);
}
