import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { dismiss, shownToasts } from "./toasts.js";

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

export const toastsView = () => h(".toasts", { "aria-live": "polite" }, shownToasts().map(view));
