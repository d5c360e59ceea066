"""Choosing where the camera looks from: on one side of the axis, with faces seen and nothing in the way."""

import math
from collections.abc import Sequence
from functools import lru_cache

from scenelab_assets.film.camera.axis import keeps_to
from scenelab_assets.film.camera.projection import in_frame, lens_of
from scenelab_assets.film.camera.sightlines import cleared, hidden_faces, hides
from scenelab_assets.film.camera.solving import solve
from scenelab_assets.film.frame import Camera, Figure
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import CROWD_RADIUS
from scenelab_assets.film.people.posture import line_of_sight
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import with_fixtures
from scenelab_assets.film.sets.floor import SHOULDERS, is_cramped
from scenelab_assets.film.sets.traffic import as_obstacle, made_way, telling_part
from scenelab_assets.film.shots import CLOSE_FRAMINGS, CLOSE_UPS, ratio
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.shooting.headings import headings_for, new_angles
from scenelab_assets.film.staging.shooting.needs import Needs
from scenelab_assets.film.vectors import UP, Vector, moved

_FARTHEST_SHOULDER = 2.8
"""Metres from the subject."""
_NECK = 80
"""Degrees that a head can turn."""
_TURNED_AWAY = 80
"""Degrees between a look and the lens, within which only an ear and the hair are seen."""


@lru_cache(maxsize=8192)
def set_up(needs: Needs) -> tuple[Camera, FloorPlan]:
    """The camera, and the set as it is struck for it. It is cached, so that one changed shot solves no other again."""
    camera, plan, business = _best_camera(needs), needs.plan, needs.business
    roomy = made_way(plan, needs.vehicles) if needs.vehicles else plan
    struck = cleared(roomy, camera, needs.figures, business.holds if business else _chests(needs))
    if business and business.fixture in plan.fixtures and business.fixture not in struck.fixtures:
        struck = with_fixtures(struck, *struck.fixtures, business.fixture)
    return camera, struck


def _chests(needs: Needs) -> list[Vector]:
    """Points to keep clear over a shoulder, where a counter as high as a sitter's chest would leave only a head."""
    sitters = (each for each in needs.figures[:1] if needs.over_shoulder and each.pose == "sitting")
    return [moved(head_of(each), UP, -0.3) for each in sitters]


def _best_camera(needs: Needs) -> Camera:
    """The first camera with no fault, or else the one with fewest."""
    shot, aspect, plan, axis = needs.shot, needs.aspect, needs.plan, needs.axis
    subjects, over = _subjects_and_shoulder(needs)
    heads, also = [head_of(subject, plan) for subject in subjects], _also_held(needs, subjects)
    cameras: list[tuple[float, Camera]] = []
    face = _face_filling_the_frame(needs, subjects)
    headings = (*_towards_the_window(needs), *headings_for(needs, _bearers_first(subjects), heads))
    in_depth = new_angles(_in_depth(needs, subjects), needs.after)
    for heading in (*in_depth, *headings, *new_angles(_in_front_of(face), needs.after)):
        camera = solve(
            subjects, size=shot.size, angle=shot.angle, lens=shot.lens, aspect=aspect, heading=heading, over=over,
            plan=plan, also=also,
        )  # fmt: skip
        sound = keeps_to(axis, camera) and all(in_frame(camera, aspect, head) for head in heads)
        faults = hidden_faces(camera, aspect, needs.figures, plan, len(subjects)) if sound else math.inf
        faults += sum(hides(as_obstacle(each), lens_of(camera), head) for each in needs.vehicles for head in heads)
        faults += _lost_in_the_group(needs, subjects, camera) if not (over or in_depth) else 0
        faults += 0.4 * bool(face and abs(turn(_way_of_the_face(face), heading)) < _TURNED_AWAY)
        if not faults:
            return camera
        cameras.append((faults, camera))
    return min(cameras, key=lambda each: each[0])[1]


def _face_filling_the_frame(needs: Needs, subjects: Sequence[Figure]) -> Figure | None:
    close = len(subjects) == 1 and needs.shot.size in CLOSE_UPS and not needs.subjective
    return subjects[0] if close and subjects[0].pose != "lying" and not needs.rider_among(subjects) else None


