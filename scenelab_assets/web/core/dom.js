// Views describe elements, and `patch` changes only what differs, so focus, scrolling and typing survive a redraw.
// A string is always a text node: nothing here parses markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "selected"]);
const NOTHING = { tag: "#text", text: "", props: {} };

const isProps = (value) => value?.constructor === Object && !value.tag;

function asNode(child) {
  if (child?.tag) return child;
  // A child that is left out keeps its place, so that its siblings keep their elements.
  return child === null || child === undefined || typeof child === "boolean" || child === ""
    ? { ...NOTHING }
    : { ...NOTHING, text: String(child) };
}

/** `h("a.button.primary", { href }, "Open")`. `key` tells siblings apart, and `mount` is given the new element. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const props = isProps(children[0]) ? { ...children.shift() } : {};
  const chosen = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  props.class = [...classes, ...chosen].join(" ") || null;
  return { tag: tag || "div", key: props.key, props, children: children.flat(Infinity).map(asNode) };
}

/** A part that is described again only when one of `needs` has changed. */
export const memo = (key, needs, view) => ({ tag: "#memo", key, needs, view });

function dispatch(event) {
  const result = this.handlers[event.type]?.(event);
  if (result !== false) redraw();
}

function setProps(element, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (name === "key" || name === "mount") continue;
    if (name.startsWith("on")) {
      (element.handlers ??= {})[name.slice(2)] = value;
      if (!before[name]) element.addEventListener(name.slice(2), dispatch);
    } else if (name === "style") {
      for (const [property, each] of Object.entries(value ?? {})) element.style.setProperty(property, each);
    } else if (PROPERTIES.has(name)) {
      if (String(element[name]) !== String(value ?? "")) element[name] = value ?? "";
    } else if (value !== before[name]) {
      const absent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
      if (absent) element.removeAttribute(name);
      else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
    }
  }
}

function update(old, node, inSvg, mounts) {
  if (old && (old.tag !== node.tag || old.key !== node.key)) old = null;
  if (node.tag === "#memo") {
    const same = old && node.needs.every((each, index) => each === old.needs[index]);
    node.inner = same ? old.inner : update(old?.inner, node.view(), inSvg, mounts);
    node.element = node.inner.element;
  } else if (node.tag === "#text") {
    node.element = old?.element ?? document.createTextNode(node.text);
    if (old && old.text !== node.text) node.element.data = node.text;
  } else {
    inSvg ||= node.tag === "svg";
    node.element = old?.element ?? (inSvg ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag));
    patch(node.element, old?.children ?? [], node.children, inSvg, mounts);
    setProps(node.element, old?.props ?? {}, node.props);
    if (!old && node.props.mount) mounts.push(() => node.props.mount(node.element));
  }
  return node;
}

/** A browser goes on fetching a removed picture, which would hold up the next screen's requests. */
function discard(element) {
  element.remove();
  for (const picture of element.querySelectorAll?.("img") ?? []) picture.removeAttribute("src");
}

function patch(parent, before, after, inSvg, mounts) {
  const keyed = new Map(before.filter((old) => old.key !== undefined).map((old) => [old.key, old]));
  const unkeyed = before.filter((old) => old.key === undefined);
  let next = 0;
  for (const node of after) {
    update(node.key === undefined ? unkeyed[next++] : keyed.get(node.key), node, inSvg, mounts);
    keyed.delete(node.key);
  }
  const kept = new Set(after.map((node) => node.element));
  for (const old of before) if (!kept.has(old.element)) discard(old.element);
  let cursor = parent.firstChild;
  for (const { element } of after) {
    if (element === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(element, cursor);
  }
}

let draw = () => {};
let waiting = false;
const afterwards = [];

/** Draw once, however often it is asked for before then. `then` runs on the finished page. */
export function redraw(then) {
  if (then) afterwards.push(then);
  if (waiting) return;
  waiting = true;
  queueMicrotask(() => {
    waiting = false;
    draw();
    for (const each of afterwards.splice(0)) each();
  });
}

export function mount(root, view) {
  let shown = [];
  draw = () => {
    const mounts = [];
    const nodes = view().flat().map(asNode);
    patch(root, shown, nodes, false, mounts);
    shown = nodes;
    for (const each of mounts) each();
  };
  redraw();
}
