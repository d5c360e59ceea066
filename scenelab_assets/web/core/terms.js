// The names of the API's values. Camera terms and fixtures come from the server, which prints them on the board too.

import names from "../words/names.js";
import { language, wordsPath } from "./language.js";
import { read } from "./resources.js";

export const SIZES = ["extreme_wide", "wide", "full", "medium_wide", "medium", "medium_close_up", "close_up", "extreme_close_up", "insert"];
export const ANGLES = ["eye_level", "low", "high", "overhead", "dutch"];
export const MOVEMENTS = [
  "static", "pan_left", "pan_right", "tilt_up", "tilt_down", "dolly_in", "dolly_out", "track_left", "track_right",
  "crane_up", "crane_down", "zoom_in", "zoom_out", "handheld",
];
export const POSES = ["standing", "sitting", "walking", "running", "lying", "kneeling", "pointing", "holding"];
export const BUILDS = [
  "adult", "man", "woman", "child", "boy", "girl", "baby", "old_man", "old_woman", "crowd", "dog", "cat", "horse",
  "bird", "fish", "beast",
];

export const words = () => read(wordsPath()).data;

const spaced = (value) => value.replaceAll("_", " ");

const plainly = (value) => spaced(value).replace(/^./, (first) => first.toUpperCase());

export const term = (value, otherwise = plainly(value)) =>
  words()?.terms[value] ?? names[value]?.[language.value === "ko" ? 1 : 0] ?? otherwise;
export const termsOf = (values) => values.map((value) => [value, term(value)]);
export const fixtureName = (kind) => words()?.fixtures[kind] ?? spaced(kind);
