// Drafts: trying one before it is stored, what the present one changed, and going back.

import { post, upload } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { said, t, when } from "../core/language.js";
import { read } from "../core/resources.js";
import { choose, episodeAddress, go, route } from "../core/route.js";
import { canEdit, distrustEpisode, episode, episodePath, steps } from "../episode/episode.js";
import { updateButton } from "../episode/runs.js";
import { badge, button, fileButton, iconButton, segments } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { card, entry, screen } from "../parts/layout.js";
import { empty, loaded, notice, skeleton } from "../parts/states.js";
import { toast } from "../parts/toasts.js";
import { reportView } from "./report.js";

async function store(file, pages) {
  try {
    return await upload(episodePath("/drafts"), { file, pages });
  } catch (error) {
    if (error.code !== "confirmation_needed") throw error;
    const body = () => h("p", t("If the file holds only revised pages, cancel and choose “Revised pages”. The present draft is kept either way."));
    const submit = () => upload(episodePath("/drafts"), { file, pages, yes: true });
    return (await ask(t("This draft cuts most of the scenes"), { body, submit, confirm: t("Cut them"), danger: true })) ?? false;
  }
}

export async function offerDraft(file) {
  const trials = {};
  let pages = false;
  const trial = () => {
    if (!trials[pages]) {
      const mine = (trials[pages] = {});
      upload(episodePath("/drafts/plan"), { file, pages }).then((data) => (mine.data = data), (error) => (mine.error = error)).finally(redraw);
    }
    return trials[pages];
  };
  const body = () => [
    h(
      ".row.wrap",
      h("p.muted.grow", t("Nothing is stored or spent yet.")),
      segments(t("The file holds"), [[false, t("The whole script")], [true, t("Revised pages")]], pages, (chosen) => void (pages = chosen)),
    ),
    h(".stack", trial().data ? reportView(trial().data) : trial().error ? notice("error", said(trial().error.message)) : skeleton(3)),
  ];
  const title = t("What {name} would change", { name: file.name });
  const stored = await ask(title, { body, submit: () => store(file, pages), ready: () => trial().data, confirm: t("Use this draft"), kind: "medium" });
  if (!stored) return;
  toast(t("Draft {draft} is now the script", stored));
  await distrustEpisode();
  go(episodeAddress(episode().id, "drafts"));
}

export const draftButton = (props) => canEdit() && fileButton(t("New draft"), "", offerDraft, props);

async function revert(number) {
  toast(t("Draft {draft} is now the script", await post(episodePath("/drafts/revert"), { number })));
  choose({ since: null });
  await distrustEpisode();
}

function draftsView({ current, drafts }) {
  const others = drafts.filter(({ number }) => number !== current).map(({ number }) => number);
  const wanted = Number(route().query.get("since"));
  const since = others.includes(wanted) ? wanted : (drafts.find(({ number }) => number === current).replaced ?? others.at(-1));
  const line = ({ number, file_name, created_at }) =>
    entry(
      number,
      [h("strong", t("Draft {draft}", { draft: number })), number === current && badge("fresh", t("Current"))],
      [h("span.clip.line", { title: file_name }, file_name), when(created_at)],
      ![current, since].includes(number) && iconButton("split", t("Compare"), () => choose({ since: number })),
      number !== current && canEdit() && button(t("Use it"), () => revert(number)),
    );
  const report = since
    ? [h("h2", t("From draft {since} to draft {current}", { since, current })), loaded(read(episodePath(`/drafts/${since}/changes`)), reportView)]
    : card("", null, empty("drafts", t("One draft so far"), t("Drop a rewrite anywhere on this page. Only the panels that it changes are redrawn."), draftButton({ kind: "primary" })));
  return h(".columns.narrow", h(".stack", report), card(t("History"), null, h("ul", drafts.toReversed().map(line))));
}

export function draftsScreen() {
  const behind = steps() && steps().state !== "fresh";
  const lead = t("Every draft is kept, with its pictures. Going back costs nothing.");
  return screen(t("Drafts"), lead, behind && updateButton({}, t("Redraw what changed")), loaded(read(episodePath("/drafts")), draftsView));
}
