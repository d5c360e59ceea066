from collections.abc import Iterator, Sequence

from scenelab_assets.engine.decisions import StepDecisions
from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.registry import Registry
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.sets.recognising import seems_indoors
from scenelab_assets.film.words import names
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.records import Record, gist
from scenelab_assets.screenplay.scenes import Line, Scenes
from scenelab_assets.steps.entities.casting.company import Company
from scenelab_assets.steps.entities.casting.gathering import Gathering
from scenelab_assets.steps.entities.entity_character_list import Cast
from scenelab_assets.steps.entities.reading import mentions, things, throngs
from scenelab_assets.steps.entities.reading.counterparts import with_counterparts
from scenelab_assets.steps.entities.reading.passage import (
    Breakdown,
    Excerpt,
    ExcerptLine,
    Extra,
    Handled,
    is_staged,
    text_of,
)

_OPENING = 8


class Merge(Record):
    """Keyed by an entity's id: it is the same as another of its kind, from any episode."""

    into: str


class Rename(Record):
    """Keyed by an entity's id."""

    name: str


@text_step(answer=Breakdown)
def entity_extractor(scene_segment: Scenes, entity_character_list: Cast) -> Iterator[Item[Excerpt]]:
    """Find the characters, the location and the props of each scene, and who each line is about."""
    company = Company(entity_character_list)
    for scene in scene_segment.scenes:
        people, lines = company.of(scene), scene.lines_by_segment()
        for segment in scene.segments:
            setting = segment.setting
            passage = Excerpt(
                place=setting.place,
                interior=setting.interior,
                people=tuple(people[segment.id]),
                sentences=tuple(_sentences(lines[segment.id], company)),
            )
            yield Item(segment.id, passage)


def _sentences(lines: Sequence[Line], company: Company) -> Iterator[ExcerptLine]:
    last = None
    for line in lines:
        speaker = next(iter(company.speakers(line)), None)
        unseen = bool(line.extension or (line.speaker and names.is_voice(line.speaker)))
        if is_staged(line):
            yield ExcerptLine(line=line.id, speaker=speaker, text=text_of(line), unseen=unseen)
        elif speaker and speaker != last:
            yield ExcerptLine(speaker=speaker, unseen=unseen)
        last = speaker


@entity_extractor.offline
def by_names_and_nouns(passage: Excerpt) -> Breakdown:
    place = None if passage.place else mentions.place_in(passage)
    interior = place_of(place or passage.place, passage.interior).interior
    if interior is None:
        interior = seems_indoors(place or passage.place, " ".join(each.text for each in passage.sentences[:_OPENING]))
    involved = tuple(with_counterparts(passage, tuple(mentions.involved(passage))))
    return Breakdown(
        place=place,
        interior=bool(interior),
        involved=involved,
        extras=tuple(throngs.implied(passage, involved)),
        props=tuple(things.handled(passage)),
    )


@entity_extractor.check
def names_what_it_finds(passage: Excerpt, answer: Breakdown) -> None:
    if len({each.line for each in answer.involved}) < len(answer.involved):
        raise BadAnswer("`involved` has a line twice")
    found: list[Extra | Handled] = [*answer.extras, *answer.props]
    if not all(gist(each.name) and each.lines for each in found):
        raise BadAnswer("each extra and each prop needs a name and at least one line")


@entity_extractor.collect
def with_ids(
    answers: Answers[Excerpt, Breakdown],
    scene_segment: Scenes,
    entity_character_list: Cast,
    registry: Registry,
    decisions: StepDecisions,
) -> Entities:
    merges = [(id_, merge.into) for id_, merge in decisions.of(Merge)]
    renames = {id_: rename.name for id_, rename in decisions.of(Rename)}
    return Gathering(answers, entity_character_list, registry, merges, renames).entities(scene_segment)
