// Native modal dialogs, which hold the focus, close on Escape and give the focus back.

import { h, redraw } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { button, iconButton } from "./controls.js";
import { form } from "./forms.js";
import { notice } from "./states.js";

let dialogs = [];
let serial = 0;

export const hasDialog = () => dialogs.length > 0;

/** `view` is given the function that closes it, whose argument is what this resolves to. */
export function show(title, view, kind = "narrow") {
  return new Promise((resolve) => {
    const dialog = { key: ++serial, title, view, kind };
    dialog.close = (result) => {
      dialog.element.close();
      dialogs = dialogs.filter((each) => each !== dialog);
      redraw();
      resolve(result);
    };
    dialogs.push(dialog);
    redraw();
  });
}

/** A question with one way on, once it is `ready`. If `submit` fails or gives false, the dialog stays, with all that was typed. */
export function ask(title, { body, confirm, submit = () => true, ready = () => true, danger = false, kind }) {
  let failure = null;
  const send = async (close) => {
    if (!ready()) return;
    failure = null;
    try {
      const result = await submit();
      if (result !== false) close(result ?? true);
    } catch (error) {
      failure = error;
    }
  };
  const view = (close) =>
    form(
      () => send(close),
      body(),
      failure && notice("error", said(failure.message)),
      h(
        "footer.row.end",
        button(t("Cancel"), () => close(), { kind: "quiet" }),
        button(confirm, null, { kind: danger ? "danger" : "primary", type: "submit", disabled: !ready() }),
      ),
    );
  return show(title, view, kind);
}

function view(dialog) {
  const mount = (element) => {
    dialog.element = element;
    element.showModal();
    element.querySelector("[data-first], .body :is(input, textarea, select), [type=submit]")?.focus();
  };
  return h(
    `dialog.${dialog.kind}`,
    { key: dialog.key, "aria-label": dialog.title, mount, onclose: () => dialog.close() },
    h("header.row", h("h2.grow", dialog.title), iconButton("close", t("Close"), () => dialog.close())),
    h(".body", dialog.view(dialog.close)),
  );
}

export const dialogsView = () => dialogs.map(view);

export function closeDialogs() {
  for (const dialog of dialogs) dialog.close();
}
