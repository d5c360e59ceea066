// One panel of the board.

import { h } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { term } from "../core/terms.js";
import { canEdit, isMember } from "../episode/episode.js";
import { isRunning } from "../episode/live.js";
import { isOffline, run } from "../episode/runs.js";
import { priced } from "../episode/spending.js";
import { badge, busily, button, iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { picture } from "../parts/pictures.js";
import { approve, isSound, moveBefore, neighbour, pin, toggle } from "./actions.js";
import { openShot } from "./opening.js";
import { paragraphs } from "./script.js";

const states = () => ({
  stale: [t("Stale"), "refresh", t("What it shows has changed.")],
  failed: [t("Failed"), "alert", t("The model failed, and a sketch stands in.")],
  missing: [t("Not drawn"), "image", t("It has no picture yet.")],
  pinned: [t("Pinned"), "pin", t("Kept through reruns and redrafts.")],
});

export const reasonOf = (shot) => (shot.reason ? said(shot.reason) : (states()[shot.image_state]?.[2] ?? ""));
export const mendLabel = (shot) => ({ failed: t("Try again"), missing: t("Draw") })[shot.image_state] ?? t("Redraw");
const seconds = (shot) => t("{n}s", { n: Math.round(shot.camera.duration * 10) / 10 });

function stateBadge(shot) {
  if (!shot.selected) return badge("neutral", t("Off the board"), "hide");
  if (shot.image_state === "missing" && shot.image) return badge("missing", t("Sketch only"), "edit");
  const [label, symbol] = states()[shot.image_state] ?? [];
  return label && badge(shot.image_state, label, symbol);
}

export function stillPicture(shot, url = shot.thumbnail_url) {
  const drawing = shot.selected && !isSound(shot) && isRunning();
  const props = { alt: shot.description, class: { outdated: shot.image_state === "stale", drawing } };
  return picture(url, props, stateBadge(shot));
}

/** A person's own words for a shot, and its lines as running text; or its description if it has neither. */
export function captionOf(shot) {
  const runs = paragraphs(shot.captions).map((lines, index, all) => {
    const [{ speaker }] = lines;
    return [speaker && all[index - 1]?.[0].speaker !== speaker && [h("b", speaker), " "], lines.map(({ text }) => `${text} `)];
  });
  if (shot.own_words) return [h("i", shot.own_words), h("br"), runs];
  return runs.length ? runs : h("i", shot.description);
}

function trouble(shot) {
  if (!shot.selected || !reasonOf(shot) || (isRunning() && !isSound(shot))) return null;
  const label = isOffline() ? priced(mendLabel(shot), { cost_usd: 0 }) : `${mendLabel(shot)}…`;
  const mend = isSound(shot)
    ? shot.image_state === "pinned" && button(t("Unpin"), () => pin(shot))
    : button(label, () => run({ key: shot.shot_id }));
  const tone = shot.image_state === "current" ? "warning" : shot.image_state;
  return h(`.row.trouble.${tone}`, h("span.grow", reasonOf(shot)), canEdit() && mend);
}

let dragged = null;

function reordering(shot) {
  const takes = () => dragged?.scene_id === shot.scene_id && dragged.id !== shot.id;
  const drop = (event) => {
    delete event.currentTarget.dataset.dropping;
    return moveBefore(dragged, event.currentTarget.dataset.side === "after" ? neighbour(shot, 1) : shot);
  };
  const ondragover = (event) => {
    if (!takes()) return false;
    event.preventDefault();
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const side = event.clientX > left + width / 2 && neighbour(shot, 1)?.id !== dragged.id ? "after" : "before";
    Object.assign(event.currentTarget.dataset, { dropping: "", side });
    return false;
  };
  return {
    draggable: "true",
    ondragstart: (event) => void ((dragged = shot), event.dataTransfer.setData("text/plain", shot.label)),
    ondragend: () => void (dragged = null),
    ondragleave: (event) => void delete event.currentTarget.dataset.dropping,
    ondragover,
    ondrop: (event) => takes() && busily(drop)(event),
  };
}

export function panelView(shot, open) {
  const { camera, selected, label } = shot;
  const mark = (symbol, title, kind = "") => h(`span.row${kind}`, { title, role: "img", "aria-label": title }, icon(symbol));
  const facts = h(
    "span.row.facts",
    h("strong.number", label, shot.revised && "*"),
    h("span.grow.clip", term(camera?.size ?? shot.size), camera && camera.movement !== "static" && ` · ${term(camera.movement)}`),
    shot.findings.length > 0 && mark("alert", shot.findings.map(said).join(" "), ".warning"),
    shot.note && mark("note", shot.note),
    shot.approved && mark("check", t("Approved"), ".approved"),
    camera && h("span.number", seconds(shot)),
  );
  // The keyboard reaches these through A and X, so Tab goes from panel to panel.
  const quick = h(
    ".quick",
    isSound(shot) && iconButton("check", t("Approve"), () => approve(shot), { tabindex: -1, "aria-pressed": shot.approved }),
    canEdit() && iconButton(selected ? "hide" : "plus", selected ? t("Take off the board") : t("Put on the board"), () => toggle(shot), { tabindex: -1 }),
  );
  return h(
    "li.panel",
    { key: shot.id, "data-shot": shot.shot_id, class: { open, off: !selected }, ...(canEdit() && reordering(shot)) },
    h("button.face", { type: "button", "aria-current": open, onclick: () => openShot(shot.shot_id) }, stillPicture(shot), facts, h("span.caption", captionOf(shot))),
    isMember() && quick,
    trouble(shot),
  );
}
