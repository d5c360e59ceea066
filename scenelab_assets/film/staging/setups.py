"""Choosing where the camera looks from: on one side of the axis, with faces seen and nothing in the way."""

import math
from collections.abc import Sequence
from itertools import combinations

from scenelab_assets.film.camera.solving import project, solve
from scenelab_assets.film.frame import Camera, Figure, Placed
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.people.bodies import ANIMALS, has_footwork, head_of, head_size, line_of_sight
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.sets.floor import OUTWARDS, master_heading
from scenelab_assets.film.sets.floor_plans import covers, inside
from scenelab_assets.film.sets.traffic import as_obstacle, carries, telling_part
from scenelab_assets.film.shots import CLOSE_FRAMINGS, WIDE_FRAMINGS, Aspect, Cinematography, ratio
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point
from scenelab_assets.film.staging.blocking import RESTING
from scenelab_assets.film.staging.business import Business
from scenelab_assets.film.vectors import Vector, between

Axis = tuple[Point, Point]

SMALLEST_TURN = 30
"""Degrees by which the camera must move between two shots of the same people at one size."""
_OFF_THE_LINE = (24, 45, 68, 90, 112, 135, 156)
_AROUND = (0, 30, -30, 65, -65, 110, -110, 150, -150)
_THROUGH_A_WINDOW = (66, 100)
_FARTHEST_SHOULDER = 2.8


def axis_between(left: Figure, right: Figure, plan: FloorPlan) -> Axis | None:
    """From head to head. It runs the other way if only that side shows the faces of people who sit."""
    start, end = (Point(x=round(x, 2), y=round(y, 2)) for x, y, _ in (head_of(left, plan), head_of(right, plan)))
    if gap(start, end) < 0.3:
        return None
    inwards = bearing(start, end) + 90
    backs = sum(math.cos(math.radians(each.facing - inwards)) for each in (left, right) if each.pose in RESTING)
    return (end, start) if backs > 0.3 else (start, end)


def side_of(axis: Axis, camera: Camera) -> float:
    """How far the camera is to the right of the line, in metres."""
    start, end = axis
    across = (camera.at.x - start.x) * (end.y - start.y) - (camera.at.y - start.y) * (end.x - start.x)
    return across / max(gap(start, end), 1e-6)


def in_frame(camera: Camera, aspect: Aspect, point: Vector) -> bool:
    across, down, depth = project(camera, aspect, point)
    return depth > 0 and 0 <= across <= 1 and 0 <= down <= 1


