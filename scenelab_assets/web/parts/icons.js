import { h } from "../core/dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";
const FRAME = "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2";
const EYE = "M2 12c3-5 6-7 10-7s7 2 10 7c-3 5-6 7-10 7s-7-2-10-7M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6";

const PATHS = {
  alert: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.2",
  board: "M3 4h8v7H3zM14 4h7v7h-7zM3 14h8v6H3zM14 14h7v6h-7z",
  camera: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  cast: "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2.5 20c0-7 13-7 13 0M16 4.5c3.5 1 3.5 5 0 6M18 14.5c2.5 1 3.5 3 3.5 5.5",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  costs: `${RING}M15 9.5c-1-2.5-6-2-6 .5c0 3 6 1 6 4c0 2.5-5 3-6 .5M12 6v2M12 16v2`,
  decisions: "M4 9h10a5.5 5.5 0 0 1 0 11H8M8 4L3.5 9L8 14",
  download: "M12 4v11M7 11l5 5l5-5M4 20h16",
  drafts: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  external: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  eye: EYE,
  hide: `${EYE}M4 4l16 16`,
  history: `${RING}M12 7v5l3.5 2`,
  image: `${FRAME}M3 16l5-5l5 5l3-3l5 5M15.5 8.5v.2`,
  keyboard: "M2 6h20v12H2zM6 10h.2M10 10h.2M14 10h.2M18 10h.2M8 14.5h8",
  left: "M15 5l-7 7l7 7",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  merge: "M3 12h7M7 8l4 4l-4 4M21 12h-7M17 8l-4 4l4 4",
  note: "M4 5h16v11H10l-4.5 4v-4H4z",
  out: "M10 4H4v16h6M10 12h11M17 8l4 4l-4 4",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8M4.5 20c1-7 14-7 15 0",
  pin: "M9 3h6l-.5 6l3.5 5H6l3.5-5zM12 14v7",
  play: "M7 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  refresh: "M20 11a8 8 0 0 0-14.5-3.5M4.5 3.5V8H9M4 13a8 8 0 0 0 14.5 3.5M19.5 20.5V16H15",
  right: "M9 5l7 7l-7 7",
  script: `${FRAME}M10 4v16M5.5 8h2M5.5 11h2`,
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
  sets: "M3 4h18v16h-6M10 20H3V4M12 4v6M3 13h6M16 13h5",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4a2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4a2 2 0 0 0 0-4",
  spark: "M11 4l2 6l6 2l-6 2l-2 6l-2-6l-6-2l6-2zM19 3v4M17 5h4",
  split: "M12 3v18M8 8l-4 4l4 4M16 8l4 4l-4 4",
  steps: "M3 4h6v6H3zM15 14h6v6h-6zM9 7h9v7M6 10v7h9",
  stop: "M6 6h12v12H6z",
  table: `${FRAME}M3 9.5h18M3 15h18M9 4v16`,
  theme: `${RING}M12 3v18M12 8l5-3M12 13l8-4.5M12 18l8.5-5`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  upload: "M12 16V5M7 9l5-5l5 5M4 20h16",
};

export const icon = (name) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
