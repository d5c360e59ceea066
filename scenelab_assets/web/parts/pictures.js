import { h } from "../core/dom.js";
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

/** A picture that opens large. */
export function zoomable({ image_url, thumbnail_url }, title, props = {}) {
  if (!image_url) return picture(null, props);
  const enlarge = () => void show(title, () => picture(image_url, { alt: title }), "wide");
  return h("button.zoom", { type: "button", "aria-label": title, onclick: enlarge }, picture(thumbnail_url, props));
}
