"""What a sentence says that a director acts on, by the words of `directing.toml` and `gestures.toml`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeVar

from scenelab_assets import vocabulary
from scenelab_assets.film.words.gestures import gestures, gestures_of
from scenelab_assets.film.words.inflection import english_forms, korean_forms
from scenelab_assets.film.words.terms import comma_separated, is_quoted
from scenelab_assets.records import Record, gist

Voice = Literal["over", "off", "phone"]
Name = TypeVar("Name", bound=str)

_ENGLISH_WORD = re.compile(r"[a-zé]+")
_ENDS_ANOTHER_WORD = re.compile(r"(?<=[가-힣])(?<![른왼한두양맨뒷앞의])[발손눈입목귀팔배][을를로]")
"""The 발 of `꽃다발을` is no foot."""
_NOT = ("not", "t", "never")
_DEGREES = ("ly", "even", "yet", "quite", "seem", "very", "too", "feel")
_LONGEST_PHRASE = 4
_SHORT_STEM = 2


class _Words(Record):
    denials: list[str]
    endings: list[str]
    whole_words: list[str]
    joiners: str
    adverbs: list[str]
    voices: dict[Voice, list[str]]
    cues: dict[str, list[str]]


_Found = tuple[list[str], int, int]
"""The cues of a phrase, and where it starts and ends."""


class Cue(NamedTuple):
    name: str
    start: int
    end: int


class _Index(NamedTuple):
    english: dict[str, list[str]]
    openers: frozenset[str]
    korean: dict[str, list[str]]
    stems: re.Pattern[str]
    denials: frozenset[str]
    endings: frozenset[str]
    denied: re.Pattern[str]
    voices: dict[str, Voice]
    whole_words: frozenset[str]
    within_a_word: re.Pattern[str]
    adverb: re.Pattern[str]


def _phrases(listed: Iterable[str]) -> list[str]:
    return comma_separated(*map(str.casefold, listed))


def _meanings(words: _Words) -> Iterator[tuple[str, list[str]]]:
    """Each phrase, with the cues that it gives. A gesture's broad cue comes before it."""
    for name, listed in words.cues.items():
        yield from ((phrase, [name]) for phrase in _phrases(listed))
    for name, gesture in gestures().items():
        yield from ((phrase, [*filter(None, [gesture.cue]), name]) for phrase in _phrases(gesture.words))


@cache
def _index() -> _Index:
    words = vocabulary.load("directing", _Words)
    inflected: dict[str, list[str]] = {}
    exact: dict[str, list[str]] = {}
    korean: dict[str, list[str]] = {}
    # Stems are grouped by first syllable, which the regex engine can rule out at once.
    endings: dict[str, set[str]] = {}
    for phrase, names in _meanings(words):
        if _ENGLISH_WORD.search(phrase):
            for form in english_forms(phrase):
                (exact if phrase.startswith("=") else inflected).setdefault(form, []).extend(names)
        else:
            for form in korean_forms(phrase):
                korean.setdefault(form.replace(" ", ""), []).extend(names)
                endings.setdefault(form[0], set()).add(form[1:])
    # An exact form takes the place of an inflected one, but for a gesture, which it can well be too.
    gestured = {form: names for form, names in inflected.items() if names[-1] in gestures()}
    english = inflected | {form: gestured.get(form, []) + names for form, names in exact.items()}
    stems = "|".join(
        re.escape(first) + "(?:" + "|".join(_loosely(end) for end in sorted(ends, key=_longest_first)) + ")"
        for first, ends in endings.items()
    )
    voices = {gist(phrase): voice for voice, listed in words.voices.items() for phrase in _phrases(listed)}
    denials, ends = _phrases(words.denials), _phrases(words.endings)
    after = (_loosely(each) for each in denials + ends if not each.isascii())
    denied = re.compile(r"(?:\w| (?=하|달라))?(?:" + "|".join(after) + ")")
    adverbs = "|".join(map(re.escape, _phrases(words.adverbs)))
    return _Index(
        english,
        frozenset(form.split()[0] for form in english),
        korean,
        re.compile(stems),
        frozenset(denials),
        frozenset(ends),
        denied,
        voices,
        frozenset((*words.whole_words, *gestures())),
        re.compile(f"(?<=[가-힣])(?<![{re.escape(words.joiners)}])"),
        re.compile(rf"(?<=[을를] )(?:(?:\w{{1,4}}(?<!에)[게히]|{adverbs}) )+"),
    )