def _way_of_the_face(figure: Figure) -> float:
    """The bearing of a face: that of the look, as far as a neck turns."""
    return figure.facing + max(-_NECK, min(_NECK, turn(figure.facing, line_of_sight(figure))))


def _in_front_of(face: Figure | None) -> list[float]:
    """Headings of last resort, for when the set or the axis offers only the back of the head."""
    return [_way_of_the_face(face) + 180 + off for off in (30, -30, 60, -60)] if face else []


def _bearers_first(subjects: Sequence[Figure]) -> list[Figure]:
    """Someone who is carried is seen from in front of whoever carries them."""
    return sorted(subjects, key=lambda each: stance_of(each.gesture).borne)


def _lost_in_the_group(needs: Needs, subjects: Sequence[Figure], camera: Camera) -> float:
    """The fault, less than a hidden face, of a main figure or speaker who is turned away or behind another."""
    if len(subjects) < 2 or needs.business or needs.subjective:
        return 0
    main = min(subjects, key=lambda each: (not each.speaking, each.build == "crowd"))
    if main.pose == "lying" or main.build == "crowd" or stance_of(main.gesture).borne:
        return 0
    way, far = bearing(camera.at, main.at), gap(camera.at, main.at)
    behind = any(
        gap(camera.at, each.at) < far - 0.3
        and abs(math.sin(math.radians(bearing(camera.at, each.at) - way))) * gap(camera.at, each.at)
        < (CROWD_RADIUS if each.build == "crowd" else SHOULDERS)
        for each in subjects
        if each is not main and each.pose != "lying" and not each.partner
    )
    turned_away = not main.moves_to and abs(turn(line_of_sight(main), way)) < 55
    return 0.3 * behind + 0.4 * turned_away


def _in_depth(needs: Needs, subjects: Sequence[Figure]) -> list[float]:
    """Headings from ahead of a car's two rows of seats. From the side, an upright frame would be mostly floor."""
    if ratio(needs.aspect) >= 1 or not is_cramped(needs.plan) or len(subjects) != 2:
        return []
    main, other = subjects
    front, back = (other, main) if abs(turn(main.facing, bearing(main.at, other.at))) < 90 else (main, other)
    line = bearing(front.at, back.at)
    return [line + off for off in (20, -20, 30, -30)] if abs(turn(front.facing, line)) > 110 else []


def _towards_the_window(needs: Needs) -> list[float]:
    """A heading that keeps the window of someone who looks out. From the other side, its wall would be struck."""
    alone = needs.figures[0] if len(needs.figures) == 1 and not (needs.after or needs.subjective) else None
    if not (alone and alone.gesture == "look_out" and alone.pose == "sitting" and alone.looks_at):
        return []
    return [alone.facing + 180 - math.copysign(22, turn(alone.facing, bearing(alone.at, alone.looks_at)))]


def _subjects_and_shoulder(needs: Needs) -> tuple[Sequence[Figure], Figure | None]:
    figures = needs.figures
    if not needs.over_shoulder or len(figures) != 2 or needs.wide or any(each.partner for each in figures):
        return figures, None
    subject, over = figures
    turned_away = abs(turn(subject.facing, bearing(subject.at, over.at))) > 105
    lost = turned_away or gap(subject.at, over.at) > _FARTHEST_SHOULDER or "lying" in (subject.pose, over.pose)
    # From over the shoulder of someone who stands, a sitter is a head at the foot of the frame.
    lost = lost or (subject.on_floor and over.pose == "standing")
    return [subject], None if lost else over


def _also_held(needs: Needs, subjects: Sequence[Figure]) -> Sequence[Vector]:
    """The points of business or of vehicles that the frame must hold besides its people."""
    if needs.business and not (needs.subjective or needs.rider_among(subjects)):
        return () if needs.shot.size in CLOSE_FRAMINGS else needs.business.holds
    return [point for each in needs.vehicles_held for point in telling_part(each, [f.at for f in needs.figures])]
