// A floor plan from above, in metres with north up, with its cameras and the marks that can be dragged on it.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { fixtureName } from "../core/terms.js";

const NUDGE = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const degrees = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
const rounded = (value) => Math.round(value * 100) / 100;
const placed = ({ x, y }, facing = 0) => `translate(${x} ${-y}) rotate(${-facing})`;

export const viewpoint = ({ at, towards }, label) => ({ at, heading: degrees(at, towards), field_of_view: 50, label });

/** What to show: the whole set, or on a large one the part around the players. */
function bounds(plan, points, close) {
  const corners = close ? [] : [{ x: 0, y: 0 }, { x: plan.width, y: plan.depth }];
  const [xs, ys] = ["x", "y"].map((axis) => [...corners, ...points].map((point) => point[axis]));
  const [west, east, south, north] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const width = Math.max(east - west, (north - south) * (4 / 3), 3) * 1.16 + (close ? 4 : 0.6);
  return { x: (west + east - width) / 2, y: -(south + north) / 2 - width * 0.375, width, height: width * 0.75 };
}

// Browsers lay out text badly at sizes far below a pixel, so it is set at 10 and scaled.
const label = (at, text, unit, kind, drop = 0) =>
  h(`text.${kind}`, { transform: `${placed(at)} scale(${unit * 0.3}) translate(0 ${drop})` }, text);

function fixture({ kind, at, width, depth, facing }) {
  const box = { x: -depth / 2, y: -width / 2, width: depth, height: width, rx: 0.04, transform: placed(at, facing) };
  return h("rect.fixture", box, h("title", fixtureName(kind)));
}

function fixtureLabels(plan, unit) {
  const taken = [];
  return plan.fixtures.flatMap(({ kind, at, width, depth, facing }) => {
    const text = fixtureName(kind);
    const reach = text.length * unit * (/[가-힣]/.test(text) ? 2.4 : 1.3);
    const across = Math.abs(Math.sin((facing * Math.PI) / 180)) > 0.7 ? width : depth;
    const clashes = taken.some((other) => Math.abs(other.x - at.x) < (reach + other.reach) / 2 && Math.abs(other.y - at.y) < unit * 3);
    if (clashes || reach > across * 1.1 || Math.min(width, depth) < unit * 2.5) return [];
    taken.push({ ...at, reach });
    return label(at, text, unit * 0.8, "name");
  });
}

function opening(plan, { kind, wall, centre, width }) {
  const across = { north: plan.depth, east: plan.width }[wall] ?? 0;
  const level = wall === "north" || wall === "south";
  return h(`path.${kind}`, { d: level ? `M${centre - width / 2} ${-across}h${width}` : `M${across} ${width / 2 - centre}v${-width}` });
}

function camera({ at, heading, field_of_view }, unit, reach) {
  const half = (field_of_view * Math.PI) / 360;
  const [x, y] = [Math.cos(half) * reach, Math.sin(half) * reach];
  const body = h("path.body", { d: "M-3.6-1.5h3.2v1L1.2-1.5v3L-.4.5v1h-3.2z", transform: `scale(${unit})` });
  return h("g.camera", { transform: placed(at, heading) }, h("path.cone", { d: `M0 0L${x} ${-y}A${reach} ${reach} 0 0 1 ${x} ${y}z` }), body);
}

/** Cameras that stand together share one label. */
function cameraLabels(cameras, unit) {
  const together = (a, b) => Math.abs(a.at.x - b.at.x) < unit * 9 && Math.abs(a.at.y - b.at.y) < unit * 5;
  const groups = Map.groupBy(cameras.filter((each) => each.label), (each) => cameras.find((other) => together(each, other)));
  return [...groups].map(([first, group]) => label(first.at, group.map((each) => each.label).join(", "), unit, "tag", 20));
}

function pointOf(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(event.target.ownerSVGElement.getScreenCTM().inverse());
  return { x: rounded(x), y: rounded(-y) };
}

const draggable = (follow) => ({
  onpointerdown: (event) => event.currentTarget.setPointerCapture(event.pointerId),
  onpointermove: (event) => event.currentTarget.hasPointerCapture(event.pointerId) && follow(pointOf(event)),
});

function mark({ name, at, facing }, unit, plan, move) {
  const within = (value, most) => rounded(Math.min(Math.max(value, 0), most));
  const put = ({ x, y }) => move(name, { at: { x: within(x, plan.width), y: within(y, plan.depth) }, facing });
  const turn = (to) => move(name, { at, facing: (Math.round(to) + 360) % 360 });
  const onkeydown = (event) => {
    if (!NUDGE[event.key]) return false;
    event.preventDefault();
    event.stopPropagation();
    const [east, north] = NUDGE[event.key];
    if (event.shiftKey) turn(facing - (east - north) * 15);
    else put({ x: at.x + east * 0.1, y: at.y + north * 0.1 });
  };
  const moving = move && { tabindex: 0, role: "button", "aria-label": t("Mark of {name}", { name }), onkeydown, ...draggable(put) };
  const nose = h("g.nose", move ? draggable((point) => turn(degrees(at, point))) : {}, h("circle.reach", { cx: 6, r: 3 }), h("path", { d: "M4-1.7L7 0L4 1.7z" }));
  const spot = h("g.spot", moving || {}, h("circle.reach", { r: 4.2 }), h("circle", { r: 2.5 }));
  return h("g.mark", { key: name }, h("g", { transform: `${placed(at, facing)} scale(${unit})` }, nose, spot), label(at, name, unit, "tag", Math.sin((facing * Math.PI) / 180) < 0 ? -16 : 16));
}

/** `move(name, { at, facing })` makes the marks draggable. `around` are the points to keep in view. */
export function floorPlan(plan, { cameras = [], marks = [], axis = null, move = null, around = [], named = true, scale = 1 } = {}) {
  const close = around.length > 0 && Math.max(plan.width, plan.depth) > 12;
  const box = bounds(plan, [...cameras.map((each) => each.at), ...around], close);
  const unit = (box.width / 100) * scale;
  const metres = (length) => Array.from({ length: Math.ceil(length) - 1 }, (_, index) => index + 1);
  const grid = [...metres(plan.width).map((x) => `M${x} 0v${-plan.depth}`), ...metres(plan.depth).map((y) => `M0 ${-y}h${plan.width}`)];
  const floor = { y: -plan.depth, width: plan.width, height: plan.depth };
  return h(
    "svg.plan",
    { viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`, role: "group", "aria-label": t("Floor plan"), class: { movable: move } },
    h("rect.floor", floor),
    h("path.grid", { d: grid.join("") }),
    plan.fixtures.map(fixture),
    plan.interior && h("rect.walls", floor),
    plan.openings.map((each) => opening(plan, each)),
    named && fixtureLabels(plan, unit),
    axis && h("path.axis", { d: `M${axis[0].x} ${-axis[0].y}L${axis[1].x} ${-axis[1].y}` }),
    cameras.map((each) => camera(each, unit, box.width * (cameras.length > 1 ? 0.13 : 0.55))),
    cameraLabels(cameras, unit),
    marks.map((each) => mark(each, unit, plan, move)),
  );
}
