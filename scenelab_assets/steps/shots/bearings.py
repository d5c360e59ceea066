"""How someone is placed as a segment opens, and what each deed changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.sets.set_kinds import recognise
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.doers import POSTURES, Deed
from scenelab_assets.steps.shots.passages import Passage, unique

OPENING_LINES = 14
_SEATED_TOO = ("bow", "bend", "push", "pull", "recoil", "hide", "crouch")
_ON_THEIR_FEET = ("fights", "throws", "at_door", "at_window", "works", "gives", "drops")


@dataclass(frozen=True, slots=True)
class Bearing:
    pose: Pose = "standing"
    holds: PropId | None = None
    on_phone: bool = False
    asleep: bool = False
    fallen: bool = False
    """On the floor, lying or sitting."""
    gesture: str = ""
    abed: bool = False
    """Lying down, or sitting up where they lay."""


def place_cues(passage: Passage) -> list[str]:
    name = passage.segment.setting.place
    cues = named_in([name, recognise(name, True).replace("_", " ")]) if passage.interior else []
    if "passing_place" in cues:
        return []
    return [*cues, "bed_place"] if "sickroom" in cues else cues


def at_the_opening(
    passage: Passage, done: Sequence[Sequence[Deed]], abed: frozenset[CharacterId]
) -> dict[CharacterId, Bearing]:
    """Those who are there from the start, placed as the first thing said of them implies."""
    place = place_cues(passage)
    first: dict[CharacterId, str] = {}
    arrives: dict[CharacterId, bool] = {}
    for at, (sentence, its_deeds) in enumerate(zip(passage.sentences, done, strict=True)):
        for doer, cue in its_deeds:
            # What comes late in a scene says little of how it began.
            telling = at < OPENING_LINES or doer not in arrives or (cue == "lying" and "bed_place" in place)
            if doer and (cue in POSTURES or cue == "wakes"):
                first.setdefault(doer, cue if telling else "")
        for person in sentence.seen:
            arrives.setdefault(person, (person, "enters") in its_deeds)
    speakers = unique(each.speaker for each in passage.sentences if not each.voice)
    calling = passage.segment.kind == "intercut" or any(each.voice == "phone" for each in passage.sentences)
    opening = {}
    for person, late in arrives.items():
        if not late and passage.people[person].build not in ANIMALS:
            talks = "coach" in place or person in (speakers or arrives)
            talks = talks and not _is_at_work(passage.people[person].name, place)
            pose = _found(person, first.get(person, ""), place, abed, talks=talks)
            opening[person] = Bearing(pose, on_phone=calling and speakers == (person,), abed=pose == "lying")
    return opening


def _is_at_work(name: str, place: Sequence[str]) -> bool:
    calling = named_in([name, name[-2:]])
    return "serves" in calling or ("teaches" in calling and "lessons" in place)


def _found(person: CharacterId, cue: str, place: Sequence[str], abed: frozenset[CharacterId], *, talks: bool) -> Pose:
    """`cue` is the first posture that the segment gives them."""
    dozes = cue in ("wakes", "asleep") and ("bed_place" not in place or bool(abed - {person}))
    stays = person in abed and cue in ("", "lies", "asleep", "wakes", "sits", "seated")
    if stays or (cue in ("wakes", "lying") and not dozes):
        return "lying"
    at_table = "seated_place" in place and talks and cue not in ("stands", "walks", "runs", "exits")
    return "sitting" if dozes or at_table or cue in ("rises", "seated") else "standing"


def after(bearing: Bearing, cue: str, prop: PropId | None) -> Bearing:
    if cue == "asleep":
        return Bearing(
            "sitting" if bearing.pose == "sitting" else "lying",
            asleep=True,
            abed=bearing.abed or bearing.pose != "sitting",
        )
    if cue in ("lies", "lying", "falls"):
        fallen = (cue == "falls" and not bearing.abed) or bearing.fallen
        return replace(bearing, pose="lying", holds=None, fallen=fallen, abed=not fallen)
    if cue in POSTURES:
        calling = bearing.on_phone and cue != "exits"
        return Bearing(POSTURES[cue], bearing.holds, calling, abed=bearing.abed and POSTURES[cue] == "sitting")
    if gesture := gestures().get(cue):
        rises = gesture.afoot and not bearing.abed and not (bearing.pose == "sitting" and cue in _SEATED_TOO)
        bearing = Bearing(holds=bearing.holds) if rises else bearing
        holds = prop if gesture.handles and prop else None if gesture.kind == "pair" else bearing.holds
        return replace(bearing, holds=holds, gesture=cue if gesture.lasts else bearing.gesture)
    if cue in _ON_THEIR_FEET and not bearing.abed and (cue == "fights" or bearing.pose == "lying"):
        return Bearing(holds=bearing.holds)
    if cue == "on_floor":
        return replace(bearing, fallen=bearing.fallen or bearing.pose == "sitting")
    if cue == "wakes":
        return replace(bearing, asleep=False)
    if cue in ("phones", "hangs_up"):
        return replace(bearing, on_phone=cue == "phones", holds=None)
    if cue in ("takes", "takes_it", "written"):
        return replace(bearing, holds=prop or bearing.holds)
    if cue == "gives" and prop:
        return replace(bearing, holds=None if prop == bearing.holds else bearing.holds, on_phone=False)
    if cue == "touches" or (cue in ("drops", "throws", "gives") and prop in (None, bearing.holds)):
        return replace(bearing, holds=None)
    return bearing
