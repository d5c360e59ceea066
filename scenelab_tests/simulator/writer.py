"""What the simulated model says: the facts of the step's offline rules, in new words each time."""

import itertools
import json
import random
import re
import unicodedata
from collections import defaultdict
from functools import cache, partial
from typing import get_args, get_type_hints

from pydantic import BaseModel

from scenelab_assets.records import Prose
from scenelab_assets.steps import catalog
from scenelab_assets.steps.shots.reading.passages import paragraphs

_HOW = ("duly", "aptly", "neatly", "newly", "plainly", "simply", "tersely", "fairly", "justly", "roundly", "soberly")
_SAID = ("put", "worded", "phrased", "stated", "termed", "couched", "rendered", "expressed", "formulated")
_TURNS = [f" ({how} {said})" for how, said in itertools.product(_HOW, _SAID)]
_TURN = re.compile(rf" ?\((?:{'|'.join(_HOW)}) (?:{'|'.join(_SAID)})\)", re.IGNORECASE)
_SYLLABLE = re.compile("[가-힣]")
_IN_THE_SCRIPTS_LANGUAGE = ("scene_summary", "beat_extract", "entity_relation")


def _holds_prose(hint):
    return hint == Prose or any(map(_holds_prose, get_args(hint)))


@cache
def _prose_fields(record_type):
    return {name for name, hint in get_type_hints(record_type, include_extras=True).items() if _holds_prose(hint)}


@cache
def _asked_fields(record_type):
    return record_type.model_json_schema()["properties"].keys()


def _worded(value, word, is_prose=False):
    """As JSON, with `word` applied to all running text."""
    if isinstance(value, BaseModel):
        asked = ((name, field) for name, field in value if name in _asked_fields(type(value)))
        return {name: _worded(field, word, name in _prose_fields(type(value))) for name, field in asked}
    if isinstance(value, tuple | list):
        return [_worded(each, word, is_prose) for each in value]
    return word(value) if is_prose and isinstance(value, str) and value else value


def _romanised(text):
    """A stand-in for a translation: other words give other letters, and none of them is Korean."""
    return _SYLLABLE.sub(lambda match: unicodedata.name(match[0]).rpartition(" ")[2].lower(), text)


def _a_shot_a_paragraph(cover, beat):
    """A shot for each action paragraph and each speech, framed as the rules would frame it."""
    coverage = cover(beat)
    planned = {shot.first_line: shot for shot in coverage.shots}
    shots = [
        planned.get(lines[0].id) or cover(beat.but(lines=tuple(lines), opens=False)).shots[0]
        for at, lines in enumerate(paragraphs(beat.lines))
        if not at or lines[0].kind != "transition"
    ]
    return coverage.but(shots=tuple(shots), extras=())


class Writer:
    def __init__(self):
        self.overrides = {}
        self._turns = defaultdict(lambda: itertools.count(random.randrange(len(_TURNS))))

    def reply(self, call):
        if call.step == "vision_check":
            change = self.overrides.get(call.step) or (lambda subject, answer: answer)
            reply = change(json.loads(call.data), {"fault": None})
        else:
            fields = call.schema["properties"]["answers"]["items"]["required"]
            reply = {"answers": [self._entry(catalog()[call.step], item, fields) for item in call.items]}
        return json.dumps(reply, ensure_ascii=False, separators=(",", ":"))

    def _entry(self, step, item, fields):
        def facts(text):
            text = _TURN.sub("", text)
            return text if step.id in _IN_THE_SCRIPTS_LANGUAGE else _romanised(text)

        def afresh(text):
            return facts(text) + _TURNS[next(self._turns[step.id, facts(text)]) % len(_TURNS)]

        rules = partial(_a_shot_a_paragraph, step.rules) if step.id == "shot_extract" else step.rules
        answer = rules(step.subject.model_validate_json(json.dumps(item["subject"])))
        change = self.overrides.get(step.id)
        previous = item.get("previous") and step.answer.model_validate_json(json.dumps(item["previous"]))
        holds = not change and bool(previous) and _worded(previous, facts) == _worded(answer, facts)
        said = None if holds else _worded(answer, afresh)
        entry = {
            "item": item["item"],
            "still_holds": holds,
            "answer": change(item["subject"], said) if change else said,
        }
        return {field: entry[field] for field in fields}
