// Signing in, and what belongs to a person: preferences, password and API tokens.

import { post, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { LANGUAGES, language, said, t, when } from "../core/language.js";
import { preference } from "../core/preferences.js";
import { forgetAll, read, reload } from "../core/resources.js";
import { redrawing } from "../episode/runs.js";
import { button, iconButton, segments } from "../parts/controls.js";
import { ask, show } from "../parts/dialogs.js";
import { Form, form } from "../parts/forms.js";
import { entry } from "../parts/layout.js";
import { notice } from "../parts/states.js";
import { toast } from "../parts/toasts.js";

export const theme = preference("theme", "system");
export const session = () => read("/session");

const credentials = new Form({ name: "", password: "" });
let refusal = "";

async function signIn() {
  try {
    await post("/session", credentials.values);
    credentials.reset();
    refusal = "";
    forgetAll();
  } catch (error) {
    refusal = error.message;
  }
}

export const signInScreen = () =>
  h(
    ".card.sign-in",
    h("h1", t("Sign in")),
    form(
      signIn,
      credentials.input("name", t("Name"), { required: true, autocomplete: "username", autocapitalize: "off", mount: (input) => input.focus() }),
      credentials.input("password", t("Password"), { required: true, type: "password", autocomplete: "current-password" }),
      refusal && notice("error", said(refusal)),
      button(t("Sign in"), null, { kind: "primary", type: "submit" }),
    ),
  );

async function changePassword() {
  const fields = new Form({ password: "", new_password: "" });
  const body = () => [
    fields.input("password", t("Password"), { required: true, type: "password", autocomplete: "current-password" }),
    fields.input("new_password", t("New password"), { required: true, type: "password", autocomplete: "new-password" }),
  ];
  const submit = () => send("PUT", "/session/password", fields.values);
  if (await ask(t("Change password"), { body, submit, confirm: t("Save") })) toast(t("Saved"));
}

async function addToken() {
  const fields = new Form({ label: "" });
  const body = () => fields.input("label", t("Name"), { required: true, maxlength: 100 });
  const made = await ask(t("New token"), { body, submit: () => post("/tokens", fields.values), confirm: t("Create") });
  if (!made) return;
  reload("^/tokens");
  const secret = { readonly: true, value: made.token, "aria-label": t("New token"), onfocus: ({ target }) => target.select() };
  show(t("New token"), () => h(".stack", h("p.muted", t("Copy it now. It is not shown again.")), h("input", secret)));
}

function accountView(user) {
  const revoke = (id) => send("DELETE", `/tokens/${id}`).then(() => reload("^/tokens"));
  const token = ({ id, label, created_at }) => entry(id, label, when(created_at), iconButton("trash", t("Revoke"), () => revoke(id)));
  // Loading the page afresh leaves nothing of this person's projects in memory.
  const signOut = () => send("DELETE", "/session").then(() => location.replace(location.pathname));
  return [
    h(".group", h(".row", h("h3.grow", t("API tokens")), button(t("New token"), () => void addToken(), { symbol: "plus" })), h("ul", read("/tokens").data?.tokens.map(token))),
    h(".group", h(".row", h("strong.grow.clip", user.name), button(t("Change password"), () => void changePassword()), button(t("Sign out"), signOut, { symbol: "out" }))),
  ];
}

export function showAccount() {
  const choice = (label, chosen, options) => h(".row", h("span.grow", label), segments(label, options, chosen.value, (value) => chosen.set(value)));
  const view = () =>
    h(
      ".stack",
      choice(t("Language"), language, LANGUAGES),
      choice(t("Theme"), theme, [["system", t("System")], ["light", t("Light")], ["dark", t("Dark")]]),
      choice(t("Redraw free sketches after an edit"), redrawing, [["automatic", t("At once")], ["asked", t("When I ask")]]),
      session().data?.user && accountView(session().data.user),
    );
  show(t("Preferences"), view);
}
