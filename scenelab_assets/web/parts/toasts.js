import { h, redraw } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";

const SECONDS = { done: 6, warning: 10, error: 15 };
const MOST = 3;
let toasts = [];
let serial = 0;

function dismiss(key) {
  toasts = toasts.filter((each) => each.key !== key);
  redraw();
}

/** `action` is `{ label, run }`. */
export function toast(text, { tone = "done", detail = "", action = null } = {}) {
  const key = ++serial;
  const others = toasts.filter((each) => each.text !== text && !(tone === "done" && each.tone === "done"));
  toasts = [...others, { key, text, tone, detail, action }].slice(-MOST);
  setTimeout(() => dismiss(key), SECONDS[tone] * 1000);
  redraw();
}

export function complain(error, headline = t("That did not work")) {
  toast(headline, { tone: "error", detail: said(error.message) });
}

function view({ key, text, tone, detail, action }) {
  const act = () => (dismiss(key), action.run());
  return h(
    `.toast.${tone}`,
    { key, role: tone === "error" ? "alert" : "status" },
    icon(tone === "done" ? "check" : "alert"),
    h(".grow", h("strong", text), detail && h("p", detail)),
    action && button(action.label, act, { kind: "quiet" }),
    iconButton("close", t("Dismiss"), () => dismiss(key)),
  );
}

export const toastsView = () => h(".toasts", { "aria-live": "polite" }, toasts.map(view));
