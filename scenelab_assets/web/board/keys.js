// The keyboard. Keys are known by their place, so they also work while Korean is being typed.

import { h, redraw } from "../core/dom.js";
import { t } from "../core/language.js";
import { choose, route } from "../core/route.js";
import { undoLast } from "../episode/deciding.js";
import { canEdit, episode, isMember } from "../episode/episode.js";
import { run } from "../episode/runs.js";
import { hasDialog, show } from "../parts/dialogs.js";
import { complain } from "../parts/toasts.js";
import { approve, isSound, move, pin, toggle } from "./actions.js";
import { shownShots } from "./board.js";
import { closeShot, openShot, panelOf } from "./opening.js";
import { play } from "./player.js";
import { insertShot } from "./restructuring.js";
import { findShot, openShotId } from "./scenes.js";

const anyone = () => true;

function step(shot, by) {
  const shots = shownShots();
  const next = shots[shot ? shots.findIndex(({ id }) => id === shot.id) + by : 0];
  if (next) openShot(next.shot_id);
}

/** To the nearest panel of the row above or below. */
function stepRow(shot, by) {
  if (!shot) return step(null, 0);
  const shots = by > 0 ? shownShots() : shownShots().reverse();
  const box = ({ shot_id }) => panelOf(shot_id).getBoundingClientRect();
  const here = box(shot);
  const onward = shots.slice(shots.findIndex(({ id }) => id === shot.id) + 1).slice(0, 40);
  const beyond = onward.filter((each) => box(each).top !== here.top);
  const row = beyond.filter((each) => box(each).top === box(beyond[0]).top);
  const [nearest] = row.sort((a, b) => Math.abs(box(a).left - here.left) - Math.abs(box(b).left - here.left));
  if (nearest) openShot(nearest.shot_id);
}

function edit(shot, tab) {
  openShot(shot.shot_id, { focus: false });
  choose({ tab });
  redraw(() => document.querySelector(".inspector textarea")?.focus());
}

const onShot = (work) => (shot) => shot && work(shot);

/** How it is written, what it does, who may, and the work by key. */
const shortcuts = () => [
  [["←", "→"], t("Previous or next panel"), anyone, { ArrowLeft: (shot) => step(shot, -1), ArrowRight: (shot) => step(shot, 1) }],
  [["↑", "↓"], t("The row above or below"), anyone, { ArrowUp: (shot) => stepRow(shot, -1), ArrowDown: (shot) => stepRow(shot, 1) }],
  [["E"], t("Edit the shot"), canEdit, { KeyE: onShot((shot) => edit(shot, "shot")) }],
  [["N"], t("Write a note"), isMember, { KeyN: onShot((shot) => edit(shot, "notes")) }],
  [["A"], t("Approve"), isMember, { KeyA: onShot((shot) => isSound(shot) && approve(shot)) }],
  [["X"], t("Take off the board, or put it on"), canEdit, { KeyX: onShot(toggle) }],
  [["P"], t("Pin or unpin"), canEdit, { KeyP: onShot(pin) }],
  [["I"], t("Insert a shot"), canEdit, { KeyI: onShot(insertShot) }],
  [["[", "]"], t("Move earlier or later"), canEdit, { BracketLeft: onShot((shot) => move(shot, -1)), BracketRight: onShot((shot) => move(shot, 1)) }],
  [["U"], t("Update the board"), canEdit, { KeyU: () => run() }],
  [["Ctrl", "Z"], t("Undo"), canEdit, { "Control KeyZ": undoLast }],
  [["V"], t("Play"), anyone, { KeyV: () => play(episode().title) }],
  [["/"], t("Search"), anyone, { Slash: () => document.querySelector(".search input").focus() }],
  [["Esc"], t("Close"), anyone, { Escape: closeShot }],
  [["?"], t("Keyboard shortcuts"), anyone, { "Shift Slash": showShortcuts }],
];

export function showShortcuts() {
  const line = ([keys, label]) => h("li.row", h("span.grow", label), keys.map((key) => h("kbd", key)));
  return void show(t("Keyboard shortcuts"), () => h("ul.shortcuts", shortcuts().filter(([, , may]) => may()).map(line)));
}

export function onKey(event) {
  if (route().kind !== "episodes" || !document.querySelector(".workspace") || hasDialog() || event.altKey || event.isComposing) return;
  if (event.target.matches("input, textarea, select")) {
    if (event.code === "Escape") (panelOf(openShotId() ?? "")?.querySelector(".face") ?? document.querySelector("main")).focus();
    return;
  }
  if (event.code.startsWith("Arrow") && event.target.matches(".pages")) return;
  const key = [(event.ctrlKey || event.metaKey) && "Control", event.shiftKey && "Shift", event.code].filter(Boolean).join(" ");
  const found = shortcuts().find(([, , may, works]) => works[key] && may());
  if (!found || (event.repeat && !key.startsWith("Arrow"))) return;
  event.preventDefault();
  const shot = findShot(event.target.closest(".panel")?.dataset.shot ?? openShotId());
  Promise.resolve(found[3][key](shot)).catch(complain);
}
