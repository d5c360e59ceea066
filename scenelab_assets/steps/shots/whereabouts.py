"""Where in its set the script has each person, line by line."""

from collections.abc import Mapping
from typing import NamedTuple

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.sets.stations import Station, station_in
from scenelab_assets.film.shots import Shot
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId, LineId, SegmentId
from scenelab_assets.screenplay.scenes import Scenes

Stations = Mapping[CharacterId, Station]

LEAVING = frozenset(
    {"walks", "runs", "enters", "exits", "gives", "fights", "touches", "falls", "rises", "at_door", "bend", "lean_over"}
)


class Whereabouts(NamedTuple):
    after: dict[LineId, Stations]

    def during(self, shot: Shot) -> Stations:
        """A master shows each person where they are found, and any other shot where its lines leave them."""
        lines = shot.covers[::-1] if shot.role in ("master", "establishing") else shot.covers[-1:]
        return {person: at for line in lines for person, at in self.after.get(line, {}).items()}


def _leaves(station: Station, text: str) -> bool:
    """Things are handed over a counter from behind it."""
    return any(cue in LEAVING and not (station.behind and cue == "gives") for cue in named_in([text]))


def _at_their_posts(segment: SegmentId, entities: Entities) -> Stations:
    presence, clerks = entities.segments[segment], placement_words().clerks
    serving = (each for each in presence.characters if entities.characters[each].name.casefold().endswith(clerks))
    return dict.fromkeys(serving, Station("counter", behind=True))


def whereabouts(scenes: Scenes, entities: Entities) -> Whereabouts:
    """Someone stays where a line puts them until another has them move."""
    after: dict[LineId, Stations] = {}
    latest: dict[SegmentId, Stations] = {}
    for line in (line for scene in scenes.scenes for line in scene.lines):
        if line.segment not in latest:
            latest[line.segment] = _at_their_posts(line.segment, entities)
        stations, mentions = latest[line.segment], entities.lines.get(line.id)
        if line.kind == "action" and mentions and mentions.characters:
            doer = mentions.characters[0]
            if station := station_in(line.text):
                stations = {**stations, doer: station}
            elif doer in stations and _leaves(stations[doer], line.text):
                stations = {person: at for person, at in stations.items() if person != doer}
        if stations:
            after[line.id] = stations
        latest[line.segment] = stations
    return Whereabouts(after)
