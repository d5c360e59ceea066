// Each space that the episode uses: its floor plan, the cameras on it, and its backgrounds.

import { getAll, send } from "../core/api.js";
import { h, memo } from "../core/dom.js";
import { t } from "../core/language.js";
import { read } from "../core/resources.js";
import { episodeAddress, route } from "../core/route.js";
import { inSight, watchAs } from "../core/sight.js";
import { term, words } from "../core/terms.js";
import { stillPicture } from "../board/panel.js";
import { saveForm } from "../episode/deciding.js";
import { canEdit, episode, episodePath } from "../episode/episode.js";
import { link } from "../parts/controls.js";
import { floorPlan, viewpoint } from "../parts/floor_plan.js";
import { Form } from "../parts/forms.js";
import { card, screen } from "../parts/layout.js";
import { thumbnail, zoomable } from "../parts/pictures.js";
import { empty, loaded } from "../parts/states.js";
import { entities, entityEditor } from "./entity.js";

const LENGTHS = ["width", "depth", "height"];
const MOST_CAMERAS = 12;

const sets = () => read(episodePath("/sets"), getAll);
const platesBySet = () => Map.groupBy(read(episodePath("/backgrounds"), getAll).data ?? [], (each) => each.depends_on_fp);
const measures = ({ plan }) => `${plan.interior ? t("Interior") : t("Exterior")} · ${plan.width} × ${plan.depth} m`;
let pointedAt = null;

function layoutForm(set) {
  const path = `/entities/${set.entity_id}/floor-plans`;
  const latest = () => ({ ...read(path).data.layouts[set.floor_plan_id], version: sets().data.find((each) => each.floor_plan_id === set.floor_plan_id).version });
  return loaded(read(path), () => {
    const form = new Form(latest(), `plan ${episode().id} ${set.floor_plan_id}`);
    const values = () => Object.fromEntries(Object.entries(form.changes).map(([name, value]) => [name, LENGTHS.includes(name) ? Number(value) : value]));
    const work = (version) => send("PATCH", path, { space: set.space_key, values: values(), version });
    const length = (name, label) => form.input(name, label, { type: "number", min: 1.2, max: 200, step: "any", required: true });
    const hint = t("Name the pieces along each side, such as “fridge sink, window”. In the middle, add metres east and north: “table -1 2”.");
    return form.view(
      canEdit() && (() => saveForm(form, set.floor_plan_id, work, latest)),
      h(".trio", length("width", t("Width (m)")), length("depth", t("Depth (m)")), length("height", t("Height (m)"))),
      form.input("north", t("North")),
      form.input("east", t("East")),
      form.input("south", t("South")),
      form.input("west", t("West")),
      form.text("middle", t("Middle"), { hint }),
    );
  }, 1);
}

function planCard(set) {
  const stills = read(episodePath(`/stills?selected=true&floor_plan=${set.floor_plan_id}`), getAll).data ?? [];
  const chosen = stills.find(({ id }) => id === pointedAt);
  const all = stills.slice(0, MOST_CAMERAS).map(({ set_up, label }) => ({ ...set_up.camera, label }));
  const cameras = chosen ? [{ ...chosen.set_up.camera, label: chosen.label }] : all.length ? all : set.plan.cameras.map((each, index) => viewpoint(each, index + 1));
  const still = (shot) => {
    const point = () => void (pointedAt = shot.id);
    const leave = () => void (pointedAt = null);
    const props = { key: shot.id, href: episodeAddress(episode().id, "board", shot.shot_id), onpointerenter: point, onfocus: point, onpointerleave: leave, onblur: leave };
    return h("a.take", props, stillPicture(shot), h("span.muted.clip", h("strong", shot.label), " ", term(shot.camera.size)));
  };
  const around = stills.flatMap(({ set_up }) => [set_up.camera.at, ...set_up.marks.map(({ at }) => at)]);
  return card(
    t("Floor plan and cameras"),
    stills.length > MOST_CAMERAS && h("small", t("The first {n} cameras. Point at a shot for its own.", { n: MOST_CAMERAS })),
    floorPlan(set.plan, { cameras, around, scale: 0.65, marks: chosen?.set_up.marks, axis: chosen?.set_up.axis }),
    h(".strip", stills.map(still)),
  );
}

function setScreen(set) {
  const place = entities().data?.find(({ id }) => id === set.entity_id);
  const plate = (each) => {
    const name = [term(each.time_phase), each.state_class !== "normal" && term(each.state_class)].filter(Boolean).join(" · ");
    return h("figure.take", { key: each.bg_id }, zoomable(each, name), h("figcaption.row", h("strong.grow", name), h("small", each.bg_id)));
  };
  return screen(
    set.name,
    measures(set),
    link(t("All sets"), episodeAddress(episode().id, "sets"), { symbol: "left" }),
    h(
      ".columns",
      h(".stack", planCard(set), card(t("Backgrounds"), null, h(".takes", platesBySet().get(set.floor_plan_id)?.map(plate)))),
      h(".stack", card(t("Layout"), null, layoutForm(set)), place && card(t("Place"), null, entityEditor(place, { space: set.space_key }))),
    ),
  );
}

/** A feature has over a hundred sets, so only a tile that is `near` the screen gets its floor plan. */
function tile(set, plates = [], near) {
  const plate = plates.find(({ thumbnail_url }) => thumbnail_url) ?? plates[0];
  const view = () =>
    h(
      "a.tile",
      { href: `${episodeAddress(episode().id, "sets")}?set=${set.floor_plan_id}`, mount: watchAs(set.floor_plan_id) },
      thumbnail(plate ?? {}, { symbol: "sets" }, near && floorPlan(set.plan, { named: false })),
      h(".about", h("strong.clip", set.name), h("span.muted", measures(set))),
    );
  return memo(set.floor_plan_id, [set, plate, near, words()], view);
}

export function setsScreen() {
  const open = sets().data?.find((each) => each.floor_plan_id === route().query.get("set"));
  if (open) return h(".workspace", { key: open.floor_plan_id }, setScreen(open));
  const [plates, near] = [platesBySet(), inSight()];
  const tileOf = (set) => tile(set, plates.get(set.floor_plan_id), near.has(set.floor_plan_id));
  const tiles = (all) => (all.length ? h(".tiles", all.map(tileOf)) : empty("sets", t("The script names none")));
  return screen(t("Sets"), t("Each space is laid out once, and every shot in it is drawn through a camera on that plan."), null, loaded(sets(), tiles));
}
