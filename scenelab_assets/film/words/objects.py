"""Whether a verb names what it is done to, or leaves that to what has gone before."""

import re
from typing import Literal

from scenelab_assets.film.words.cues import Cue

Object = Literal["named", "it", "unsaid"]

_PARTICLES = r"(?: (?:up|down|out|off|back|over|away|open|through|at|on|for|him|her(?= (?:it|them|an?|the)\b)))*"
_ENGLISH = re.compile(
    rf"[a-z]+{_PARTICLES} (?:(it|them|one(?! of))|an?|the|his|her|their|some|another|two)\b", re.IGNORECASE
)
_KOREAN = re.compile(r"(?:(그것을|그걸|이것을|이걸)|\w[을를]) (?:\w*[^\W고며면서자] ){0,3}$")
_NEAR = 32


def object_of(text: str, verb: Cue) -> Object:
    if text[verb.start].isascii():
        found = _ENGLISH.match(text, verb.start)
    elif "을 " in (phrase := text[verb.start : verb.end]) or "를 " in phrase:
        return "named"
    else:
        found = _KOREAN.search(text, max(0, verb.start - _NEAR), text.rfind(" ", 0, verb.start) + 1)
    return "unsaid" if not found else "it" if found[1] else "named"
