// The characters and props, with their sheets and outfits.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { choose, route } from "../core/route.js";
import { badge, segments } from "../parts/controls.js";
import { screen } from "../parts/layout.js";
import { thumbnail } from "../parts/pictures.js";
import { empty, loaded } from "../parts/states.js";
import { entities, entityInspector, wornBy } from "./entity.js";

function tile(entity, open) {
  const outfits = wornBy(entity).length > 1 && ` · ${t("{n} outfits", { n: wornBy(entity).length })}`;
  const symbol = entity.kind === "character" ? "person" : "image";
  return h(
    "button.tile",
    { key: entity.id, type: "button", "aria-current": open, onclick: () => choose({ entity: entity.short_id }) },
    thumbnail(entity, { symbol, paper: true }, entity.flag && badge("flagged", t("Flagged"), "alert")),
    h("span.about", h("strong.clip", entity.name), h("span.muted", t("{n} scene|{n} scenes", { n: entity.scenes }), outfits)),
  );
}

export function castScreen() {
  const kind = route().query.get("kind") === "prop" ? "prop" : "character";
  const kinds = [["character", t("Characters")], ["prop", t("Props")]];
  const all = entities().data ?? [];
  const open = all.find((each) => each.short_id === route().query.get("entity"));
  const tiles = () => {
    const listed = all.filter((each) => each.kind === kind).sort((a, b) => b.scenes - a.scenes);
    return listed.length ? h(".tiles", listed.map((each) => tile(each, each === open))) : empty("cast", t("The script names none"));
  };
  const lead = t("A look is decided once for the whole series. Changing it makes just the panels that show it stale.");
  return h(
    ".workspace",
    screen(t("Cast"), lead, segments(t("Show"), kinds, kind, (chosen) => choose({ kind: chosen, entity: null })), loaded(entities(), tiles)),
    open && entityInspector(open),
  );
}
