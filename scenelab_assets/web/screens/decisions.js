// What people have decided, with those that the script has moved under, or away from, first.

import { getAll, post, upload } from "../core/api.js";
import { h } from "../core/dom.js";
import { said, t, when } from "../core/language.js";
import { read } from "../core/resources.js";
import { episodeAddress } from "../core/route.js";
import { term } from "../core/terms.js";
import { decide, settle, undo } from "../episode/deciding.js";
import { canEdit, episode, episodePath } from "../episode/episode.js";
import { badge, button, fileButton } from "../parts/controls.js";
import { card, entry, screen } from "../parts/layout.js";
import { empty, loaded } from "../parts/states.js";

function cameraSetting(setting) {
  const [, name, value] = setting.match(/(\w+) (.*)/);
  return { lens: `${value} mm`, duration: t("{n}s", { n: Number(value) }) }[name] ?? term(value.replaceAll(" ", "_"));
}

/** With the page's own names for camera terms, and with labels for the ids of shots. */
function inWords({ summary, step_id, labels }) {
  if (step_id === "shot_cinematography") return said(summary.replace(/(?<=^Camera: ).*/, (all) => all.split(", ").map(cameraSetting).join(", ")));
  return said(step_id === "shot_extract" ? summary.replace(/S\d+_Shot\d+/, (id) => labels[id] ?? id) : summary);
}

export function decisionEntry(decision, subject = null) {
  const { id, author, created_at, state, reason } = decision;
  const confirm = () => post(episodePath("/decisions/confirm"), { decision_ids: [id] }).then(settle);
  return entry(
    id,
    [subject, state !== "applied" && badge(state, term(state), state === "overridden" ? "history" : "alert"), h("span.summary", inWords(decision))],
    [said(reason), author, when(created_at)].filter(Boolean).join(" · "),
    canEdit() && state === "flagged" && button(t("It still stands"), confirm),
    canEdit() && button(t("Undo"), () => undo([id]), { kind: "quiet" }),
  );
}

function decisionsView(decisions) {
  if (!decisions.length) return card("", null, empty("decisions", t("No decisions yet"), t("Edit, pin or move a shot on the board, and it is listed here.")));
  const shotLink = ({ key, labels }) => labels[key] && h("a.scene-number", { href: episodeAddress(episode().id, "board", key) }, labels[key]);
  const group = (title, state) => {
    const found = decisions.filter((each) => each.state === state).reverse();
    return found.length > 0 && card(title, h("small", found.length), h("ul", found.map((each) => decisionEntry(each, shotLink(each)))));
  };
  return [
    group(t("What these were about has changed"), "flagged"),
    group(t("What these were about is gone"), "orphaned"),
    group(t("In force"), "applied"),
    group(t("Replaced by later ones"), "overridden"),
  ];
}

async function importShotList(file) {
  await decide(t("The shot list was taken in"), () => upload(episodePath("/shot-list"), { file }));
}

export const shotListButton = () => canEdit() && fileButton(t("Import an edited shot list"), ".csv,.xlsx", importShotList);

export const decisionsScreen = () =>
  screen(t("Decisions"), t("Each survives reruns and redrafts, and can be undone."), shotListButton(), loaded(read(episodePath("/decisions"), getAll), decisionsView, 3));
