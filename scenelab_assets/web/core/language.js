// English is written in place, and words/ko.js gives its Korean.

import korean from "../words/ko.js";
import messages from "../words/ko_messages.js";
import { preference } from "./preferences.js";
import { peek } from "./resources.js";

export const LANGUAGES = [["en", "English"], ["ko", "한국어"]];
export const language = preference("language", navigator.language.startsWith("ko") ? "ko" : "en");
export const wordsPath = () => `/words/${language.value}`;

/** `t("{n} panel|{n} panels", { n })`: English takes the form before the bar for one. */
export function t(text, values = {}) {
  const translated = language.value === "ko" && Object.hasOwn(korean, text) ? korean[text] : text;
  const form = "n" in values ? translated.split("|").at(values.n === 1 ? 0 : -1) : translated;
  return form.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

const escaped = (text) => text.replace(/[.()*+?[\]^$|\\]/g, "\\$&");

/** A message from the server, in the page's language if it has a translation. */
export function said(message) {
  if (language.value !== "ko" || !message) return message;
  for (const [english, translated] of Object.entries({ ...peek(wordsPath()).data?.reasons, ...messages })) {
    if (!message.startsWith(english.split("{}")[0])) continue;
    const parts = message.match(new RegExp(`^${escaped(english).replaceAll("{}", "(.*?)")}$`, "s"));
    if (parts) return translated.replace(/\{(\d)\}/g, (_, index) => parts[Number(index) + 1]);
  }
  return message;
}

export function dollars(amount) {
  if (amount === null) return t("price unknown");
  const digits = amount > 0 && amount < 0.01 ? 4 : 2;
  return `$${amount.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

export function clock(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The server's times are UTC, with or without a zone. */
export function when(time) {
  const date = new Date(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`);
  return date.toLocaleString(language.value, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
