"""A staged shot, seen as its lines ask to see it, and with nobody missing from a mark that is in view."""

from typing import get_args

from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.camera.sightlines import cleared, hidden_faces
from scenelab_assets.film.camera.solving import solve
from scenelab_assets.film.frame import Figure, Frame, Staging
from scenelab_assets.film.geometry import gap, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.posture import line_of_sight
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.features import features_named
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.shots import CLOSE_UPS, RESTING, Cinematography, Direction, Role, is_a_detail
from scenelab_assets.film.staging.shooting.headings import SMALLEST_TURN
from scenelab_assets.film.vectors import UP, moved
from scenelab_assets.film.words.cues import first_of, named_in
from scenelab_assets.steps.shots.composing.details import STAGED_AS, Part, on_a_feature, on_a_part
from scenelab_assets.steps.shots.composing.framing import staged
from scenelab_assets.steps.shots.composing.stage import Marks, Stage

_APART = 0.45
"""Metres between two people, at least, for both to be drawn."""
_RIGHT_BEHIND = 150
"""Degrees that a look is turned from straight ahead."""


def finished(stage: Stage, role: Role, direction: Direction, shot: Cinematography, marks: Marks) -> Staging:
    """The shot staged, then reframed on a detail or from the side asked for, unless that would make a jump cut."""
    before, viewer = stage.before, stage.viewer
    cues, detail = named_in([stage.action]), is_a_detail(role, shot.size)
    part: Part | None = first_of(get_args(Part), cues) if detail and direction.figures else None
    if part or (detail and not direction.figures):
        shot = shot.but(size=STAGED_AS[part] if part else "medium")
    staging = staged(stage, role, direction, shot, marks)
    frame = staging.frame
    if part and frame.figures:
        frame = on_a_part(frame, part)
    elif detail and not frame.figures and (features := features_named(direction.features)):
        frame = on_a_feature(frame, features[0])
    elif len(frame.figures) == 1 and not (viewer or frame.size == "insert" or is_cramped(frame.plan)):
        frame = _from_the_side_asked(frame, shot, cues)
    elif len(frame.figures) == 1 and not viewer and (ahead := _facing_the_road(frame, shot)):
        turned = staging.but(frame=ahead)
        return staging if jumps(before, turned) else turned
    if frame is not staging.frame:
        reframed = staging.but(frame=frame, axis=None)
        if detail or not jumps(before, reframed):
            return reframed
    fuller = staging if viewer else _with_the_listener(staging, stage, direction, marks)
    return staging if jumps(before, fuller) else fuller


def _from_the_side_asked(frame: Frame, shot: Cinematography, cues: list[str]) -> Frame:
    figure, side = frame.figures[0], first_of(("from_behind", "to_the_lens"), cues)
    if not side or figure.pose == "lying":
        return frame
    heading = figure.facing + 30 if side == "from_behind" else line_of_sight(figure) + 180
    return _reshot(frame, figure, shot, heading)


def _facing_the_road(frame: Frame, shot: Cinematography) -> Frame | None:
    """The frame with a rider facing front, if in talking to the back seat they show the lens only hair."""
    figure, look = frame.figures[0], line_of_sight(frame.figures[0])
    behind = abs(turn(figure.facing, look)) > _RIGHT_BEHIND and abs(turn(figure.facing, frame.camera.heading)) < 45
    if not (behind and figure.pose == "sitting" and frame.size in CLOSE_UPS) or figure.gesture:
        return None
    return _reshot(frame, figure.but(looks_at=None), shot, 2 * look + 180 - frame.camera.heading)


def _reshot(frame: Frame, figure: Figure, shot: Cinematography, heading: float) -> Frame:
    camera = solve(
        [figure], size=frame.size, angle=shot.angle, lens=shot.lens, aspect=frame.aspect, heading=heading,
        plan=frame.plan,
    )  # fmt: skip
    plan = cleared(frame.plan, camera, [figure])
    return frame.but(camera=camera, figures=(figure,), plan=plan)


def jumps(before: Staging | None, after: Staging) -> bool:
    """Whether the same people are seen at the same size from too nearly the same side."""
    if not before or (before.characters, before.frame.size) != (after.characters, after.frame.size):
        return False
    return abs(turn(before.frame.camera.heading, after.frame.camera.heading)) < SMALLEST_TURN


def _with_the_listener(staging: Staging, stage: Stage, direction: Direction, marks: Marks) -> Staging:
    """The staging with whoever a lone figure looks at, if their place is in view and they would hide nothing."""
    frame = staging.frame
    listener = direction.figures[0].attends if len(direction.figures) == len(frame.figures) == 1 else None
    if not listener or listener not in marks or frame.size == "insert" or stage.seats or listener in stage.rests:
        return staging
    main, other = frame.figures[0], stage.body(marks[listener])
    if main.moves_to or stance_of(main.gesture).rises or main.build == "baby":
        # Whoever they were with may well have moved too.
        return staging
    seated = other.pose in RESTING and any(covers(each, other.at) for each in frame.plan.fixtures)
    if not (main.speaking or seated or other.pose == "lying"):
        # No seat shows them to be missing, and no speech shows them to be there.
        return staging
    if other.moves_to or other.build == "crowd" or gap(main.at, other.at) < _APART:
        return staging
    if other.pose == "standing" and any(covers(each, other.at) and each.height > 0.3 for each in frame.plan.fixtures):
        return staging
    figures = (main, other.but(looks_at=main.at))
    nearer = gap(frame.camera.at, other.at) < gap(frame.camera.at, main.at) * 0.7
    seen = all(
        in_frame(frame.camera, frame.aspect, moved(head_of(figures[1], frame.plan), UP, up)) for up in (-0.15, 0.1)
    )
    if nearer or not seen or hidden_faces(frame.camera, frame.aspect, figures, frame.plan, 2):
        return staging
    shown = frame.but(figures=figures)
    return staging.but(frame=shown, characters=(*staging.characters, listener))
