// Making more takes: a redo, variations, a prompt of one's own, another angle or colour.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { read } from "../core/resources.js";
import { episode, reloadEpisode } from "../episode/episode.js";
import { follow } from "../episode/live.js";
import { paying } from "../episode/spending.js";
import { button, fileButton } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form } from "../parts/forms.js";
import { PICTURES, picture, shapeOf } from "../parts/pictures.js";
import { toast } from "../parts/toasts.js";
import { stillPath, supply } from "./actions.js";
import { firstPage } from "./scenes.js";

const percent = (value) => `${Math.round(value * 100)}%`;
const degrees = (value) => `${value}°`;
const imagePath = (shot, route) => `/images/${shot.image_id}/${route}`;

/** Resolves to false if the price was declined, so that the form stays open. */
async function retake(title, path, values) {
  const made = await paying(title, (consent) => post(path, { ...values, ...consent }));
  if (!made) return false;
  if (made.image_ids.length) toast(t("{n} new take|{n} new takes", { n: made.image_ids.length }));
  else if (made.run_id) follow(made);
  await reloadEpisode();
  return true;
}

function retakeDialog(title, path, saved, fields) {
  const form = new Form(saved);
  return void ask(title, { body: () => fields(form), confirm: t("Make the take"), submit: () => retake(title, path, form.values) });
}

const variations = (shot) =>
  retakeDialog(t("Variations"), stillPath(shot, "/generate-image"), { variations: 3 }, (form) => [
    form.slider("variations", t("How many"), String, { min: 2, max: 8 }),
    h("small", t("The panel keeps its picture until you choose one of them.")),
  ]);

const customPrompt = (shot) =>
  retakeDialog(t("Custom prompt"), stillPath(shot, "/generate-image"), { custom_prompt: "", variations: 1 }, (form) => [
    form.text("custom_prompt", t("Prompt"), { required: true, hint: t("The characters' sheets are attached, and the background is not.") }),
    form.slider("variations", t("How many"), String, { min: 1, max: 8 }),
  ]);

const angle = (shot) =>
  retakeDialog(t("Change the angle"), imagePath(shot, "edit-angle"), { horizontal: 0, vertical: 0, zoom: 5 }, (form) => [
    form.slider("horizontal", t("Around the subject"), degrees, { min: -180, max: 180, step: 5 }),
    form.slider("vertical", t("Above the subject"), degrees, { min: -30, max: 90, step: 5 }),
    form.slider("zoom", t("Zoom"), String, { min: 0, max: 10, step: 0.5 }),
  ]);

function preview(shot, { brightness, contrast, saturation, warmth }) {
  const tint = warmth > 0 ? `rgb(255 ${255 - warmth * 32} ${255 - warmth * 64})` : `rgb(${255 + warmth * 64} ${255 + warmth * 32} 255)`;
  const grade = `brightness(${brightness}) contrast(${contrast}) saturate(${saturation})`;
  return picture(shot.thumbnail_url, { class: { graded: true }, style: { ...shapeOf(firstPage().data.aspect), "--grade": grade, "--tint": tint } });
}

const colour = (shot, painted) =>
  retakeDialog(t("Change the colour"), imagePath(shot, "edit-color"), { brightness: 1, contrast: 1, saturation: 1, warmth: 0 }, (form) => {
    const range = { min: 0, max: 2, step: 0.05 };
    const sliders = [
      form.slider("brightness", t("Brightness"), percent, range),
      form.slider("contrast", t("Contrast"), percent, range),
      form.slider("saturation", t("Saturation"), percent, range),
      form.slider("warmth", t("Warmth"), percent, { min: -1, max: 1, step: 0.05 }),
    ];
    const inWords = painted && form.input("prompt", t("Or say it in words"), { hint: t("The sliders are free. Words go to the image model.") });
    return [preview(shot, form.values), h(".pair", sliders), inWords];
  });

async function validate(shot) {
  const checked = await paying(t("Check the picture"), (consent) => post(imagePath(shot, "validate"), consent));
  if (checked?.valid) toast(t("No fault found"));
  else if (checked) toast(t("This picture has faults"), { tone: "warning", detail: checked.faults.join(" ") });
}

export function retaking(shot) {
  const settings = read(`/projects/${episode().project_id}/settings`).data;
  if (!settings) return null;
  const painted = (settings.llm_config.scene_image_pipeline ?? settings.images) !== "offline";
  const turns = settings.feature_flags.fal_ai;
  const redo = () => retake(t("Redo"), stillPath(shot, "/generate-image"), {});
  const actions = [
    button(t("Redo"), redo, { symbol: "refresh", disabled: !painted }),
    button(t("Variations"), () => variations(shot), { symbol: "board", disabled: !painted }),
    button(t("Custom prompt"), () => customPrompt(shot), { symbol: "edit", disabled: !painted }),
    button(t("Change the angle"), () => angle(shot), { symbol: "camera", disabled: !turns || !shot.image }),
    button(t("Change the colour"), () => colour(shot, painted), { symbol: "theme", disabled: !shot.image }),
    fileButton(t("Use my picture"), PICTURES, (file) => supply(shot, file)),
    button(t("Check the picture"), () => validate(shot), { symbol: "search", disabled: !shot.image }),
  ];
  const lacking = [!painted && t("Redos, variations and prompts need an image model."), !turns && t("Angle edits are turned on in Settings.")];
  return h(".group", h("h3", t("New take")), h(".actions", actions), h("small", lacking.filter(Boolean).join(" ")));
}
