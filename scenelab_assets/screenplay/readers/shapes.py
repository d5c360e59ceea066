"""What a heading, a transition and a speaker's cue look like, in any format."""

import re
from functools import lru_cache
from typing import NamedTuple

from scenelab_assets.screenplay.readers.words import pattern

LONGEST_CUE = 70
LONGEST_HEADING = 200

_NUMBER = r"[A-Z]{0,2}\d{1,4}(?:[-.]?[A-Z]{1,3}\d?|pt\d|[-./]\d{1,3})?"
_LEFT_NUMBER = re.compile(rf"(?:(?i:scene|sc\.?|s#|#) ?)?({_NUMBER})[.):]?\s+(?:[-–—] )?(?=\S)")
_RIGHT_NUMBER = re.compile(rf"\s\*?({_NUMBER})\.?$")
_EPISODE = (
    r"(?:.{0,40}[\s/<\[(-])?(?:<episode_before>\.? ?#?\d{1,3}(?: ?<episode_after>)?|\d{1,3} ?<episode_after>"
    r"|<episode_before> <episode_numbers>)"
    r"(?:[>\])]|\s*[-:–/(<\"“].{0,40})?"
)
_OMISSION = r"\W{0,3}(?:(?i:scenes?)\s)?(?:\d[\w ,&-]{0,20} |[\W\d]*(?:\d[A-Za-z]\b[\W\d]*)*)<omitted>\W*"
_LONGEST_OMISSION = 48
_BRACKETED = re.compile(r"\(([^()]*)\)?")
_SENTENCE_END = re.compile(r"[.!?…。~][\"'’”)\]]*$")


class CharacterCue(NamedTuple):
    name: str
    extension: str
    continued: bool


def is_heading(text: str) -> bool:
    """Whether it starts with INT., EXT. or their like."""
    if len(text) > LONGEST_HEADING:
        return False
    if pattern(r"<sides>(?:[./:]|\s*[-–—]\s|\s*[-–—]{2})").match(text):
        return True
    if pattern(r"<sides>\b[^'’]").match(text):
        return text[:3].isupper() or text[1] == "/" or ends_in_time(text)
    return text.isupper() and bool(
        pattern(r"<long_sides>\b[^'’]|(?:[A-Z]+ ){0,2}[A-Z]+(?: -+|:) <sides>\. ").match(text)
    )


def margin_numbers(text: str) -> tuple[str, str | None, bool]:
    """A printed line without its scene number, the number, and whether that stood in both margins."""
    left = _LEFT_NUMBER.match(text)
    body = text[left.end() :] if left else text
    right = _RIGHT_NUMBER.search(body)
    twice = bool(left and right and left[1] == right[1])
    if right and (twice or body[: right.start()].endswith("  ")):
        return body[: right.start()].rstrip(), (left or right)[1], twice
    return body, left[1] if left else None, False


def numbered_heading(text: str) -> tuple[str, str | None] | None:
    """A printed heading and its number. With a number before it, the INT. or EXT. may come anywhere, or not at all."""
    if len(text) > LONGEST_HEADING:
        return None
    body, label, _ = margin_numbers(text)
    slug = label and not text.startswith(body) and body.isupper()
    if is_heading(body) or (slug and (is_omitted(body) or ends_in_time(body) or pattern(r"\b<sides>\b").search(body))):
        return body, label
    return None


def ends_in_time(text: str) -> bool:
    return bool(pattern(r"[-–—/,.(]\s*<times>\W*$").search(text[-30:]))


def is_omitted(text: str) -> bool:
    """`OMITTED`, perhaps after the numbers of the scenes."""
    return len(text) < _LONGEST_OMISSION and bool(pattern(_OMISSION).fullmatch(text))


def is_transition(text: str) -> bool:
    if len(text) > LONGEST_CUE:
        return False
    if text.isupper() and text.endswith((" TO:", " TO :", "CUT BACK TO")):
        return True
    named = pattern(r"[(<\[]?(?:[A-Z]+ )?<transitions>[\s.:)>\]-]*").fullmatch(text.replace(". ", "."))
    return bool(named) and (text == text.upper() or text.endswith(":") or text.lower().startswith(("cut to", "fade ")))


def is_episode_title(text: str) -> bool:
    return len(text) < 90 and bool(pattern(_EPISODE).fullmatch(text)) and not re.search(r"(?i)\bend\b|끝", text)


def is_act_break(text: str) -> bool:
    """`ACT TWO`, `END OF TEASER` and their like."""
    named = r"(?:(?:<act_ends> )?<acts>|<act_ends> <shows>)(?: (?:<episode_numbers>|\d{1,3}|[IV]{1,4}))?[.:]?"
    return len(text) < 30 and text.isupper() and bool(pattern(named).fullmatch(text))


def opens_the_film(text: str) -> bool:
    """`OVER BLACK` or `ADA (V.O.)`, where `Opening night is a disaster` may be a synopsis."""
    said = pattern(r"\W*(?:<openings>\b|<blanks>\W*$)").match(text)
    return bool(said and (said[0] == said[0].upper() or len(text) < 40)) or is_a_voice(cue(text).extension)


def is_a_voice(extension: str) -> bool:
    return bool(pattern(r"<voices>\.?").fullmatch(extension))


def is_direction(text: str) -> bool:
    return bool(pattern(r"<directions>(?![\w'’])|.*\b(?:POV|P\.O\.V|SHOT|ANGLE)\b").match(text))


def is_finished(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


@lru_cache(maxsize=1024)
def cue(text: str) -> CharacterCue:
    """`MARA (V.O.) (CONT'D)`, in its parts."""
    name, bracket, rest = text.partition("(")
    if not name.strip():
        return CharacterCue(text, "", False)
    notes = _BRACKETED.sub(r"\1\n", bracket + rest)
    mark = pattern(r"(?<![^\s,;/])<continued>\.?(?![^\s,;/])")
    name, in_name = pattern(r"\s<continued>\.?\s*$").subn("", name)
    notes, in_notes = mark.subn("", notes)
    extension = ", ".join(filter(None, (note.strip(" ,;/") for note in notes.split("\n"))))
    return CharacterCue(" ".join(name.split()).removesuffix(":").rstrip() or text, extension, bool(in_name or in_notes))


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


def is_name(text: str) -> bool:
    if len(text) > LONGEST_CUE or text.startswith(("(", '"', "“", "-", "...")):
        return False
    name = cue(text).name
    return len(name.split()) <= 6 and (is_capitalised(name) or is_caseless_name(name))
