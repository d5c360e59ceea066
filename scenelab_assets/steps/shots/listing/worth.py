"""How much of its importance a shot keeps, given how much of its lines the rules can draw."""

from scenelab_assets.steps.shots.listing.beat_text import Planned
from scenelab_assets.steps.shots.listing.cutting import asked_size
from scenelab_assets.steps.shots.listing.runs import LineRun
from scenelab_assets.steps.shots.reading.doers import POSTURES, TRAVEL
from scenelab_assets.steps.shots.reading.feelings import FEELINGS

_DRAWN = frozenset((*POSTURES, *TRAVEL, *FEELINGS, "face", "phones", "hangs_up", "talks", "looks", "wakes"))
"""Cues that show without a gesture."""
_WORDS_A_DEED = 12
"""A picture of one deed stands for about so many. In a longer run, most of what happens is left out."""
_CROWDED = 3


def weighed(run: LineRun, shot: Planned) -> Planned:
    """The shot, made less important if it would show little of its action, unless the script asks for it."""
    if shot.importance == 5 or asked_size(run.lines) or any(each.shows for each in run.lines):
        return shot
    return shot.but(importance=max(1, min(shot.importance, _most(run, shot))))


def _most(run: LineRun, shot: Planned) -> int:
    """The highest importance that the shot deserves."""
    words = run.words_of_action
    if not shot.subjects or not run.done:
        shown = shot.role in ("insert", "reaction") or (run.has_traffic and run.travels)
        if len(shot.subjects) > 1 and "everyone" in run.cues:
            return 2
        return (3 if words <= _WORDS_A_DEED else 2) if shown else 1
    drawn = {cue for _, cue in run.done if cue in _DRAWN}
    if not (drawn or run.gesture):
        return 2 if run.has_a_small_prop or run.features else 1
    # Hands that are busy with no gesture of their own hang idle, and so does whoever has no deed.
    idle = not run.gesture and not run.cues.isdisjoint({"takes", "drops", "hands"})
    doers = {doer for doer, _ in run.done}
    crowded = len(shot.subjects) >= _CROWDED and None not in doers and not doers.issuperset(shot.subjects)
    wordy = words > _WORDS_A_DEED * (1 + bool(run.gesture) / 2)
    # A blow or an embrace is a turn of the story, whatever else is left out.
    least = 3 if run.gesture and run.gesture.takes_two else 2
    return max(least, shot.importance - idle - crowded - wordy)
