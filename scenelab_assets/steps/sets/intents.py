"""What a model says of one segment's backgrounds, and the rules that its raw answer must keep."""

import re
from collections import Counter
from typing import Annotated

from pydantic import SerializationInfo, SerializerFunctionWrapHandler, WrapSerializer

from scenelab_assets.engine.items import BadAnswer
from scenelab_assets.film.backgrounds import StateClass
from scenelab_assets.film.spaces import SpaceKey, SpaceProfile
from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import LocationId, Prose, Record, ShotId, is_fingerprint

_PLAN_HANDLE = re.compile(r"[a-z0-9][a-z0-9_]*")


class SemanticKeyError(BadAnswer):
    """No semantic key can be made of an intent, or one key would mean two things."""


class FpLinkMismatchError(SemanticKeyError):
    """A background is linked to the floor plan of another location or space."""


def _shown_only(value: object, whole: SerializerFunctionWrapHandler, info: SerializationInfo) -> object:
    return None if is_fingerprint(info) else whole(value)


class ShotAction(Record):
    id: ShotId
    action: Prose = ""


class SegmentSet(Record):
    loc_id: LocationId
    place: Prose
    space: SpaceKey
    space_profile: Annotated[SpaceProfile, WrapSerializer(_shown_only)]
    """Not fingerprinted: when another scene adds a space to the location, this one's answer still holds."""
    time_phase: TimePhase
    dream: bool = False
    shots: tuple[ShotAction, ...]


class Intent(Record):
    loc_id: LocationId
    space_key_hint: str
    time_phase: TimePhase
    state_class: StateClass
    sub_location_label: Prose
    state_label_raw: Prose
    applies_to_shots: tuple[ShotId, ...]
    depends_on_fp: str


class PlanIntent(Record):
    fp_id: str
    loc_id: LocationId
    space_key_hint: str


class Intents(Record):
    backgrounds: tuple[Intent, ...]
    floor_plans: tuple[PlanIntent, ...]


def _normalised_space(profile: SpaceProfile, hint: str) -> SpaceKey:
    if profile.kind == "single_space":
        return "main"
    for key in profile.allowed_space_keys:
        if key == hint:
            return key
    raise SemanticKeyError(f"space_key_hint {hint!r} is not one of: {', '.join(profile.allowed_space_keys)}.")


def validate(stage: SegmentSet, answer: Intents) -> None:
    def site(intent: Intent | PlanIntent) -> tuple[str, SpaceKey]:
        return intent.loc_id, _normalised_space(stage.space_profile, intent.space_key_hint)

    plans = {plan.fp_id: site(plan) for plan in answer.floor_plans}
    if len(plans) < len(answer.floor_plans):
        raise BadAnswer("Two floor plans have the same fp_id.")
    if misnamed := [handle for handle in plans if not _PLAN_HANDLE.fullmatch(handle)]:
        raise BadAnswer(f"fp_id {misnamed[0]!r} must match ^{_PLAN_HANDLE.pattern}$.")
    plan_of_key: dict[tuple[str, ...], str] = {}
    for intent in answer.backgrounds:
        own, handle = site(intent), intent.depends_on_fp
        if handle not in plans:
            raise FpLinkMismatchError(f"depends_on_fp {handle!r} names no floor plan of this answer.")
        if plans[handle] != own:
            raise FpLinkMismatchError(
                f"The background of ({', '.join(own)}) depends on {handle!r}, the plan of ({', '.join(plans[handle])})."
            )
        key = (*own, intent.time_phase, intent.state_class)
        if plan_of_key.setdefault(key, handle) != handle:
            raise SemanticKeyError(f"{'|'.join(key)} has two floor plans, {plan_of_key[key]!r} and {handle!r}.")
    # Shots are staged on the floor plan of their segment, so a plate of another space would contradict the sketch.
    if elsewhere := [space for _, space, *_ in plan_of_key if space != stage.space]:
        raise SemanticKeyError(f"This scene plays in the space {stage.space!r}, not in {elsewhere[0]!r}.")
    bound = Counter(shot for intent in answer.backgrounds for shot in intent.applies_to_shots)
    if wrong := [f"{shot.id} has {bound[shot.id]}" for shot in stage.shots if bound[shot.id] != 1]:
        raise BadAnswer(f"Each shot needs exactly one background: {', '.join(wrong[:8])}.")
