"""Getting the features that a shot needs into its frame: by turning to the set's own, or by bringing them in."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.camera.sightlines import Area, area_of, corners, covered, in_picture, size_of
from scenelab_assets.film.camera.solving import frame_on, project
from scenelab_assets.film.frame import Camera, Figure, Placed, Surface, Thing
from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.people.bodies import head_of, head_size
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import covers, fixture_kind, is_clear, overlap, standing
from scenelab_assets.film.sets.floor import OUTWARDS, is_cramped
from scenelab_assets.film.sets.floor_plans import hung, surfaces
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.sets.traffic import as_obstacle
from scenelab_assets.film.shots import Aspect
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point

PLAIN = 0.45
"""The `Picture.shows` from which a feature can be told for what it is."""
_BEYOND = {"beside": (0, 0.6, 1.4, 2.6, 5), "behind": (0.7, 1.6, 3, 6, 10), "distance": (4, 8, 14, 22)}
"""Metres past the main figure to try."""
_ACROSS = (0.68, 0.8, 0.32, 0.2, 0.5)
_RESTS_ON = {"sitting": "seat", "lying": "bed"}
_BUILDING = 4.5
_SMALL_TABLE = Feature(fixtures=("table",))


def can_be_dressed(plan: FloorPlan) -> bool:
    return not is_cramped(plan) and not set_kind(plan.kind, plan.interior).card


def own(feature: Feature, plan: FloorPlan) -> list[Fixture]:
    """Those that the set has, doors and windows too."""
    openings = (hung(plan, opening) for opening in plan.openings if opening.kind in feature.fixtures)
    kinds = (*feature.fixtures, feature.brought(plan.interior))
    return [*openings, *(each for each in plan.fixtures if each.kind in kinds)]


def is_a_vehicles(feature: Feature, plan: FloorPlan, things: Sequence[Placed]) -> bool:
    """Out of doors, a door or a window is a car's if one is there, or if no building is."""
    if plan.interior or feature.place != "wall":
        return False
    built = any(min(each.width, each.height) > _BUILDING and each.depth > 1 for each in plan.fixtures)
    return not built or any(is_vehicle(each.thing.shape) for each in things)


