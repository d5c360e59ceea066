// The inspector's forms for a shot's description, camera and prompt.

import { send } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { ANGLES, MOVEMENTS, SIZES, termsOf } from "../core/terms.js";
import { decide, saveForm } from "../episode/deciding.js";
import { canEdit } from "../episode/episode.js";
import { isOffline } from "../episode/runs.js";
import { button } from "../parts/controls.js";
import { Form } from "../parts/forms.js";
import { loaded } from "../parts/states.js";
import { stillPath } from "./actions.js";
import { captionOf } from "./panel.js";
import { restructuring } from "./restructuring.js";
import { findShot } from "./scenes.js";

export const needsPanel = () => h("p.muted", t("Put this shot on the board to work on it."));

/** The `save` of a form about this shot, for those who may edit. */
export function saving(form, shot, latest, changes = () => form.changes) {
  const work = (version) => send("PATCH", stillPath(shot), { ...changes(), version });
  return canEdit() && (() => saveForm(form, shot.id, work, latest));
}

const valuesOf = ({ description, camera, version }) => ({ description, ...camera, version });

function shotForm(shot) {
  const form = new Form(valuesOf(shot), `shot ${shot.id}`);
  return form.view(
    saving(form, shot, () => valuesOf(findShot(shot.shot_id) ?? shot)),
    form.text("description", t("Description"), { required: true }),
    h(".pair", form.select("size", t("Size"), termsOf(SIZES)), form.select("angle", t("Angle"), termsOf(ANGLES))),
    h(
      ".trio",
      form.select("movement", t("Movement"), termsOf(MOVEMENTS)),
      form.input("lens", t("Lens (mm)"), { type: "number", min: 8, max: 600, required: true }),
      form.input("duration", t("Seconds"), { type: "number", min: 0.1, max: 600, step: "any", required: true }),
    ),
  );
}

export const shotTab = (shot) => [
  shot.captions.length > 0 && h("p.quote", captionOf(shot)),
  shot.selected && shot.camera && shotForm(shot),
  canEdit() && restructuring(shot),
];

export function promptTab(shot, details) {
  if (!shot.selected) return needsPanel();
  return loaded(details(), ({ prompt, version }) => {
    const form = new Form({ prompt, version }, `prompt ${shot.id}`);
    const hint = isOffline() ? t("Sketches follow the staging. The prompt counts once an image model is chosen.") : t("What the image model is told.");
    const restore = () => decide(t("Saved"), (seen) => send("PATCH", stillPath(shot), { prompt: "", version: seen }), shot);
    return [
      form.view(saving(form, shot, () => details().data), form.text("prompt", t("Prompt"), { hint })),
      canEdit() && !form.changed && h(".row", button(t("Let Scenelab write it"), restore, { symbol: "spark" })),
    ];
  }, 1);
}
