// Snapshots of the episode, and going back to one.

import { getAll, post, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, when } from "../core/language.js";
import { read, reload } from "../core/resources.js";
import { canEdit, episode, episodePath, isMember, reloadEpisode } from "../episode/episode.js";
import { button, iconButton } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form } from "../parts/forms.js";
import { card, entry, screen } from "../parts/layout.js";
import { empty, loaded } from "../parts/states.js";
import { toast } from "../parts/toasts.js";

const nameOf = ({ name, id }) => name || t("Snapshot {id}", { id });

function take() {
  const form = new Form({ name: "" });
  const submit = () => post(episodePath("/snapshots"), form.values).then(() => reload("/snapshots"));
  return void ask(t("Take a snapshot"), { body: () => form.input("name", t("Name"), { maxlength: 200 }), submit, confirm: t("Save") });
}

async function restore(snapshot) {
  const body = () => h("p", t("Its draft, decisions, pictures and the project's settings come back. A snapshot of the present is taken first."));
  const submit = () => post(episodePath("/snapshots/restore"), { snapshot_id: snapshot.id }).then(reloadEpisode);
  if (await ask(t("Restore {name}", { name: nameOf(snapshot) }), { body, submit, confirm: t("Restore it") })) toast(t("Restored"));
}

function remove(snapshot) {
  const submit = () => send("DELETE", episodePath(`/snapshots/${snapshot.id}`)).then(() => reload("/snapshots"));
  const body = () => h("p", t("This cannot be undone."));
  return void ask(t("Delete {name}", { name: nameOf(snapshot) }), { body, submit, confirm: t("Delete"), danger: true });
}

const line = (snapshot) =>
  entry(
    snapshot.id,
    h("strong", nameOf(snapshot)),
    `${t("Draft {draft}", { draft: snapshot.draft_number })} · ${when(snapshot.created_at)}`,
    canEdit() && episode().role === "owner" && button(t("Restore"), () => void restore(snapshot), { symbol: "history" }),
    isMember() && iconButton("trash", t("Delete"), () => remove(snapshot)),
  );

const listView = (snapshots) =>
  card("", null, snapshots.length ? h("ul", snapshots.toReversed().map(line)) : empty("history", t("No snapshots yet"), t("Take one before a big change.")));

export const snapshotsScreen = () =>
  screen(
    t("Snapshots"),
    t("The episode as it was: its draft, decisions, settings and pictures."),
    isMember() && button(t("Take a snapshot"), take, { kind: "primary", symbol: "plus" }),
    loaded(read(episodePath("/snapshots"), getAll), listView, 3),
  );
