"""The rules that turn a shot's lines into what is seen in its frame."""

from typing import get_args

from scenelab_assets.film.bodies import ANIMALS
from scenelab_assets.film.cues import first_of
from scenelab_assets.film.entities import Build
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.shots import (
    WIDE_FRAMINGS,
    Direction,
    Expression,
    Passage,
    Performance,
    Pose,
    Role,
    Size,
    Weather,
)
from scenelab_assets.records import CharacterId, PropId, Prose, Record
from scenelab_assets.steps.shots.doers import POSTURES, deeds
from scenelab_assets.steps.shots.passages import Article, Person, Sentence, directions
from scenelab_assets.steps.shots.tracking import within_reach

_TRAVELS: dict[str, tuple[Pose, Passage]] = {
    "walks": ("walking", "crosses"),
    "runs": ("running", "crosses"),
    "enters": ("walking", "enters"),
    "exits": ("walking", "exits"),
}
_VERBS: dict[Pose, str] = {
    "standing": "stands", "sitting": "sits", "walking": "walks", "running": "runs", "lying": "lies",
    "kneeling": "kneels", "pointing": "stands with an arm out", "holding": "stands",
}  # fmt: skip
_WAYS: dict[Passage, str] = {"enters": " in", "exits": " away"}
_GESTURES = {
    "rises": "getting up", "gives": "handing something over", "drops": "putting something down",
    "beholds": "noticing something", "looks_up": "looking up", "looks_down": "looking down", "wakes": "waking",
    "falls": "down on the ground", "dazed": "unsteady",
    "steers": "at the wheel", "throws": "throwing something", "points": "pointing",
    "works": "hands busy", "at_door": "at the door", "at_window": "at the window",
}  # fmt: skip
_OUTSTRETCHED = {"points", "throws", "reaches"}
_HANDLING = {"takes", "takes_it", "gives", "drops", "throws", "works", "points", "fights"}
_ON_FOOT = {*_TRAVELS, "throws", "falls", "stands", "rises"}
_CONTACTS = ("fights", "touches")


class Player(Record):
    """Someone who is there, as the scene so far has left them."""

    id: CharacterId
    name: str
    build: Build = "adult"
    pose: Pose = "standing"
    holds: PropId | None = None
    on_phone: bool = False
    asleep: bool = False
    fallen: bool = False


class ShotText(Record):
    place: Prose
    interior: bool
    role: Role
    size: Size
    moment: Prose = ""
    subjects: tuple[CharacterId, ...] = ()
    listener: CharacterId | None = None
    """Whom the main subject is dealing with."""
    present: tuple[Player, ...] = ()
    props: tuple[Article, ...] = ()
    lines: tuple[Sentence, ...] = ()
    weather: Weather | None = None


def direct(shot: ShotText) -> Direction:
    players = {player.id: player for player in shot.present}
    people = _people(shot)
    done = [deed for line in shot.lines if people.keys() >= set(line.seen) for deed in deeds(line, people)]
    figures = tuple(
        _performance(shot, players[person], [cue for doer, cue in done if doer in (person, None)], players)
        for person in (() if shot.role == "insert" else shot.subjects)
    )
    shapes = {prop.id: prop.shape for prop in shot.props}
    named = [prop for line in shot.lines for prop in line.props]
    props = tuple(dict.fromkeys([*named, *(figure.holds for figure in figures if figure.holds)]))
    if shot.role == "insert":
        holders = [player for player in shot.present if props and player.holds == props[0]]
        figures = tuple(map(_hand, holders[:1]))
    travels = not {"drives", "chases", "follows", *_TRAVELS}.isdisjoint(directions(shot.lines))
    moving = tuple(prop for prop in props if travels and is_vehicle(shapes[prop]))
    if (
        moving
        and not shot.interior
        and shot.size in WIDE_FRAMINGS
        and not any(line.spoken and line.seen for line in shot.lines)
    ):
        # Whoever drives it is inside it.
        drivers = {doer for doer, cue in done if cue in ("drives", "steers")} - {
            d for d, cue in done if cue in _ON_FOOT
        }
        figures = tuple(each for each in figures if each.character not in drivers)
    shows = next((line.shows for line in shot.lines if line.shows), None)
    if shows and shot.role == "master" and shows.kind in ("paper", "screen"):
        shows = None
    return Direction(
        description=_description(shot, figures, players, named),
        figures=figures,
        props=props,
        screen_text=shows,
        moving=moving,
        weather=shot.weather,
    )


def _handlers(shot: ShotText) -> dict[PropId, CharacterId]:
    """Who first handles each prop. One that is only looked at or spoken of is in nobody's hand."""
    articles, people = {prop.id: prop for prop in shot.props}, _people(shot)
    handlers: dict[PropId, CharacterId] = {}
    for line in shot.lines:
        if (prop := within_reach(line, articles)) and people.keys() >= set(line.seen):
            ways = _HANDLING | ({"phones", "hangs_up"} if articles[prop].shape.endswith("phone") else set())
            if doer := next((doer for doer, cue in deeds(line, people) if cue in ways), None):
                handlers.setdefault(prop, doer)
    return handlers