def set_up(
    subjects: Sequence[Figure],
    shot: Cinematography,
    aspect: Aspect,
    plan: FloorPlan,
    axis: Axis | None = None,
    *,
    over_shoulder: bool = False,
    after: Camera | None = None,
    looks_left: bool = False,
    backdrop: Opening | None = None,
    vehicles: Sequence[Placed] = (),
    subjective: bool = False,
    business: Business | None = None,
) -> Camera:
    """The best camera on the right of the axis. The shoulder is the second subject's.

    `after` is the camera of a like shot just before, from which this one must turn far enough not to jump.
    With no axis, a lone figure looks to the right of the screen unless `looks_left`. A `backdrop` is a
    door or window that must be seen behind them. A `subjective` camera meets the first subject's eyes.
    Any `business` is seen from one of its own headings.
    """
    master = master_heading(plan)
    heads = [head_of(subject, plan) for subject in subjects]
    wide = shot.size in WIDE_FRAMINGS or not subjects
    everyone, over = subjects, None
    if over_shoulder and len(subjects) == 2 and shot.size not in WIDE_FRAMINGS:
        subjects, over, heads = subjects[:1], subjects[1], heads[:1]
        turned_away = abs(turn(subjects[0].facing, bearing(subjects[0].at, over.at))) > 105
        if any(each.partner for each in everyone):
            subjects, over, heads = everyone, None, [head_of(each, plan) for each in everyone]
        elif (
            turned_away or gap(subjects[0].at, over.at) > _FARTHEST_SHOULDER or "lying" in (subjects[0].pose, over.pose)
        ):
            over = None
    roomy = wide or shot.size == "medium_wide"
    also = [point for each in vehicles if roomy for point in telling_part(each, [figure.at for figure in everyone])]
    if subjective and subjects:
        headings = [subjects[0].facing + 180 + off for off in (0, 35, -35)]
    elif ridden := [(each, figure) for figure in subjects for each in vehicles if carries(each, figure)]:
        car, rider = ridden[0]
        side = math.copysign(1, turn(car.facing, bearing(car.at, rider.at)))
        headings = [car.facing + 180 + side * off for off in _THROUGH_A_WINDOW]
    elif business:
        headings, also = list(business.headings), [] if shot.size in CLOSE_FRAMINGS else list(business.holds)
    elif backdrop:
        towards = bearing(subjects[0].at, inside(plan, backdrop, 0))
        wall = OUTWARDS[backdrop.wall]
        headings = [towards + 32, towards - 32] if subjects[0].moves_to else [wall + 25, wall + 60]
    elif axis:
        headings = [bearing(*axis) + off for off in _OFF_THE_LINE]
    elif doer := next((each for each in subjects if _view(each) is not None), None):
        sides = (1, -1) if looks_left else (-1, 1)
        headings = [doer.facing + 180 + side * ((_view(doer) or 0) + off) for off in (0, -20, 20, 40) for side in sides]
    elif len(subjects) == 1 and subjects[0].pose == "lying":
        headings = [subjects[0].facing + 180 + off for off in _AROUND[1:5]]
    elif len(subjects) == 1 and not subjects[0].moves_to and (subjects[0].pose == "sitting" or not wide):
        headings = [subjects[0].facing + 180 + off * (1 if looks_left else -1) for off in (28, 62)]
    else:
        headings = [master + off for off in (*_AROUND, *([-45] if vehicles else []))]
    if after:
        turned = [heading for heading in headings if abs(turn(after.heading, heading)) > SMALLEST_TURN]
        free = not (axis or backdrop or subjective)
        headings = turned or ([after.heading + way * (SMALLEST_TURN + 5) for way in (1, -1)] if free else headings)
    movers: tuple[Figure | Placed, ...] = (*subjects[:1], *vehicles)
    travel = next((mover.facing for mover in movers if mover.moves_to), None)
    following = 0 if travel is None else shot.movement.endswith("_left") - shot.movement.endswith("_right")

    def cost(heading: float) -> float:
        against = following * turn(heading, travel or 0) < 0
        end_on = sum(math.cos(math.radians(heading - each.facing)) ** 4 for each in vehicles if roomy)
        return round(_cost(heading, subjects, heads, master, wide=wide) + 0.9 * against + 2 * end_on, 3)

    if not (subjective or business):
        headings.sort(key=cost)
    cameras: list[tuple[float, Camera]] = []
    for heading in headings:
        camera = solve(
            subjects,
            size=shot.size,
            angle=shot.angle,
            lens=shot.lens,
            aspect=aspect,
            heading=heading,
            over=over,
            plan=plan,
            also=also,
        )
        sound = (not axis or side_of(axis, camera) > 0.02) and all(in_frame(camera, aspect, head) for head in heads)
        faults = hidden_faces(camera, aspect, everyone, plan, len(subjects)) if sound else math.inf
        lens = (camera.at.x, camera.at.y, camera.height)
        faults += sum(_hides(as_obstacle(each), lens, head) for each in vehicles for head in heads)
        if not faults:
            return camera
        cameras.append((faults, camera))
    return min(cameras, key=lambda each: each[0])[1]


def hidden_faces(camera: Camera, aspect: Aspect, figures: Sequence[Figure], plan: FloorPlan, first: int) -> int:
    """How many of the first so many figures have another's head or shoulders before their face."""
    if len(figures) < 2:
        return 0
    width = 2 * math.tan(math.radians(camera.field_of_view / 2))
    seen = []
    for figure in figures:
        across, down, depth = project(camera, aspect, head_of(figure, plan))
        size = head_size(figure) / width / max(depth, 0.1)
        # A crowd parts for a face, and what lies or goes on four legs has no body under its head.
        screens = depth > 0.1 and figure.build not in ("crowd", *ANIMALS) and figure.pose != "lying"
        # Nor is it a fault if partners overlap.
        screens = screens and not figure.partner
        seen.append((across, down / ratio(aspect), depth, size, screens))
    return sum(
        any(
            screens and near < far and y > top - size and abs(x - at) < own * 0.35 + size * (0.5, 1)[y > top + size / 2]
            for at, top, near, size, screens in seen
        )
        for x, y, far, own, _ in seen[:first]
    )


