// A panel's note, and the decisions made about its shot.

import { getAll, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { read } from "../core/resources.js";
import { overrule } from "../episode/deciding.js";
import { episodePath, isMember } from "../episode/episode.js";
import { Form } from "../parts/forms.js";
import { decisionEntry } from "../screens/decisions.js";
import { reloadShot, stillPath } from "./actions.js";
import { findShot } from "./scenes.js";

async function saveNote(shot, form, note_was) {
  try {
    await send("PATCH", stillPath(shot), { note: form.values.note, note_was });
  } catch (error) {
    if (error.code !== "conflict") throw error;
    await reloadShot(shot);
    const { note } = findShot(shot.shot_id);
    return (await overrule({ note }, form.changes)) && saveNote(shot, form, note);
  }
  await reloadShot(shot);
  form.reset();
}

export function notesTab(shot) {
  // A note is its own version: the server compares the text.
  const form = new Form({ note: shot.note, version: shot.note }, `note ${shot.id}`);
  const decisions = read(episodePath(`/decisions?key=${shot.shot_id}`), getAll).data ?? [];
  const placeholder = isMember() ? t("For the director, the artist or the crew") : t("No note");
  return [
    form.view(isMember() && (() => saveNote(shot, form, form.version)), form.text("note", t("Note"), { placeholder })),
    decisions.length > 0 && h(".group", h("h3", t("Decisions")), h("ul", decisions.toReversed().map((each) => decisionEntry(each)))),
  ];
}
