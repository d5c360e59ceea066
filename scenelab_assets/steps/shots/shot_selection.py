"""Which shots get a panel."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from scenelab_assets.engine.decisions import Decisions
from scenelab_assets.engine.step import code_step
from scenelab_assets.film.shots import Density, Selection, Shot, Shots
from scenelab_assets.records import Record, ShotId, scene_of

_SHARE: dict[Density, float] = {"key": 0.12, "standard": 0.42, "full": 1}
_TALK = ("two_shot", "over_the_shoulder", "single")
_GOLDEN = (math.sqrt(5) - 1) / 2


class Toggle(Record):
    """A person's choice for one shot, under its id."""

    selected: bool


@code_step()
def shot_selection(shot_extract: Shots, density: Density, decisions: Decisions, edited: frozenset[str]) -> Selection:
    """Choose the shots that get a panel, by their importance, the density setting and people's toggles."""
    chosen = {shot.id for shot in shot_extract.shots if shot.planner == "person" or shot.id in edited}
    for _, shots in groupby(shot_extract.shots, lambda shot: scene_of(shot.id)):
        chosen |= _panels(list(shots), density)
    toggled = {shot: toggle.selected for shot, toggle in decisions.of(Toggle)}
    return Selection(selected=tuple(shot.id for shot in shot_extract.shots if toggled.get(shot.id, shot.id in chosen)))


def _panels(scene: Sequence[Shot], density: Density) -> set[ShotId]:
    """A scene's share of its shots, from the top of one ranking: so a shot more or less moves one panel at most."""
    ranked = _ranked([shot for shot in scene if shot.planner != "person"] or scene)
    chosen = {shot.segment: shot for shot in reversed(ranked)}
    panels = {shot.id for shot in chosen.values()}
    if density != "key":
        talk = [shot for shot in scene if shot.role in _TALK and shot.subjects]
        for speaker in list(dict.fromkeys(shot.subjects[0] for shot in talk))[:2]:
            own = [shot for shot in ranked if shot.role in _TALK and shot.subjects[:1] == (speaker,)]
            panels |= {shot.id for shot in own[: len(talk) > 2]}
    quota = round((len(scene) + 1) * _SHARE[density])
    rest = [shot.id for shot in ranked if shot.id not in panels]
    return panels | set(rest[: max(0, quota - len(panels))])


def _ranked(shots: Sequence[Shot]) -> list[Shot]:
    """The most important first, but a set-up that the board already has counts for less each time."""

    def worth(shot: Shot) -> float:
        # Multiples of the golden ratio spread ties evenly through a scene, and a serial never changes.
        return shot.importance + int(shot.id.rpartition("Shot")[2]) * _GOLDEN % 1 * 1.2

    repeats = Counter[object]()
    scores = {}
    for shot in sorted(shots, key=worth, reverse=True):
        setup = shot.segment, shot.size, shot.subjects[:1]
        scores[shot.id] = worth(shot) - min(repeats[setup], 3) * 0.6
        repeats[setup] += 1
    return sorted(shots, key=lambda shot: -scores[shot.id])
