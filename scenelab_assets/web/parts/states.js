// What stands in for content: nothing yet, on its way, or gone wrong.

import { h } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { reload } from "../core/resources.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

export const empty = (symbol, title, text = "", action = null) =>
  h(".empty", h(".emblem", icon(symbol)), h("h2", title), text && h("p", text), action);

export function notice(tone, text, ...actions) {
  const symbol = { pinned: "pin", info: "history" }[tone] ?? "alert";
  return h(`.notice.${tone}`, { role: tone === "error" ? "alert" : null }, icon(symbol), h(".grow", text), actions);
}

export const skeleton = (count = 6) =>
  h(".skeletons", { role: "status", "aria-label": t("Loading") }, Array.from({ length: count }, () => h(".skeleton")));

/** The view of a resource's data, once there is any. */
export function loaded(resource, view, count) {
  if (resource.data) return [resource.behind && h(".behind", { hidden: true }), view(resource.data)];
  if (!resource.error) return skeleton(count);
  const again = button(t("Try again"), () => reload(/./), { symbol: "refresh" });
  return empty("alert", t("This could not be loaded"), said(resource.error.message), again);
}
