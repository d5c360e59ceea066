import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { iconButton } from "./controls.js";

export const screen = (title, lead, actions, ...content) =>
  h(".screen", h(".sheet", h("header.heading", h(".grow", h("h1", title), lead && h("p", lead)), h(".row.wrap", actions)), content));

export const card = (title, actions, ...content) =>
  h("section.card", title && h("header.row", h("h2.grow", title), actions), content);

export const figures = (...pairs) =>
  h("dl.figures", pairs.filter(Boolean).map(([label, value]) => h("div", h("dt", label), h("dd", value))));

/** One line of a list: what it is, a word more, and what can be done with it. */
export const entry = (key, title, detail, ...actions) =>
  h("li.entry", { key }, h(".grow", h(".row.wrap", title), detail && h("p.muted", detail)), actions);

/** A side pane about one thing. It takes the focus, and gives it back to that thing on closing. */
export function inspector(title, props, close, ...content) {
  const leave = () => (document.querySelector('.tile[aria-current="true"]')?.focus(), close());
  const onkeydown = (event) => event.key === "Escape" && !event.isComposing && leave();
  return h(
    "aside.inspector",
    { "aria-label": title, tabindex: -1, mount: (element) => element.focus(), onkeydown, ...props },
    h(".toolbar", h("h2.grow.clip", title), iconButton("close", t("Close"), leave)),
    h(".stack", content),
  );
}
