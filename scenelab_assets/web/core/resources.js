// What the server has said, by path. A view reads what it needs, and a change reloads only what is on screen.

import { get } from "./api.js";
import { redraw } from "./dom.js";

const resources = new Map();
let drawing = 0;

async function load(resource) {
  resource.outdated = false;
  resource.loading = true;
  try {
    const data = await resource.fetch(resource.path);
    const text = JSON.stringify(data);
    if (text !== resource.text) Object.assign(resource, { data, text });
    resource.error = null;
    resource.behind &&= resource.outdated;
  } catch (error) {
    resource.error = error;
  }
  resource.loading = false;
  redraw();
}

/**
 * `{ data, error, loading, behind }`. The last answer stays in `data` while the next is on its way. It is `behind` if
 * it is from before a change, and its pictures must then not pass for current.
 */
export function read(path, fetch = get) {
  if (!resources.has(path)) resources.set(path, { path, fetch, outdated: true });
  const resource = resources.get(path);
  resource.drawn = drawing;
  if (resource.outdated && !resource.loading) resource.arrival = load(resource);
  return resource;
}

/** A resource as it was last read, however old, without asking again. */
export const peek = (path) => resources.get(path) ?? {};

/** Whether anything on screen is still without its first answer. */
export const isLoading = () => [...resources.values()].some(({ drawn, data, loading }) => drawn === drawing && loading && !data);

/** Each matching resource is asked for again when a view next reads it. One that is off screen may be `behind`. */
export function expire(pattern, { behind = false } = {}) {
  for (const resource of resources.values()) {
    if (!pattern.test(resource.path)) continue;
    resource.outdated = true;
    resource.behind ||= behind || resource.drawn !== drawing;
  }
  redraw();
}

/** Resolves once each matching resource on screen holds an answer that was asked for after this call. */
export async function reload(...patterns) {
  const matching = [...resources.values()].filter(({ path }) => patterns.some((pattern) => path.match(pattern)));
  await Promise.all(
    matching.map(async (resource) => {
      resource.outdated = true;
      if (resource.drawn !== drawing) return void (resource.behind = true);
      if (resource.loading) await resource.arrival;
      await read(resource.path).arrival;
    }),
  );
}

export function beginDrawing() {
  drawing += 1;
}

export function forgetAll() {
  resources.clear();
  redraw();
}
