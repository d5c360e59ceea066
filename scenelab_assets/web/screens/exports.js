// Getting the board out, and fixing it for production: the lock on its numbering, and the wrap.

import { download, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { firstPage, toDraw } from "../board/scenes.js";
import { decide } from "../episode/deciding.js";
import { canEdit, episode, episodePath, isMember, reloadEpisode } from "../episode/episode.js";
import { updateButton } from "../episode/runs.js";
import { badge, button } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form, form } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { card, screen } from "../parts/layout.js";
import { loaded, notice } from "../parts/states.js";
import { shotListButton } from "./decisions.js";

const choices = new Form({ format: "pdf", scenes: "", per_page: "6", paper: "a4", group_by: "story", since: "" });

/** Each with its symbol, name, file type, what it holds, and the options that it takes. */
const formats = () => ({
  pdf: ["board", t("Storyboard"), "PDF", t("Panels with camera, action and dialogue"), ["per_page", "paper"]],
  conti: ["script", t("Conti"), "PDF", t("Korean rows of cut, picture, content and audio"), ["paper"]],
  xlsx: ["table", t("Shot list"), "XLSX", t("With thumbnails and filters"), ["group_by"]],
  csv: ["table", t("Shot list"), "CSV", t("For any spreadsheet"), ["group_by"]],
  plans: ["sets", t("Camera plans"), "PDF", t("Each scene's cameras, marks and axis"), ["paper"]],
  breakdown: ["drafts", t("Breakdown"), "PDF", t("Cast, outfits and props by scene"), ["paper"]],
  images: ["image", t("Stills"), "ZIP", t("Named by scene and shot"), []],
  mp4: ["play", t("Animatic"), "MP4", t("With dialogue as captions"), []],
  otio: ["steps", t("Timeline"), "OTIO", t("For DaVinci Resolve"), []],
  xml: ["steps", t("Timeline"), "XML", t("For Premiere Pro"), []],
});

function formatView([format, [symbol, name, type, holds]]) {
  const radio = { type: "radio", name: "format", checked: choices.values.format === format, onchange: () => choices.set("format", format) };
  return h("label.format", h("input", radio), h("span.emblem", icon(symbol)), h("span.grow", h("strong", name), " ", h("small", type), h("p.muted", holds)));
}

function optionsCard(revisions) {
  const { format, ...values } = choices.values;
  const [, name, type, , takes] = formats()[format];
  if (!revisions.includes(values.since)) values.since = "";
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  const orders = [["story", t("Story order")], ["setup", t("Camera set-up")], ["location", t("Location")], ["time", t("Day and night")]];
  const fields = {
    per_page: choices.select("per_page", t("Panels a page"), [1, 3, 4, 6, 12].map((each) => [each, each])),
    paper: choices.select("paper", t("Paper"), [["a4", "A4"], ["letter", "Letter"]]),
    group_by: choices.select("group_by", t("Order"), orders),
  };
  const since = [["", t("The whole board")], ...revisions.map((revision) => [revision, t("Changes since {revision}", { revision })])];
  const options = form(
    () => download(episodePath(`/exports/${format}?${query}`)),
    takes.length > 0 && h(takes.length > 1 ? ".pair" : "div", takes.map((each) => fields[each])),
    choices.input("scenes", t("Scenes"), { placeholder: t("All, or such as 1-5,12A") }),
    revisions.length > 0 && choices.select("since", t("Revision"), since),
    button(t("Download"), null, { kind: "primary", type: "submit", symbol: "download" }),
    takes.includes("group_by") && shotListButton(),
  );
  return card(`${name} · ${type}`, null, options);
}

function lock() {
  const fields = new Form({ name: "" });
  const work = async () => ({ decision_ids: [(await post(episodePath("/lock"), { name: fields.values.name || null })).decision_id] });
  const body = () => fields.input("name", t("Revision"), { maxlength: 100, placeholder: t("White, then Blue, Pink and so on") });
  return void ask(t("Lock the numbering"), { body, submit: () => decide(t("The numbering is locked"), work), confirm: t("Lock it") });
}

function productionCard(revisions) {
  const { wrapped } = episode();
  const wrap = () => post(episodePath("/wrap"), { wrapped: !wrapped }).then(reloadEpisode);
  return card(
    t("Production"),
    revisions.length > 0 && badge("neutral", revisions.at(-1), "lock"),
    h("p.muted", t("After a lock, an inserted shot is 12A, a cut one reads OMITTED, and changed panels carry an asterisk.")),
    canEdit() && button(t("Lock the numbering"), lock, { symbol: "lock" }),
    h("p.muted", t("A wrapped episode is frozen: nothing in it goes stale, and nothing is spent on it.")),
    isMember() && button(wrapped ? t("Open it again") : t("Wrap the episode"), wrap, { symbol: "check" }),
  );
}

function exportView({ panels, revisions }) {
  const n = toDraw(panels);
  return [
    n > 0 && notice("stale", t("{n} panel is not current, and the export says so.|{n} panels are not current, and the export says so.", { n }), updateButton()),
    h(
      ".columns.narrow",
      h(".formats", { role: "radiogroup", "aria-label": t("Format") }, Object.entries(formats()).map(formatView)),
      h(".stack", optionsCard(revisions), isMember() && productionCard(revisions)),
    ),
  ];
}

export const exportScreen = () => screen(t("Export"), t("The board as it stands, in the script's language."), null, loaded(firstPage(), exportView));
