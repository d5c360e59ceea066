"""The background catalog: code makes every key and id, whatever a model called them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal

from scenelab_assets.film.backgrounds import Background, bg_catalog_hash, floor_plan_id, semantic_key, shot_binding_hash
from scenelab_assets.records import Prose, Record, ShotId
from scenelab_assets.steps.sets.intents import Intent, Intents, SegmentSet
from scenelab_resources.errors import ScenelabError

_BG_ID = re.compile(r"L\d{2,3}B\d{2,3}")


class PlannedBackground(Background):
    applies_to_shots: tuple[ShotId, ...]
    sub_location_label: Prose
    state_label_raw: Prose

    def hashed(self) -> Background:
        return Background(**{name: getattr(self, name) for name in Background.model_fields})


class MasterPlan(Record):
    bg_catalog_version: Literal[1] = 1
    bg_catalog_hash: str
    shot_binding_hash: str
    background_catalog: dict[str, PlannedBackground]
    shot_background_map: dict[ShotId, str]


def assemble(answers: Iterable[tuple[SegmentSet, Intents]], previous: MasterPlan | None) -> MasterPlan:
    """The plan from each segment's answer. These have been validated, so an intent's space is its stage's."""
    merged: dict[str, list[tuple[SegmentSet, Intent]]] = {}
    shots: list[ShotId] = []
    for stage, answer in answers:
        position = {shot.id: at for at, shot in enumerate(stage.shots)}
        shots += position
        used = (intent for intent in answer.backgrounds if intent.applies_to_shots)
        for intent in sorted(used, key=lambda intent: min(map(position.__getitem__, intent.applies_to_shots))):
            key = semantic_key(stage.loc_id, stage.space, intent.time_phase, intent.state_class)
            merged.setdefault(key, []).append((stage, intent))

    locations = {key: intents[0][0].loc_id for key, intents in merged.items()}
    numbers = _numbered(locations, previous.background_catalog.values() if previous else ())
    bases: dict[str, str] = {}
    entries = []
    for key in sorted(merged, key=lambda key: (int(locations[key][1:]), numbers[key])):
        stage, first = merged[key][0]
        bg_id, plan = f"{stage.loc_id}B{numbers[key]:02}", floor_plan_id(stage.loc_id, stage.space)
        base = bases.setdefault(plan, bg_id)
        entries.append(
            PlannedBackground(
                bg_id=bg_id,
                loc_id=stage.loc_id,
                space_key=stage.space,
                time_phase=first.time_phase,
                state_class=first.state_class,
                semantic_key=key,
                depends_on_bg="" if base == bg_id else base,
                depends_on_fp=plan,
                applies_to_shots=tuple(shot for _, intent in merged[key] for shot in intent.applies_to_shots),
                sub_location_label=first.sub_location_label,
                state_label_raw=first.state_label_raw,
            )
        )
    binding = {shot: entry.bg_id for entry in entries for shot in entry.applies_to_shots}
    validate_ids(entries, binding, shots)
    return MasterPlan(
        bg_catalog_hash=bg_catalog_hash({entry.bg_id: entry.hashed() for entry in entries}),
        shot_binding_hash=shot_binding_hash(binding),
        background_catalog={entry.bg_id: entry for entry in entries},
        shot_background_map={shot: binding[shot] for shot in shots},
    )


def _numbered(locations: Mapping[str, str], previous: Iterable[Background]) -> dict[str, int]:
    """Each semantic key's number. A key that was there keeps its own, and a new one follows its location's highest."""
    numbers: dict[str, int] = {}
    highest: Counter[str] = Counter()
    for background in previous:
        numbers[background.semantic_key] = number = int(background.bg_id.partition("B")[2])
        highest[background.loc_id] = max(highest[background.loc_id], number)
    for key, location in locations.items():
        if key not in numbers:
            highest[location] += 1
            numbers[key] = highest[location]
    return numbers


def validate_ids(entries: Iterable[Background], binding: Mapping[ShotId, str], shots: Iterable[ShotId]) -> None:
    counts = Counter(entry.bg_id for entry in entries)
    faults = [
        *(f"{bg_id} is not of the form L09B01" for bg_id in counts if not _BG_ID.fullmatch(bg_id)),
        *(f"{bg_id} is used twice" for bg_id, count in counts.items() if count > 1),
        *(f"{shot} has no background" for shot in shots if binding.get(shot) not in counts),
    ]
    if faults:
        raise ScenelabError(f"The background catalog is unsound: {'; '.join(faults[:5])}.", code="bad_bg_catalog")
