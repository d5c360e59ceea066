"""The expression that a person's cues add up to, and how long it outlasts them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import get_args

from scenelab_assets.film.shots import Expression
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, directions

FEELINGS: Mapping[str, Expression] = {name: name for name in get_args(Expression) if name != "asleep"}
_MILD = dict.fromkeys(("thinking", "intent", "weary"), 2) | dict.fromkeys(
    ("happy", "sad", "angry", "afraid", "surprised", "worried", "embarrassed"), 1
)
"""How mild each is. The milder gives way to the stronger, wherever they come in the lines."""
_WORDS_IN_A_REMARK = 5
_STUNNED = re.compile(r"[\s.…?]*![\s.…?!]*")
_PUZZLED = re.compile(r"[\s.…]*\?[\s.…?]*")
_BLENDS: dict[tuple[Expression, Expression], Expression] = {
    ("happy", "tearful"): "moved", ("laughing", "tearful"): "moved", ("furious", "tearful"): "sobbing",
    ("screaming", "tearful"): "sobbing", ("sobbing", "tearful"): "sobbing", ("happy", "worried"): "embarrassed",
}  # fmt: skip
_LASTING: dict[Expression, tuple[Expression, int]] = {
    "sobbing": ("tearful", 7), "tearful": ("tearful", 6), "moved": ("moved", 2), "bruised": ("bruised", 4),
    "furious": ("angry", 2), "angry": ("angry", 1), "screaming": ("afraid", 2), "afraid": ("afraid", 1),
    "pained": ("pained", 1), "worried": ("worried", 1), "laughing": ("happy", 1),
}  # fmt: skip
"""What each expression fades to, and for how many paragraphs that lasts."""
_AFTER_A_BLOW: tuple[Expression, int] = ("angry", 4)
_A_RAGE: tuple[Expression, int] = ("angry", 11)
_OUTBURSTS = 3
"""So many in one scene are a rage."""


def expression_of(cues: Iterable[str]) -> Expression | None:
    felt = [FEELINGS[cue] for cue in cues if cue in FEELINGS]
    blends = (blend for parts, blend in _BLENDS.items() if all(part in felt for part in parts))
    return next(blends, min(reversed(felt), key=lambda each: _MILD.get(each, 0), default=None))


def is_a_remark(sentence: Sentence) -> bool:
    """Whether it is a few words that name nobody, such as `A sly smile.` They describe whomever the shot is of."""
    return (
        sentence.kind == "action"
        and not (sentence.seen or sentence.props)
        and sentence.text.count(" ") < _WORDS_IN_A_REMARK
    )


def is_stunned(sentence: Sentence) -> bool:
    """A speech that is only `...!`."""
    return bool(_STUNNED.fullmatch(sentence.text))


def is_puzzled(sentence: Sentence) -> bool:
    """A speech that is only `...?`."""
    return bool(_PUZZLED.fullmatch(sentence.text))


def at_a_face(sentence: Sentence) -> list[str]:
    """The gestures at a face or in hair of a line that names nobody. They must be someone's."""
    unclaimed = directions([sentence]) if sentence.kind == "action" and not sentence.seen else []
    return [cue for cue in unclaimed if cue in gestures() and gestures()[cue].kind == "face"]


def lasting_expressions(passage: Passage) -> dict[LineId, Mapping[CharacterId, Expression]]:
    """What is still on each face from the paragraphs before each line."""
    found: dict[LineId, Mapping[CharacterId, Expression]] = {}
    left: dict[CharacterId, tuple[Expression, int]] = {}
    outbursts = Counter[CharacterId]()
    for sentence in passage.sentences:
        if not sentence.continues:
            left = {person: (felt, more - 1) for person, (felt, more) in left.items() if more}
        found[sentence.id] = {person: felt for person, (felt, _) in left.items()}
        done = deeds(sentence, passage.people)
        if "fumes" in directions([sentence]):
            left |= dict.fromkeys(passage.people, _LASTING["pained"])
        left |= {doer: _AFTER_A_BLOW for doer, cue in done if doer and cue == "fights"}
        for person in sentence.seen:
            if now := expression_of(cue for doer, cue in done if doer == person):
                left.pop(person, None)
                left |= {person: _LASTING[now]} if now in _LASTING else {}
        raging = {doer for doer, cue in done if doer and cue in ("angry", "furious", "fights")}
        outbursts.update(raging)
        left |= {doer: _A_RAGE for doer in raging if outbursts[doer] >= _OUTBURSTS and (doer, "angry") in done}
    return found
