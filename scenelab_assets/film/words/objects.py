"""What a verb is done to: whether it names that, and which nouns can be meant."""

import re
from typing import Literal

from scenelab_assets.film.words.cues import ActionCue
from scenelab_assets.film.words.grammar import determiners
from scenelab_assets.film.words.terms import Hit

Object = Literal["named", "it", "unsaid"]

_PARTICLES = r"(?: (?:up|down|out|off|back|over|away|open|through|at|on|for|him|her(?= (?:it|them|an?|the)\b)))*"
_ENGLISH = re.compile(
    rf"[a-z]+{_PARTICLES} (?:(it|them|one(?! of))|an?|the|his|her|their|some|another|two)\b", re.IGNORECASE
)
_KOREAN = re.compile(r"(?:(그것을|그걸|이것을|이걸)|\w[을를]) (?:\w*[^\W고며면서자] ){0,3}$")
_NEW_CLAUSE = re.compile(r"\b(?:while|when|until|whereas|because)\b", re.IGNORECASE)
_NEW_SUBJECT = re.compile(r"[며고자면데],? \w{2,}(?<![다같없깊높까])[이가] ")
_JUST_AFTER = re.compile(
    r"(?<! for)(?<! at)(?<! to)(?<! on)(?<! in) (?:(?:an?|the|his|her|their|some) )?", re.IGNORECASE
)
_NEAR = 32
_WORDS_TO_WHAT_IT_DESCRIBES = 2


def object_of(text: str, verb: ActionCue) -> Object:
    if verb.is_english(text):
        found = _ENGLISH.match(text, verb.start)
    elif "을 " in (phrase := text[verb.start : verb.end]) or "를 " in phrase:
        return "named"
    else:
        found = _KOREAN.search(text, max(0, verb.start - _NEAR), text.rfind(" ", 0, verb.start) + 1)
    return "unsaid" if not found else "it" if found[1] else "named"


def in_one_clause(noun: Hit, verb: ActionCue) -> bool:
    """A Korean noun comes before its verb, unless the verb describes it."""
    if noun.korean and noun.start >= verb.end:
        return noun.text.count(" ", verb.end, noun.start) <= _WORDS_TO_WHAT_IT_DESCRIBES
    parting = _NEW_SUBJECT if noun.korean else _NEW_CLAUSE
    return not parting.search(noun.text, min(noun.end, verb.end), max(noun.start, verb.start))


def is_the_object(noun: Hit, verb: ActionCue) -> bool:
    """Whether the noun directly follows its English verb, as in `hands over the keys`."""
    return not noun.korean and bool(_JUST_AFTER.fullmatch(noun.text, verb.end, noun.start))


def opens_a_clause(noun: Hit) -> bool:
    """Whether only a determiner or a word such as `while` leads up to it, as they do to an English subject."""
    before = noun.before
    return bool(before) and all(word in determiners() or _NEW_CLAUSE.match(word) for word in before)
