from collections.abc import Iterator

from scenelab_assets.engine.items import Item
from scenelab_assets.engine.step import image_step
from scenelab_assets.film.cards import Cards
from scenelab_assets.film.entities import Entities, Look, Wardrobe
from scenelab_assets.film.pictures import Picture
from scenelab_assets.steps.images.sheets import SheetBrief, drawn, figure, likeness, needed
from scenelab_assets.steps.shots.t2i_review import Corrections


@image_step(applicability="if_has_outlooks")
def composite_image_gen(
    entity_extractor: Entities,
    entity_t2i: dict[str, Look],
    outlook_phase3: Wardrobe,
    scene_detail: Cards,
    t2i_review: Corrections,
    ref_image_gen: dict[str, Picture],
) -> Iterator[Item[SheetBrief]]:
    """Draw each character in the outfits, other than their sheet's, that a selected shot shows."""
    looks = t2i_review.looks(entity_t2i)
    for guise, scenes in needed(scene_detail, lambda card: (each.unharmed() for each in card.guises)).items():
        if guise.outfit:
            id_, outfit = guise.character, outlook_phase3.outfits[guise.outfit].description
            sheet = figure(id_, entity_extractor, looks[id_], likeness(ref_image_gen[id_]))
            yield Item(guise.key, sheet.but(outfit=outfit), scenes=scenes)


composite_image_gen.offline(drawn)
