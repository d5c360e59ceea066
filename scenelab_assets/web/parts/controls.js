import { h, redraw } from "../core/dom.js";
import { icon } from "./icons.js";
import { complain } from "./toasts.js";

/** While its work is under way the control shows so and takes no second press. A failure is shown, never dropped. */
export function busily(work) {
  return async (event) => {
    const control = event.currentTarget;
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    try {
      await work(event);
    } catch (error) {
      complain(error);
    } finally {
      control.ariaBusy = null;
      redraw();
    }
  };
}

export function button(label, work, { kind = "", symbol = "", ...props } = {}) {
  const onclick = work && busily(work);
  return h(`button.button.${kind || "plain"}`, { type: "button", onclick, ...props }, symbol && icon(symbol), h("span", label));
}

export function iconButton(symbol, label, work, props = {}) {
  const named = { type: "button", title: label, "aria-label": label };
  return h("button.button.quiet.square", { ...named, onclick: busily(work), ...props }, icon(symbol));
}

export function link(label, href, { kind = "plain", symbol = "", ...props } = {}) {
  return h(`a.button.${kind}`, { href, ...props }, symbol && icon(symbol), h("span", label));
}

/** The work of a control that asks for a file, and hands it to `take`. */
export function picking(take, accept = "") {
  return async () => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    if (input.files[0]) await take(input.files[0]);
  };
}

export const fileButton = (label, accept, take, props = {}) => button(label, picking(take, accept), { symbol: "upload", ...props });

export const hasFiles = (event) => event.dataTransfer.types.includes("Files");

/** The handlers that make an element take dropped files. */
export function dropping(take) {
  return {
    ondragover(event) {
      if (!hasFiles(event)) return false;
      event.preventDefault();
      event.stopPropagation();
      event.currentTarget.dataset.dropping = "";
      return false;
    },
    ondragleave: (event) => void delete event.currentTarget.dataset.dropping,
    ondrop(event) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      delete event.currentTarget.dataset.dropping;
      busily(() => take(event.dataTransfer.files[0]))(event);
    },
  };
}

/** A row of buttons, of which one is chosen. `options` are `[value, label, count]`. */
export function segments(label, options, chosen, choose, kind = "segments") {
  const option = ([value, text, count]) =>
    h("button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, text, count > 0 && h("span.count", count));
  return h(`.${kind}`, { role: "group", "aria-label": label }, options.map(option));
}

export const badge = (tone, text, symbol = "", props = {}) => h(`span.badge.${tone}`, props, symbol && icon(symbol), text);

export const meter = (share, label) =>
  h(".meter", { role: "progressbar", "aria-label": label, "aria-valuenow": Math.round(share * 100) }, h("span", { style: { width: `${share * 100}%` } }));