@dataclass(frozen=True)
class Picture:
    """A solved shot, and the set as it stands for it."""

    plan: FloorPlan
    camera: Camera
    aspect: Aspect
    figures: tuple[Figure, ...] = ()
    things: tuple[Placed, ...] = ()
    brought: tuple[Fixture, ...] = ()

    def shows(self, feature: Feature) -> float:
        """How well, from 0 to 1."""
        return max(map(self._seen, own(feature, self.plan)), default=0)

    def plainest(self, feature: Feature) -> Fixture | None:
        """Of those in view that nobody rests on."""
        free = (each for each in own(feature, self.plan) if not self._is_used(each) and self._seen(each) > 0.1)
        return max(free, key=self._seen, default=None)

    def featuring(self, feature: Feature, earlier: Sequence[Fixture] = ()) -> "Picture":
        """With it brought in if need be: where an `earlier` shot had it, if that place is in view."""
        kind = feature.brought(self.plan.interior)
        played = any(each.pose == feature.or_pose for each in self.figures)
        if not kind or played or self.shows(feature) >= PLAIN or is_a_vehicles(feature, self.plan, self.things):
            return self
        if feature.place == "around":
            return self._around(kind)
        known = [each for each in earlier if each.kind == kind and self._fits(each) and self._seen(each) >= PLAIN]
        spots = known or [each for each in self._spots(kind, feature) if self._fits(each)]
        if not spots:
            return self
        # The likelier places come first, and a later one must be clearly better.
        best = max(enumerate(spots), key=lambda spot: self._seen(spot[1]) - spot[0] * 0.012)[1]
        return self._with(best) if self._seen(best) > max(self.shows(feature), 0.1) else self

    def with_prop(self, thing: Thing, surface: Surface) -> "Picture":
        """On the nearest top that is in view, or else on the floor, or else on a table brought in for it."""
        tops = [(top.at, top.height) for top in surfaces(self.plan) if surface != "floor"]
        tops.sort(key=lambda top: gap(top[0], self._focus()))
        floor = [(each.at, 0.0) for each in self._spots("cone", _SMALL_TABLE) if is_clear(self.plan, each.at)]
        if spot := next((spot for spot in (*tops, *floor) if self._has_room_at(*spot)), None):
            return replace(self, things=(*self.things, Placed(thing=thing, at=spot[0], height=spot[1], cheated=True)))
        furnished = self.featuring(_SMALL_TABLE) if surface == "table" and not tops else self
        return self if furnished is self else furnished.with_prop(thing, surface)

    def _has_room_at(self, at: Point, height: float) -> bool:
        across, down, depth = project(self.camera, self.aspect, (at.x, at.y, height))
        near = 0.7 < depth / max(self._depth(self._focus()), 0.1) < 1.7
        taken = any(left < across < right and top < down for left, top, right, _ in self._people())
        apart = all(gap(at, each.at) > 0.3 for each in self.things)
        return near and apart and 0.08 < across < 0.92 and 0.2 < down < 0.96 and not taken

    def aimed_at(self, feature: Feature) -> "Picture":
        """An empty frame, made a shot of the feature."""
        plan, heading = self.plan, self.camera.heading
        found = min(own(feature, plan), key=lambda each: gap(each.at, plan.centre_of_action), default=None)
        kind = feature.brought(plan.interior)
        if not found and (not kind or is_a_vehicles(feature, plan, self.things)):
            return self
        if not found and feature.place == "wall" and plan.interior:
            found = self._on_a_wall(kind, 0.5)
        subject = found or standing(kind, plan.centre_of_action, heading + 205)
        heading = subject.facing + 160
        points = corners(subject, widest=4)
        if subject.height < 2:
            points += corners(subject.model_copy(update={"width": 1.8, "depth": 1, "height": subject.height + 0.3}))
        camera = frame_on(points, aspect=self.aspect, heading=heading, lens=30, pitch=-24 if subject.height < 1 else -4)
        aimed = replace(self, plan=plan.model_copy(update={"centre_of_action": subject.at}), camera=camera)
        return aimed._with(subject, new=subject not in own(feature, plan))

    def _focus(self) -> Point:
        return self.figures[0].at if self.figures else self.plan.centre_of_action

    def _depth(self, at: Point) -> float:
        lens = self.camera
        return gap(lens.at, at) * math.cos(math.radians(bearing(lens.at, at) - lens.heading))

    def _people(self) -> Iterator[Area]:
        for figure in self.figures:
            x, y, z = head_of(figure, self.plan)
            wide = 2.6 if figure.build == "crowd" else 0.5
            body = Fixture(kind="block", at=Point(x=x, y=y), width=wide, depth=0, height=z + head_size(figure) * 0.6)
            yield area_of(body.model_copy(update={"facing": self.camera.heading}), self.camera, self.aspect)

    def _seen(self, fixture: Fixture) -> float:
        if self._is_used(fixture) or (fixture in self.brought and fixture.at == self._focus() and self.figures):
            return 1
        flat = fixture.depth < 0.2 and fixture_kind(fixture.kind).use == "clear"
        from_behind = abs(turn(fixture.facing, bearing(fixture.at, self.camera.at))) > 75
        if (flat and from_behind) or self._depth(fixture.at) < self._depth(self._focus()) * 0.8:
            return 0
        whole = area_of(fixture, self.camera, self.aspect)
        part = in_picture(whole)
        before = (*self._people(), *(area_of(each, self.camera, self.aspect) for each in self._taken(fixture)))
        clear = size_of(part) - sum(covered(part, other) for other in before)
        if clear <= 0:
            return 0
        # A third of the picture will do for something that no frame could hold, but a tall thing is told by its top.
        beheaded = whole[1] < -0.1 and fixture.height > 2.7 and fixture.height > fixture.width
        return min(1, math.sqrt(clear / 0.035)) * min(1, clear / min(size_of(whole), 0.33)) * (0.5 if beheaded else 1)

    def _taken(self, fixture: Fixture) -> list[Fixture]:
        vehicles = (as_obstacle(each) for each in self.things if is_vehicle(each.thing.shape))
        return [each for each in (*vehicles, *self.brought) if each != fixture and each.height > 0.3]

    def _fits(self, fixture: Fixture) -> bool:
        plan, at = self.plan, fixture.at
        inside = not plan.interior or (0 <= at.x <= plan.width and 0 <= at.y <= plan.depth)
        used = (each for each in plan.fixtures if self._is_used(each))
        free = not any(overlap(fixture, other) for other in (*used, *self._taken(fixture)) if other != fixture)
        return inside and free and not any(covers(fixture, each.at, 0.2) for each in self.figures)

    def _is_used(self, fixture: Fixture) -> bool:
        return any(each.pose in _RESTS_ON and covers(fixture, each.at) for each in self.figures)

    def _way(self, across: float) -> float:
        """The bearing of what is that far across the frame."""
        slope = (1 - 2 * across) * math.tan(math.radians(self.camera.field_of_view / 2))
        return self.camera.heading + math.degrees(math.atan(slope))

    def _spots(self, kind: str, feature: Feature) -> Iterator[Fixture]:
        """The nearest first, and first on the side that the main figure faces."""
        lens = self.camera
        faces_left = bool(self.figures) and turn(lens.heading, self.figures[0].facing) > 0
        sides = [1 - across if faces_left else across for across in _ACROSS] if self.figures else [0.5, *_ACROSS]
        if feature.place == "wall" and self.plan.interior:
            hangings = (self._on_a_wall(kind, across) for across in sides)
            openings = [hung(self.plan, opening) for opening in self.plan.openings]
            yield from (
                each for each in hangings if all(gap(each.at, o.at) > (each.width + o.width) / 2 for o in openings)
            )
            return
        width, depth, _ = fixture_kind(kind).size
        deep = depth * fixture_kind(kind).footprint / 200
        # What is as deep as it is wide is told by its side.
        swing = 220 if depth >= width and width < 1 else 70
        for beyond in _BEYOND.get(feature.place, _BEYOND["behind"]):
            for across in sides:
                way = self._way(across)
                reach = (self._depth(self._focus()) + deep + beyond) / math.cos(math.radians(way - lens.heading))
                yield self._sized(kind, step(lens.at, way, reach), lens.heading + 180 + (0.5 - across) * swing)

    def _sized(self, kind: str, at: Point, facing: float) -> Fixture:
        fixture = standing(kind, at, facing)
        share = min(1, self.plan.height / fixture.height) if self.plan.interior else 1
        return fixture.model_copy(update={"height": round(fixture.height * share, 2)})

    def _on_a_wall(self, kind: str, across: float) -> Fixture:
        plan, lens, way = self.plan, self.camera.at, self._way(across)
        room = {"east": plan.width - lens.x, "north": plan.depth - lens.y, "west": lens.x, "south": lens.y}
        slopes = {side: math.cos(math.radians(way - outwards)) for side, outwards in OUTWARDS.items()}
        reach, side = min((room[side] / slope, side) for side, slope in slopes.items() if slope > 1e-6)
        return self._sized(kind, step(step(lens, way, reach), OUTWARDS[side], -0.03), OUTWARDS[side] + 180)

    def _around(self, kind: str) -> "Picture":
        """Water, up to the waist."""
        lowest = min((head_of(each, self.plan)[2] for each in self.figures), default=0)
        if any(stance_of(each.gesture).water is not None for each in self.figures):
            # Their gesture has sunk them already.
            lowest = 0
        water = standing(kind, self._focus(), self.camera.heading + 180)
        height = max(0.02, min(lowest * 0.62, self.camera.height - 0.3) if lowest > 0.6 else 0)
        return self._with(water.model_copy(update={"height": round(height, 2)}), clearing=False)

    def _with(self, added: Fixture, *, new: bool = True, clearing: bool = True) -> "Picture":
        """Whatever stands in its place, or before it, is struck, unless someone or something rests on that."""
        area, depth = in_picture(area_of(added, self.camera, self.aspect)), self._depth(added.at)

        def hides(other: Fixture) -> bool:
            if other in (added, *self.brought) or self._is_used(other) or any(covers(other, t.at) for t in self.things):
                return False
            if new and overlap(added, other):
                return True
            before = 0 < self._depth(other.at) < depth + (added.depth + min(other.depth, 1)) / 2 + 0.1
            return before and covered(area, area_of(other, self.camera, self.aspect)) > size_of(area) * 0.2

        kept = [each for each in self.plan.fixtures if not (clearing and each.height > 0.05 and hides(each))]
        plan = self.plan.model_copy(update={"fixtures": (*kept, *[added] * new)})
        return replace(self, plan=plan, brought=(*self.brought, added))
