// What can be done to a shot at a stroke, from its panel, the inspector or the keyboard.

import { post, send, upload } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { t } from "../core/language.js";
import { reload } from "../core/resources.js";
import { decide, undone } from "../episode/deciding.js";
import { episodePath } from "../episode/episode.js";
import { complain } from "../parts/toasts.js";
import { hoped, siblingsOf } from "./scenes.js";

const queues = new Map();

export const stillPath = (shot, rest = "") => `/stills/${shot.id}${rest}`;
export const reloadShot = (shot) => reload(/\/board\?/, `^${stillPath(shot)}$`);
export const isSound = (shot) => shot.selected && ["current", "pinned"].includes(shot.image_state);

/** Show `change` at once, and take it back if the server refuses. Changes to one shot go in the order made. */
async function hopefully(shot, change, work) {
  hoped.set(shot.id, { ...hoped.get(shot.id), ...change });
  redraw();
  const refused = (error) => complain(error, t("{label} was put back as it was", { label: shot.label }));
  const mine = Promise.resolve(queues.get(shot.id)).then(work).catch(refused);
  queues.set(shot.id, mine);
  await mine;
  if (queues.get(shot.id) === mine) hoped.delete(shot.id);
  redraw();
}

export function toggle(shot) {
  const { shot_id, label } = shot;
  const selected = !shot.selected;
  const message = selected ? t("{label} is on the board", { label }) : t("{label} is off the board", { label });
  const path = episodePath("/shot_selection/toggle");
  hopefully(shot, { selected }, () => decide(message, (version) => send("PATCH", path, { shot_id, selected, version }), shot));
}

export function approve(shot) {
  const approved = !shot.approved;
  hopefully(shot, { approved }, async () => {
    await send("PATCH", stillPath(shot), { approved, image_id: shot.image_id });
    await reloadShot(shot);
  });
}

export const decideOn = (shot, route, body, message) =>
  decide(message, (version) => post(stillPath(shot, route), { ...body, version }), shot);

export async function pin(shot) {
  if (shot.image_state === "pinned") await undone(await send("DELETE", stillPath(shot, "/pin")), t("Unpinned"));
  else await decideOn(shot, "/pin", {}, t("Pinned"));
}

export const supply = (shot, file) => decide(t("Your picture is pinned"), () => upload(stillPath(shot, "/upload"), { file }), shot);

export const moveBefore = (shot, other) => decideOn(shot, "/move", { before: other?.shot_id ?? null }, t("Moved"));

/** The shot `by` places along in its scene. */
export function neighbour(shot, by) {
  const siblings = siblingsOf(shot);
  return siblings[siblings.findIndex((each) => each.id === shot.id) + by];
}

export const move = (shot, by) => neighbour(shot, by) && moveBefore(shot, neighbour(shot, by < 0 ? -1 : 2));
