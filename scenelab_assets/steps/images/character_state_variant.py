from collections.abc import Iterator

from scenelab_assets.engine.items import Item
from scenelab_assets.engine.step import image_step
from scenelab_assets.film.cards import Cards
from scenelab_assets.film.entities import BodilyState, Entities, Look
from scenelab_assets.film.pictures import Picture
from scenelab_assets.steps.images.sheets import SheetBrief, drawn, figure, likeness, needed
from scenelab_assets.steps.shots.t2i_review import Corrections

_MAKE_UP: dict[BodilyState, str] = {
    "soaked": "soaked through, the hair flat and dripping, the clothes dark and heavy",
    "wounded": "hurt, with a bruised cheek, a cut brow, torn clothes and a guarded stance",
    "bloodied": "stained with blood on the face, hands and clothes",
    "dirty": "caked with mud and dust, the hair matted",
    "bandaged": "bandaged in clean white dressings",
    "burned": "singed and sooty, the clothes scorched at the edges",
    "dead": "lying lifeless, pale and slack, the eyes closed",
}


@image_step(vocabulary={"make_up": _MAKE_UP})
def character_state_variant(
    entity_extractor: Entities,
    entity_t2i: dict[str, Look],
    scene_detail: Cards,
    t2i_review: Corrections,
    ref_image_gen: dict[str, Picture],
    composite_image_gen: dict[str, Picture] | None,
) -> Iterator[Item[SheetBrief]]:
    """Draw a character soaked, wounded and so on, where a selected shot shows them so."""
    looks, sheets = t2i_review.looks(entity_t2i), ref_image_gen | (composite_image_gen or {})
    for guise, scenes in needed(scene_detail, lambda card: card.guises).items():
        if guise.state != "normal":
            id_ = guise.character
            sheet = figure(id_, entity_extractor, looks[id_], likeness(sheets[guise.unharmed().key]))
            yield Item(guise.key, sheet.but(state=guise.state), scenes=scenes)


character_state_variant.offline(drawn)
