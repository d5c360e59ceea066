// Sending a person's decisions: each can be undone, and none silently overwrites someone else's.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { ask } from "../parts/dialogs.js";
import { toast } from "../parts/toasts.js";
import { episodePath, reloadEpisode } from "./episode.js";
import { redrawIfFree } from "./runs.js";

/** The decisions made in this tab, for Ctrl+Z. */
const history = [];
/** The version that each of those decisions led to, by its subject and the version that it was made on. */
const successors = new Map();

/** One's own decisions are no conflict, so a version is carried forward past them. */
function pastOwn(id, version) {
  while (successors.get(`${id} ${version}`) > version) version = successors.get(`${id} ${version}`);
  return version;
}

/** After a decision: show its outcome, and redraw the board if that is free. */
export async function settle() {
  await reloadEpisode();
  redrawIfFree();
}

export async function undone({ decision_ids }, message = t("Undone")) {
  for (const made of history) made.ids = made.ids.filter((id) => !decision_ids.includes(id));
  toast(message);
  await settle();
}

const undoPath = () => episodePath("/decisions/undo");

export const undo = async (decision_ids, path = undoPath()) => undone(await post(path, { decision_ids }));

export async function undoLast() {
  const last = history.findLast(({ path, ids }) => ids.length && path === undoPath());
  if (last) await undo(last.ids.splice(0), last.path);
  else toast(t("Nothing to undo"));
}

/** Send a decision, and offer to undo it. `work` sends it, given the version of `subject` that the person saw. */
export async function decide(message, work, subject = {}) {
  const path = undoPath();
  const version = pastOwn(subject.id, subject.version);
  let answer;
  try {
    answer = await work(version);
  } catch (error) {
    if (error.code === "conflict") await reloadEpisode();
    throw error;
  }
  successors.set(`${subject.id} ${version}`, answer.version);
  const made = { path, ids: answer.decision_ids };
  history.push(made);
  if (made.ids.length) toast(message, { action: { label: t("Undo"), run: () => undo(made.ids, path) } });
  else toast(t("Nothing changes"));
  await settle();
  return answer;
}

const inWords = (value) => (typeof value === "object" ? Object.values(value).map(inWords).join(", ") : String(value ?? ""));

/** Both versions, side by side. Resolves to whether mine should replace theirs. */
export function overrule(theirs, mine) {
  const side = (title, values) => h(".side", h("h3", title), Object.keys(mine).map((name) => h("p", inWords(values[name] ?? "") || "—")));
  const body = () => [
    h("p.muted", t("Nothing has been overwritten. If you cancel, your edit stays in the form.")),
    h(".pair", side(t("As it is now"), theirs), side(t("Yours"), mine)),
  ];
  return ask(t("Someone else has changed this"), { body, confirm: t("Save mine") });
}

/** Save a form about `id`. `latest` gives its saved values again, after a conflict has reloaded them. */
export async function saveForm(form, id, work, latest) {
  let { version } = form;
  for (;;) {
    try {
      await decide(t("Saved"), work, { id, version });
      return form.reset();
    } catch (error) {
      if (error.code !== "conflict") throw error;
      const theirs = latest();
      if (!(await overrule(theirs, form.changes))) return;
      version = theirs.version;
    }
  }
}
