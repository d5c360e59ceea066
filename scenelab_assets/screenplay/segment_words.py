"""The words that divide a scene and name its places, from `vocabulary/segments.toml`."""

from functools import cache

from scenelab_assets import vocabulary
from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import Record


class PlaceWords(Record):
    back: list[str]
    nearing: frozenset[str]
    of_a_house: frozenset[str]
    prepositions: frozenset[str]
    articles: frozenset[str]
    stops: frozenset[str]
    inside: frozenset[str]
    outside: frozenset[str]
    endings: tuple[str, ...]
    locatives: tuple[str, ...]
    rooms: frozenset[str]
    room_endings: tuple[str, ...]
    building_endings: tuple[str, ...]
    grounds: frozenset[str]
    buildings: frozenset[str]
    open_air: frozenset[str]
    vehicles: frozenset[str]


class PremisesWords(Record):
    rooms: list[str]
    grounds: list[str]
    outside: list[str]
    indoors: list[str]
    views: list[str]
    corners: list[str]
    going: list[str]
    going_in: list[str]
    coming_out: list[str]
    fleeing: list[str]
    fittings: list[str]
    staying: list[str]
    breaking_in: list[str]
    fronts: list[str]
    works: list[str]
    site: str
    porch: list[str]
    open_sky: list[str]
    court: str
    streets: tuple[str, ...]
    byways: list[str]
    taking: list[str]


class IndoorWords(Record):
    ways: list[str]
    owners: list[str]
    rooms: list[str]
    fittings: list[str]
    afar: list[str]


class CrosscutWords(Record):
    meanwhile: list[str]
    nooks: frozenset[str]
    heard: list[str]
    leaving: list[str]
    arriving: list[str]
    watching: list[str]


class HourWords(Record):
    signs: dict[TimePhase, list[str]]
    turns: dict[TimePhase, list[str]]


class SegmentWords(Record):
    opening: list[str]
    linking: list[str]
    ending: list[str]
    returning: list[str]
    captions: list[str]
    parts: list[str]
    front_matter: list[str]
    distant: list[str]
    calling: list[str]
    nearby: list[str]
    alighting: list[str]
    boarding: list[str]
    riding: list[str]
    getting_in: list[str]
    getting_out: list[str]
    stopping: list[str]
    traffic: list[str]
    bikes: list[str]
    crashes: list[str]
    sights: list[str]
    sinking: list[str]
    sunk: dict[str, str]
    lead_ins: list[str]
    roads: tuple[str, ...]
    aboard: dict[str, str]
    glimpses: list[str]
    afoot: list[str]
    cruising: list[str]
    en_route: list[str]
    black: str
    blanks: frozenset[str]
    premises: PremisesWords
    indoors: IndoorWords
    crosscuts: CrosscutWords
    hours: HourWords
    cars: tuple[str, ...]
    roadside: dict[str, str]
    places: PlaceWords


@cache
def segment_words() -> SegmentWords:
    return vocabulary.load("segments", SegmentWords)
