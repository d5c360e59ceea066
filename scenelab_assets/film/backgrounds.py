"""Backgrounds: their keys, their ids and the two hashes that every consumer stamps."""

from collections.abc import Mapping
from typing import Literal

from scenelab_assets.film.pictures import Picture
from scenelab_assets.film.spaces import FloorPlan, SpaceKey
from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import Record, ShotId, json_hash

StateClass = Literal[
    "normal", "quiet", "busy", "busy_exit", "ransacked", "clean_after", "blood_scene", "intrusion", "arrival",
    "evidence_display", "dream_or_vision_state",
]  # fmt: skip


class Background(Record):
    """Exactly what `bg_catalog_hash` covers."""

    bg_id: str
    loc_id: str
    space_key: SpaceKey
    time_phase: TimePhase
    state_class: StateClass
    semantic_key: str
    depends_on_bg: str
    """Empty for the lowest id of a location and space, else that id."""
    depends_on_fp: str


def semantic_key(loc_id: str, space_key: SpaceKey, time_phase: TimePhase, state_class: StateClass) -> str:
    return "|".join((loc_id, space_key, time_phase, state_class))


def floor_plan_id(loc_id: str, space_key: SpaceKey) -> str:
    return f"fp_{loc_id.lower()}_{space_key}"


def bg_catalog_hash(bg_catalog: Mapping[str, Background]) -> str:
    """The data version of the asset `bg_catalog`."""
    return json_hash(bg_catalog)


def shot_binding_hash(shot_binding: Mapping[ShotId, str]) -> str:
    """The data version of the asset `shot_binding`."""
    return json_hash(shot_binding)


class FloorPlans(Record):
    consumed_bg_catalog_hash: str
    plans: dict[str, FloorPlan]
    """By floor plan id."""


class Guides(Record):
    consumed_bg_catalog_hash: str
    consumed_shot_binding_hash: str
    guides: dict[ShotId, str]
    """How each shot uses its plate."""


class Plates(Record):
    consumed_bg_catalog_hash: str
    plates: dict[str, Picture]
    """By `bg_id`."""
