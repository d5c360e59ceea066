"""A set with nobody in it."""

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.camera.solving import frame_on
from scenelab_assets.film.frame import Camera, Frame
from scenelab_assets.film.geometry import bearing
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.time import TimePhase


def empty_set(plan: FloorPlan, phase: TimePhase, camera: int = 0) -> bytes:
    """The set from one of the plan's recommended cameras."""
    at, towards = plan.cameras[camera].at, plan.cameras[camera].towards
    heading = round(bearing(at, towards), 1)
    height, pitch = (min(1.5, plan.height * 0.7), -5) if plan.interior else (1.7, 4)
    lens = Camera(at=at, height=height, heading=heading, pitch=pitch, field_of_view=80)
    return sketch(Frame(plan=plan, phase=phase, aspect="16:9", camera=lens))


def cutaway(plan: FloorPlan) -> bytes:
    """The whole set, from above its south-east corner."""
    corners = [(x, y, z) for x in (0, plan.width) for y in (0, plan.depth) for z in (0, plan.height)]
    camera = frame_on(corners, aspect="16:9", heading=110, pitch=-32)
    return sketch(Frame(plan=plan, phase="day", aspect="16:9", camera=camera))
