// Nothing is paid for before its price has been shown.

import { h } from "../core/dom.js";
import { dollars, t } from "../core/language.js";
import { ask } from "../parts/dialogs.js";
import { Form } from "../parts/forms.js";
import { figures } from "../parts/layout.js";

export const price = ({ cost_usd }) => (cost_usd === 0 ? t("free") : dollars(cost_usd));
export const priced = (label, estimate) => (estimate ? `${label} · ${price(estimate)}` : label);

/** Resolves to the fields that give consent, or to nothing if the person declines. */
export async function consentTo(title, estimate) {
  if (estimate.cost_usd === 0) return {};
  const limit = new Form({ budget: "" });
  const body = () => [
    figures([t("Estimated cost"), price(estimate)], [t("Pictures"), estimate.calls.image], [t("Text calls"), estimate.calls.text]),
    h("p.muted", t("Only what has changed is paid for. Earlier takes are kept.")),
    limit.input("budget", t("Stop before this many dollars"), { type: "number", min: 0, step: "any", placeholder: t("No limit") }),
  ];
  const submit = () => ({ yes: true, budget: limit.values.budget === "" ? null : Number(limit.values.budget) });
  return ask(title, { body, submit, confirm: priced(t("Go ahead"), estimate) });
}

/** For work that only the server can price: it refuses with the estimate, and is then asked again. */
export async function paying(title, work) {
  try {
    return await work({});
  } catch (error) {
    if (error.code !== "consent_needed" || !error.estimate) throw error;
    const consent = await consentTo(title, error.estimate);
    return consent && work(consent);
  }
}
