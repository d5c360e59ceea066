// The frame around every screen: where you are, where you can go, and whether the board is up to date.

import { boardScreen } from "./board/board.js";
import { showShortcuts } from "./board/keys.js";
import { play } from "./board/player.js";
import { firstPage } from "./board/scenes.js";
import { h } from "./core/dom.js";
import { LANGUAGES, language, t } from "./core/language.js";
import { isPainted } from "./core/painting.js";
import { read } from "./core/resources.js";
import { route } from "./core/route.js";
import { words } from "./core/terms.js";
import { canEdit, episodePath, steps } from "./episode/episode.js";
import { isRunning, listenTo, live } from "./episode/live.js";
import { headway, runMeter, startIfNew, stopButton, updateButton } from "./episode/runs.js";
import { badge, button, dropping, iconButton, link } from "./parts/controls.js";
import { icon } from "./parts/icons.js";
import { empty, loaded } from "./parts/states.js";
import { session, showAccount, signInScreen, theme } from "./screens/account.js";
import { castScreen } from "./screens/cast.js";
import { costsScreen } from "./screens/costs.js";
import { decisionsScreen } from "./screens/decisions.js";
import { draftButton, draftsScreen, offerDraft } from "./screens/drafts.js";
import { exportScreen } from "./screens/exports.js";
import { projectScreen, projectsScreen } from "./screens/projects.js";
import { setsScreen } from "./screens/sets.js";
import { settingsScreen } from "./screens/settings.js";
import { snapshotsScreen } from "./screens/snapshots.js";
import { stepsScreen } from "./screens/steps.js";

const episodeTabs = ({ project_id, role }) => [
  ["board", "board", t("Board"), boardScreen],
  ["cast", "cast", t("Cast"), castScreen],
  ["sets", "sets", t("Sets"), setsScreen],
  ["drafts", "drafts", t("Drafts"), draftsScreen],
  ["decisions", "decisions", t("Decisions"), decisionsScreen],
  ["export", "download", t("Export"), exportScreen],
  ["steps", "steps", t("Steps"), stepsScreen],
  ["snapshots", "history", t("Snapshots"), snapshotsScreen],
  ["costs", "costs", t("Costs"), () => costsScreen(episodePath("/costs"))],
  ["settings", "settings", t("Settings"), () => settingsScreen(project_id, role)],
];

const projectTabs = (project) => [
  ["episodes", "board", t("Episodes"), () => projectScreen(project)],
  ["costs", "costs", t("Costs"), () => costsScreen(`/projects/${project.id}/costs`)],
  ["settings", "settings", t("Settings"), () => settingsScreen(project.id, project.role)],
];

const isOnTheBoard = () => route().kind === "episodes" && ["", "board"].includes(route().tab);

function standing({ wrapped }) {
  if (live.offline) return badge("failed", t("Connection lost"), "alert", { role: "status" });
  if (wrapped) return badge("pinned", t("Wrapped"), "lock");
  if (isRunning()) return [badge("running", headway().text, "refresh"), stopButton()];
  if (!steps()) return null;
  if (steps().state === "fresh") return badge("fresh", t("Up to date"), "check", { role: "status" });
  return updateButton() || badge("stale", t("Not up to date"), "alert");
}

function episodeFrame(episode) {
  startIfNew(episode);
  return {
    title: episode.title,
    crumbs: [
      h("a.clip.spare", { href: `#/projects/${episode.project_id}` }, episode.project),
      h("span.row.spare", icon("right")),
      h("h1.clip", episode.title),
      badge("neutral", t("Draft {draft}", episode)),
      episode.role === "viewer" && badge("neutral", t("View only"), "eye"),
    ],
    actions: [
      standing(episode),
      h(".divider"),
      draftButton({ class: { terse: true }, "aria-label": t("New draft") }),
      button(t("Play"), () => void play(episode.title), { symbol: "play", class: { terse: true }, "aria-label": t("Play") }),
      route().tab === "board" && iconButton("keyboard", t("Keyboard shortcuts"), showShortcuts, { class: { spare: true } }),
    ],
    progress: runMeter(),
    tabs: episodeTabs(episode),
    drop: canEdit() && { "data-drop": t("Drop a new draft to see what it changes"), ...dropping(offerDraft) },
  };
}

const projectFrame = (project) => ({ title: project.name, crumbs: h("h1.clip", project.name), tabs: projectTabs(project) });

const FRAMES = new Map([["episodes", episodeFrame], ["projects", projectFrame]]);

function frame() {
  const { kind, id } = route();
  if (session().data?.login_required && !session().data.user) return { view: signInScreen };
  // Asked for side by side, so that the board waits for neither the session nor the episode.
  if (isOnTheBoard()) firstPage();
  const framing = FRAMES.get(kind);
  const resource = framing && read(`/${kind}/${id}`);
  words();
  if (!session().data) return { view: () => loaded(session()) };
  if (!kind) return { view: projectsScreen };
  if (resource?.data) return { ...framing(resource.data), stream: kind === "episodes" ? id : null };
  if (resource && !["not_found", "invalid_request"].includes(resource.error?.code)) return { view: () => loaded(resource) };
  return { view: () => empty("search", t("There is nothing here"), t("It may be gone, or not shared with you."), link(t("Projects"), "#/")) };
}

function rail(tabs, current) {
  const { kind, id } = route();
  const item = ([name, symbol, label]) => [
    name === "steps" && h(".grow"),
    h("a", { href: `#/${kind}/${id}/${name}`, "aria-current": name === current ? "page" : null }, icon(symbol), label),
  ];
  return h("nav.rail", { "aria-label": t("Sections") }, tabs.map(item));
}

export function shell() {
  const { title, crumbs, actions, progress, tabs, drop, stream = null, view } = frame();
  const [current, , label, screen = view] = tabs?.find(([name]) => name === route().tab) ?? tabs?.[0] ?? [];
  const user = session().data?.user;
  listenTo(isPainted() || stream === live.id ? stream : null);
  document.title = [label, title, "Scenelab"].filter(Boolean).join(" · ");
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
  const [other, otherName] = LANGUAGES.find(([code]) => code !== language.value);
  return [
    button(t("Skip to content"), () => document.querySelector(".face, main:not(:has(.face))").focus(), { kind: "primary", class: { skip: true } }),
    h(
      "header.top",
      h("a.brand", { href: "#/", "aria-label": t("Projects") }, !crumbs && "Scenelab"),
      h(".crumbs.grow", crumbs),
      h(".row", actions),
      button(otherName, () => language.set(other), { kind: "quiet", lang: other, class: { spare: Boolean(actions) } }),
      h("button", { type: "button", "aria-label": t("Preferences"), title: t("Preferences"), onclick: showAccount }, h("span.avatar", user ? [...user.name][0] : icon("person"))),
      progress,
    ),
    tabs && rail(tabs, current),
    h("main", { key: `${route().kind} ${route().id} ${current}`, tabindex: -1, ...drop }, screen()),
  ];
}
