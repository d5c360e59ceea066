// Everything about the open shot.

import { h } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { read } from "../core/resources.js";
import { choose, route } from "../core/route.js";
import { canEdit, isMember } from "../episode/episode.js";
import { updateButton } from "../episode/runs.js";
import { badge, button, dropping, iconButton, segments } from "../parts/controls.js";
import { notice } from "../parts/states.js";
import { approve, isSound, pin, stillPath, supply, toggle } from "./actions.js";
import { notesTab } from "./notes.js";
import { closeShot, openShot, reveal } from "./opening.js";
import { mendLabel, reasonOf, stillPicture } from "./panel.js";
import { promptTab, shotTab } from "./shot.js";
import { stagingTab } from "./staging.js";
import { takesTab } from "./takes.js";

const TABS = { shot: shotTab, staging: stagingTab, prompt: promptTab, takes: takesTab, notes: notesTab };

function standing(shot) {
  if (!shot.selected) {
    const add = canEdit() && button(t("Put on the board"), () => toggle(shot), { kind: "primary" });
    return notice("neutral", t("This shot has no panel. Its lines go under the panel before it."), add);
  }
  if (shot.image_state === "pinned") return notice("pinned", reasonOf(shot), canEdit() && button(t("Unpin"), () => pin(shot)));
  if (isSound(shot)) return shot.reason && notice("warning", reasonOf(shot));
  return notice(shot.image_state, reasonOf(shot), updateButton({ key: shot.shot_id }, mendLabel(shot)));
}

function approval(shot) {
  if (!isMember()) return shot.approved && badge("approved", t("Approved"), "check");
  const props = { symbol: "check", "aria-pressed": shot.approved, disabled: !isSound(shot) };
  return button(shot.approved ? t("Approved") : t("Approve"), () => approve(shot), props);
}

export function inspectorView(shot, shown) {
  const position = shown.findIndex((each) => each.id === shot.id);
  const step = (symbol, label, other) => iconButton(symbol, label, () => openShot(other.shot_id, { focus: false }), { disabled: !other });
  const tab = Object.hasOwn(TABS, route().query.get("tab")) ? route().query.get("tab") : "shot";
  const tabs = [["shot", t("Shot")], ["staging", t("Staging")], ["prompt", t("Prompt")], ["takes", t("Takes")], ["notes", t("Notes"), shot.note ? 1 : 0]];
  const details = () => read(stillPath(shot));
  return h(
    "aside.inspector",
    { "aria-label": t("Shot {label}", shot), tabindex: -1, mount: () => reveal(shot.shot_id), ...(canEdit() && shot.selected && dropping((file) => supply(shot, file))) },
    h(
      ".toolbar",
      h("h2.grow.clip", t("Shot {label}", shot)),
      approval(shot),
      h(".divider"),
      step("left", t("Previous shot"), shown[position - 1]),
      step("right", t("Next shot"), shown[position + 1]),
      iconButton("close", t("Close"), closeShot),
    ),
    h(
      ".stack",
      shot.selected && stillPicture(shot, shot.image_url && `${shot.image_url}?width=960`),
      standing(shot),
      shot.findings.map((finding) => notice("warning", said(finding))),
      segments(t("Shot {label}", shot), tabs, tab, (chosen) => choose({ tab: chosen }), "tabs"),
      h(".stack", { key: `${shot.id} ${tab}` }, TABS[tab](shot, details)),
    ),
  );
}
