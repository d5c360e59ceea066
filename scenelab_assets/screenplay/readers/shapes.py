"""What a heading, a transition and a speaker's cue look like, in any format."""

import re
from functools import lru_cache
from typing import NamedTuple

from scenelab_assets.screenplay.readers.words import pattern

LONGEST_CUE = 70
LONGEST_HEADING = 200

_NUMBER = r"[A-Z]{0,2}\d{1,4}(?:[-.]?[A-Z]{1,3}\d?|[-.]\d{1,2})?"
_LEFT_NUMBER = re.compile(rf"(?:(?i:scene|sc\.?|s#|#) ?)?({_NUMBER})[.):]?\s+(?:[-–—] )?(?=\S)")
_RIGHT_NUMBER = re.compile(rf"\s({_NUMBER})\.?$")
_BRACKETED = re.compile(r"\(([^()]*)\)?")
_SENTENCE_END = re.compile(r"[.!?…。~][\"'’”)\]]*$")


class Cue(NamedTuple):
    name: str
    extension: str
    continued: bool


def is_heading(text: str) -> bool:
    """Whether it starts with INT., EXT. or their like."""
    if pattern(r"<sides>(?:[./:]|\s*[-–—]\s|\s*[-–—]{2})").match(text):
        return len(text) <= LONGEST_HEADING
    return bool(pattern(r"(?:<sides>|<long_sides>)\b[^']").match(text)) and text.split()[0].isupper()


def numbered_heading(text: str) -> tuple[str, str | None] | None:
    """A printed heading and its number, which may stand in either margin or in both."""
    if len(text) > LONGEST_HEADING:
        return None
    left = _LEFT_NUMBER.match(text)
    body = text[left.end() :] if left else text
    right = _RIGHT_NUMBER.search(body)
    twice = bool(left and right and left[1] == right[1])
    if right and (twice or body[: right.start()].endswith("  ")):
        body = body[: right.start()].rstrip()
    else:
        right = None
    number = left or right
    slug = number and body.isupper() and (twice or (left and (is_omitted(body) or ends_in_time(body))))
    return (body, number[1] if number else None) if slug or is_heading(body) else None


def ends_in_time(text: str) -> bool:
    return bool(pattern(r"[-–—/,.(]\s*<times>\W*$").search(text[-30:]))


def is_omitted(text: str) -> bool:
    return bool(pattern(r"\W{0,3}(?:(?i:scenes?) )?<omitted>\W{0,3}").fullmatch(text))


def is_transition(text: str) -> bool:
    if len(text) > LONGEST_CUE:
        return False
    if text.isupper() and text.endswith((" TO:", " TO :")):
        return True
    named = pattern(r"[(<\[]?(?:[A-Z]+ )?<transitions>[\s.:)>\]-]*").fullmatch(text)
    return bool(named) and (text == text.upper() or text.endswith(":") or text.lower().startswith(("cut to", "fade ")))


def is_direction(text: str) -> bool:
    return bool(pattern(r"<directions>(?![\w'’])|.*\b(?:POV|P\.O\.V|SHOT|ANGLE)\b").match(text))


def is_finished(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


@lru_cache(maxsize=1024)
def cue(text: str) -> Cue:
    """`MARA (V.O.) (CONT'D)`, in its parts."""
    name, bracket, rest = text.partition("(")
    if not name.strip():
        return Cue(text, "", False)
    notes = _BRACKETED.sub(r"\1\n", bracket + rest)
    mark = pattern(r"(?<![^\s,;/])<continued>\.?(?![^\s,;/])")
    name, in_name = pattern(r"\s<continued>\.?\s*$").subn("", name)
    notes, in_notes = mark.subn("", notes)
    extension = ", ".join(filter(None, (note.strip(" ,;/") for note in notes.split("\n"))))
    return Cue(" ".join(name.split()).removesuffix(":").rstrip() or text, extension, bool(in_name or in_notes))


def is_capitalised(name: str) -> bool:
    """Capitals throughout, but for the likes of McCOY and `ANN and JO`."""
    return (
        name.isupper()
        or re.sub(r"\b(?:Ma?c|De|Di|La|Le)(?=[A-Z])|\b(?:and|Mrs?|Dr)\b|(?<=\d)(?:st|nd|rd|th)", "", name).isupper()
    )


def is_caseless_name(name: str) -> bool:
    """A few words, with no punctuation, in an alphabet that has no capitals."""
    short = len(name) <= 12 and name.count(" ") <= 2
    return short and name.upper() == name.lower() and bool(re.fullmatch(r"[^\W\d_][^.,!?…:;\"'“‘~-]*", name))
