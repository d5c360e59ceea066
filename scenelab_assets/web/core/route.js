// The address is the place: `#/episodes/3/board?shot=S2_Shot4`. So every view can be linked to, and Back works.

import { redraw } from "./dom.js";

let parsed = {};

export function route() {
  const { hash } = location;
  if (parsed.hash === hash) return parsed;
  const [path, query] = hash.slice(1).split("?");
  const [kind = "", id = "", tab = ""] = path.split("/").filter(Boolean);
  return (parsed = { hash, kind, id: encodeURIComponent(id), tab, query: new URLSearchParams(query) });
}

export function go(address) {
  location.hash = address;
}

/** Change part of the query, without a new entry in the history. */
export function choose(values) {
  const query = new URLSearchParams(route().query);
  for (const [name, value] of Object.entries(values)) value ? query.set(name, value) : query.delete(name);
  history.replaceState(null, "", `${location.hash.split("?")[0]}${query.size ? `?${query}` : ""}`);
  redraw();
}

export const episodeAddress = (id, tab = "board", shot = "") => `#/episodes/${id}/${tab}${shot && `?shot=${shot}`}`;
