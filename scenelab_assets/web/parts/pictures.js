import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { badge } from "./controls.js";
import { show } from "./dialogs.js";
import { icon } from "./icons.js";

export const PICTURES = ".jpg,.jpeg,.png,.webp,.tif,.tiff,.bmp";

export function shapeOf(aspect) {
  const [width, height = 1] = aspect.split(":");
  return { "--aspect": `${width} / ${height}` };
}

export function picture(url, { alt = "", symbol = "image", ...props } = {}, ...over) {
  return h("span.picture", props, url ? h("img", { loading: "lazy", decoding: "async", draggable: "false", alt, src: url }) : icon(symbol), over);
}

/** A sheet or a plate, small. One that is out of date is shown as such. */
export function thumbnail({ thumbnail_url, stale_thumbnail_url }, { paper = false, ...props } = {}, ...over) {
  const url = thumbnail_url ?? stale_thumbnail_url;
  const outdated = Boolean(url) && !thumbnail_url;
  return picture(url, { ...props, class: { outdated, paper: paper && Boolean(url) } }, outdated && badge("stale", t("Stale"), "refresh"), over);
}

/** A thumbnail, which opens large if it is current. */
export function zoomable(pictured, title, props = {}) {
  const { image_url } = pictured;
  if (!image_url) return thumbnail(pictured, props);
  const enlarge = () => void show(title, () => picture(image_url, { alt: title }), "wide");
  return h("button.zoom", { type: "button", "aria-label": title, onclick: enlarge }, thumbnail(pictured, props));
}
