"""The words that a script puts on the screen: a SUPER, a sign, a note, a display."""

import re
from collections.abc import Iterable

from scenelab_assets.film.shots import ScreenText
from scenelab_assets.film.words.cues import cues_in, first_of
from scenelab_assets.records import gist

_QUOTED = re.compile(r"""["“「『<]([^"“”「」『』<>]+)["”」』>]|(?<!\w)['‘]([^'‘’]+)['’](?![a-z])""")
_LABEL_ENDS = re.compile(r"\s*(?:[:：)\]>–—-]+|\.\s|\.?$)\s*")
_FRAGMENT = re.compile(r"(?:.{0,40}|[^.!?]{0,90})[^.!?\"”]")
_SURFACES = ("sign", "screen", "paper")
_LONGEST = 240


def screen_text(paragraph: str, following: Iterable[str]) -> tuple[ScreenText, int] | None:
    """What an action paragraph shows in writing, and how many of the following paragraphs give the words."""
    cues = cues_in(paragraph)
    surface = first_of(_SURFACES, (cue.name for cue in cues))
    for cue in cues:
        rest = paragraph[cue.end :]
        label = _LABEL_ENDS.match(rest)
        after = rest[label.end() :] if label else ""
        if cue.name == "super" and label and (":" in label[0] or len(gist(paragraph[: cue.start])) < 12 or after):
            return _lettered("super", after, following) if _stands_alone(paragraph, cue.start) else None
        if cue.name == "written" and label and ":" in label[0] and (surface or "say" not in paragraph[cue.start :]):
            return _lettered(surface or "paper", after, following)
        if cue.name in ("written", "super") or (cue.name in _SURFACES and label and ":" in label[0]):
            # English gives the words after the verb, and Korean before it.
            quoted = _QUOTED.search(rest if paragraph[cue.start].isascii() else paragraph)
            if quoted and (surface or not paragraph[cue.start :].lower().startswith(("say", "super", "title"))):
                return _lettered("super" if cue.name == "super" else surface or "sign", quoted[0], ())
    return None


def _stands_alone(paragraph: str, start: int) -> bool:
    """Whether `TITLE` is a label, and not the last word of an English sentence."""
    return not paragraph[start].isascii() or not re.search(r"[a-z] $", paragraph[:start])


def _lettered(kind: str, words: str, following: Iterable[str]) -> tuple[ScreenText, int] | None:
    borrowed: list[str] = []
    for paragraph in () if gist(words) else following:
        # An address or a list goes on in short lines that are not sentences.
        if borrowed and not all(map(_FRAGMENT.fullmatch, (borrowed[-1], paragraph))):
            break
        borrowed.append(paragraph)
    words = ("\n".join(borrowed) or words).strip(" \n–—-")
    if quoted := _QUOTED.match(words):
        words = quoted[1] or quoted[2]
    if not gist(words) or len(words) > _LONGEST:
        return None
    return ScreenText.model_validate({"kind": kind, "text": words.strip()}), len(borrowed)
