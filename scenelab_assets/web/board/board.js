// The board beside its script.

import { h, memo } from "../core/dom.js";
import { language, said, t } from "../core/language.js";
import { isPainted } from "../core/painting.js";
import { preference } from "../core/preferences.js";
import { watchAs } from "../core/sight.js";
import { words } from "../core/terms.js";
import { canEdit, episode, isMember } from "../episode/episode.js";
import { isRunning } from "../episode/live.js";
import { isOffline } from "../episode/runs.js";
import { button, iconButton, segments } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { shapeOf } from "../parts/pictures.js";
import { empty, loaded, notice, skeleton } from "../parts/states.js";
import { isSound } from "./actions.js";
import { inspectorView } from "./inspector.js";
import { closeShot, lightUp } from "./opening.js";
import { panelView } from "./panel.js";
import { asHoped, findShot, firstPage, folded, hoped, openShotId, panelCount, sceneOf, scenes, screenful, toDraw } from "./scenes.js";
import { headingOf, scriptView } from "./script.js";

const ZOOMS = ["small", "medium", "large"];
const FILTERS = {
  panels: (shot) => shot.selected,
  all: () => true,
  attention: (shot) => shot.selected && (!isSound(shot) || shot.reason || shot.findings.length),
  unapproved: (shot) => shot.selected && !shot.approved,
  notes: (shot) => shot.note,
};

const script = preference("script", "shown");
const zoom = preference("zoom", "medium");
const sought = { episode: null, filter: "panels", text: "" };

const isNarrowed = () => sought.text || !["panels", "all"].includes(sought.filter);

function mentions(shot, scene, phrase) {
  const texts = [shot.label, shot.description, shot.note, scene.heading, ...shot.characters, ...shot.captions.map(({ text }) => text)];
  return texts.join("\n").toLowerCase().includes(phrase.trim().toLowerCase());
}

const matches = (shot, scene) => FILTERS[sought.filter](shot) && (!sought.text || mentions(shot, scene, sought.text));

/** The open shot stays in view whatever the filter, and so does one whose toggle awaits the server. */
function shown(scene) {
  const [shots, open] = [scene.shots.map(asHoped), openShotId()];
  return (sought.filter === "all" ? shots : folded(shots)).filter((shot) => shot.shot_id === open || hoped.has(shot.id) || matches(shot, scene));
}

export const shownShots = () => scenes().flatMap(({ scene }) => (scene ? shown(scene) : []));

function sceneView(entry, needs) {
  const { scene_id, scene, label, heading, error, behind } = entry;
  const count = panelCount(entry);
  const open = sceneOf(openShotId()) === scene_id ? openShotId() : null;
  const hopes = scene && hoped.size ? scene.shots.map(({ id }) => JSON.stringify(hoped.get(id)) ?? "").join("") : "";
  return memo(scene_id, [scene?.text, label, heading, count, open, error?.message, behind, hopes, ...needs], () => {
    const shots = scene ? shown(scene) : [];
    const off = scene && sought.filter === "panels" && !sought.text ? scene.shots.length - shots.length : 0;
    const waiting = () => Array.from({ length: count }, () => h("li.awaited"));
    return h(
      "section.scene",
      { "data-scene": scene_id, class: { behind }, mount: watchAs(scene_id), hidden: Boolean(isNarrowed()) && !shots.length },
      h(
        "header.row",
        h("span.scene-number", label),
        h("h2.clip", { title: scene?.summary }, headingOf(entry)),
        h("span.muted.number", t("{n} panel|{n} panels", { n: count }), off > 0 && ` · ${t("{n} off the board", { n: off })}`),
      ),
      error && notice("error", said(error.message)),
      h("ul", scene ? shots.map((shot) => panelView(shot, shot.shot_id === open)) : waiting()),
    );
  });
}

function toolbar({ panels, doubted, revisions }) {
  const filters = [
    ["panels", t("Panels")],
    ["all", t("All shots")],
    ["attention", t("Attention"), toDraw(panels) + doubted],
    ["unapproved", t("To approve")],
    ["notes", t("Notes")],
  ];
  const scriptShown = script.value === "shown";
  const search = { type: "search", placeholder: t("Search"), "aria-label": t("Search"), value: sought.text };
  return h(
    ".toolbar",
    iconButton("script", t("Script"), () => script.set(scriptShown ? "hidden" : "shown"), { "aria-pressed": scriptShown, class: { "script-toggle": true } }),
    segments(t("Show"), filters, sought.filter, (filter) => void (sought.filter = filter)),
    h(".grow"),
    revisions.length > 0 && h("span.row.muted.number.spare", icon("lock"), revisions.at(-1)),
    h("label.search", icon("search"), h("input", { ...search, oninput: ({ target }) => void (sought.text = target.value) })),
    iconButton("board", t("Panel size"), () => zoom.set(ZOOMS[(ZOOMS.indexOf(zoom.value) + 1) % ZOOMS.length])),
  );
}

function nothingFound(entries) {
  if (!entries.length) return empty("drafts", t("This script has no scenes"));
  if (!isNarrowed()) return null;
  if (entries.some(({ scene }) => !scene)) return skeleton(3);
  const clear = button(t("Show all panels"), () => Object.assign(sought, { filter: "panels", text: "" }));
  return !shownShots().length && empty("search", t("No panel matches"), "", clear);
}

function workspace(board) {
  if (sought.episode !== episode().id) Object.assign(sought, { episode: episode().id, filter: "panels", text: "" });
  const outline = scenes({ all: isNarrowed() });
  const entries = isPainted() || openShotId() ? outline : screenful(outline);
  const needs = [sought.filter, sought.text, words(), language.value, canEdit(), isMember(), isRunning(), isOffline()];
  const open = openShotId() && findShot(openShotId());
  const gone = openShotId() && !open && entries.every(({ scene_id, scene }) => scene || scene_id !== sceneOf(openShotId()));
  return h(
    ".workspace",
    { key: episode().id, style: shapeOf(board.aspect), onpointerover: lightUp, onfocusin: lightUp },
    script.value === "shown" && scriptView(board, entries),
    h(
      ".stage",
      toolbar(board),
      gone && notice("info", t("That shot is not in this draft."), button(t("Close"), closeShot)),
      h(`.panels.${zoom.value}`, { class: { tall: board.aspect === "9:16" } }, entries.map((entry) => sceneView(entry, needs)), nothingFound(entries)),
    ),
    open && inspectorView(open, shownShots()),
  );
}

export const boardScreen = () => loaded(firstPage(), workspace, 12);
