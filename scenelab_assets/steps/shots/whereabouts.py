"""Where in its set the script has each person, line by line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.sets.stations import Station, furniture, nook_in, station_in
from scenelab_assets.film.shots import Shot
from scenelab_assets.film.staging.nooks import Stations
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.passages import Passage, Sentence, passages

LEAVING = frozenset(
    {"walks", "runs", "enters", "exits", "gives", "fights", "touches", "falls", "rises", "at_door", "bend", "lean_over"}
)
_AT_THE_COUNTER, _SERVING = Station("counter"), Station("counter", behind=True)


class Whereabouts(NamedTuple):
    after: dict[LineId, Stations]

    def during(self, shot: Shot) -> Stations:
        """A master shows each person where they are found, and any other shot where its lines leave them."""
        lines = shot.covers[::-1] if shot.role in ("master", "establishing") else shot.covers[-1:]
        return {person: at for line in lines for person, at in self.after.get(line, {}).items()}


def _leaves(station: Station, text: str) -> bool:
    """Things are handed over a counter from behind it."""
    return any(cue in LEAVING and not (station.behind and cue == "gives") for cue in named_in([text]))


def _at_their_posts(passage: Passage, entities: Entities, staff: tuple[str, ...] = ()) -> dict[CharacterId, Station]:
    words, present = placement_words(), entities.segments[passage.segment.id].characters
    names = {each: entities.characters[each].name.casefold() for each in present}
    serving = (each for each, name in names.items() if name in words.keepers or name.endswith((*words.clerks, *staff)))
    return dict.fromkeys(serving, _SERVING)


def _in_a_nook(sentence: Sentence, passage: Passage, entities: Entities) -> dict[CharacterId, Station]:
    if sentence.kind != "action":
        return {}
    if not (found := nook_in(sentence.text)):
        dining = {"eat", "everyone"} <= set(named_in([sentence.text]))
        return dict.fromkeys(passage.seen, Station("round_the_table")) if dining else {}
    station, hit = found
    nook = furniture(station.furniture)
    if not nook.takes:
        crowds = [each for each in passage.seen if nook.faced and entities.characters[each].build == "crowd"]
        everyone = not sentence.characters or (nook.faced and len(passage.seen) == 2)
        return dict.fromkeys(passage.seen if everyone else (*sentence.characters, *crowds), station)
    return dict.fromkeys((_described(hit, sentence.characters, entities) or sentence.characters)[: nook.takes], station)


def _described(hit: Hit, people: Sequence[CharacterId], entities: Entities) -> Sequence[CharacterId]:
    """The 수아 of `입구에 서 있는 수아`."""
    _, marker, noun = hit.rest.partition("있는 ")
    return [each for each in people if marker and noun.startswith(entities.characters[each].name)]


def _followed(passage: Passage, entities: Entities) -> Iterator[tuple[LineId, Stations]]:
    nooks = [_in_a_nook(sentence, passage, entities) for sentence in passage.sentences]
    lasting = {person: at for each in nooks[::-1] for person, at in each.items() if furniture(at.furniture).throughout}
    stations = lasting | _at_their_posts(passage, entities)
    for sentence, placed in zip(passage.sentences, nooks, strict=True):
        mentions = entities.lines.get(sentence.id)
        if sentence.kind == "action" and mentions and mentions.characters and not placed:
            doer = mentions.characters[0]
            if station := station_in(sentence.text):
                placed = {doer: station}
                if station == _AT_THE_COUNTER:
                    placed |= _at_their_posts(passage, entities, placement_words().staff)
            elif doer in stations and _leaves(stations[doer], sentence.text):
                stations = {person: at for person, at in stations.items() if person != doer}
        stations = stations | placed
        yield sentence.id, stations


def whereabouts(scenes: Scenes, entities: Entities) -> Whereabouts:
    """Someone stays where a line puts them until another has them move."""
    lines = (each for passage in passages(scenes, entities) for each in _followed(passage, entities))
    return Whereabouts({line: stations for line, stations in lines if stations})
