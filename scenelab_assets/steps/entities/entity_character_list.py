from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import Annotated

from pydantic import Field

from scenelab_assets.engine.items import Answered, Answers, BadAnswer, Item
from scenelab_assets.engine.registry import Registry
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Build, Character
from scenelab_assets.film.words import names
from scenelab_assets.film.words.names import Sex
from scenelab_assets.records import UNLESS_EMPTY, CharacterId, Prose, Record, SceneId, gist
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.entities.casting.bands import bands_by_scene
from scenelab_assets.steps.entities.casting.childhood import as_children
from scenelab_assets.steps.entities.casting.full_names import titled
from scenelab_assets.steps.entities.casting.namings import namings
from scenelab_assets.steps.entities.casting.roll import Roll
from scenelab_assets.steps.entities.casting.sightings import Sightings
from scenelab_assets.steps.entities.casting.unmasking import unmasked_by_scene
from scenelab_assets.steps.entities.reading.passage import is_seen, text_of

_MOST_LOOKALIKES = 8


class Name(Record):
    name: str
    silent: bool = False
    introduction: Prose = ""
    pronouns_suggest: Sex | None = None
    scene_suggests: Build | None = None
    lookalikes: tuple[str, ...] = ()


class Identity(Record):
    is_character: bool
    build: Build
    same_as: str | None
    """One of its lookalikes."""
    other_age_of: str | None
    """One of its lookalikes."""


class Cast(Record):
    characters: dict[CharacterId, Character]
    by_name: dict[str, CharacterId]
    """By the gist of each name and alias."""
    only_in: dict[str, tuple[SceneId, ...]]
    """For a name that could be anyone's, the scenes in which it is this character's."""
    as_children: dict[SceneId, dict[CharacterId, CharacterId]] = Field(default_factory=dict)
    """Where a scene says that someone is a child, their younger self."""
    unmasked: Annotated[dict[SceneId, dict[CharacterId, CharacterId]], UNLESS_EMPTY] = Field(default_factory=dict)
    """Where a scene has two names for someone, who the other is."""
    bands: Annotated[dict[SceneId, dict[str, tuple[CharacterId, ...]]], UNLESS_EMPTY] = Field(default_factory=dict)
    """Where a word such as `gang` means some of the cast, who they are."""

    def in_scene(self, scene: SceneId, id_: CharacterId) -> CharacterId:
        """Whom that character's name means there."""
        id_ = self.unmasked.get(scene, {}).get(id_, id_)
        return self.as_children.get(scene, {}).get(id_, id_)


@text_step(answer=Identity)
def entity_character_list(scene_segment: Scenes) -> Iterator[Item[Name]]:
    """List the cast: speakers and named silent people, with aliases joined and ages kept apart."""
    sightings = Sightings(scene_segment).by_key
    sharing: dict[str, list[str]] = defaultdict(list)
    for each in sightings.values():
        for form in dict.fromkeys(_forms_of(each.name)):
            sharing[form].append(each.name)
    for key, each in sightings.items():
        near = {other for form in _forms_of(each.name) for other in sharing[form][: 4 * _MOST_LOOKALIKES]}
        lookalikes = [other for other in sorted(near - {each.name}) if _may_be(each.name, other)]
        subject = Name(
            name=each.name,
            silent=not each.speaks,
            introduction=text_of(each.introduction) if each.introduction else "",
            pronouns_suggest=each.pronoun if names.is_of_either_sex(each.name) else None,
            scene_suggests=each.species,
            lookalikes=tuple(lookalikes[:_MOST_LOOKALIKES]),
        )
        yield Item(key, subject, "" if each.introduction else each.first_line, scenes=tuple(each.scenes))


def _forms_of(name: str) -> list[str]:
    return [] if names.is_common(name) else [gist(name), *names.short_forms(name)]


def _may_be(name: str, other: str) -> bool:
    """A name points at shorter ones only, so that a new name asks nothing again about an old one."""
    ageless = names.ageless(name)
    return names.is_fuller(name, other) or (
        ageless != name and (gist(other) == gist(ageless) or names.is_fuller(other, ageless))
    )


@entity_character_list.offline
def by_its_words(subject: Name) -> Identity:
    name = subject.name
    shorter = [other for other in subject.lookalikes if names.is_fuller(name, other)]
    first = names.words_of(name)[:1]
    same_as = max(shorter, key=lambda other: (names.words_of(other)[:1] == first, len(other)), default=None)
    return Identity(
        is_character=name.casefold() not in names.people().sounds,
        build=subject.scene_suggests or names.build_of(name, subject.introduction, subject.pronouns_suggest),
        same_as=same_as,
        other_age_of=None if same_as else min(subject.lookalikes, key=len, default=None),
    )


@entity_character_list.check
def points_at_a_lookalike(subject: Name, answer: Identity) -> None:
    for other in (answer.same_as, answer.other_age_of):
        if other is not None and other not in subject.lookalikes:
            raise BadAnswer(f"{other!r} is not among this name's lookalikes; give one of them, or null")


