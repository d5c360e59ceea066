"""Where in its set the script has each person, line by line."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.sets.stations import Station, furniture, nook_in, station_in
from scenelab_assets.film.shots import PLACE_SETTING, Shot
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.audiences import STALLS
from scenelab_assets.film.staging.blocking.stationing import Stations, can_be_had
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.reading.clauses.spans import joined, spans_of
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

LEAVING = frozenset(
    {"walks", "runs", "enters", "exits", "gives", "fights", "touches", "falls", "rises", "at_door", "bend", "lean_over"}
)
_AT_THE_COUNTER, _SERVING = Station("counter"), Station("counter", behind=True)


_Choices = Mapping[CharacterId, tuple[Station, ...]]
"""Each person's stations, best first. They are at the first that the set allows."""


class LineStations(NamedTuple):
    after: dict[LineId, _Choices]

    def during(self, shot: Shot, plan: FloorPlan) -> Stations:
        """A master shows each person where they are found, and any other shot where its lines leave them."""
        lines = shot.covers[::-1] if shot.role in PLACE_SETTING else shot.covers[-1:]
        choices = (each for line in lines for each in self.after.get(line, {}).items())
        return {person: at for person, theirs in choices for at in theirs[::-1] if can_be_had(at, plan)}


def _leaves(station: Station, text: str, others: Sequence[Station] = ()) -> bool:
    """Whether the text takes someone from their station. Handing a thing over a counter from behind it does not,
    unless the `others` whom it names are at other furniture."""
    across = station.behind and all(each.furniture == station.furniture for each in others)
    return any(cue in LEAVING and not (across and cue == "gives") for cue in named_in([text]))


def _at_their_posts(passage: Passage, entities: Entities, staff: tuple[str, ...] = ()) -> dict[CharacterId, Station]:
    words, present = placement_words(), entities.segments[passage.segment.id].characters
    names = {each: entities.characters[each].name.casefold() for each in present}
    serving = (each for each, name in names.items() if name in words.keepers or name.endswith((*words.clerks, *staff)))
    return dict.fromkeys(serving, _SERVING)


def _as_an_audience(passage: Passage) -> dict[CharacterId, Station]:
    """A crowd in the stalls, and a teacher before it, in a set that has such places."""
    words, names = placement_words(), {each: passage.people[each].name.casefold() for each in passage.seen}
    crowds = (each for each in names if passage.people[each].is_crowd)
    audience = {each: STALLS for each in crowds if not names[each].endswith(words.performers)}
    return audience | {each: Station("rostrum") for each in names if audience and names[each].endswith(words.teachers)}


def _in_a_nook(sentence: Sentence, passage: Passage) -> dict[CharacterId, Station]:
    if sentence.kind != "action":
        return {}
    if not (found := nook_in(sentence.text)):
        dining = {"eat", "everyone"} <= set(sentence.cues)
        return dict.fromkeys(passage.seen, Station("round_the_table")) if dining else {}
    station, hit = found
    nook = furniture(station.furniture)
    if not nook.takes:
        crowds = [each for each in passage.seen if nook.faced and passage.people[each].is_crowd]
        everyone = not sentence.characters or (nook.faced and len(passage.seen) == 2)
        return dict.fromkeys(passage.seen if everyone else (*sentence.characters, *crowds), station)
    named = (_described(hit, sentence, passage) or sentence.characters)[: nook.takes]
    return dict.fromkeys(_with_fellows(named[0], sentence, passage) if len(named) == 1 else named, station)


def _with_fellows(doer: CharacterId, sentence: Sentence, passage: Passage) -> list[CharacterId]:
    """The doer and those joined to them, as in `Ada, Bram and Cleo`."""
    if len(sentence.seen) < 2:
        return [doer]
    group = joined(spans_of(sentence, passage.people), sentence.text.lower())
    return group if group[:1] == [doer] else [doer]


def _described(hit: Hit, sentence: Sentence, passage: Passage) -> Sequence[CharacterId]:
    """Who is described as being there, as 수아 is in `입구에 서 있는 수아`."""
    before, marker, _ = hit.rest.partition("있는 ")
    if not marker:
        return []
    noun = hit.end + len(hit.ending) + len(before + marker)
    return [each.person for each in spans_of(sentence, passage.people) if each.start == noun]


def _at_the_furniture(doers: Sequence[CharacterId], station: Station, passage: Passage, entities: Entities) -> _Choices:
    staff = _at_their_posts(passage, entities, placement_words().staff) if station == _AT_THE_COUNTER else {}
    return {person: (at,) for person, at in (dict.fromkeys(doers, station) | staff).items()}


def _as_discovered(passage: Passage) -> dict[CharacterId, Station]:
    """Whoever is first named at a piece of furniture, and not on their way to it, has been there all along."""
    first: dict[CharacterId, Station | None] = {}
    for sentence in (each for each in passage.sentences if each.kind == "action"):
        new = [each for each in sentence.characters if each not in first]
        first |= dict.fromkeys(new)
        station = station_in(sentence.text) if new and not nook_in(sentence.text) else None
        if station and not _leaves(station, sentence.text):
            first[new[0]] = station if new[0] == sentence.characters[0] else None
    return {person: station for person, station in first.items() if station}


def _followed(passage: Passage, entities: Entities) -> Iterator[tuple[LineId, _Choices]]:
    nooks = [_in_a_nook(sentence, passage) for sentence in passage.sentences]
    lasting = {at: person for each in nooks[::-1] for person, at in each.items() if furniture(at.furniture).throughout}
    found = {person: at for at, person in lasting.items()} | _at_their_posts(passage, entities)
    found = _as_discovered(passage) | found | _as_an_audience(passage)
    choices: dict[CharacterId, tuple[Station, ...]] = {person: (at,) for person, at in found.items()}
    for sentence, placed in zip(passage.sentences, nooks, strict=True):
        mentions = entities.lines.get(sentence.id)
        if sentence.kind == "action" and mentions and mentions.characters:
            doer = mentions.characters[0]
            others = [choices[each][0] for each in sentence.seen if each in choices]
            if station := station_in(sentence.text):
                doers = _with_fellows(doer, sentence, passage)
                choices = {**choices, **_at_the_furniture(doers, station, passage, entities)}
            elif doer in choices and _leaves(choices[doer][0], sentence.text, others):
                doers = _with_fellows(doer, sentence, passage)
                choices = {person: theirs for person, theirs in choices.items() if person not in doers}
        own = ((person, at) for person, at in placed.items() if lasting.get(at, person) == person)
        choices = choices | {person: (at, *choices.get(person, ())[-1:]) for person, at in own}
        yield sentence.id, choices


def whereabouts(passages: Sequence[Passage], entities: Entities) -> LineStations:
    """Someone stays where a line puts them until another has them move."""
    lines = (each for passage in passages for each in _followed(passage, entities))
    return LineStations({line: choices for line, choices in lines if choices})
