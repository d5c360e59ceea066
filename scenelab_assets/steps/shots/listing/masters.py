"""The wide shot that a new place gets, and who is in it."""

from collections.abc import Sequence

from scenelab_assets.film.shots import WIDE_FRAMINGS
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.listing.beat_text import Planned
from scenelab_assets.steps.shots.listing.runs import LineRun
from scenelab_assets.steps.shots.reading.doers import TRAVEL
from scenelab_assets.steps.shots.reading.passages import directions, paragraphs, seen_in, unique

_PARAGRAPHS_AHEAD = 4
_SHOTS_AHEAD = 3


def opening(run: LineRun) -> Planned:
    """The wide shot that opens a place: a master if anyone is found there, or else an establishing shot."""
    if (run.named or run.is_speech or "vista" not in run.cues) and (subjects := _found_there(run)):
        return run.shot("master", "wide", 5, subjects)
    return run.shot("establishing", "wide" if run.beat.interior else "extreme_wide", 5)


def established(runs: Sequence[LineRun], shots: Sequence[Planned]) -> tuple[list[Planned], list[Planned]]:
    """The shots, and any extra that they need. A scene that opens on a detail shows its place in what comes next."""
    if shots[0].size in WIDE_FRAMINGS or len(runs) < 2:
        return list(shots), []
    for at, (run, shot) in enumerate(zip(runs[:_SHOTS_AHEAD], shots, strict=False)):
        if run.is_speech:
            return list(shots), [opening(run)]
        if at and (shot.size in WIDE_FRAMINGS or (shot.role == "action" and shot.size.startswith("medium"))):
            wide = opening(run)
            # Whoever the closer shots were of has not left the room.
            if run.beat.interior and shot.subjects and not wide.subjects:
                wide = run.shot("master", "wide", 5, shot.subjects)
            return [*shots[:at], wide, *shots[at + 1 :]], []
    return list(shots), [opening(runs[0])]


def _found_there(run: LineRun) -> tuple[CharacterId, ...]:
    """Those whom the first lines name, and those who next speak or are seen at rest, and so must have been there."""
    beat, found = run.beat, run.crowds_last(seen_in(run.lines))
    if "empty" in run.cues or (not found and run.has_traffic):
        return found
    on_the_move = bool(found) and run.travels
    after = beat.lines[beat.lines.index(run.lines[-1]) + 1 :]
    later = set[CharacterId]()
    for paragraph in paragraphs(after)[:_PARAGRAPHS_AHEAD]:
        seen = seen_in(paragraph)
        at_rest = TRAVEL.isdisjoint(directions(paragraph))
        # Whoever speaks is speaking to someone.
        addressed = run.is_speech and at_rest and len(found) < 2
        if addressed or paragraph[0].spoken or (at_rest and not (found or later)):
            there = (person for person in seen if person not in later and (addressed or person in beat.company))
            found = unique((*found, *there))
        elif on_the_move:
            break
        later.update(seen)
    return found
