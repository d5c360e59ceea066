"""Finding known words in a sentence, through English plurals and possessives and Korean particles."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from scenelab_assets.film.words.grammar import Case, grammar, particles
from scenelab_assets.records import folded, gist

Compounds = Literal["none", "with_particle", "all"]

WORD = re.compile(r"[^\W_]+")
HANGUL = re.compile(r"[가-힣]")
_JOINS = frozenset((" ", ". ", ".", "-", "'", "’", " #", "  "))
_PUNCTUATION = re.compile(r"[,;:.!?()]|--|—")
_APOSTROPHE_S = re.compile(r"['’]s?", re.IGNORECASE)
_NEARBY = 48


def has_hangul(text: str) -> bool:
    return not text.isascii() and bool(HANGUL.search(text))


def is_one_of(word: str, words: tuple[str, ...]) -> bool:
    """A Korean word counts by its beginning, since endings follow."""
    return word in words if word.isascii() else word.startswith(words)


def comma_separated(*lists: str) -> list[str]:
    """The phrases of a vocabulary's lists, where one string holds several."""
    return [phrase.strip() for each in lists for phrase in each.split(",") if phrase.strip()]


class Hit(NamedTuple):
    key: str
    """The term's `gist`."""
    text: str
    """The whole sentence."""
    start: int
    end: int
    ending: str = ""
    """The particle or plural that follows `end`."""

    @property
    def written(self) -> str:
        return self.text[self.start : self.end]

    @property
    def korean(self) -> bool:
        return has_hangul(self.key)

    @property
    def plural(self) -> bool:
        return self.ending.startswith(("들", "s", "es"))

    @property
    def word_end(self) -> int:
        """Where it ends with its particle or plural."""
        return self.end + len(self.ending)

    @property
    def rest(self) -> str:
        """The text just after it."""
        end = self.word_end
        return self.text[end : end + _NEARBY]

    @property
    def hyphenated(self) -> bool:
        return "-" in (self.rest[:1], self.text[self.start - 1 : self.start])

    def overlaps(self, other: "Hit") -> bool:
        return other.start < self.end and self.start < other.end

    def begins_in(self, other: "Hit") -> bool:
        return other.start <= self.start < other.end

    @property
    def case(self) -> Case:
        return "possessive" if self.rest[:1] in ("'", "’") else particles().get(self.ending, "subject")

    @property
    def before(self) -> list[str]:
        """The words just before it, back to any punctuation, in lower case."""
        return list(_clause(self.text[max(0, self.start - _NEARBY) : self.start], -1))

    @property
    def after(self) -> list[str]:
        """The words just after it, up to any punctuation, in lower case."""
        owns = _APOSTROPHE_S.match(rest := self.rest)
        return list(_clause(rest[owns.end() :] if owns else rest, 0))

    @property
    def word_before(self) -> str:
        return "".join(self.before[-1:])

    @property
    def word_after(self) -> str:
        return "".join(self.after[:1])

    def is_governed_by(self, phrases: frozenset[str]) -> bool:
        """Whether a phrase of one or two words leads up to it. `thinks of his mother` is read as `thinks of Ada`."""
        before = self.before
        if before[-1:] in (["his"], ["her"]) and before[-2:-1] != ["for"]:
            before.pop()
        return " ".join(before[-1:]) in phrases or " ".join(before[-2:]) in phrases

    @property
    def absent(self) -> bool:
        """Whether it is only thought of, compared to, quoted, or part of another thing's name."""
        words = grammar()
        if self.is_governed_by(words.absent_after):
            return True
        if is_quoted(self.text, self.start) and not self.rest.startswith("’"):
            return True
        if not words.nowhere.isdisjoint(self.after[: 1 if self.korean else 2]) and self.case == "subject":
            return True
        if self.korean and self._is_absent_in_korean:
            return True
        modifies = not self.ending or self.case == "possessive"
        return modifies and any(is_one_of(word, words.absent_before) for word in self.after[:1])

    @property
    def _is_absent_in_korean(self) -> bool:
        """As in `버스를 기다리는`, `열쇠가 보이지 않는다` and `민수가 그린 선`."""
        words, following = grammar(), " ".join(self.after[:2])
        if self.ending in ("을", "를", "이를"):
            return following.startswith(words.awaited)
        unseen = self.case == "subject" and following.startswith(words.unseen)
        agent = self.ending in ("이", "가", "이가", "으로", "로")
        return unseen or (agent and f"{following} ".startswith(words.left_behind))


@lru_cache(maxsize=1 << 12)
def _clause(text: str, which: int) -> tuple[str, ...]:
    return tuple(WORD.findall(folded(_PUNCTUATION.split(text)[which])))


