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
  } catch (error) {
    resource.error = error;
  }
  resource.loading = false;
  redraw();
}

/** `{ data, error, loading }`. The last answer stays in `data` while the next is on its way. */
export function read(path, fetch = get) {
  if (!resources.has(path)) resources.set(path, { path, fetch, outdated: true });
  const resource = resources.get(path);
  resource.drawn = drawing;
  if (resource.outdated && !resource.loading) resource.arrival = load(resource);
  return resource;
}

/** What was last read, however old, without asking again. */
export const peek = (path) => resources.get(path)?.data;

/** Whatever is drawn next is asked for again, if it matches. */
export function expire(pattern) {
  for (const resource of resources.values()) resource.outdated ||= pattern.test(resource.path);
  redraw();
}

/** Resolves once each matching resource on screen holds an answer that was asked for after this call. */
export async function reload(...patterns) {
  const matching = [...resources.values()].filter(({ path }) => patterns.some((pattern) => path.match(pattern)));
  await Promise.all(
    matching.map(async (resource) => {
      resource.outdated = true;
      if (resource.drawn !== drawing) return;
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
