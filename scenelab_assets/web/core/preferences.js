// Small choices that this browser remembers.

import { redraw } from "./dom.js";

export function preference(name, fallback) {
  const key = `scenelab.${name}`;
  return {
    value: localStorage.getItem(key) ?? fallback,
    set(value) {
      this.value = value;
      localStorage.setItem(key, value);
      redraw();
    },
  };
}