def is_quoted(text: str, at: int) -> bool:
    earlier = text[max(0, at - 4 * _NEARBY) : at]
    # A notice in angle brackets may have begun in the sentence before.
    if text.endswith(">") and "<" not in text:
        return True
    last = earlier.rfind
    return earlier.count('"') % 2 == 1 or last("“") > last("”") or last("‘") > last("’") or last("<") > last(">")


def is_adnominal(word: str) -> bool:
    """Whether a Korean verb describes the noun after it, which it does when its last syllable ends in ㄴ."""
    return bool(HANGUL.match(word[-1:])) and (ord(word[-1]) - ord("가")) % 28 == 4 and word[-1] not in "면만곤"


class Terms:
    """Whole words and names, which may have a plural or a particle after them."""

    def __init__(self, terms: Iterable[str], *, plurals: bool = False, compounds: Compounds = "none") -> None:
        """With `compounds`, a term of two syllables or more is also found at the end of a Korean word."""
        self._keys = frozenset(filter(None, map(gist, terms)))
        self._beginnings = frozenset(key[:end] for key in self._keys for end in range(1, len(key)))
        self._prefixes = self._keys | self._beginnings
        self._plurals, self._compounds = plurals, compounds

    @classmethod
    def of_keys(cls, keys: Iterable[str]) -> Self:
        """Terms whose hits can be looked up under these keys, which rules out a key that `gist` would respell."""
        return cls(key for key in keys if gist(key) == key)

    def find(self, text: str) -> list[Hit]:
        """From left to right, the longest term at each place."""
        prefixes, plurals = self._prefixes, self._plurals
        possible = [
            at
            for at, word in enumerate(_folded_words(text))
            if word in prefixes or (plurals and word[-1] == "s") or (not word.isascii() and self._may_be_in(word))
        ]
        words = list(WORD.finditer(text)) if possible else []
        hits: list[Hit] = []
        for at in possible:
            if (not hits or words[at].start() >= hits[-1].end) and (hit := self._longest(text, words, at)):
                hits.append(hit)
        return hits

    def _may_be_in(self, word: str) -> bool:
        """A quick test that rules out most Korean words, without parting them from their particles."""
        if word[0] in self._keys or word[:2] in self._prefixes:
            return True
        return self._compounds != "none" and not self._prefixes.isdisjoint(_inner_pairs(word))

    def _longest(self, text: str, words: list[re.Match[str]], at: int) -> Hit | None:
        hit, joined, start = None, "", words[at].start()
        while True:
            word = words[at]
            lower = folded(word[0])
            for stem, ending in self._stems(lower):
                if joined + stem in self._keys and text[word.end() : word.end() + 2] not in ("'t", "’t"):
                    hit = Hit(joined + stem, text, start, word.end() - len(ending), ending)
                    break
            joined, at = joined + lower, at + 1
            if joined not in self._beginnings or at == len(words) or text[word.end() : words[at].start()] not in _JOINS:
                break
        return hit or (self._in_compound(text, word) if self._compounds != "none" and word.start() == start else None)

    def _in_compound(self, text: str, word: re.Match[str]) -> Hit | None:
        for stem, ending in () if word[0].isascii() else self._stems(word[0]):
            # Without a particle it may be the end of a verb: 들어선다 holds no 어선.
            if ending not in ("", "다") or self._compounds == "all":
                for cut in range(max(1, len(stem) - 6), len(stem) - 1):
                    if stem[cut:] in self._keys:
                        return Hit(stem[cut:], text, word.start() + cut, word.end() - len(ending), ending)
        return None

    def _stems(self, word: str) -> Iterator[tuple[str, str]]:
        """Each way to part a word into a stem and an ending, the longest stem first."""
        yield word, ""
        if not word.isascii():
            known = particles()
            for cut in range(len(word) - 1, max(0, len(word) - 6), -1):
                if word[cut:] in known:
                    yield word[:cut], word[cut:]
        elif self._plurals and word.endswith("s") and len(word) > 1:
            yield word[:-1], "s"
            if word.endswith(("ses", "xes", "hes")):
                yield word[:-2], "es"


@lru_cache(maxsize=1 << 12)
def _folded_words(text: str) -> tuple[str, ...]:
    return tuple(map(folded, WORD.findall(text)))


@lru_cache(maxsize=1 << 13)
def _inner_pairs(word: str) -> tuple[str, ...]:
    """Every two syllables that follow each other, from the second syllable on."""
    return tuple(word[at : at + 2] for at in range(1, len(word) - 1))
