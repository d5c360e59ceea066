"""The bodies that a vehicle's name or state gives it: a police car, a van, a tow truck, a wreck."""

from dataclasses import replace
from functools import cache, lru_cache

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.drawing.canvas.outlines import rectangle
from scenelab_assets.drawing.vehicles.models import MODELS, Hull, Vehicle
from scenelab_assets.film.frame import Placed, Thing
from scenelab_assets.film.words.phrases import Phrases

_CAR, _TRUCK = MODELS["car"], MODELS["truck"]
_BODY, _CABIN = _CAR.hulls
_CHASSIS, _CAB, _BOX = _TRUCK.hulls


def _block(back: float, front: float, low: float, high: float, half_width: float, tone: int) -> Hull:
    return Hull(((back, low), (front, low), (front, high), (back, high)), half_width, tone)


_DOORS = (rectangle(-0.9, 0.36, 0.8, 0.88),)
_CROSS = (rectangle(-1.1, 1.6, -0.7, 2.7), rectangle(-1.45, 1.95, -0.35, 2.35))
_BODIES = {
    "police": replace(
        _CAR,
        hulls=(
            replace(_BODY, tone=84, decals=_DOORS, decal_tone=250),
            replace(_CABIN, tone=250),
            _block(-0.5, -0.2, 1.45, 1.62, 0.6, 90),
        ),
        beacon=(-0.35, 1.62),
    ),
    "taxi": replace(
        _CAR,
        hulls=(
            replace(_BODY, decals=tuple(rectangle(at / 5, 0.66, at / 5 + 0.2, 0.8) for at in range(-6, 5, 2))),
            _CABIN,
            _block(-0.65, -0.1, 1.45, 1.66, 0.25, 255),
        ),
    ),
    "van": replace(
        _CAR,
        hulls=(
            replace(_BODY, tone=170),
            Hull(
                ((-2.08, 0.95), (1.5, 0.86), (0.8, 1.9), (-2, 1.9)),
                0.86,
                170,
                (((-0.3, 1), (1.2, 1), (0.72, 1.7), (-0.3, 1.7)), rectangle(-1.8, 1, -0.42, 1.7)),
                (1, 3),
            ),
        ),
        boot=((-3, 2.15), (-2, 1.9), (-2.18, 0.6)),
    ),
    "wrecked": replace(
        _CAR,
        hulls=(
            Hull(
                ((-2, 0.2), (1.7, 0.2), (1.95, 0.45), (1.6, 0.6), (1.75, 0.8), (1.35, 1.2), (1, 0.8), (-1.5, 0.8),
                 (-1.75, 1.05), (-2.1, 0.7), (-1.85, 0.5)),
                0.88,
                170,
                decals=(((-1, 0.3), (-0.5, 0.55), (0, 0.35), (0.6, 0.7), (0, 0.48), (-0.5, 0.72)),),
            ),
            Hull(
                ((-1.5, 0.8), (1, 0.8), (0.5, 1.25), (-0.1, 0.98), (-0.5, 1.2), (-0.8, 1.02), (-1.2, 1.22)),
                0.8,
                170,
                (((0, 0.84), (0.8, 0.84), (0.47, 1.12)), ((-1.3, 0.84), (-0.2, 0.84), (-0.5, 1.08))),
                (1,),
            ),
        ),
    ),
    "pickup": replace(_TRUCK, hulls=(_CHASSIS, _CAB)),
    "tow": replace(
        _TRUCK,
        hulls=(_CHASSIS, _CAB),
        tubes=(
            (110, ((0.6, 0, 1.35, 0.16), (-3.3, 0, 3, 0.1))),
            (110, ((-1.8, 0, 1.35, 0.07), (-1.8, 0, 2.3, 0.07))),
            (40, ((-3.3, 0, 3, 0.025), (-3.3, 0, 1.7, 0.025))),
            (40, ((-3.3, 0, 1.7, 0.06), (-3.45, 0, 1.4, 0.06))),
            (40, ((-3.45, 0, 1.4, 0.06), (-3.2, 0, 1.3, 0.05))),
        ),
        beacon=(1.9, 2.35),
    ),
    "ambulance": replace(
        _TRUCK,
        hulls=(replace(_CHASSIS, tone=240), replace(_CAB, tone=240), replace(_BOX, decals=_CROSS)),
        beacon=(1.9, 2.35),
    ),
    "fire_engine": replace(
        _TRUCK,
        hulls=(_CHASSIS, _CAB, _block(-3, 1.2, 1.3, 2.3, 1.05, 130)),
        tubes=tuple((235, ((-3, side, 2.45, 0.05), (1.6, side, 3, 0.05))) for side in (-0.4, 0.4)),
        beacon=(2.1, 2.35),
    ),
}  # fmt: skip
_STATED = {"car": ("wrecked", "van", "police"), "truck": ("pickup",)}
"""The bodies that a vehicle's state can give it, whatever its name. The first wins."""


@cache
def _names() -> dict[str, Phrases]:
    shapes = vocabulary.load("vehicles", RootModel[dict[str, dict[str, tuple[str, ...]]]]).root
    return {shape: Phrases(bodies) for shape, bodies in shapes.items()}


@lru_cache(maxsize=256)
def body_of(thing: Thing) -> str:
    """The body that a vehicle's name gives it, or an empty string for the plain one of its shape."""
    return "".join(_names()[thing.shape].meanings(thing.name)[:1]) if thing.shape in _names() else ""


def model_of(placed: Placed) -> Vehicle:
    stated = (body for body in _STATED.get(placed.thing.shape, ()) if body in placed.state)
    return _BODIES.get(next(stated, "") or body_of(placed.thing), MODELS[placed.thing.shape])
