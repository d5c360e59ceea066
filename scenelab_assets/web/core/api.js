// The HTTP API. Every failure is a `Refusal`, and every warning is passed on.

export const PREFIX = "/api/v1";
export const listeners = { warning() {}, signedOut() {} };

/** In place of the server's message, which is a command for a terminal. */
const BEHIND = "What this is made from is out of date. Update the board first. Nothing was spent.";

class Refusal extends Error {
  constructor({ message, ...details }) {
    super(details.code === "STALE_UPSTREAM" ? BEHIND : message);
    Object.assign(this, details);
  }
}

async function request(method, path, body) {
  const json = body && !(body instanceof FormData);
  const options = json ? { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } } : { body };
  const response = await fetch(PREFIX + path, { method, ...options }).catch(() => {
    throw new Refusal({ code: "unreachable", message: "The server cannot be reached." });
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  if (response.status === 401 && !path.startsWith("/session")) listeners.signedOut();
  throw new Refusal(answer.error ?? { code: "failed", message: `${response.status} ${response.statusText}` });
}

export async function send(method, path, body) {
  const answer = await (await request(method, path, body)).json();
  for (const warning of answer.warnings) listeners.warning(warning, method === "GET");
  return answer;
}

export const get = (path) => send("GET", path);
export const post = (path, body = {}) => send("POST", path, body);

/** Every page of a list, which comes under the last word of its path. */
export async function getAll(path) {
  const [address, query = ""] = path.split("?");
  const items = [];
  for (let offset = 0; offset !== null; ) {
    const page = await get(`${address}?${query}&limit=1000&offset=${offset}`);
    items.push(...page[address.split("/").at(-1)]);
    offset = page.next_offset;
  }
  return items;
}

export function upload(path, fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return send("POST", path, form);
}

export async function download(path) {
  const response = await request("GET", path);
  const [, plain, encoded] = response.headers.get("Content-Disposition").match(/filename(?:="(.*)"|\*=utf-8''(.*))/);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: plain ?? decodeURIComponent(encoded) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  for (const warning of JSON.parse(response.headers.get("X-Scenelab-Warnings") ?? "[]")) listeners.warning(warning);
}
