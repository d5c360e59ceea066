"""Whether a sentence leaves its doer to be understood."""

import re

from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import ActionCue, cues_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import grammar, pronouns_in
from scenelab_assets.film.words.terms import WORD, has_hangul
from scenelab_assets.steps.entities.reading.presence import ENDS_IN_A_NOUN

_HUMAN = ("takes", "works", "drops", "gives", "phones", "sits", "kneels", "fights")
_KOREAN_SUBJECT = re.compile(r"^\S+[은는](?=\s\S+\s)|(?<![없같많깊높가까])[이가](?=\s)|(?<=[눈입귓]가)가(?=\s)")
_KOREAN_DEED = re.compile(
    r"(?:[^이있없]다|는데|[보하으]며|[보하]고|[보하으지리]면|다가|더니|[을를] \S+하는)[.…\s]*$|[을를에]\s.*있다[.\s]*$"
)
_DESCRIBED_SUBJECT = re.compile(r"[는던은한된진인춘린친운든] [가-힣 ]+, (?!그리고)")
_OPENS_WITH_ITS_SUBJECT = re.compile(
    r"(?:\w+ ){0,3}\w+[는던은한된진인춘린친운든] (?:\w+ )?\w*[^\W데고며면서채후듯], (?!그리고)"
)
_RELATIVE = re.compile(r" \w*[린인은던한준든쓴낸긴] \w+ \w")
_HAS_AN_OBJECT = re.compile(r"\w[을를] ")
_HANDS_OVER = re.compile(r"(?:는데|[으하보들리지치]면|[하보들리지치]자)[.…,]* ")
_OPENING_DEED = re.compile(r"[^,.]*[을를] \S+면[.…]")
_RUNS_ON = re.compile(r"(?:\.\.\.|…) ?(?!where|which|when|as |to )[a-z]|[a-z]+ing\b")


def runs_on(text: str) -> bool:
    """`...into the river.` ends the sentence before it, even across a heading."""
    return bool(_RUNS_ON.match(text))


def drops_its_subject(text: str) -> bool:
    if not has_hangul(text):
        words = [word for word in WORD.findall(text[:40].casefold())[:2] if word not in ("then", "and")]
        return bool(words) and words[0] in grammar().deeds and words[1:] != ["like"]
    if any(cue.name == "everyone" for cue in cues_in(text)) or any(kind == "they" for _, kind in pronouns_in(text)):
        return False
    if _KOREAN_DEED.search(text[-80:]) and not _OPENS_WITH_ITS_SUBJECT.match(text) and not _has_a_subject(text):
        return True
    if (opening := _OPENING_DEED.match(text)) and not _has_a_subject(opening[0]):
        # `문을 나서면.. 보이는 간판` has someone do the first.
        return True
    # Only a person makes a gesture, unless a thing before it or described by it is the subject.
    if text.count(" ") < 2 or _DESCRIBED_SUBJECT.search(text) or not (made := _human_deed(text)):
        return False
    return not _KOREAN_SUBJECT.search(text[: made.start] + " ") and not ENDS_IN_A_NOUN.search(text, made.start)


def goes_on_acting(text: str) -> bool:
    """Whether a sentence so plainly lacks its doer that they may be looked for before the heading."""
    plain = not has_hangul(text) or bool(_HAS_AN_OBJECT.search(text) and not _has_a_subject(text))
    return plain and drops_its_subject(text)


def needs_a_person(text: str) -> bool:
    """Whether it tells of something done to something, as only a person could."""
    return bool(_human_deed(text) and (not has_hangul(text) or _HAS_AN_OBJECT.search(text)))


def goes_on_about_a_thing(last: str, text: str) -> bool:
    """`굴러오는 공. 발밑을 지나간다.`"""
    return "passing" in names.signs().meanings(text) and bool(ENDS_IN_A_NOUN.search(last[-80:]))


def anothers_deed(text: str, named_at: int) -> str | None:
    """The cue of an opening deed that is not the named person's: the blow in `뺨을 때리려는데 고개를 드는 수아`."""
    turn = _HANDS_OVER.search(text, 0, named_at)
    made = turn and _human_deed(text)
    return made.name if turn and made and made.start < turn.start() and not _has_a_subject(text[: turn.end()]) else None


def _has_a_subject(text: str) -> bool:
    """The subject of a relative clause does not count, as in `수아가 그린 그림을 찢는다`."""
    return any(
        each[0][-1] in "은는" or not _RELATIVE.match(text, each.end()) for each in _KOREAN_SUBJECT.finditer(text)
    )


def _human_deed(text: str) -> ActionCue | None:
    return next((cue for cue in cues_in(text) if cue.name in gestures() or cue.name in _HUMAN), None)
