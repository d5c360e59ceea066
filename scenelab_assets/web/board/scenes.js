// The board comes a few scenes at a time, as they near the screen. Each answer has the outline of the whole.

import { get } from "../core/api.js";
import { peek, read } from "../core/resources.js";
import { route } from "../core/route.js";
import { inSight } from "../core/sight.js";
import { episodePath } from "../episode/episode.js";

/** The first page is short, since nothing shows until it has come. */
const FIRST_SCENES = 3;
const SCENES_A_PAGE = 12;
const PANELS_ON_A_SCREEN = 9;

/** By still: what a person has just chosen, shown before the server has agreed. */
export const hoped = new Map();

const pageOf = (position) => Math.floor((position - FIRST_SCENES) / SCENES_A_PAGE) + 1;
const startOf = (page) => Math.max(0, FIRST_SCENES + (page - 1) * SCENES_A_PAGE);
const pagePath = (page) => episodePath(`/board?limit=${startOf(page + 1) - startOf(page)}&offset=${startOf(page)}`);

/** A scene's `text` is equal when its content is, so a scene that a reload leaves alone is not drawn again. */
async function getPage(path) {
  const page = await get(path);
  for (const scene of page.scenes) Object.defineProperty(scene, "text", { value: JSON.stringify(scene) });
  return page;
}

export const firstPage = () => read(pagePath(0), getPage);
export const openShotId = () => route().query.get("shot");
export const sceneOf = (shotId) => firstPage().data?.moved[shotId] ?? shotId?.split("_")[0];
export const asHoped = (shot) => ({ ...shot, ...hoped.get(shot.id) });

/** How many panels need drawing, from a board's counts by state. */
export const toDraw = ({ stale = 0, failed = 0, missing = 0 }) => stale + failed + missing;

/** Each scene of the outline, with its `scene` if that has been read. */
export function scenes({ all = false } = {}) {
  const outline = firstPage().data?.outline ?? [];
  const near = inSight();
  const openScene = sceneOf(openShotId());
  const open = outline.findIndex((each) => each.scene_id === openScene);
  const wanted = (each, position) => all || near.has(each.scene_id) || (open >= 0 && Math.abs(position - open) <= 1);
  const pages = Map.groupBy(outline.keys(), pageOf);
  return [...pages].flatMap(([page, positions]) => {
    const isWanted = positions.some((position) => wanted(outline[position], position));
    const { data, error, behind } = isWanted ? read(pagePath(page), getPage) : peek(pagePath(page));
    const withScene = (each) => ({ ...each, error, behind, scene: data?.scenes.find(({ scene_id }) => scene_id === each.scene_id) });
    return positions.map((position) => withScene(outline[position]));
  });
}

export const panelCount = ({ panels }) => Object.values(panels).reduce((sum, each) => sum + each, 0);

/** The first scenes, as many as fill a screen. */
export function screenful(entries) {
  let panels = 0;
  const filling = entries.findIndex((entry) => (panels += panelCount(entry)) >= PANELS_ON_A_SCREEN);
  return entries.slice(0, filling + 1 || FIRST_SCENES);
}

/** As on paper, the lines of a shot without a panel go under the panel before it, or else the scene's first. */
export function folded(shots) {
  let host = shots.find(({ selected }) => selected);
  const hosted = Map.groupBy(shots, (shot) => (host = shot.selected ? shot : host));
  return shots.map((shot) => (shot.selected ? { ...shot, captions: hosted.get(shot).flatMap(({ captions }) => captions) } : shot));
}

const shotsOf = (entries) => entries.flatMap(({ scene }) => scene?.shots ?? []);

export function findShot(shotId) {
  const shot = shotsOf(scenes()).find((each) => each.shot_id === shotId);
  return shot && asHoped(shot);
}

export const siblingsOf = (shot) => shotsOf(scenes().filter((each) => each.scene_id === shot.scene_id)).map(asHoped);
