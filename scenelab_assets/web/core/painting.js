// A person waits for the screen that they went to. What it does not need is neither asked for nor laid out until it shows.

import { redraw } from "./dom.js";
import { isLoading } from "./resources.js";
import { route } from "./route.js";

let painted = null;

const screenName = () => [route().kind, route().id, route().tab].join("/");

export const isPainted = () => painted === screenName();

/** For the end of each drawing. */
export function awaitPaint() {
  if (isPainted() || isLoading()) return;
  const name = screenName();
  const finish = () => ((painted = name), redraw());
  // A hidden tab is not painted, and must not wait to be.
  if (document.hidden) finish();
  else requestAnimationFrame(() => setTimeout(finish));
}
