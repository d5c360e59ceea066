// The script, set as a screenplay. Each line belongs to one shot.

import { h, memo } from "../core/dom.js";
import { language, t } from "../core/language.js";
import { watchAs } from "../core/sight.js";
import { openShot, revealScene } from "./opening.js";
import { folded, openShotId, sceneOf } from "./scenes.js";

export const headingOf = (scene) => scene.heading ?? t("Untitled scene");

/** Runs of lines that share a paragraph and a kind. */
export function paragraphs(lines) {
  const runs = [];
  for (const line of lines) {
    const last = runs.at(-1)?.at(-1);
    if (last?.paragraph === line.paragraph && last.kind === line.kind) runs.at(-1).push(line);
    else runs.push([line]);
  }
  return runs;
}

function linesView(scene, lit) {
  const byLine = (shots) => new Map(shots.flatMap((shot) => shot.captions.map(({ line_id }) => [line_id, shot.shot_id])));
  const [owners, hosts] = [byLine(scene.shots), byLine(folded(scene.shots).filter(({ selected }) => selected))];
  const sentence = ({ id, text }) => {
    const lighting = { lit: owners.get(id) === lit, hosted: hosts.get(id) === lit };
    return [h("span", { "data-shot": owners.get(id), "data-under": hosts.get(id), class: lighting }, text), " "];
  };
  return paragraphs(scene.lines).map((run, index, runs) => {
    const [{ speaker, extension, kind, paragraph }] = run;
    const before = runs[index - 1]?.[0];
    const begins = speaker && (before?.speaker !== speaker || (before.paragraph !== paragraph && before.kind === kind));
    return [begins && h("p.cue", speaker, extension && ` (${extension})`), h(`p.${kind}`, run.map(sentence))];
  });
}

function sceneView(entry) {
  const { scene_id, scene, label, heading, shots } = entry;
  const lit = sceneOf(openShotId()) === scene_id ? openShotId() : null;
  return memo(scene_id, [scene?.text, label, heading, lit, language.value], () =>
    h(
      "section",
      { "data-scene": scene_id, mount: watchAs(scene_id), style: { "min-height": scene ? "0" : `${shots * 70}px` } },
      h("h3", h("span.number", label), headingOf(entry)),
      scene && linesView(scene, lit),
    ),
  );
}

export function scriptView(board, entries) {
  const onclick = ({ target }) => target.dataset.shot && openShot(target.dataset.shot);
  const onchange = ({ target }) => (revealScene(target.value), (target.value = ""));
  const jump = () =>
    h(
      "select",
      { "aria-label": t("Go to a scene"), onchange },
      h("option", { value: "", hidden: true }, t("Go to a scene")),
      entries.map((each) => h("option", { value: each.scene_id }, `${each.label}  ${headingOf(each)}`)),
    );
  return h(
    "aside.script",
    { "aria-label": t("Script") },
    h(".toolbar", memo("jump", [board, entries.length, language.value], jump)),
    h(".pages", { lang: board.language, tabindex: 0, onclick }, entries.map(sceneView)),
  );
}