def _people(shot: ShotText) -> dict[CharacterId, Person]:
    return {player.id: Person(id=player.id, name=player.name, build=player.build) for player in shot.present}


def _hand(player: Player) -> Performance:
    doing = "holds it, with only a hand in frame"
    return Performance(character=player.id, doing=doing, pose=player.pose, expression="neutral", holds=player.holds)


def _performance(shot: ShotText, player: Player, cues: list[str], players: dict[CharacterId, Player]) -> Performance:
    pose, passage = player.pose, "stays"
    last = first_of(POSTURES, reversed(cues))
    if last in _TRAVELS and pose == "standing" and not shot.size.endswith("close_up"):
        pose = "running" if "runs" in cues else "walking"
        passage = _TRAVELS[first_of(("enters", "exits"), reversed(cues)) or last][1]
    elif pose == "standing" and (_OUTSTRETCHED & set(cues) or ("fights" in cues and len(shot.subjects) > 1)):
        pose = "pointing"
    elif pose == "standing" and "works" in cues and player.build not in ANIMALS:
        pose = "holding"
    alone = shot.interior and len(shot.subjects) == 1 and passage in ("stays", "crosses")
    opening = first_of(("at_door", "at_window"), cues) if alone and player.pose == "standing" else None
    contact = first_of(_CONTACTS, cues) if len(shot.subjects) > 1 else None
    felt = first_of(get_args(Expression), reversed(cues)) or ("angry" if contact == "fights" else "neutral")
    handlers = _handlers(shot)
    carried = None if shot.size.endswith("close_up") or player.holds in handlers else player.holds
    holds = next((prop for prop, handler in handlers.items() if handler == player.id), carried)
    at_the_ear = player.on_phone and any(prop.id == holds and prop.shape.endswith("phone") for prop in shot.props)
    main = shot.subjects[0]
    attends = main if player.id != main else next(iter(shot.subjects[1:]), shot.listener)
    speaking = any(line.kind == "dialogue" and line.seen == (player.id,) for line in shot.lines)
    performance = Performance.model_validate(
        {
            "character": player.id,
            "doing": "",
            "pose": pose,
            "expression": "asleep" if player.asleep and not speaking else felt,
            "speaking": speaking,
            "passage": passage,
            "holds": None if at_the_ear else holds,
            "beside": opening and opening.removeprefix("at_"),
            "driving": shot.interior and pose == "sitting" and not {"steers", "drives"}.isdisjoint(cues),
            "fallen": player.fallen,
            "touching": bool(contact),
            "on_phone": player.on_phone,
            "attends": attends if attends != player.id else None,
        }
    )
    return performance.model_copy(update={"doing": _doing(shot, performance, cues, players)})


def _called(prop: Article) -> str:
    return prop.name.lower() if prop.name.isascii() else prop.shape


def _doing(shot: ShotText, figure: Performance, cues: list[str], players: dict[CharacterId, Player]) -> str:
    other = players[figure.attends].name if figure.attends in shot.subjects else ""
    parts = [_VERBS[figure.pose] + _WAYS.get(figure.passage, "")]
    if figure.touching:
        parts = [f"is {'fighting' if 'fights' in cues else 'embracing'} {other}"]
    elif figure.on_phone:
        parts.append("talking on the phone" if figure.speaking else "with a phone to one ear")
    elif figure.speaking:
        parts.append(f"speaking to {other}" if other else "speaking")
    elif other and figure.passage == "stays" and figure.expression != "asleep":
        parts.append(f"looking at {other}")
    parts += [words for cue, words in _GESTURES.items() if cue in cues]
    parts += [f"holding the {_called(prop)}" for prop in shot.props if prop.id == figure.holds]
    return ", ".join(parts + [figure.expression] * (figure.expression != "neutral"))


def _description(
    shot: ShotText, figures: tuple[Performance, ...], players: dict[CharacterId, Player], props: list[PropId]
) -> str:
    """An English script's own action says it best. Speech, and any other language, is put in our own words."""
    written = [line.text for line in shot.lines if line.kind == "action" and not line.shows]
    if shot.moment and shot.moment not in (line.text for line in shot.lines):
        written = [shot.moment]
    english = [text for text in written if all(letter.isascii() for letter in text if letter.isalpha())]
    staged = [f"{players[figure.character].name} {figure.doing}." for figure in figures]
    things = " and the ".join(dict.fromkeys(_called(prop) for prop in shot.props if prop.id in props))
    if shot.role == "insert":
        staged.insert(0, f"The {things or 'lettering'} fills the frame.")
    elif not figures:
        staged = [f"The place, with the {things} in view." if things else "The place, with nobody in view."]
    return " ".join(english if english and not figures else [*english, *staged])
