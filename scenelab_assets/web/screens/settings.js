// A project's settings, and who may work on it.

import { download, post, send, upload } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { read, reload } from "../core/resources.js";
import { go, route } from "../core/route.js";
import { term, termsOf } from "../core/terms.js";
import { episodePath } from "../episode/episode.js";
import { button, fileButton, iconButton } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form, form } from "../parts/forms.js";
import { card, entry, screen } from "../parts/layout.js";
import { loaded, notice } from "../parts/states.js";
import { complain, toast } from "../parts/toasts.js";
import { session } from "./account.js";

const ASPECTS = ["2.39", "2.00", "1.85", "16:9", "4:3", "1:1", "9:16"];
const ROLES = ["viewer", "editor", "owner"];
const newMember = new Form({ name: "", role: "editor" });

/** `llm_config.scene_summary` goes inside `llm_config`. An emptied field goes back to its default. */
function nested(changes) {
  const body = {};
  for (const [name, value] of Object.entries(changes)) {
    const [group, member] = name.split(".");
    (member ? (body[group] ??= {}) : body)[member ?? name] = value === "" ? null : value;
  }
  return body;
}

/** A menu, which becomes a text field for a model that is not on it. */
function modelField(fields, name, label, choices, blank) {
  const listed = [...(blank ? [["", blank]] : []), ...choices.map((each) => [each, each === "offline" ? t("Offline (free)") : each])];
  const value = fields.values[name] ?? "";
  if (value && !choices.includes(value)) return fields.input(name, label, { hint: t("PROVIDER:MODEL, such as local:qwen3. Empty it for the menu."), mount: (input) => name in fields.changes && input.focus() });
  return fields.select(name, label, [...listed, ["local:", t("Another…")]]);
}

function settingsForm(path, { settings }, { text, image, steps }, owns) {
  const fields = new Form(Object.fromEntries(settings.map(({ name, value }) => [name, value])), path);
  const save = async () => {
    await send("PATCH", path, nested(fields.changes));
    await reload(/./);
    fields.reset();
    toast(t("Saved"));
  };
  const densities = [["key", t("Key moments")], ["standard", t("Standard")], ["full", t("Every shot")]];
  const byStep = steps.map(({ step_id, label, by }) => modelField(fields, `llm_config.${step_id}`, term(step_id, label), by === "text" ? text : image, t("As above")));
  return fields.view(
    owns && save,
    card(
      t("Board"),
      null,
      h(".pair", fields.select("aspect", t("Aspect ratio"), ASPECTS.map((each) => [each, each])), fields.select("density", t("Panels"), densities)),
      fields.text("style", t("Style"), { maxlength: 2000, hint: t("In English, as an image prompt.") }),
    ),
    card(
      t("Models"),
      null,
      h(".pair", modelField(fields, "text", t("Text"), text), modelField(fields, "images", t("Pictures"), image)),
      h("small", t("Keys come from the server's environment. Choosing a model spends nothing by itself.")),
      fields.check("vision_check", t("Have a model check each paid picture"), { hint: t("A wrong one is redrawn once.") }),
      fields.check("feature_flags.fal_ai", t("Angle edits"), { hint: t("Through fal.ai, with FAL_KEY.") }),
      fields.check("feature_flags.set_design", t("Set design"), { hint: t("A dressed overview of each location.") }),
      h("details", h("summary", t("A model for each step")), h(".pair", byStep)),
    ),
    card(
      t("Standing budget"),
      null,
      h(
        ".pair",
        fields.input("budget", t("US dollars"), { type: "number", min: 0, step: "any", placeholder: t("None: ask each time") }),
        fields.select("budget_period", t("Period"), [["day", t("A day")], ["week", t("A week")], ["month", t("A month")]]),
      ),
      h("small", t("A budget is consent: up to it, stale panels are redrawn without asking.")),
    ),
  );
}

function membersCard(project, owns) {
  const path = `/projects/${project}/members`;
  const change = (work) => work.finally(() => reload(/^\/(projects|episodes)\b/));
  const member = ({ name, role }) => {
    const onchange = ({ target }) => change(post(path, { name, role: target.value })).catch(complain);
    const select = h("select.role", { "aria-label": t("Role of {name}", { name }), value: role, onchange }, termsOf(ROLES).map(([value, label]) => h("option", { value }, label)));
    const remove = iconButton("trash", t("Remove {name}", { name }), () => change(send("DELETE", `${path}/${encodeURIComponent(name)}`)));
    return entry(name, [h("span.avatar", [...name][0]), name], "", owns ? [select, remove] : h("small", term(role)));
  };
  const add = () => change(post(path, newMember.values)).then(() => newMember.reset());
  const adding = form(add, h(".pair", newMember.input("name", t("Account"), { required: true }), newMember.select("role", t("Role"), termsOf(ROLES))), button(t("Add member"), null, { type: "submit", symbol: "plus" }));
  return card(t("Members"), null, loaded(read(path), ({ members }) => h("ul", members.map(member)), 1), owns && adding);
}

function remove(title, path, name) {
  const fields = new Form({ name: "" });
  const body = () => [h("p", h("strong", name), " · ", t("This cannot be undone.")), fields.input("name", t("Type its name to confirm"), { required: true })];
  const submit = () => fields.values.name === name && send("DELETE", path).then(() => go("#/"));
  return void ask(title, { body, submit, confirm: t("Delete"), danger: true });
}

function deletion(project) {
  const [title, path] = route().kind === "episodes" ? [t("Delete this episode"), episodePath()] : [t("Delete the project"), `/projects/${project}`];
  const { key, name } = read(path).data;
  return button(title, () => remove(title, path, key ?? name), { kind: "quiet", symbol: "trash" });
}

function filesCard(project, role) {
  const plan = (file) => upload(`/projects/${project}/planning-doc`, { file }).then(() => toast(t("Saved")));
  return card(
    t("Project"),
    null,
    h("p.muted", t("A series bible or planning document guides the looks of people and places."), " ", t("Looks that are already decided stay as they are, so upload it before the first script.")),
    fileButton(t("Upload a planning document"), "", plan),
    role === "owner" && [
      h("p.muted", t("One archive holds every draft, decision and picture.")),
      button(t("Download the archive"), () => download(`/projects/${project}/export`), { symbol: "download" }),
      deletion(project),
    ],
  );
}

export function settingsScreen(project, role) {
  const [path, owns] = [`/projects/${project}/settings`, role === "owner"];
  const models = read("/models");
  return screen(
    t("Settings"),
    t("For every episode of this project."),
    null,
    !owns && notice("neutral", t("Only an owner can change these.")),
    h(
      ".columns.narrow.settings",
      loaded(read(path), (settings) => loaded(models, (known) => settingsForm(path, settings, known, owns), 2), 2),
      h(".stack", session().data.login_required && membersCard(project, owns), role !== "viewer" && filesCard(project, role)),
    ),
  );
}
