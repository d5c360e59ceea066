"""Beats: the stretches of a scene between its turns."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.records import LineId, Prose, Record, SegmentId
from scenelab_assets.screenplay.scenes import LineKind, Scenes
from scenelab_assets.steps.shots.reading.read_through import segment_lines

Tension = Literal["low", "rising", "high"]

_FEWEST_PARAGRAPHS, _ENOUGH_PARAGRAPHS, _MOST_PARAGRAPHS = 3, 5, 9
_TURNS = {"enters", "exits", "rises", "fights", "touches", "surprised"}


class ScriptLine(Record):
    id: LineId
    text: Prose
    kind: LineKind = "action"
    speaker: str | None = None
    continues: bool = False


class Script(Record):
    lines: tuple[ScriptLine, ...]


class Turn(Record):
    first_line: LineId
    tension: Tension


class Turns(Record):
    beats: tuple[Turn, ...]


class Beat(Record):
    lines: tuple[LineId, ...]
    tension: Tension


@text_step(answer=Turns, by_scene="wholly")
def beat_extract(scene_segment: Scenes) -> Iterator[Item[Script]]:
    """Divide each scene into its dramatic beats."""
    for _, segment, lines, _ in segment_lines(scene_segment):
        continuing = {line.id for before, line in pairwise(lines) if before.paragraph == line.paragraph}
        script = tuple(
            ScriptLine(
                id=line.id, text=line.text, kind=line.kind, speaker=line.speaker, continues=line.id in continuing
            )
            for line in lines
        )
        if script:
            # So short a scene is one beat, whoever is asked.
            brief = len(script) - len(continuing) <= _FEWEST_PARAGRAPHS
            yield Item(segment.id, Script(lines=script), by_rules=brief)


@beat_extract.offline
def at_each_turn(script: Script) -> Turns:
    starts, length = [script.lines[0].id], 0
    for line in script.lines:
        if line.continues:
            continue
        acts = line.kind in ("action", "subheading")
        turns = acts and not _TURNS.isdisjoint(named_in([line.text]))
        if length >= (_FEWEST_PARAGRAPHS if turns else _ENOUGH_PARAGRAPHS if acts else _MOST_PARAGRAPHS):
            starts.append(line.id)
            length = 0
        length += 1
    # A long scene comes in waves: it lets go after each peak, so that it does not stay in close-up.
    wave: tuple[Tension, ...] = ("rising", "high")
    tensions: list[Tension] = ["low", *(wave[at % 2] for at in range(len(starts) - 1))]
    return Turns(beats=tuple(Turn(first_line=s, tension=t) for s, t in zip(starts, tensions, strict=True)))


@beat_extract.check
def has_a_beat(script: Script, answer: Turns) -> None:
    if not answer.beats:
        raise BadAnswer("Give at least one beat, starting at the first line.")


@beat_extract.collect
def as_runs_of_lines(answers: Answers[Script, Turns]) -> dict[SegmentId, tuple[Beat, ...]]:
    beats = {}
    for segment, answered in answers.items():
        starts = {turn.first_line: turn.tension for turn in answered.answer.beats}
        runs: list[tuple[Tension, list[LineId]]] = []
        for line in answered.item.subject.lines:
            if line.id in starts or not runs:
                runs.append((starts.get(line.id, "low"), []))
            runs[-1][1].append(line.id)
        beats[segment] = tuple(Beat(lines=tuple(lines), tension=tension) for tension, lines in runs)
    return beats
