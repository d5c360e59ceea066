"""Which shots get a panel."""

import math
from collections.abc import Sequence
from itertools import groupby

from scenelab_assets.engine.decisions import StepDecisions
from scenelab_assets.engine.step import code_step
from scenelab_assets.film.shots import Density, Selection, Shot, Shots
from scenelab_assets.records import Record, ShotId
from scenelab_assets.steps.shots.reading.passages import unique

_BARS: dict[Density, tuple[float, float, int]] = {
    "key": (0.15, 0.25, 0), "standard": (1, 0.7, 3), "full": (math.inf, 1, 0),
}  # fmt: skip
"""For each density: the `_need` below which a shot earns a panel; the largest share of a scene's shots that may earn
one; and how many get one anyway, so that a short scene is not all under its wide shot."""
_WEIGHTS = {1: 0.03, 2: 0.15, 3: 0.42, 4: 1.02, 5: 1000}
"""By importance: roughly the share of such shots on a standard board."""
_TALK = ("two_shot", "over_the_shoulder", "single")
_GOLDEN = (math.sqrt(5) - 1) / 2


class Toggle(Record):
    """A person's choice for one shot, under its id."""

    selected: bool


@code_step()
def shot_selection(shot_extract: Shots, density: Density, decisions: StepDecisions, edited: list[str]) -> Selection:
    """Choose the shots that get a panel, by their importance, the density setting and people's toggles."""
    chosen = {shot.id for shot in shot_extract.shots if shot.planner == "person" or shot.id in edited}
    for _, shots in groupby(shot_extract.shots, lambda shot: shot.scene):
        chosen |= _panels(list(shots), density)
    toggled = {shot: toggle.selected for shot, toggle in decisions.of(Toggle)}
    return Selection(selected=tuple(shot.id for shot in shot_extract.shots if toggled.get(shot.id, shot.id in chosen)))


def _panels(scene: Sequence[Shot], density: Density) -> set[ShotId]:
    """Each shot earns its panel by its own importance and serial, so that a rewrite around it changes nothing."""
    ranked = sorted(scene, key=_need)
    bar, most, fewest = _BARS[density]
    earned = [shot for shot in ranked if _need(shot) < bar][: max(fewest, math.ceil(len(scene) * most))]
    earned += [shot for shot in ranked if shot.importance > 1 and shot.lines][:fewest]
    # An insert is captioned with nothing, so it needs the shot that has its lines.
    noticed = {shot.covers[0] for shot in earned if shot.role == "insert" and shot.covers and not shot.lines}
    earned += [shot for shot in scene if not noticed.isdisjoint(shot.lines)]
    first_of_segment = {shot.segment: shot for shot in reversed(ranked)}
    talk = [shot for shot in scene if shot.role in _TALK and shot.subjects]
    speakers = unique(shot.subjects[0] for shot in talk)[:2] if density != "key" else ()
    best_line = {shot.subjects[0]: shot for shot in sorted(talk, key=_need, reverse=True)}
    return {shot.id for shot in (*earned, *first_of_segment.values(), *map(best_line.__getitem__, speakers))}


def _need(shot: Shot) -> float:
    """How dense a board must be to show it. Multiples of the golden ratio spread equal shots evenly through a scene."""
    spread = int(shot.id.rpartition("Shot")[2]) * _GOLDEN % 1
    return spread / _WEIGHTS[shot.importance] + (shot.importance < 5) * 0.01
