// Opening a shot, and keeping the script and the board at the same place.

import { redraw } from "../core/dom.js";
import { choose } from "../core/route.js";
import { openShotId, sceneOf } from "./scenes.js";

const STICKY_HEADING = 40;

export const panelOf = (shotId) => document.querySelector(`.panel[data-shot="${CSS.escape(shotId)}"]`);

export function revealScene(sceneId) {
  for (const each of document.querySelectorAll(`[data-scene="${CSS.escape(sceneId)}"]`)) each.scrollIntoView();
}

function bringIn(element, block) {
  const [inner, outer] = [element, element.closest(".panels, .pages")].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top + STICKY_HEADING || inner.bottom > outer.bottom) element.scrollIntoView({ block });
}

export function reveal(shotId) {
  const line = document.querySelector(".pages .lit") ?? document.querySelector(`.pages [data-scene="${CSS.escape(sceneOf(shotId))}"]`);
  if (line) bringIn(line, line.matches(".lit") ? "center" : "start");
  if (panelOf(shotId)) bringIn(panelOf(shotId), "center");
}

const focusPanel = (shotId) => panelOf(shotId)?.querySelector(".face").focus({ preventScroll: true });

export function openShot(shotId, { focus = true } = {}) {
  choose({ shot: shotId });
  redraw(() => (reveal(shotId), focus && focusPanel(shotId)));
}

export function closeShot() {
  const shotId = openShotId();
  choose({ shot: null });
  if (shotId) redraw(() => (reveal(shotId), focusPanel(shotId)));
}

/** Pointing at a panel lights its lines, and the reverse. It is too frequent to be worth a redraw. */
export function lightUp(event) {
  const { shot, under = shot } = event.target.closest("[data-shot]")?.dataset ?? {};
  const related = `[data-shot="${shot}"], [data-under="${shot}"], .panel[data-shot="${under}"]`;
  for (const each of document.querySelectorAll("[data-near]")) delete each.dataset.near;
  if (shot) for (const each of document.querySelectorAll(related)) each.dataset.near = "";
  return false;
}
