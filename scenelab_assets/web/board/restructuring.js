// Changing which shots there are, and their order.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { SIZES, termsOf } from "../core/terms.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form } from "../parts/forms.js";
import { decideOn, move, neighbour, pin, toggle } from "./actions.js";

export function insertShot(shot) {
  const form = new Form({ description: "", size: "medium", place: "after" });
  const places = [["after", t("After {label}", shot)], ["before", t("Before {label}", shot)]];
  const body = () => [
    form.text("description", t("What does it show?"), { required: true }),
    h(".pair", form.select("size", t("Size"), termsOf(SIZES)), form.select("place", t("Where"), places)),
  ];
  const submit = () => {
    const { place, ...values } = form.values;
    return decideOn(shot, "/insert", { ...values, before: place === "before" }, t("Shot inserted"));
  };
  return ask(t("Insert a shot"), { body, submit, confirm: t("Insert it") });
}

function splitShot(shot) {
  const form = new Form({ at: 2 });
  const lines = shot.captions.map(({ text }, index) => [index + 1, text]).slice(1);
  const part = (title, captions) => h(".side", h("h3", title), captions.map(({ text }) => h("p", text)));
  const body = () => [
    form.select("at", t("The second shot starts at"), lines),
    h(".pair", part(t("First shot"), shot.captions.slice(0, form.values.at - 1)), part(t("Second shot"), shot.captions.slice(form.values.at - 1))),
  ];
  const submit = () => decideOn(shot, "/split", form.values, t("Shot split"));
  return ask(t("Split {label}", shot), { body, submit, confirm: t("Split it") });
}

export function restructuring(shot) {
  const [before, after] = [neighbour(shot, -1), neighbour(shot, 1)];
  const merge = () => decideOn(shot, "/merge", { other: after.shot_id }, t("Shots merged"));
  const actions = [
    button(t("Insert a shot"), () => void insertShot(shot), { symbol: "plus" }),
    button(shot.selected ? t("Take off the board") : t("Put on the board"), () => toggle(shot), { symbol: shot.selected ? "hide" : "eye" }),
    button(t("Split"), () => void splitShot(shot), { symbol: "split", disabled: shot.captions.length < 2 }),
    button(t("Merge with next"), merge, { symbol: "merge", disabled: !after }),
    button(t("Move earlier"), () => move(shot, -1), { symbol: "left", disabled: !before }),
    button(t("Move later"), () => move(shot, 1), { symbol: "right", disabled: !after }),
    button(shot.image_state === "pinned" ? t("Unpin") : t("Pin the picture"), () => pin(shot), { symbol: "pin", disabled: !shot.image }),
  ];
  return h(".group", h(".actions", actions));
}
