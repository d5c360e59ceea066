"""The rules that turn a shot's lines into what is seen in its frame."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.shots import CLOSE_UPS, WIDE_FRAMINGS, Direction, Passage, Performance, Pose, is_a_detail
from scenelab_assets.film.words.cues import first_of
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.directing.countenances import (
    face_of,
    heeding,
    looking_at,
    looks_elsewhere,
    thing_looked_at,
)
from scenelab_assets.steps.shots.directing.describing import description, doing
from scenelab_assets.steps.shots.directing.going_on import with_what_goes_on
from scenelab_assets.steps.shots.directing.holding import in_hand
from scenelab_assets.steps.shots.directing.shot_text import Player, ShotText
from scenelab_assets.steps.shots.reading.acting import Act, acts
from scenelab_assets.steps.shots.reading.doers import POSTURES, TRAVEL, Deed, deeds_among
from scenelab_assets.steps.shots.reading.passages import Sentence, directions, unique

_PASSAGES: dict[str, Passage] = {"walks": "crosses", "runs": "crosses", "enters": "enters", "exits": "exits"}
_ON_THE_MOVE = ("support", "hold_hands", "carry_person", "piggyback")
_OPENINGS: dict[str, Literal["door", "window"]] = {"at_door": "door", "at_window": "window"}
_A_PARTY = 4
_OUT_OF_A_CAR = {*_PASSAGES, "throws", "falls", "stands", "rises"}


def direct(shot: ShotText) -> Direction:
    shot = _with_their_neighbours(shot)
    players, people = {player.id: player for player in shot.present}, shot.people
    done = [deed for line in shot.lines for deed in deeds_among(line, people)]
    framed = {person: players[person].pose for person in shot.subjects if shot.role != "insert"}
    cast = with_what_goes_on(shot, acts(shot.lines, people, framed))
    cues = {person: [cue for doer, cue in done if doer in (person, None)] for person in framed}
    figures = tuple(_performance(shot, players[person], cues[person], cast.get(person, Act())) for person in framed)
    named = [prop for line in shot.lines for prop in line.props]
    # What someone out of frame holds is out of frame with them.
    elsewhere = {each.holds for each in shot.present if each.id not in framed and framed}
    props = unique((*(prop for prop in named if prop not in elsewhere), *(figure.holds for figure in figures)))
    if shot.role == "insert":
        holders = [player for player in shot.present if props and player.holds == props[0]]
        figures = tuple(map(_hand, holders[:1]))
    moving = _moving(shot, props, done)
    inside = _hidden_drivers(shot, moving, done)
    figures = tuple(each for each in figures if each.character not in inside)
    shows = next((line.shows for line in shot.lines if line.shows), None)
    if shows and shot.role == "master" and shows.kind in ("paper", "screen"):
        shows = None
    features = (name for line in shot.lines if _is_staged(line) for name in features_in(line.text))
    return Direction(
        description=description(shot, figures, players, named),
        figures=figures,
        props=props,
        screen_text=shows,
        moving=moving,
        weather=shot.weather,
        features=unique((*features, *(each for person in framed for each in players[person].features))),
    )


def _moving(shot: ShotText, props: Sequence[PropId], done: Sequence[Deed]) -> tuple[PropId, ...]:
    """The vehicles that travel. Someone who walks to a car does not set it going."""
    unclaimed = Counter(directions(shot.lines)) - Counter(cue for _, cue in done if cue in _PASSAGES)
    travels = not TRAVEL.isdisjoint(unclaimed)
    return tuple(prop for prop in props if travels and is_vehicle(shot.articles[prop].shape))


def _hidden_drivers(shot: ShotText, moving: Sequence[PropId], done: Sequence[Deed]) -> set[CharacterId | None]:
    """Those who drive a car through a wide shot and say nothing, and so are out of sight inside it."""
    ridden = any(prop.id in moving and prop.shape in ("bicycle", "motorbike") for prop in shot.props)
    speech = any(line.spoken and line.seen for line in shot.lines)
    if not moving or ridden or speech or shot.interior or shot.size not in WIDE_FRAMINGS:
        return set()
    return {doer for doer, cue in done if cue in ("drives", "steers")} - {
        doer for doer, cue in done if cue in _OUT_OF_A_CAR
    }


def _with_their_neighbours(shot: ShotText) -> ShotText:
    """The shot with all of a few who sit together, since a loose one would otherwise show an empty seat."""
    seated = [each.id for each in shot.present if _is_seated(each) and each.build != "crowd"]
    loose = shot.size in ("full", "medium_wide") or (shot.size == "medium" and len(shot.subjects) > 1)
    together = shot.subjects and set(shot.subjects) < set(seated) and len(seated) <= _A_PARTY
    # Someone asleep at their side, or in the same bath, is too near for a medium shot to leave out.
    near = len(seated) == 2 and (
        (shot.size == "medium" and any(each.asleep for each in shot.present if each.id in seated))
        or all(each.gesture == "bathe" for each in shot.present if each.id in seated)
    )
    if not together or shot.role == "insert" or not (near or (loose and shot.role in ("action", "two_shot"))):
        return shot
    return shot.but(subjects=unique((*shot.subjects, *seated)))


def _is_seated(player: Player) -> bool:
    return player.pose == "sitting" or player.gesture == "bathe"


def _is_said_by(line: Sentence, player: Player) -> bool:
    """Whether they speak the line. A speech of nothing but dots is a silence."""
    return line.kind == "dialogue" and player.id in line.seen and any(map(str.isalnum, line.text))


def _ends_a_call(shot: ShotText, cues: list[str], *, speaking: bool) -> bool:
    """Whether the phone is still at their ear: they are hung up on, or talk until they hang up."""
    ending = [line for line in shot.lines if "hangs_up" in directions([line])]
    if shot.role == "reaction" and ending and not any(line.seen for line in shot.lines):
        return True
    talks_first = shot.role == "master" and ending[:1] != list(shot.lines[:1])
    return "hangs_up" in cues and speaking and (len(shot.present) == 1 or talks_first)


def _is_staged(line: Sentence) -> bool:
    return line.kind in ("action", "subheading") or (line.kind == "parenthetical" and not line.voice)


def _hand(player: Player) -> Performance:
    holding = "holds it, with only a hand in frame"
    return Performance(character=player.id, doing=holding, pose=player.pose, expression="neutral", holds=player.holds)


def _gait(shot: ShotText, player: Player, cues: list[str], act: Act) -> tuple[Pose, Passage]:
    """Their pose and passage. They keep both, unless the lines leave them on the move and the shot has room for it."""
    gesture, detail = gestures().get(act.gesture), is_a_detail(shot.role, shot.size)
    # Where a foot goes, its owner goes.
    steps = directions(shot.lines) if "own_foot" in cues and detail else []
    last = first_of(POSTURES, reversed([*player.still, *cues, *steps]))
    rooted = gesture and gesture.takes_two and act.gesture not in _ON_THE_MOVE
    of_a_face = shot.size in CLOSE_UPS and not detail
    halted = last in cues and "halts" in cues[cues.index(last) :]
    if last not in _PASSAGES or player.pose != "standing" or rooted or of_a_face or halted:
        return player.pose, "stays"
    way = first_of(("enters", "exits"), reversed(cues)) or last
    return "running" if "runs" in (*cues, last) else "walking", _PASSAGES[way]


def _performance(shot: ShotText, player: Player, cues: list[str], act: Act) -> Performance:
    (pose, passage), gesture = _gait(shot, player, cues, act), gestures().get(act.gesture)
    contact = bool(act.partner) and not (gesture and gesture.kind == "hands")
    if passage != "stays" and gesture and gesture.kind == "rest" and not gesture.lasts:
        act, gesture = Act(), None
    holds, absorbed = in_hand(shot, player, act.gesture), thing_looked_at(shot, player)
    turns_to_it = absorbed and act.gesture in ("look_away", "look_back") and holds in absorbed.props
    if absorbed and passage == "stays" and (turns_to_it or not act.gesture):
        act = looking_at(shot, absorbed, player, holds)
    if pose == "sitting" and cues[-1:] == ["look_out"] and gesture and gesture.kind == "face" and not gesture.handles:
        # The look is what the lines end on.
        act = Act("look_out")
    if passage == "stays" and not (act.gesture or act.partner):
        act = heeding(shot, player, cues)
    # A kick at a ball is not for whoever stands by.
    heedless = absorbed or looks_elsewhere(shot, player, cues) or (gesture and gesture.answer is not None)
    attends = act.partner or (None if heedless else _opposite(shot, player))
    at_the_ear = player.on_phone and any(prop.id == holds and prop.is_a_phone for prop in shot.props)
    speaking = "talks" in cues or any(_is_said_by(line, player) for line in shot.lines)
    performance = Performance(
        character=player.id,
        doing="",
        pose=pose,
        expression="asleep" if player.asleep and not speaking else face_of(shot, player, cues, act),
        speaking=speaking,
        passage=passage,
        holds=None if at_the_ear else holds,
        beside=_opening_used(shot, player, cues) if passage in ("stays", "crosses") else None,
        driving=shot.interior and pose == "sitting" and not {"steers", "drives"}.isdisjoint(cues),
        fallen=player.fallen and pose == "lying",
        touching=contact,
        gesture=act.gesture,
        on_floor=player.fallen and pose == "sitting",
        on_phone=player.on_phone or _ends_a_call(shot, cues, speaking=speaking),
        attends=attends if attends != player.id else None,
    )
    return performance.but(doing=doing(shot, performance, cues, act))


def _opposite(shot: ShotText, player: Player) -> CharacterId | None:
    """Everyone looks at the main subject, who looks at the next, or else at the listener."""
    main, *others = shot.subjects
    return main if player.id != main else next(iter(others), shot.listener)


def _opening_used(shot: ShotText, player: Player, cues: list[str]) -> Literal["door", "window"] | None:
    alone = shot.interior and len(shot.subjects) == 1 and player.pose == "standing"
    return next((_OPENINGS[cue] for cue in cues if cue in _OPENINGS), None) if alone else None
