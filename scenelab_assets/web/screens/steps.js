// The steps as the catalog gives them, each with its state and its progress.

import { h } from "../core/dom.js";
import { said, t } from "../core/language.js";
import { read } from "../core/resources.js";
import { term } from "../core/terms.js";
import { canEdit, episode, episodePath } from "../episode/episode.js";
import { isRunning, live } from "../episode/live.js";
import { headway, run, runMeter, stopButton, updateButton } from "../episode/runs.js";
import { badge, button, link, meter } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { card, screen } from "../parts/layout.js";
import { loaded, notice } from "../parts/states.js";
import { session } from "./account.js";

const SYMBOLS = { fresh: "check", running: "refresh", failed: "alert", blocked: "lock" };
const AS_STATE = { running: "running", completed: "fresh", failed: "failed", partial: "partial" };
const outward = { target: "_blank", rel: "noreferrer" };

const stateNames = () => ({ running: t("Updating"), fresh: t("Up to date"), missing: t("Not run"), not_applicable: t("Not needed") });

/** The step as the event stream last told it, since that is ahead of the list. */
function asItIsNow(step) {
  const reached = isRunning() && live.progress?.status === "running" && live.progress.steps.find((each) => each.step_id === step.step_id);
  return reached ? { ...step, ...reached, state: AS_STATE[reached.status] ?? step.state, causes: reached.error ? [reached.error] : [] } : step;
}

/** Waiting on a parent is the usual cause, and the least interesting. */
function causesOf({ causes }) {
  const own = causes.filter((cause) => !cause.endsWith(" must run first"));
  return own.length || !causes.length ? own.slice(0, 3).map(said).join("; ").replaceAll(".;", ";") : t("Waits for an earlier step");
}

function stepView(step) {
  const { step_id, label, description, state, causes, done, total, by, provider, default_model, dagster_url } = asItIsNow(step);
  const maker = provider !== "offline" && default_model;
  const runnable = canEdit() && !isRunning() && state !== "not_applicable" && by !== "source";
  const act = state === "fresh" ? button(t("Redo"), () => run({ step: step_id, mode: "force" })) : button(t("Run"), () => run({ step: step_id }));
  return h(
    "li.step",
    { key: step_id, class: { idle: state === "not_applicable" } },
    badge(state, stateNames()[state] ?? term(state), SYMBOLS[state]),
    h(
      ".grow",
      h("p", { title: `${step_id}: ${description}` }, h("strong", term(step_id, label)), " ", h("small", maker)),
      state !== "not_applicable" && h("p.muted", causesOf({ causes })),
      state === "running" && total > 0 && h(".row", h(".grow", meter(done / total, term(step_id, label))), h("small.number", `${done}/${total}`)),
    ),
    h(".row.tools", runnable && act, dagster_url && h("a.button.quiet.square", { href: dagster_url, title: t("Open the run in Dagster"), "aria-label": t("Open the run in Dagster"), ...outward }, icon("external"))),
  );
}

function retryPoint(steps) {
  const { step_id } = read(episodePath("/retry-point")).data ?? {};
  const step = steps.find((each) => each.step_id === step_id);
  if (!step || episode().wrapped) return null;
  const text = [h("strong", t("The next run starts at {label}", { label: term(step_id, step.label) })), h("p.muted", causesOf(step))];
  return notice(step.state, text, updateButton({}, t("Resume")));
}

function stepsView({ steps, flags }) {
  const stage = ([name, own]) => {
    const needed = own.map(asItIsNow).filter(({ state }) => state !== "not_applicable");
    const count = `${needed.filter(({ state }) => state === "fresh").length}/${needed.length}`;
    return card(term(name), h("small.number", count), h("ul", own.map(stepView)));
  };
  return [
    isRunning() ? card(headway().text, stopButton(), runMeter()) : retryPoint(steps),
    flags.map((flag) => notice("flagged", flag)),
    h(".stages", [...Map.groupBy(steps, (step) => step.stage)].map(stage)),
  ];
}

export function stepsScreen() {
  const { dagster_url } = session().data;
  const address = live.progress?.run_id ? `${dagster_url}/runs/${live.progress.run_id}` : dagster_url;
  const open = dagster_url && link(t("Open the run in Dagster"), address, { symbol: "external", ...outward });
  return screen(t("Steps"), t("A run does only the steps, and within them only the items, that have changed."), open, loaded(read(episodePath("/steps")), stepsView));
}
