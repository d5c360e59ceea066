from collections.abc import Iterator

from scenelab_assets.engine.items import Item
from scenelab_assets.engine.step import image_step
from scenelab_assets.film.cards import Cards
from scenelab_assets.film.entities import Entities, Look
from scenelab_assets.film.pictures import Picture
from scenelab_assets.steps.images.sheets import SheetBrief, drawn, figure, needed, style_reference
from scenelab_assets.steps.shots.t2i_review import Corrections


@image_step()
def ref_image_gen(
    entity_extractor: Entities,
    entity_t2i: dict[str, Look],
    scene_detail: Cards,
    t2i_review: Corrections,
    world_guide: Picture,
) -> Iterator[Item[SheetBrief]]:
    """Draw a reference sheet for each character and key prop that a selected shot shows."""
    looks, style = t2i_review.looks(entity_t2i), style_reference(world_guide)
    for id_, scenes in needed(scene_detail, lambda card: card.needs("character") + card.needs("prop")).items():
        if prop := entity_extractor.props.get(id_):
            yield Item(id_, SheetBrief(look=looks[id_].prompt, shape=prop.shape, references=(style,)), scenes=scenes)
        else:
            yield Item(id_, figure(id_, entity_extractor, looks[id_], style), scenes=scenes)


ref_image_gen.offline(drawn)
