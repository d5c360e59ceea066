// Staging a shot by moving its marks on the floor plan.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { POSES, termsOf } from "../core/terms.js";
import { canEdit } from "../episode/episode.js";
import { floorPlan } from "../parts/floor_plan.js";
import { Form } from "../parts/forms.js";
import { loaded } from "../parts/states.js";
import { needsPanel, saving } from "./shot.js";

const placeOf = (name) => `place ${name}`;
const poseOf = (name) => `pose ${name}`;

function valuesOf({ set_up, version }) {
  const places = (set_up?.marks ?? []).map(({ name, at, facing }) => [placeOf(name), { name, at, facing }]);
  return { ...Object.fromEntries(places), version };
}

function stagingForm(still, details) {
  const { camera, marks, axis } = still.set_up;
  const form = new Form(valuesOf(still), `staging ${still.id}`);
  const now = marks.map(({ name }) => form.values[placeOf(name)]);
  const changes = () => ({
    marks: now
      .filter(({ name }) => placeOf(name) in form.changes || poseOf(name) in form.changes)
      .map(({ name, at, facing }) => ({ character: name, ...at, facing, pose: form.values[poseOf(name)] || null })),
  });
  const move = canEdit() && ((name, place) => form.set(placeOf(name), { name, ...place }));
  const hint = marks.length ? t("Drag a mark to move it, and its arrow to turn it. Or use the arrow keys, with Shift to turn.") : t("Nobody is in this shot.");
  const poses = [["", t("As directed")], ...termsOf(POSES)];
  return form.view(
    saving(form, still, () => valuesOf(details().data), changes),
    floorPlan(still.floor_plan, { cameras: [camera], marks: now, axis, move, around: [camera.at, ...marks.map(({ at }) => at)] }),
    canEdit() && [h("small", hint), h(".pair", marks.map(({ name }) => form.select(poseOf(name), t("Pose of {name}", { name }), poses)))],
  );
}

export function stagingTab(shot, details) {
  if (!shot.selected) return needsPanel();
  return loaded(details(), (still) => (still.floor_plan ? stagingForm(still, details) : needsPanel()), 1);
}