def _longest_first(ending: str) -> tuple[int, str]:
    return -len(ending.replace(" ", "")), ending


def _loosely(phrase: str) -> str:
    return " *".join(map(re.escape, phrase.split(" ")))


def _found_in(text: str) -> Iterator[_Found]:
    index, words, taken = _index(), list(_ENGLISH_WORD.finditer(text)), 0
    for at, word in enumerate(words):
        if at < taken or word[0] not in index.openers:
            continue
        for end in range(min(len(words), at + _LONGEST_PHRASE), at, -1):
            if names := index.english.get(" ".join(each[0] for each in words[at:end])):
                if not _is_denied(text, words, at, end):
                    yield names, word.start(), words[end - 1].end()
                taken = end
                break
    if not text.isascii():
        yield from _korean_in(text)


def _is_denied(text: str, words: Sequence[re.Match[str]], at: int, end: int) -> bool:
    """As in `never smiles`, `not quite asleep`, `quick-thinking` and `the applause dies`."""
    index, word = _index(), words[at]
    earlier = [each[0] for each in words[max(0, at - 3) : at]]
    before, denial = "".join(earlier[-1:]), [each for each in earlier if not each.endswith(_DEGREES)][-1:]
    gap = text[words[at - 1].end() : word.start()] if at else ""
    if gap == " " and not index.denials.isdisjoint((before, " ".join(earlier[-2:]))):
        return True
    if denial and denial[0] in _NOT and denial[0] != before:
        return True
    if gap == "-" and word[0].endswith("ing") and before != "half":
        return True
    return "the" in (before, word[0]) and any(each[0] in index.endings for each in words[end : end + 1])


def _korean_in(text: str) -> list[_Found]:
    """A phrase that an adverb parts takes the place of what its halves would be alone."""
    found, closed = list(_stems_in(text)), _index().adverb.sub(lambda adverb: " " * len(adverb[0]), text)
    for names, start, end in _stems_in(closed) if closed != text else ():
        gap = closed.find("  ", start, end)
        if gap >= 0 and not any(begins <= start and ends > gap + 1 for _, begins, ends in found):
            found = [each for each in found if not start <= each[1] < end or closed[each[1]] == " "]
            found.append((names, start, end))
    return found


def _stems_in(text: str) -> Iterator[_Found]:
    index, at = _index(), 0
    while stem := index.stems.search(text, at):
        names = index.korean[stem[0].replace(" ", "")]
        if _ENDS_ANOTHER_WORD.match(text, stem.start()):
            at = stem.start() + 1
            continue
        within = len(stem[0]) <= _SHORT_STEM and index.within_a_word.match(text, stem.start())
        denied = index.denied.match(text, stem.end() - stem[0].endswith(("을", "를")))
        if not (denied or (within and names[-1] in index.whole_words)):
            yield names, *stem.span()
        # The 몸 of `자신의 몸을 숨기는` begins a phrase of its own.
        at = stem.start() + 1 if stem[0].startswith("의") and names == ["body"] else stem.end()


@lru_cache(maxsize=1 << 15)
def cues_in(text: str) -> tuple[Cue, ...]:
    """In the order of the text."""
    text = text.lower()
    found = [each for each in _found_in(text) if "nothing" not in each[0] and not is_quoted(text, each[1])]
    cues = (Cue(name, start, end) for names, start, end in found for name in dict.fromkeys(names))
    return tuple(sorted(cues, key=lambda cue: cue.start))


def named_in(texts: Iterable[str]) -> list[str]:
    return [cue.name for text in texts for cue in cues_in(text)]


def first_of(wanted: Iterable[Name], names: Iterable[str]) -> Name | None:
    """The first of `names` that is wanted."""
    choices: dict[str, Name] = {name: name for name in wanted}
    return next((choices[name] for name in names if name in choices), None)


def gesture_in(verb: str) -> str:
    """The gesture that a model or a person means by a word of their own, or nothing."""
    return verb if verb in gestures() else next(iter(gestures_of(named_in([verb]))), "")


def voice_of(note: str) -> Voice | None:
    """How a voice is heard, from an extension or a parenthetical such as `(V.O.)`."""
    voices = _index().voices
    return next((voices[part] for part in map(gist, re.split(r"[(),/]", note)) if part in voices), None)