def _view(figure: Figure) -> float | None:
    """How far round from the front its gesture is best seen."""
    seated = figure.pose == "sitting"
    if not is_known(figure.gesture) or figure.pose == "lying" or figure.build in ANIMALS:
        return None
    if seated and figure.looks_at and abs(turn(figure.facing, line_of_sight(figure))) > 50:
        return None
    view = stance_of(figure.gesture).view
    if figure.partner and figure.partner.lies and not has_footwork(figure):
        # Across the one who lies, and not along them.
        return min(view, 30)
    return min(view, 50) if seated and not figure.partner else view


def _cost(heading: float, subjects: Sequence[Figure], heads: Sequence[Vector], master: float, *, wide: bool) -> float:
    cost = abs(turn(master, heading)) / 180 * (1.2 if wide else 0.15)
    for at, subject in enumerate(subjects):
        weight = (1 if at == 0 else 0.7) * (0.8 if wide else 2)
        if subject.pose == "lying":
            # From the side, and a little from the feet.
            cost += weight * abs(abs(turn(subject.facing + 180, heading)) - (65 if wide else 20)) / 90
            continue
        if (view := _view(subject)) is not None:
            cost += (1 if at else 2) * ((abs(turn(subject.facing + 180, heading)) - view) / 60) ** 2
            continue
        look = line_of_sight(subject)
        face = look + turn(look, subject.facing) * 0.4
        off = abs(turn(face + 180, heading))
        cost += weight * (abs(off - (60 if subject.moves_to else 24)) / 110) ** 2
    sin, cos = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    for a, b in combinations(heads, 2):
        apart = abs((a[0] - b[0]) * sin - (a[1] - b[1]) * cos)
        cost += max(0, 0.55 - apart) * 5
    return cost


def cleared(plan: FloorPlan, camera: Camera, figures: Sequence[Figure], also: Sequence[Vector] = ()) -> FloorPlan:
    """The set without what stands before a face, or `also` before these, as a crew would strike it for the shot."""
    lens = (camera.at.x, camera.at.y, camera.height)
    centre = plan.centre_of_action
    heads = [head_of(figure, plan) for figure in figures] or [(centre.x, centre.y, 1.2)]
    kept = tuple(
        fixture
        for fixture in plan.fixtures
        if not any(_hides(fixture, lens, head) for head in (*heads, *also))
        or any(figure.pose in RESTING and covers(fixture, figure.at) for figure in figures)
    )
    return plan if len(kept) == len(plan.fixtures) else plan.model_copy(update={"fixtures": kept})


def _hides(fixture: Fixture, lens: Vector, head: Vector) -> bool:
    if fixture.height < min(lens[2], head[2]) - 0.25:
        return False
    # What stands on a table is left out piece by piece, when it is drawn.
    kind = fixture_kind(fixture.kind)
    height = fixture.height * kind.top / 100 + (0.05 if kind.use == "surface" else 0.2)
    east, north = head[0] - lens[0], head[1] - lens[1]
    length = max(math.hypot(east, north), 1e-6)
    along = ((fixture.at.x - lens[0]) * east + (fixture.at.y - lens[1]) * north) / length
    aside = abs((fixture.at.x - lens[0]) * north - (fixture.at.y - lens[1]) * east) / length
    reach = math.hypot(fixture.width, fixture.depth) / 2 + 0.3
    if aside > reach or not -reach < along < length + reach or kind.use == "clear":
        return False
    start, end = max(0, along - reach), min(length - 0.45, along + reach)
    samples = (between(lens, head, (start + (end - start) * n / 8) / length) for n in range(9 if end > start else 0))
    return any(z < height and covers(fixture, Point(x=x, y=y), 0.25) for x, y, z in samples)
