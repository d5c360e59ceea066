// Which parts of a long page are on screen or nearly so, so that only those are loaded.

import { redraw } from "./dom.js";

const observers = new WeakMap();
const names = new WeakMap();
const near = new Set();

function notice(entries) {
  for (const { target, isIntersecting } of entries) isIntersecting ? near.add(target) : near.delete(target);
  redraw();
}

/** For `mount`: watch the element, under this name, within the pane that scrolls it. */
export const watchAs = (name) => (element) => {
  const root = element.closest(".panels, .pages, .screen, dialog");
  if (!observers.has(root)) observers.set(root, new IntersectionObserver(notice, { root, rootMargin: "900px" }));
  names.set(element, name);
  observers.get(root).observe(element);
};

export function inSight() {
  for (const element of near) if (!element.isConnected) near.delete(element);
  return new Set([...near].map((element) => names.get(element)));
}
