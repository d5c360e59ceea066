import { onKey } from "./board/keys.js";
import { listeners } from "./core/api.js";
import { mount } from "./core/dom.js";
import { said } from "./core/language.js";
import { awaitPaint } from "./core/painting.js";
import { beginDrawing, expire, reload } from "./core/resources.js";
import { route } from "./core/route.js";
import { live } from "./episode/live.js";
import { hasFiles } from "./parts/controls.js";
import { closeDialogs, dialogsView } from "./parts/dialogs.js";
import { hasUnsaved } from "./parts/forms.js";
import { toast } from "./parts/toasts.js";
import { toastsView } from "./parts/toasts_view.js";
import { shell } from "./shell.js";

const heard = new Set();

// A read repeats its warnings with every reload, so each of those is shown once.
listeners.warning = (text, repeats) => {
  if (!(repeats && heard.has(text))) toast(said(text), { tone: "warning" });
  heard.add(text);
};
listeners.signedOut = () => (closeDialogs(), reload("^/session$"));

addEventListener("hashchange", () => {
  // Word of changes comes only for the episode that is open.
  expire(/^\/(projects|episodes|stills|entities)\b/, { behind: route().kind === "episodes" && route().id !== live.id });
  closeDialogs();
});
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
// A file dropped beside its target would otherwise replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => hasFiles(event) && event.preventDefault());

mount(document.getElementById("app"), () => {
  beginDrawing();
  const views = [...shell(), toastsView(), dialogsView()];
  awaitPaint();
  return views;
});
