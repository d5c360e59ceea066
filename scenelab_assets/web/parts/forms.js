// A form holds only what was typed. The rest shows the server's values, so a reload never wipes an edit.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { busily, button } from "./controls.js";

const typed = new Map();

export const hasUnsaved = () => [...typed.values()].some(({ changes }) => Object.keys(changes).length);

export class Form {
  /** With a `name`, what was typed is kept while other things are looked at. */
  constructor(saved = {}, name = "") {
    if (name && !typed.has(name)) typed.set(name, { changes: {}, kept: true });
    this.state = name ? typed.get(name) : { changes: {} };
    this.saved = saved;
  }

  get changes() {
    return this.state.changes;
  }

  get values() {
    return { ...this.saved, ...this.changes };
  }

  get changed() {
    return Object.keys(this.changes).length > 0;
  }

  /** The version that the person was looking at when they began to type. */
  get version() {
    return this.changed ? this.state.version : this.saved.version;
  }

  set(name, value) {
    this.state.version = this.version;
    if (typeof value !== "object" && String(value) === String(this.saved[name] ?? "")) delete this.changes[name];
    else this.changes[name] = value;
  }

  reset() {
    this.state.changes = {};
  }

  #field(name, label, hint, control) {
    return h("label.field", { class: { changed: this.state.kept && name in this.changes } }, h("span.label", label), control, hint && h("small", hint));
  }

  #bound(name) {
    return { name, value: this.values[name] ?? "", oninput: (event) => this.set(name, event.target.value) };
  }

  input(name, label, { hint, ...props } = {}) {
    return this.#field(name, label, hint, h("input", { autocomplete: "off", ...props, ...this.#bound(name) }));
  }

  text(name, label, { hint, ...props } = {}) {
    return this.#field(name, label, hint, h("textarea", { maxlength: 4000, ...props, ...this.#bound(name) }));
  }

  /** `options` are `[value, label]`. */
  select(name, label, options, { hint, ...props } = {}) {
    const listed = options.map(([value, text]) => h("option", { value }, text));
    return this.#field(name, label, hint, h("select", { ...props, ...this.#bound(name) }, listed));
  }

  slider(name, label, shown, props) {
    const caption = [label, h("output", shown(Number(this.values[name])))];
    return this.#field(name, caption, "", h("input", { type: "range", "aria-label": label, ...props, ...this.#bound(name) }));
  }

  check(name, label, { hint, ...props } = {}) {
    const onchange = (event) => this.set(name, event.target.checked);
    const box = h("input", { type: "checkbox", name, checked: Boolean(this.values[name]), onchange, ...props });
    return h("label.check", box, h("span", label, hint && h("small", hint)));
  }

  /** Save and Discard appear once something has changed. Without `save`, it can only be read. */
  view(save, ...fields) {
    const actions = h(
      ".row.end.saving",
      button(t("Discard"), () => this.reset(), { kind: "quiet" }),
      button(t("Save"), null, { kind: "primary", type: "submit" }),
    );
    return form(save, h("fieldset.stack", { disabled: !save }, fields), save && this.changed && actions);
  }
}

export function form(submit, ...children) {
  const onsubmit = (event) => (event.preventDefault(), busily(submit)(event));
  const onkeydown = (event) => {
    if (event.key !== "Enter") return false;
    // A key that is still held from opening a dialog must not also agree to it.
    if (event.repeat) event.preventDefault();
    else if (event.metaKey || event.ctrlKey) event.currentTarget.requestSubmit();
  };
  return h("form.stack", { onsubmit, onkeydown }, children);
}
