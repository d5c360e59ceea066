// The board played as an animatic, each panel for its own duration.

import { h, redraw } from "../core/dom.js";
import { clock, t } from "../core/language.js";
import { iconButton } from "../parts/controls.js";
import { show } from "../parts/dialogs.js";
import { empty, skeleton } from "../parts/states.js";
import { captionOf, stillPicture } from "./panel.js";
import { folded, openShotId, scenes } from "./scenes.js";
import { headingOf } from "./script.js";

const TICK_MILLISECONDS = 50;
const LOOK_AHEAD = 3;

function timeline(entries) {
  let end = 0;
  const clip = (shot, scene) => ({ ...shot, scene, start: end, end: (end += shot.camera?.duration ?? 3) });
  return entries.flatMap(({ scene }) => folded(scene.shots).flatMap((shot) => (shot.selected ? clip(shot, scene) : [])));
}

class Player {
  clips = null;
  time = 0;
  playing = true;
  last = performance.now();

  get length() {
    return this.clips.at(-1).end;
  }

  get position() {
    return this.clips.findLastIndex(({ start }) => start <= this.time);
  }

  tick() {
    const now = performance.now();
    if (this.playing && this.clips?.length) {
      this.time = Math.min(this.time + (now - this.last) / 1000, this.length);
      this.playing = this.time < this.length;
      redraw();
    }
    this.last = now;
  }

  toggle() {
    if (this.time >= this.length) this.time = 0;
    this.playing = !this.playing;
  }

  skip(by) {
    this.time = this.clips[this.position + by]?.start ?? this.time;
  }

  press(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) this.skip(by);
    else if (event.key === " " && !event.target.matches("button")) this.toggle();
    else return;
    event.preventDefault();
  }

  load() {
    const entries = scenes({ all: true });
    if (!entries.length || entries.some(({ scene }) => !scene)) return;
    if (!this.clips) this.time = timeline(entries).find(({ shot_id }) => shot_id === openShotId())?.start ?? 0;
    if (entries.some(({ scene }, index) => scene !== this.entries?.[index]?.scene)) this.clips = timeline(entries);
    this.entries = entries;
  }

  view() {
    this.load();
    if (!this.clips) return skeleton(1);
    if (!this.clips.length) return empty("play", t("No panel to play"));
    const { position } = this;
    const clip = this.clips[position];
    const speech = clip.captions.filter(({ kind }) => kind === "dialogue");
    const coming = this.clips.slice(position + 1, position + 1 + LOOK_AHEAD).filter(({ image_url }) => image_url);
    const scrubber = { type: "range", "aria-label": t("Time"), min: 0, max: this.length, step: "any", value: this.time };
    return h(
      ".player",
      { tabindex: -1, mount: (element) => setTimeout(() => element.focus()), onkeydown: (event) => this.press(event) },
      stillPicture(clip, clip.image_url),
      h("p.subtitle", { class: { action: !speech.length } }, captionOf(speech.length ? { ...clip, captions: speech } : clip)),
      h("input", { ...scrubber, oninput: ({ target }) => void (this.time = Number(target.value)) }),
      h(
        ".row",
        iconButton("left", t("Previous shot"), () => this.skip(-1)),
        iconButton(this.playing ? "pause" : "play", this.playing ? t("Pause") : t("Play"), () => this.toggle()),
        iconButton("right", t("Next shot"), () => this.skip(1)),
        h("span.number", `${clock(this.time)} / ${clock(this.length)}`),
        h(".grow"),
        h("span.muted.clip", headingOf(clip.scene)),
        h("span.scene-number", clip.label),
      ),
      h("div", { hidden: true }, coming.map(({ id, image_url }) => h("img", { key: id, src: image_url, alt: "" }))),
    );
  }
}

export async function play(title) {
  const player = new Player();
  const timer = setInterval(() => player.tick(), TICK_MILLISECONDS);
  await show(title, () => player.view(), "theatre");
  clearInterval(timer);
}
