from collections.abc import Iterator

from scenelab_assets.engine.items import BadAnswer, Item, digest
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Build, Entities
from scenelab_assets.film.words import appearance
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import Prose, Record, gist
from scenelab_assets.steps.entities.outlook_phase1 import Dressed, Evidence


class Garb(Record):
    words: Prose
    wearer: Build


class Costume(Record):
    description: Prose
    garment: str
    """The main piece, as one English noun."""
    colour: str | None
    """Only if the words give one."""
    stays_here: bool


def costume_key(dressed: Dressed) -> str:
    """Each wording is an item of its own, so that a later outfit never rewords, and so redraws, an earlier one."""
    return f"{dressed.character}/{digest(gist(dressed.words))[:8]}"


@text_step(answer=Costume)
def outlook_phase2(outlook_phase1: dict[str, Evidence], entity_extractor: Entities) -> Iterator[Item[Garb]]:
    """Turn what the script says a character wears into outfits that can be told apart."""
    garbs: dict[str, Garb] = {}
    for evidence in outlook_phase1.values():
        for dressed in evidence.clothes:
            build = entity_extractor.characters[dressed.character].build
            garbs.setdefault(costume_key(dressed), Garb(words=dressed.words, wearer=build))
    scenes = entity_extractor.scenes_by_entity()
    for key, garb in garbs.items():
        yield Item(key, garb, scenes=scenes[key.partition("/")[0]])


@outlook_phase2.offline
def by_its_garment(garb: Garb) -> Costume:
    garment, colour = appearance.garment_in(garb.words), next(iter(appearance.colours_in(garb.words)), None)
    translated = garment and has_hangul(garb.words)
    return Costume(
        description=" ".join(filter(None, (colour, garment))) if translated else garb.words.lower(),
        garment=garment or garb.words.lower(),
        colour=colour,
        stays_here=garment in appearance.words().local,
    )


@outlook_phase2.check
def is_named(garb: Garb, costume: Costume) -> None:
    if not gist(costume.description) or not gist(costume.garment):
        raise BadAnswer("the description and the garment must not be empty")
