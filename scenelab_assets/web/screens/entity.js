// One character, prop or place: its name, look and picture.

import { getAll, post, send, upload } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { read } from "../core/resources.js";
import { choose } from "../core/route.js";
import { BUILDS, termsOf } from "../core/terms.js";
import { decide, saveForm } from "../episode/deciding.js";
import { canEdit, episodePath } from "../episode/episode.js";
import { follow } from "../episode/live.js";
import { isOffline } from "../episode/runs.js";
import { paying } from "../episode/spending.js";
import { button, dropping, fileButton } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form } from "../parts/forms.js";
import { inspector } from "../parts/layout.js";
import { PICTURES, zoomable } from "../parts/pictures.js";
import { notice } from "../parts/states.js";

export const entities = () => read(episodePath("/entities"), getAll);

const path = (entity, rest = "") => `/entities/${entity.id}${rest}`;
const valuesOf = ({ name, look, version }) => ({ name, look: look.prompt, build: look.build, onward: false, version });

const supply = (entity, file, fields) => decide(t("Your picture is in use"), () => upload(path(entity, "/upload"), { file, ...fields }), entity);

async function redraw(entity) {
  const started = await paying(t("Redraw {name}", entity), (consent) => post(path(entity, "/generate-image"), consent));
  if (started) follow(started);
}

function merge(entity, others) {
  const form = new Form({ into: others[0].short_id });
  const hint = t("Its lines and shots go to that one. This can be undone.");
  const body = () => form.select("into", t("{name} is the same as", entity), others.map((each) => [each.short_id, each.name]), { hint });
  const submit = () => decide(t("Merged"), (version) => post(path(entity, "/merge"), { ...form.values, version }), entity);
  return void ask(t("Merge"), { body, submit, confirm: t("Merge them") });
}

/** The form and the actions of an entity. `fields` go with a supplied picture. */
export function entityEditor(entity, fields = {}) {
  const form = new Form(valuesOf(entity), `entity ${entity.id}`);
  const edit = (values) => (version) => send("PATCH", path(entity), { ...values, version });
  const save = () => saveForm(form, entity.id, edit(form.changes), () => valuesOf(entities().data.find(({ id }) => id === entity.id) ?? entity));
  const others = entities().data.filter((each) => each.kind === entity.kind && each.id !== entity.id);
  const keep = canEdit() && button(t("Keep the look"), () => decide(t("Saved"), edit({ keep: true }), entity));
  const actions = [
    fileButton(t("Use my picture"), PICTURES, (file) => supply(entity, file, fields)),
    button(t("Redraw"), () => redraw(entity), { symbol: "refresh", disabled: isOffline() }),
    button(t("Merge"), () => merge(entity, others), { symbol: "merge", disabled: !others.length }),
  ];
  return [
    entity.flag && notice("flagged", entity.flag, keep),
    form.view(
      canEdit() && save,
      h(
        entity.kind === "character" ? ".pair" : "div",
        form.input("name", t("Name"), { required: true, maxlength: 100, hint: entity.aliases.join(", ") }),
        entity.kind === "character" && form.select("build", t("Build"), termsOf(BUILDS)),
      ),
      form.text("look", t("Look"), { required: true, hint: canEdit() && t("In English, as an image prompt.") }),
      ("look" in form.changes || "build" in form.changes) && form.check("onward", t("Only from this episode onward")),
    ),
    canEdit() && h(".group", h(".actions", actions)),
  ];
}

export const wornBy = ({ outfits }) => outfits.filter(({ scenes }) => scenes.length);

function outfitView(outfit) {
  const caption = h("figcaption", h("p", outfit.description), h("small", t("{n} scene|{n} scenes", { n: outfit.scenes.length })));
  return h("figure.take", { key: outfit.id }, zoomable(outfit, outfit.description, { paper: true }), caption);
}

export const entityInspector = (entity) =>
  inspector(
    entity.name,
    { key: entity.id, ...(canEdit() && dropping((file) => supply(entity, file))) },
    () => choose({ entity: null }),
    zoomable(entity, entity.name, { paper: true }),
    entityEditor(entity),
    wornBy(entity).length > 0 && h(".group", h("h3", t("Outfits")), h(".takes", wornBy(entity).map(outfitView))),
  );
