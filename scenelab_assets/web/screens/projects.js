// Projects and their episodes, and the place to drop a script.

import { getAll, post, upload } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { peek, read } from "../core/resources.js";
import { episodeAddress, go } from "../core/route.js";
import { inSight, watchAs } from "../core/sight.js";
import { isSound } from "../board/actions.js";
import { toDraw } from "../board/scenes.js";
import { runOnOpening } from "../episode/runs.js";
import { badge, busily, button, dropping, fileButton, link, picking } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { Form } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { screen } from "../parts/layout.js";
import { picture } from "../parts/pictures.js";
import { empty, loaded } from "../parts/states.js";
import { complain } from "../parts/toasts.js";
import { session } from "./account.js";

/** The script becomes an episode, its board opens, and the first run starts: at once if it is free. */
async function addScript(path, file) {
  const made = await upload(path, { file }).catch((error) => complain(error, t("{name} could not be read", { name: file.name })));
  if (!made) return;
  runOnOpening.add(made.id);
  go(episodeAddress(made.id));
}

function dropZone(kind, path, ...content) {
  const add = (file) => addScript(path, file);
  return h(`button.drop.${kind}`, { type: "button", onclick: busily(picking(add)), ...dropping(add) }, content);
}

function episodeTile(episode) {
  const path = `/episodes/${episode.id}/board?limit=1`;
  const { data: board } = inSight().has(path) ? read(path) : peek(path);
  const { current = 0, pinned = 0 } = board?.panels ?? {};
  const behind = toDraw(board?.panels ?? {});
  const cover = board?.scenes[0]?.shots.find(isSound);
  const standing = episode.wrapped ? badge("pinned", t("Wrapped"), "lock") : behind > 0 && badge("stale", t("{n} to draw", { n: behind }));
  const counts = board ? [t("{n} scene|{n} scenes", { n: board.outline.length }), t("{n} panel|{n} panels", { n: current + pinned + behind })] : [];
  return h(
    "a.tile",
    { key: episode.id, href: episodeAddress(episode.id), mount: watchAs(path) },
    picture(cover?.thumbnail_url, {}, standing),
    h(".about", h(".row", h("strong.grow.clip", episode.title), h("span.muted.number", t("Ep. {name}", episode))), h("p.muted", [t("Draft {draft}", episode), ...counts].join(" · "))),
  );
}

function episodeTiles(project, episodes) {
  const own = episodes.filter((each) => each.project_id === project.id);
  if (!own.length && project.role === "viewer") return empty("board", t("No episodes yet"));
  const add = project.role !== "viewer" && dropZone("small", `/projects/${project.id}/episodes`, icon("plus"), t("Add an episode"));
  return h(".tiles", own.map(episodeTile), add);
}

async function newProject() {
  const form = new Form({ name: "" });
  const body = () => form.input("name", t("Name"), { required: true, maxlength: 100, hint: t("A project's episodes share their cast, looks and sets.") });
  const made = await ask(t("New project"), { body, submit: () => post("/projects", form.values), confirm: t("Create") });
  if (made) go(`#/projects/${made.id}`);
}

async function importProject(file) {
  const form = new Form({ name: "" });
  const taken = t("A project already has this archive's name.");
  const body = () => form.input("name", t("Name"), { required: true, maxlength: 100, hint: taken });
  const submit = () =>
    upload("/projects/import", { file, ...form.values }).catch((error) => {
      throw error.code === "name_taken" ? new Error(t("That name is taken too.")) : error;
    });
  const made = await upload("/projects/import", { file }).catch((error) => {
    if (error.code !== "name_taken") throw error;
    return ask(t("Import a project"), { body, submit, confirm: t("Create") });
  });
  if (made) go(`#/projects/${made.id}`);
}

export function projectsScreen() {
  const [projects, episodes] = [read("/projects", getAll), read("/episodes", getAll)];
  const section = (project, all) =>
    h(
      "section.stack",
      { key: project.id },
      h(".row", h("h2.clip", h("a", { href: `#/projects/${project.id}` }, project.name)), h(".grow"), link(t("Settings"), `#/projects/${project.id}/settings`, { kind: "quiet", symbol: "settings" })),
      episodeTiles(project, all),
    );
  const mayStart = session().data.user?.admin ?? true;
  return screen(
    t("Projects"),
    mayStart ? "" : t("An admin starts a project, and gives you a role in it."),
    mayStart && [fileButton(t("Import a project"), ".zip", importProject, { kind: "quiet" }), button(t("New project"), () => void newProject(), { symbol: "plus" })],
    mayStart && dropZone(
      projects.data?.length === 0 ? "first" : "large",
      "/episodes",
      h("span.emblem", icon("upload")),
      h("span", h("strong", t("Drop a script to start a storyboard")), h("small", t("Or choose a file: Fountain, Final Draft, PDF, Word, HWP or plain text, in English or Korean."))),
    ),
    loaded(projects, (list) => loaded(episodes, (all) => h(".projects", list.toReversed().map((project) => section(project, all))), 4), 4),
  );
}

export const projectScreen = (project) =>
  screen(t("Episodes"), t("A project's episodes share their cast, looks and sets."), null, loaded(read("/episodes", getAll), (all) => episodeTiles(project, all), 3));
