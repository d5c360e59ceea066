import { redraw } from "../core/dom.js";
import { said, t } from "../core/language.js";

const SECONDS = { done: 6, warning: 10, error: 15 };
const MOST = 3;
let toasts = [];
let serial = 0;

export const shownToasts = () => toasts;

export function dismiss(key) {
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
