"""A prop that is shown or offered stays in the air while its holder speaks of it, or until it is taken.

A weapon stays aimed through all the talk that follows.
"""

from itertools import takewhile
from typing import NamedTuple

from scenelab_assets.records import CharacterId, LineId, PropId
from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

SHOWING = ("offer", "show", "show_to", "hold_aloft")
_ACCEPTING = ("takes", "takes_it", "reach", "accepts")
_LINES_AHEAD = 16
_SENTENCES_AHEAD = 2


class HeldOut(NamedTuple):
    by: CharacterId
    prop: PropId
    through: frozenset[LineId]
    gesture: str = "hold_out"


def held_out(passage: Passage, at: int, by: CharacterId, prop: PropId) -> HeldOut:
    """For which lines a prop stays held out. `at` is the index of the sentence that shows or offers it."""
    ahead = passage.sentences[at + 1 : at + 1 + _LINES_AHEAD]
    rest = next((n for n, each in enumerate(ahead) if not each.continues), len(ahead))
    if rest > _SENTENCES_AHEAD or any(each.props or _takes(each, passage) for each in ahead[:rest]):
        return HeldOut(by, prop, frozenset())
    talk = next((n for n, each in enumerate(ahead) if n >= rest and not each.spoken), len(ahead))
    awaited = any(_takes(each, passage) - {by} and set(each.props) <= {prop} for each in ahead[talk : talk + 1])
    their_speech = takewhile(lambda each: each.speaker == by, ahead[rest:talk])
    lines = ahead[:talk] if awaited else (*ahead[:rest], *their_speech)
    return HeldOut(by, prop, frozenset(each.id for each in lines))


def kept_aimed(passage: Passage, at: int, by: CharacterId, weapon: PropId) -> HeldOut:
    """A weapon stays aimed until the action next says something of it, or of whoever aims it."""
    ahead = passage.sentences[at + 1 : at + 1 + _LINES_AHEAD]

    def changes_nothing(each: Sentence) -> bool:
        return weapon not in each.props and not (by in each.seen and deeds(each, passage.people))

    lines = takewhile(changes_nothing, ahead)
    return HeldOut(by, weapon, frozenset(each.id for each in lines), "aim")


def _takes(sentence: Sentence, passage: Passage) -> set[CharacterId | None]:
    return {doer for doer, cue in deeds(sentence, passage.people) if cue in _ACCEPTING}
