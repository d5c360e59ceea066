from collections.abc import Iterator
from itertools import groupby
from textwrap import shorten

from scenelab_assets.engine.items import BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import Prose, Record
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.screenplay.sentences import sentences

_BRIEF = 200
_LONGEST = 500


class ScriptTurn(Record):
    speaker: str | None = None
    text: Prose


class SceneText(Record):
    place: Prose = ""
    turns: tuple[ScriptTurn, ...] = ()


class Summary(Record):
    text: Prose


@text_step(answer=Summary)
def scene_summary(scene_segment: Scenes) -> Iterator[Item[SceneText]]:
    """Say in a sentence or two what happens in each scene."""
    for scene in scene_segment.scenes:
        lines = (line for line in scene.lines if line.kind not in ("transition", "parenthetical"))
        runs = groupby(lines, lambda line: line.speaker)
        turns = tuple(ScriptTurn(speaker=speaker, text=" ".join(line.text for line in run)) for speaker, run in runs)
        subject = SceneText(place=scene.opening.place, turns=turns)
        # A scene that is hardly longer than a summary is its own.
        brief = all(not turn.speaker and len(turn.text) < _BRIEF // 2 for turn in turns)
        yield Item(scene.id, subject, by_rules=brief or scene.front_matter)


@scene_summary.offline
def opening_action(scene: SceneText) -> Summary:
    action = " ".join(turn.text for turn in scene.turns if not turn.speaker)
    speech = next((f"{turn.speaker}: {turn.text}" for turn in scene.turns), scene.place)
    first, *rest = sentences((action or speech)[: 2 * _BRIEF])
    for sentence in rest:
        if len(first) + len(sentence) >= _BRIEF // (1 + has_hangul(first)):
            break
        first += f" {sentence}"
    return Summary(text=first if len(first) <= _BRIEF else shorten(first, _BRIEF, placeholder="…"))


@scene_summary.check
def short_and_in_its_language(scene: SceneText, summary: Summary) -> None:
    if len(summary.text) > _LONGEST or (scene.turns and not summary.text.strip()):
        raise BadAnswer("Write one or two sentences.")
    if not has_hangul(summary.text) and has_hangul(opening_action(scene).text):
        raise BadAnswer("Write in Korean, as the scene is.")
