"""What a shot is staged in: its set, its people and their sides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scenelab_assets.film.backgrounds import Background
from scenelab_assets.film.camera.axis import Axis, axis_between
from scenelab_assets.film.entities import Entities, Look
from scenelab_assets.film.frame import Figure, Staging
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.sets.floor import ELBOW_ROOM, clear_near
from scenelab_assets.film.sets.happenings import Happenings
from scenelab_assets.film.shots import RESTING, Aspect, CameraFlow, Continuity, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.resting import sitting_up
from scenelab_assets.film.staging.blocking.rests import Rests
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.shooting.headings import gazes_afar, share_a_flight
from scenelab_assets.film.staging.vehicles.riding import Seats
from scenelab_assets.film.vectors import Vector
from scenelab_assets.records import CharacterId, EntityId
from scenelab_assets.screenplay.scenes import SegmentKind
from scenelab_assets.steps.shots.composing.figures import body_of

Marks = Mapping[CharacterId, Mark]


@dataclass(frozen=True)
class Stage:
    entities: Entities
    looks: Mapping[EntityId, Look]
    kind: SegmentKind
    background: Background
    plan: FloorPlan
    flow: CameraFlow
    imagined: tuple[CharacterId, ...]
    continuity: Continuity
    aspect: Aspect
    far_end: bool
    """Whether it is the second place of an intercut, whose people look back towards the first."""
    seats: Seats = field(default_factory=dict)
    rests: Rests = field(default_factory=dict)
    pinned: bool = False
    """Whether any mark was given, so that nobody is moved."""
    happenings: Happenings = field(default_factory=Happenings)
    action: str = ""
    """The shot's own action lines."""
    attire: Mapping[CharacterId, str] = field(default_factory=dict)
    regards: Mapping[CharacterId, Vector] = field(default_factory=dict)
    """The spot that each has their eyes on. The camera is at the back of a walker who has one."""
    before: Staging | None = None
    """The shot that cuts straight to this one."""
    viewer: CharacterId | None = None
    """Whose point of view it is."""

    def settled(self, blocked: Sequence[Mark], answered: Sequence[Mark]) -> Marks:
        """The blocking, with each changed mark moved out of the furniture and out of other people."""
        marks = {mark.character: mark for mark in blocked}
        for mark in answered:
            if mark.pose not in RESTING and mark.at != marks[mark.character].at:
                others = [(each.at, ELBOW_ROOM * 0.8) for each in marks.values() if each.character != mark.character]
                mark = mark.but(at=clear_near(self.plan, mark.at, others))
            marks[mark.character] = mark
        return marks

    def body(self, mark: Mark) -> Figure:
        person = mark.character
        character, look = self.entities.characters[person], self.looks.get(person)
        body = body_of(mark, character, look, imagined=person in self.imagined, wearing=self.attire.get(person, ""))
        if person in self.regards:
            return body.but(regards=self.regards[person])
        return sitting_up(body, self.plan)

    def is_a_crowd(self, person: CharacterId) -> bool:
        return self.entities.characters[person].build == "crowd"

    def axis(self, performances: Sequence[Performance], marks: Marks) -> Axis | None:
        """The line of action between the shot's two main people, or None where no line binds the camera."""
        framed = [each.character for each in performances]
        order = {person: at for at, person in enumerate(self.flow.left_to_right)}
        if len(framed) > 2:
            across = sorted(framed, key=lambda person: order.get(person, len(order)))
            framed = list(self.flow.axis) if set(self.flow.axis) <= set(framed) else [across[0], across[-1]]
        pair = list(dict.fromkeys([*framed, *(each.attends for each in performances if each.attends)]))[:2]
        if len(pair) < 2 or (len(framed) == 1 and marks[pair[0]].moves_to):
            return None
        bound = any(marks[each].moves_to and each in self.regards for each in framed)
        trooping = len(performances) > 2 and all(marks[each.character].moves_to for each in performances)
        if (
            bound
            or trooping
            or share_a_flight(performances)
            or self._is_surrounded([marks[each.character] for each in performances])
            or gazes_afar(self.body(marks[pair[0]]))
        ):
            return None
        left, right = sorted(pair, key=lambda person: (order.get(person, len(order)), person))
        axis = axis_between(self.body(marks[left]), self.body(marks[right]), self.plan)
        return axis[::-1] if axis and _shows_their_backs(axis, marks[left], marks[right]) else axis

    def _is_surrounded(self, marks: Sequence[Mark]) -> bool:
        """Whether a crowd is at someone's back, where from the side it would be a queue."""
        crowds = [each for each in marks if self.is_a_crowd(each.character)]
        standing = [each for each in marks if each.pose == "standing" and each not in crowds]
        return any(one.facing == crowd.facing and gap(one.at, crowd.at) < 1 for crowd in crowds for one in standing)


def _shows_their_backs(axis: Axis, one: Mark, other: Mark) -> bool:
    """Whether the camera's side of the axis is behind two who stand side by side."""
    abreast = one.facing == other.facing and not any(each.pose in RESTING or each.moves_to for each in (one, other))
    return abreast and abs(turn(bearing(*axis) + 90, one.facing)) < 60
