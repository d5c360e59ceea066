from collections.abc import Iterator
from typing import Literal

from scenelab_assets.engine.items import BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.bible import Bible
from scenelab_assets.film.entities import ANIMAL_BUILDS, Build, Entities, Look, World
from scenelab_assets.film.words import appearance, names
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import Prose, Record
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.entities.reading.passage import texts_of

_OLD: tuple[Build, ...] = ("old_man", "old_woman")
_NOUNS: dict[Build, str] = {
    "adult": "adult", "old_man": "elderly man", "old_woman": "elderly woman", "crowd": "group of people",
    "beast": "large animal",
}  # fmt: skip


class Sitter(Record):
    kind: Literal["character", "location", "prop"]
    name: str
    build: Build | None = None
    shape: str = ""
    lines: tuple[Prose, ...] = ()
    same_person: tuple[Prose, ...] = ()
    """Lines about them at another age."""
    bible: Prose = ""


@text_step(answer=Look, canon=True)
def entity_t2i(
    scene_segment: Scenes, entity_extractor: Entities, planning_doc_analysis: Bible | None, visual_world_rules: World
) -> Iterator[Item[Sitter]]:
    """Decide how each character, location and prop looks, as traits and an image prompt."""
    texts = texts_of(scene_segment)
    scenes = entity_extractor.scenes_by_entity()
    world = "; ".join(filter(None, (visual_world_rules.period, visual_world_rules.region)))
    bible = planning_doc_analysis or Bible()
    people = {key: each.description for each in bible.people for key in names.keys_of(each.name)}
    places = {place_of(each.name, None).site_key: each.description for each in bible.places}

    def told(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(texts[id_] for id_ in ids)

    for person in entity_extractor.characters.values():
        other = entity_extractor.characters[person.variant_of].described_in if person.variant_of else ()
        sitter = Sitter(
            kind="character",
            name=person.name,
            build=person.build,
            lines=told(person.described_in),
            same_person=told(other),
            bible=next((people[key] for key in names.keys_of(person.name, *person.aliases) if key in people), ""),
        )
        yield Item(person.id, sitter, world, scenes[person.id])
    for place in entity_extractor.locations.values():
        entry = places.get(place_of(place.name, None).site_key, "")
        sitter = Sitter(kind="location", name=place.name, lines=told(place.described_in), bible=entry)
        yield Item(place.id, sitter, world, scenes[place.id])
    for prop in entity_extractor.props.values():
        sitter = Sitter(kind="prop", name=prop.name, shape=prop.shape, lines=told(prop.described_in))
        yield Item(prop.id, sitter, world, scenes[prop.id], by_rules=not prop.key)


def _stated_traits(sitter: Sitter) -> dict[str, str]:
    traits: dict[str, str] = {}
    for line in (sitter.bible, *sitter.lines):
        traits = appearance.traits_in(line) | traits
    return traits


@entity_t2i.offline
def as_described(sitter: Sitter) -> Look:
    if sitter.build is None:
        noun = sitter.shape if sitter.shape and has_hangul(sitter.name) else sitter.name.lower()
        colour = appearance.colour_of(sitter.name, sitter.lines) if sitter.kind == "prop" else None
        return Look(traits=(colour,) if colour else (), prompt=f"{colour} {noun}" if colour else noun)
    ages = (names.age_in(sitter.name, line) for line in sitter.lines)
    age = next((age for age in ages if age is not None and names.aged(sitter.build, age) == sitter.build), None)
    role = names.is_common(sitter.name) and not has_hangul(sitter.name)
    traits = (
        _NOUNS.get(sitter.build, sitter.build),
        *([sitter.name.lower()] if role else []),
        *([f"about {age} years old"] if age else []),
        *_stated_traits(sitter).values(),
    )
    traits = tuple(dict.fromkeys(traits))
    return Look(traits=traits, prompt=", ".join(traits), build=sitter.build)


@entity_t2i.check
def fits_its_kind(sitter: Sitter, look: Look) -> None:
    if not look.prompt.strip():
        raise BadAnswer("the prompt is empty")
    if sitter.kind != "character" and look.build:
        raise BadAnswer("only a character has a build; give null")


@entity_t2i.contradiction
def against_todays_lines(sitter: Sitter, look: Look) -> str | None:
    described = ". ".join((*look.traits, look.prompt))
    if sitter.kind == "prop":
        colour = appearance.colour_of(sitter.name, sitter.lines)
        clash = colour and colour not in appearance.colours_in(described)
        return f"The script now makes it {colour}, and its look does not." if clash else None
    if sitter.build and look.build and _differ(sitter.build, look.build):
        now, then = (build.replace("_", " ") for build in (sitter.build, look.build))
        return f"The script now suggests the build '{now}', and the look has '{then}'."
    stated = _stated_traits(sitter) if sitter.kind == "character" else {}
    has = appearance.traits_in(described)
    if clashing := appearance.clash(stated, has):
        return "The script now says '{}', and the look has '{}'.".format(*clashing)
    planned = appearance.traits_in(sitter.bible)
    if sitter.kind == "character" and (lacking := [trait for kind, trait in planned.items() if kind not in has]):
        return f"The planning document says '{lacking[0]}', and the look does not."
    return None


def _differ(now: Build, then: Build) -> bool:
    if now == "adult":
        return False
    sexes = {names.sex_of(now), names.sex_of(then)}
    return sexes == {"man", "woman"} or any(
        (now in ages) != (then in ages) for ages in (names.YOUNG, _OLD, ANIMAL_BUILDS)
    )
