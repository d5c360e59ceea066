"""The rules that turn a shot's lines into what is seen in its frame."""

from typing import get_args

from scenelab_assets.film.cues import first_of
from scenelab_assets.film.entities import Build
from scenelab_assets.film.features import features_in
from scenelab_assets.film.gestures import gestures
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
from scenelab_assets.steps.shots.acting import Act, acts
from scenelab_assets.steps.shots.doers import POSTURES, deeds
from scenelab_assets.steps.shots.passages import Article, Person, Sentence, directions, unique
from scenelab_assets.steps.shots.tracking import handled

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
_STATES = {
    "rises": "getting up", "beholds": "noticing something", "wakes": "waking", "falls": "down on the ground",
    "dazed": "unsteady", "at_door": "at the door", "at_window": "at the window",
}  # fmt: skip
_ON_THE_MOVE = ("support", "hold_hands", "carry_person")
_BLOWS: dict[bool, Expression] = {True: "angry", False: "afraid"}
"""Of whoever deals one, and of whoever takes it."""
_ON_FOOT = {*_TRAVELS, "throws", "falls", "stands", "rises"}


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
    gesture: str = ""
    """One that lasts, as swimming does."""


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
    framed = {person: players[person].pose for person in shot.subjects if shot.role != "insert"}
    cast = acts(shot.lines, people, framed)
    figures = tuple(
        _performance(
            shot,
            players[person],
            [cue for doer, cue in done if doer in (person, None)],
            cast.get(person, Act(players[person].gesture)),
        )
        for person in framed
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
        features=unique(each for line in shot.lines if _is_staged(line) for each in features_in(line.text)),
    )


def _is_staged(line: Sentence) -> bool:
    return line.kind in ("action", "subheading") or (line.kind == "parenthetical" and not line.voice)


def _handlers(shot: ShotText) -> dict[PropId, CharacterId]:
    """Who first handles each prop. One that is only looked at or spoken of is in nobody's hand."""
    articles, people = {prop.id: prop for prop in shot.props}, _people(shot)
    handlers: dict[PropId, CharacterId] = {}
    for line in shot.lines:
        if people.keys() >= set(line.seen) and (found := handled(line, articles, people)):
            handlers.setdefault(*found)
    return handlers


def _people(shot: ShotText) -> dict[CharacterId, Person]:
    return {player.id: Person(id=player.id, name=player.name, build=player.build) for player in shot.present}


def _hand(player: Player) -> Performance:
    doing = "holds it, with only a hand in frame"
    return Performance(character=player.id, doing=doing, pose=player.pose, expression="neutral", holds=player.holds)


def _performance(shot: ShotText, player: Player, cues: list[str], act: Act) -> Performance:
    pose, passage, gesture = player.pose, "stays", gestures().get(act.gesture)
    contact = bool(act.partner) and not (gesture and gesture.kind == "hands")
    last = first_of(POSTURES, reversed(cues))
    rooted = bool(gesture and gesture.kind in ("pair", "blow") and act.gesture not in _ON_THE_MOVE)
    if last in _TRAVELS and pose == "standing" and not (rooted or shot.size.endswith("close_up")):
        pose = "running" if "runs" in cues else "walking"
        passage = _TRAVELS[first_of(("enters", "exits"), reversed(cues)) or last][1]
    alone = shot.interior and len(shot.subjects) == 1 and passage in ("stays", "crosses")
    opening = first_of(("at_door", "at_window"), cues) if alone and player.pose == "standing" else None
    violent = bool(gesture and (gesture.cue == "fights" or act.gesture == "recoil"))
    felt = first_of(get_args(Expression), reversed(cues)) or (_BLOWS[act.leads] if contact and violent else "neutral")
    handlers = _handlers(shot)
    carried = None if shot.size.endswith("close_up") or player.holds in handlers else player.holds
    holds = next((prop for prop, handler in handlers.items() if handler == player.id), carried)
    at_the_ear = player.on_phone and any(prop.id == holds and prop.shape.endswith("phone") for prop in shot.props)
    main = shot.subjects[0]
    attends = act.partner or (main if player.id != main else next(iter(shot.subjects[1:]), shot.listener))
    speaking = "talks" in cues or any(line.kind == "dialogue" and line.seen == (player.id,) for line in shot.lines)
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
            "fallen": player.fallen and pose == "lying",
            "touching": contact,
            "gesture": act.gesture,
            "on_floor": player.fallen and pose == "sitting",
            "on_phone": player.on_phone or ("hangs_up" in cues and speaking and len(shot.present) == 1),
            "attends": attends if attends != player.id else None,
        }
    )
    return performance.model_copy(update={"doing": _doing(shot, performance, cues, act)})


def _called(prop: Article) -> str:
    return prop.name.lower() if prop.name.isascii() else prop.shape


def _doing(shot: ShotText, figure: Performance, cues: list[str], act: Act) -> str:
    other = next((each.name for each in shot.present if each.id == figure.attends and each.id in shot.subjects), "")
    parts = [_VERBS[figure.pose] + _WAYS.get(figure.passage, "") + " on the floor" * figure.on_floor]
    if gesture := gestures().get(act.gesture):
        parts.append(f"{gesture.says} {other}" if act.partner and gesture.kind in ("pair", "blow") else gesture.says)
    if figure.on_phone:
        parts.append("talking on the phone" if figure.speaking else "with a phone to one ear")
    elif figure.speaking:
        parts.append(f"speaking to {other}" if other else "speaking")
    elif other and not act.partner and figure.passage == "stays" and figure.expression != "asleep":
        parts.append(f"looking at {other}")
    parts += [words for cue, words in _STATES.items() if cue in cues]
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
