"""A set in English, for image prompts."""

from scenelab_assets.film.backgrounds import StateClass
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.time import TimePhase

LIGHT: dict[TimePhase, tuple[str, str]] = {
    "dawn": ("dawn, with a pale sky and long soft shadows", "dawn, in thin grey light"),
    "morning": ("morning, under a low clear sun", "morning, in fresh slanting light"),
    "day": ("day, in even daylight", "day, evenly lit"),
    "dusk": ("dusk, with a glowing horizon and the first lamps", "dusk, in fading light with the first lamps on"),
    "night": ("night, under a dark sky, with pools of light", "night, lit by its own lamps, with deep shadows"),
}
"""Outdoors, then indoors."""
STATES: dict[StateClass, str] = {
    "normal": "",
    "quiet": "hushed and deserted",
    "busy": "in full use, cluttered by a crowd's comings and goings",
    "busy_exit": "just left in a rush, with doors open and things dropped",
    "ransacked": "ransacked, with furniture overturned and belongings strewn about",
    "clean_after": "scrubbed and tidied, too neatly",
    "blood_scene": "after violence, with dark stains on the ground",
    "intrusion": "broken into, with a forced entry",
    "arrival": "made ready for an arrival",
    "evidence_display": "laid out with tagged evidence and photographs",
    "dream_or_vision_state": "as in a dream, hazy and glowing at the edges",
}


def in_words(kind: str) -> str:
    return kind.replace("_", " ")


def dressing(plan: FloorPlan) -> str:
    """What the plan's first camera, which looks north, has before it."""
    sides: dict[str, dict[str, None]] = {"on the left": {}, "ahead": {}, "on the right": {}}
    left, ahead, right = sides.values()
    for opening in plan.openings:
        {"west": left, "north": ahead, "east": right}.get(opening.wall, {})[opening.kind] = None
    for fixture in plan.fixtures:
        across, along = fixture.at.x / plan.width, fixture.at.y / plan.depth
        if along > 0.2:
            (ahead if along > 0.8 or 0.3 < across < 0.7 else left if across < 0.5 else right)[fixture.kind] = None
    return "; ".join(f"{side}: {', '.join(map(in_words, kinds))}" for side, kinds in sides.items() if kinds)
