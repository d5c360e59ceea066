// What has been spent.

import { h } from "../core/dom.js";
import { dollars, t } from "../core/language.js";
import { read } from "../core/resources.js";
import { term } from "../core/terms.js";
import { meter } from "../parts/controls.js";
import { card, figures, screen } from "../parts/layout.js";
import { empty, loaded } from "../parts/states.js";

function breakdown(title, rows, nameOf = String) {
  const most = Math.max(...rows.map((each) => each.cost_usd)) || 1;
  const row = ({ name, calls, cost_usd }) =>
    h(
      "li.bar",
      h(".row", h("span.grow.clip", nameOf(name)), h("small.number", t("{n} call|{n} calls", { n: calls.text + calls.image })), h("strong.number", dollars(cost_usd))),
      meter(cost_usd / most, name),
    );
  return card(title, null, h("ul.stack", rows.toSorted((a, b) => b.cost_usd - a.cost_usd).map(row)));
}

function budgetCard({ budget_usd, spent_usd, left_usd }) {
  const left = t("{left} left of {budget}", { left: dollars(left_usd), budget: dollars(budget_usd) });
  return card(t("Standing budget"), h("span.number", left), meter(Math.min(spent_usd / budget_usd || 0, 1), t("Standing budget")));
}

function costsView({ calls, cost_usd, unpriced_calls, episodes, steps, models, standing_budget }) {
  const byModel = h(".stack", breakdown(t("By model"), models), episodes.length > 1 && breakdown(t("By episode"), episodes));
  return [
    figures([t("Spent"), dollars(cost_usd)], [t("Pictures"), calls.image], [t("Text calls"), calls.text], unpriced_calls && [t("Calls without a price"), unpriced_calls]),
    standing_budget && budgetCard(standing_budget),
    steps.length
      ? h(".columns", breakdown(t("By step"), steps, term), byModel)
      : card("", null, empty("costs", t("Nothing spent"), t("Offline sketches are free. Once a model is chosen, every call is counted here."))),
  ];
}

export const costsScreen = (path) => screen(t("Costs"), t("Every call to a model, in US dollars."), null, loaded(read(path), costsView, 3));
