// The change report: each scene that differs, with its panels before and after.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { inSight, watchAs } from "../core/sight.js";
import { term } from "../core/terms.js";
import { headingOf } from "../board/script.js";
import { price } from "../episode/spending.js";
import { badge } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { figures } from "../parts/layout.js";
import { picture } from "../parts/pictures.js";
import { empty } from "../parts/states.js";

const SCENES_AT_A_TIME = 5;
/** By report: how many of its scenes are laid out. More follow as the end nears the screen. */
const laidOut = new WeakMap();

const blank = (text) => h("span.picture.blank", text);
const shown = (url, alt) => picture(`${url}?width=480`, { alt });

/** The text, with the words that the other lacks marked. */
function marked(text, other, tag) {
  const theirs = new Set(other.split(" "));
  return h("p.wording", other ? text.split(" ").map((word) => [theirs.has(word) ? word : h(tag, word), " "]) : text);
}

function panelChange({ shot_id, label, change, old_image_url, new_image_url, old_text, new_text }) {
  const pending = { cut: t("Cut"), reviewed: t("Redrawn only if it differs") }[change] ?? t("To be drawn");
  return h(
    "li.change",
    { key: shot_id },
    h("header", h("strong.number", label), badge(change, term(change))),
    old_image_url ? shown(old_image_url, t("Before")) : blank(t("No panel")),
    icon("right"),
    new_image_url ? shown(new_image_url, t("After")) : blank(pending),
    marked(old_text, new_text, "del"),
    h("span"),
    marked(new_text, old_text, "ins"),
  );
}

function whatChanged(changes) {
  const count = (name) => Math.max(0, ...changes.map((each) => each[name].length));
  const [first] = changes;
  return [
    first?.old_heading && first.old_heading !== first.heading && t("Was {heading}", { heading: first.old_heading }),
    count("lines_reworded") && t("{n} line reworded|{n} lines reworded", { n: count("lines_reworded") }),
    count("lines_added") && t("{n} line added|{n} lines added", { n: count("lines_added") }),
    count("lines_cut") && t("{n} line cut|{n} lines cut", { n: count("lines_cut") }),
    count("lines_moved") && t("{n} line moved|{n} lines moved", { n: count("lines_moved") }),
    changes.some((each) => each.setting_changed) && t("Place or time changed"),
    changes.some((each) => each.cosmetic) && t("Only layout or punctuation"),
  ].filter(Boolean);
}

function kindOf({ kind, split_from, other_label: scene }) {
  if (!scene) return term(kind);
  return split_from ? t("Split from {scene}", { scene }) : t("Merged into {scene}", { scene });
}

function sceneChange(id, changes = [], panels = []) {
  const [scene] = changes;
  return h(
    "section.card",
    { key: id },
    h(
      "header.row.wrap",
      h("span.scene-number", scene?.label ?? panels[0].label.replace(/\.[^.]*$/, "")),
      h("h3", scene ? headingOf(scene) : t("Its text is the same")),
      changes.map((each) => badge(each.kind === "changed" ? "warning" : each.kind, kindOf(each))),
      h("small", whatChanged(changes).join(" · ")),
    ),
    panels.length > 0 && h("ul.changes", panels.map(panelChange)),
  );
}

function asFarAsSeen(report, ids, view) {
  const end = (count) => `the report after ${count}`;
  let count = laidOut.get(report) ?? SCENES_AT_A_TIME;
  if (inSight().has(end(count))) laidOut.set(report, (count += SCENES_AT_A_TIME));
  return [ids.slice(0, count).map(view), count < ids.length && h("div", { key: end(count), mount: watchAs(end(count)) })];
}

export function reportView(report) {
  const { scenes, panels, panels_kept, estimate } = report;
  if (!scenes.length && !panels.length) return empty("check", t("Nothing changes"));
  const [byScene, panelsByScene] = [Map.groupBy(scenes, (each) => each.scene), Map.groupBy(panels, (each) => each.scene_id)];
  const ids = [...new Set([...byScene.keys(), ...panelsByScene.keys()])];
  const reviewed = panels.filter(({ change }) => change === "reviewed").length;
  return [
    figures(
      [t("Scenes changed"), byScene.size],
      [t("Panels changed"), panels.length - reviewed],
      reviewed > 0 && [t("Panels to review"), reviewed],
      [t("Panels kept"), panels_kept],
      [t("Cost to redraw"), price(estimate)],
    ),
    asFarAsSeen(report, ids, (id) => sceneChange(id, byScene.get(id), panelsByScene.get(id))),
  ];
}
