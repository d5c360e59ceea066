"""What passes across a heading: lines that already belong to the next scene, and water that a car is still under."""

from collections.abc import Sequence
from itertools import takewhile

from scenelab_assets.screenplay.intercuts import Placed
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import language_of, says
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.whereabouts import Standpoint

_LONGEST_LEAD = 6
_Played = list[tuple[ScriptParagraph, Standpoint]]


def led_into(scene: _Played, following: _Played) -> _Played:
    """After `MATCH CUT TO:`, action that trails off into the next heading is already there."""
    tail = list(takewhile(lambda each: each[0].action, reversed(scene[-_LONGEST_LEAD - 1 :])))
    cut = len(scene) - len(tail)
    if not (tail and following and cut > 1 and scene[cut - 1][0].elements[0].kind == "transition"):
        return scene
    if not scene[-1][0].action.endswith(("..", "…", "--", ":")):
        return scene
    return scene[:cut] + [(paragraph, following[0][1]) for paragraph, _ in scene[cut:]]


def still_sunk(start: Standpoint, last: Sequence[Placed]) -> Standpoint:
    """A cut to the inside of a car that was just seen under water."""
    known, place = segment_words(), start.setting.place
    seen = " ".join(paragraph.action for paragraph, _ in last[-3:]).lower()
    if not (says(seen, known.sinking) and is_in_a_car(start.setting) and last[-1][1].phase == start.setting.phase):
        return start
    return start.at(f"{place} - {known.sunk[language_of(place)]}", start.setting.interior)