def _groups(answers: Answers[Name, Identity], titles: Mapping[str, str]) -> list[list[str]]:
    """The keys of each person's names. `LEE` joins neither of `ANN LEE` and `BO LEE`, if both speak."""
    cast = {key: each for key, each in answers.items() if each.answer.is_character}
    claims: dict[str, list[str]] = defaultdict(list)
    for key, each in cast.items():
        if (shorter := gist(each.answer.same_as or "")) in cast:
            claims[shorter].append(key)
    joins: dict[str, str] = {}
    for shorter, fuller in claims.items():
        speaking = [key for key in fuller if not cast[key].item.subject.silent]
        joins |= {key: shorter for key in fuller if len(speaking) < 2 or key not in speaking}
    joins |= {key: full for key, full in titles.items() if key in cast and full in cast and joins.get(full) != key}
    groups: dict[str, list[str]] = defaultdict(list)
    for key in cast:
        root = key
        while root in joins:
            root = joins[root]
        groups[root].append(key)
    return list(groups.values())


@entity_character_list.collect
def with_ids(answers: Answers[Name, Identity], scene_segment: Scenes, registry: Registry) -> Cast:
    korean = [text_of(line) for line in scene_segment.lines() if is_seen(line) and not line.text.isascii()]
    titles = titled(korean, answers.keys())
    roll, groups = Roll(registry, "C"), _groups(answers, titles)
    subjects = {key: each.item.subject for key, each in answers.items()}
    # Someone keeps the name that the project first knew them by, whichever of their names a later draft prefers.
    heads = [
        min(keys, key=lambda key: (roll.seniority(key), subjects[key].silent, key not in titles, len(key)))
        for keys in groups
    ]
    # Someone whom a redraft renamed keeps their id, and with it their look and their sheet.
    proper = {gist(now): gist(was) for now, was in scene_segment.former_names.items() if not names.is_common(was)}
    renamed = _renamed(heads, registry.settle("former names", proper), roll.enter({}), answers.keys())
    ids = roll.enter({key: subjects[key].name for key in heads if key not in renamed})
    ids |= {key: ids[was] for key, was in renamed.items()}
    by_name = {key: ids[head] for head, keys in zip(heads, groups, strict=True) for key in keys}
    characters: dict[str, Character] = {}
    for head, keys in zip(heads, groups, strict=True):
        others = (by_name.get(gist(answers[key].answer.other_age_of or "")) for key in keys)
        characters[ids[head]] = Character(
            id=ids[head],
            name=subjects[head].name if head in renamed else roll.names[ids[head]],
            aliases=tuple(subjects[key].name for key in keys if key != head),
            build=_build([answers[key] for key in keys]),
            variant_of=next((other for other in others if other and other != ids[head]), None),
        )
    _reconcile_ages(characters)
    only_in = {key: answers[key].item.scenes or () for key in by_name if names.is_common(subjects[key].name)}
    named = list(namings(scene_segment, characters, by_name, only_in))
    return Cast(
        characters=characters,
        by_name=by_name,
        only_in=only_in,
        as_children=as_children(named, characters),
        unmasked=unmasked_by_scene(named, characters),
        bands=bands_by_scene(named, characters),
    )


def _renamed(keys: list[str], former: Mapping[str, str], known: Container[str], used: Container[str]) -> dict[str, str]:
    """For each name that is new to the project, the `known` name that it replaces, if that is no longer `used`."""
    heirs = {former[key]: key for key in keys if key in former and key not in known}
    return {key: was for was, key in heirs.items() if was in known and was not in used}


def _reconcile_ages(characters: dict[str, Character]) -> None:
    """Someone is of one sex at every age."""
    for each in list(characters.values()):
        if main := characters.get(each.variant_of or ""):
            build = names.with_sex(each.build, names.sex_of(main.build))
            characters[each.id] = each.but(build=build)
            # Where there is a YOUNG ANN, plain ANN is grown up, whatever age she first came on at.
            if build in names.YOUNG and main.build in names.YOUNG and each.name.casefold().startswith("young "):
                characters[main.id] = main.but(build=names.aged(main.build, names.GROWN))


def _build(answers: list[Answered[Name, Identity]]) -> Build:
    """One of someone's names may tell their sex, and another their age."""
    if edited := [each for each in answers if each.standing == "edited"]:
        return edited[0].answer.build
    build = min((each.answer.build for each in answers), key=lambda build: build in ("adult", "child"))
    subjects = (each.item.subject for each in answers)
    ages = [age for each in subjects if (age := names.age_in(each.name, each.introduction)) is not None]
    if any(names.role_of(each.item.subject.name) and each.answer.build in ("man", "woman") for each in answers):
        # Whoever is also known by their work is grown up, whatever age a flashback gives them.
        ages = [age for age in ages if age >= names.GROWN] or [names.GROWN] * (build in names.YOUNG)
    if ages and len(answers) > 1:
        return names.aged(build, min(ages, key=lambda age: age < names.GROWN))
    return build
