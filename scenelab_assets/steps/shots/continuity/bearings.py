"""How someone is placed, and what each deed changes."""

import math
from dataclasses import dataclass, replace

from scenelab_assets.film.sets.features import features, features_in
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.words.gestures import Gesture, gestures
from scenelab_assets.film.words.states import states
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.reading.doers import ON_FOOT, POSTURES

_HEAD_UP = {"swim": "wade", "submerge": "bathe"}
_IN_THE_SAME_WATER = {
    ("swim", "stands"): "wade", ("swim", "rises"): "wade", ("wade", "stands"): "wade", ("wade", "kneels"): "wade",
    ("bathe", "sits"): "bathe", ("bathe", "seated"): "bathe", ("bathe", "lies"): "bathe", ("bathe", "lying"): "bathe",
    ("submerge", "sits"): "bathe",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Bearing:
    pose: Pose = "standing"
    holds: PropId | None = None
    on_phone: bool = False
    asleep: bool = False
    fallen: bool = False
    """On the floor, lying or sitting."""
    abed: bool = False
    """Lying down, or sitting up where they lay."""
    gesture: str = ""
    partner: CharacterId | None = None
    features: tuple[str, ...] = ()
    """What the gesture is made at."""
    sat_at: tuple[str, ...] = ()
    """The piano or the fire before their seat."""
    walking: bool = False
    running: bool = False
    """Whether that walk is a run."""

    @property
    def down(self) -> bool:
        return self.pose == "kneeling" or (self.fallen and self.pose == "lying")

    @property
    def in_a_seat(self) -> bool:
        return self.pose == "sitting" and not (self.fallen or self.abed)

    def at_rest(self) -> "Bearing":
        return replace(self, gesture="", partner=None, features=()) if self.gesture else self

    def speaking(self) -> "Bearing":
        """Nobody talks with their face in the water."""
        return replace(self, gesture=_HEAD_UP.get(self.gesture, self.gesture))

    def got_up(self) -> "Bearing":
        rested = self if self.pose == "standing" else self.at_rest()
        return replace(rested, pose="standing", sat_at=(), asleep=False, fallen=False, abed=False)


STANDING = Bearing()
"""How anyone is until a line says otherwise."""


def sat_at_in(text: str) -> tuple[str, ...]:
    return tuple(name for name in features_in(text) if features()[name].sat_at)


def lifespan(gesture: str) -> float:
    """For how many more paragraphs a gesture is kept up."""
    if gesture in gestures() and not (gestures()[gesture].lasts or gesture in states().lasts):
        return states().kept_up.get(gesture, 0)
    return states().lasts.get(gesture, math.inf)


def after(bearing: Bearing, cue: str) -> Bearing:
    if cue in POSTURES:
        return _placed(bearing, cue)
    if gesture := gestures().get(cue):
        if bearing.pose == "kneeling" and gesture.from_the_knees:
            return after(bearing, gesture.from_the_knees)
        return _gesturing(bearing, cue, gesture)
    if not bearing.abed and (cue == "fights" or (cue in states().out_of_bed and bearing.pose == "lying")):
        return replace(bearing.got_up(), on_phone=bearing.on_phone and cue != "fights")
    if cue == "on_floor":
        return replace(bearing, fallen=bearing.fallen or bearing.pose == "sitting")
    if cue == "wakes":
        return replace(bearing.at_rest() if bearing.gesture in states().dozing else bearing, asleep=False)
    if cue in ("phones", "hangs_up"):
        return replace(bearing, on_phone=cue == "phones")
    return bearing


def _placed(bearing: Bearing, cue: str) -> Bearing:
    pose, was = POSTURES[cue], bearing.gesture
    if water := _IN_THE_SAME_WATER.get((was, cue)):
        return replace(bearing, gesture=water, pose="sitting" if water == "bathe" else "standing", asleep=False)
    unmoved = pose == bearing.pose and cue not in ON_FOOT
    if not ((unmoved and cue != "rises") or (pose == "standing" and was in states().on_the_move)):
        bearing = bearing.at_rest()
    bearing = replace(bearing, walking=bearing.walking and cue == "walks" and not bearing.running)
    bearing = bearing if unmoved else replace(bearing, sat_at=())
    if cue == "asleep":
        lies = bearing.pose != "sitting"
        abed = bearing.abed or (lies and not bearing.fallen)
        return replace(bearing, pose="lying" if lies else "sitting", asleep=True, on_phone=False, abed=abed)
    if pose == "lying":
        fallen = (cue == "falls" and not bearing.abed) or bearing.fallen
        return replace(bearing, pose=pose, fallen=fallen, abed=not fallen, on_phone=bearing.on_phone and cue != "falls")
    sits = pose == "sitting"
    return replace(
        bearing,
        pose=pose,
        asleep=False,
        fallen=sits and bearing.fallen and not bearing.abed,
        abed=sits and bearing.abed,
    )


def _gesturing(bearing: Bearing, name: str, gesture: Gesture) -> Bearing:
    stays_down = bearing.abed or name in states().from_where_they_are
    if (gesture.afoot and not stays_down) or (bearing.pose in ("lying", "kneeling") and name in states().out_of_bed):
        bearing = bearing.got_up()
    if bearing.gesture in states().bearing or name in states().outlasts.get(bearing.gesture, ()):
        return bearing
    if gesture.kind != "head" and bearing.gesture and _gives_way(bearing.gesture, name):
        bearing = bearing.at_rest()
    if gesture.afoot or gesture.takes_two:
        bearing = replace(bearing, walking=gesture.cue == "walks" and name in states().on_the_move)
    possible = bearing.pose not in ("sitting", "lying") or not gesture.afoot
    if gesture.lasts or (name in states().lasts and possible and not bearing.gesture):
        return replace(bearing.at_rest(), gesture=name)
    return bearing


def _gives_way(going_on: str, name: str) -> bool:
    """Whether a new gesture ends the one going on. Someone in hiding or in the water can do much and still be there."""
    old, gesture = gestures()[going_on], gestures()[name]
    if gesture.takes_two and name in states().lasts and old.kind == "rest" and going_on != "bathe":
        return True
    if old.lasts or going_on == "hide":
        return gesture.afoot and name not in states().from_where_they_are and going_on not in ("wade", "bathe")
    return True
