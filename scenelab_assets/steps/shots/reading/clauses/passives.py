"""Deeds told from the side of whoever suffers them: `is slapped by Ada`, `민수에게 업힌다`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import either
from scenelab_assets.film.words.inflection import korean_forms
from scenelab_assets.steps.shots.reading.clauses.causatives import Caused
from scenelab_assets.steps.shots.reading.clauses.spans import Span

_BY = re.compile(r" (?:\w+ ){0,4}by (?:(?:the|his|her|an?) )?(?:\w+ )?")
_BORNE = re.compile(r"\b(?:slumped|slung|draped|carried|asleep|rides|riding) (?:over|across) (?:\w+ )?$")
_SHOULDER = re.compile(r"['’]s (?:shoulders?|back)\b")
_ON_THEIR_BACK = re.compile(r" (?:riding |perched |up )?on (?:his|her) (?:shoulders|back)\b")
_AT_THE_FEET = re.compile(r"\b(?:stands|kneels|crouches|sits) (between (?:the |his )?)$")
_LEGS = re.compile(r"['’]s (?:legs|knees)\b")
_DESCRIBES = re.compile(r"\w*(?: 있)?[는은한힌린] (?:한 )?")
_AT_THE_HANDS_OF = re.compile(r"이?(?:에게|한테|의 손에| 손에|의 등에| 등에)")


@cache
def _forms() -> tuple[re.Pattern[str], dict[str, str]]:
    listed = vocabulary.load("passives", RootModel[dict[str, tuple[str, ...]]]).root
    forms = {form: name for name, words in listed.items() for word in words for form in korean_forms(word)}
    english, korean = (either(form for form in forms if form.isascii() == latin) for latin in (True, False))
    return re.compile(rf"\b(?:is|are|gets|get|being) (?:\w+ly )?({english})\b|({korean})(?!지 않|지도 않)"), forms


def _placed_by_another(text: str, spans: Sequence[Span]) -> Iterator[Caused]:
    """Someone placed on or by another's body: `slung over Ada's shoulder`, `with Bo on her shoulders`."""
    first, bears = spans[0].person, ("touches", "piggyback")
    for span in spans[1:]:
        if (borne := _BORNE.search(text, 0, span.start)) and _SHOULDER.match(text, span.end):
            yield Caused(range(*borne.span()), span.person, bears, first, ())
        elif text.endswith(("with ", "has "), 0, span.start) and (borne := _ON_THEIR_BACK.match(text, span.end)):
            yield Caused(range(*borne.span()), first, bears, span.person, ())
        elif (between := _AT_THE_FEET.search(text, 0, span.start)) and _LEGS.match(text, span.end):
            yield Caused(range(*between.span(1)), first, (), span.person, ("lying",))


def passives_in(text: str, spans: Sequence[Span]) -> Iterator[Caused]:
    """The deed of a passive that names both its doer and its sufferer. `text` is in lower case."""
    pattern, forms = _forms()
    if len(spans) < 2:
        return
    if placed := next(_placed_by_another(text, spans), None):
        yield placed
        return
    if not (found := pattern.search(text)):
        return
    if found[1]:
        doers = [span for span in spans if _BY.fullmatch(text, found.end(), span.start)]
    else:
        doers = [span for span in spans if _AT_THE_HANDS_OF.match(text, span.end, found.start())]
    others = [span for span in spans if doers and span.person != doers[-1].person]
    described = [span for span in others if not found[1] and _DESCRIBES.fullmatch(text, found.end() - 1, span.start)]
    if sufferer := described or [span for span in others if span.end <= found.start()][-1:] or others[:1]:
        name = forms[found[1] or found[2]]
        does = tuple(filter(None, (gestures()[name].cue, name)))
        yield Caused(range(*found.span()), doers[-1].person, does, sufferer[0].person, ())
