// A shot's pictures, side by side.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, when } from "../core/language.js";
import { read } from "../core/resources.js";
import { decide } from "../episode/deciding.js";
import { canEdit } from "../episode/episode.js";
import { badge, button } from "../parts/controls.js";
import { show } from "../parts/dialogs.js";
import { picture, shapeOf } from "../parts/pictures.js";
import { loaded } from "../parts/states.js";
import { stillPath } from "./actions.js";
import { retaking } from "./retaking.js";
import { findShot, firstPage } from "./scenes.js";
import { needsPanel } from "./shot.js";

const takesOf = (shot) => read(stillPath(shot, "/takes"));

const ways = () => ({
  sketch: t("Sketch"),
  still: t("Drawn in a run"),
  variation: t("Variation"),
  custom_prompt: t("From your prompt"),
  edit_angle: t("Another angle"),
  edit_color: t("Colour changed"),
  added: t("Added"),
});

function takeView(shot, take, large) {
  const name = t("Take {number}", take);
  const use = () => decide(t("Take {number} is pinned", take), (version) => post(`/images/${take.id}/select`, { version }), shot);
  const origin = [ways()[take.made], take.model !== "offline" && take.model, large && when(take.created_at)].filter(Boolean).join(" · ");
  const image = picture(large ? take.image_url : take.thumbnail_url, { alt: name });
  return h(
    "figure.take",
    { key: take.id, class: { shown: take.shown } },
    large ? image : h("button.zoom", { type: "button", onclick: () => void compare(shot) }, image),
    h(
      "figcaption.row",
      h("strong.grow.number", name),
      take.shown ? badge("running", t("On the board")) : canEdit() && button(t("Use this"), use),
    ),
    h("small.clip", { title: origin }, origin),
  );
}

function compare(opened) {
  const view = () => {
    const shot = findShot(opened.shot_id) ?? opened;
    const style = shapeOf(firstPage().data.aspect);
    return loaded(takesOf(shot), ({ takes }) => h(".takes", { style }, takes.toReversed().map((take) => takeView(shot, take, true))));
  };
  return show(t("Takes of {label}", opened), view, "wide");
}

export function takesTab(shot) {
  if (!shot.selected) return needsPanel();
  const list = ({ takes }) => [
    takes.length ? h(".takes", takes.toReversed().map((take) => takeView(shot, take, false))) : h("p.muted", t("It has no picture yet.")),
    takes.length > 1 && button(t("Compare side by side"), () => void compare(shot), { symbol: "split" }),
  ];
  return [h(".stack", loaded(takesOf(shot), list, 1)), canEdit() && retaking(shot)];
}
