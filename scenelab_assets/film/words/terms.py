"""Finding known words in a sentence, through English plurals and possessives and Korean particles."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from scenelab_assets.film.words.grammar import Case, grammar, particles
from scenelab_assets.records import gist

Compounds = Literal["none", "with_particle", "all"]

WORD = re.compile(r"[^\W_]+")
HANGUL = re.compile(r"[가-힣]")
_JOINS = frozenset((" ", ". ", ".", "-", "'", "’", " #", "  "))
_PUNCTUATION = re.compile(r"[,;:.!?()]|--|—")
_NEARBY = 48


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
        return bool(HANGUL.search(self.key))

    @property
    def plural(self) -> bool:
        return self.ending.startswith(("들", "s", "es"))

    @property
    def rest(self) -> str:
        return self.text[self.end + len(self.ending) :][:_NEARBY]

    @property
    def case(self) -> Case:
        return "possessive" if self.rest[:1] in ("'", "’") else particles().get(self.ending, "subject")

    @property
    def before(self) -> list[str]:
        """The words just before it, back to any punctuation, in lower case."""
        clause = _PUNCTUATION.split(self.text[max(0, self.start - _NEARBY) : self.start])[-1]
        return WORD.findall(clause.casefold())

    @property
    def _governing(self) -> list[str]:
        """`thinks of his mother` is read as `thinks of Ada` is."""
        before = self.before
        return before[:-1] if before[-1:] in (["his"], ["her"]) and before[-2:-1] != ["for"] else before

    @property
    def after(self) -> list[str]:
        clause = _PUNCTUATION.split(re.sub(r"^['’]s?", "", self.rest, flags=re.IGNORECASE))[0]
        return WORD.findall(clause.casefold())

    @property
    def absent(self) -> bool:
        """Whether it is only thought of, compared to, quoted, or part of another thing's name."""
        words, before = grammar(), self._governing
        if any(" ".join(before[-count:]) in words.absent_after for count in (1, 2)):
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

    @property
    def hearsay(self) -> bool:
        """Whether it may only be spoken of, rung or remembered."""
        words, before = grammar(), self._governing
        return not self.written.isupper() and (
            any(" ".join(before[-count:]) in words.hearsay_after for count in (1, 2))
            or self.ending in words.hearsay_endings
            or any(word.endswith(words.long_past) for word in self.after[:3])
            or any(is_one_of(word, words.hearsay_before) for word in self.after[: 0 if self._acts_in_korean else 1])
        )

    @property
    def _acts_in_korean(self) -> bool:
        """`민수가 전화한다` is of someone here, as `민수가 준 책` is not."""
        verb = "".join(self.after[:1])
        return self.ending in ("이", "가", "은", "는", "이가", "이는") and not is_adnominal(verb)


def is_quoted(text: str, at: int) -> bool:
    earlier = text[max(0, at - 4 * _NEARBY) : at]
    # A notice in angle brackets may have begun in the sentence before.
    if text.endswith(">") and "<" not in text:
        return True
    return bool(earlier.count('"') % 2) or any(
        earlier.rfind(opens) > earlier.rfind(ends) for opens, ends in ("“”", "‘’", "<>")
    )


def is_adnominal(word: str) -> bool:
    """Whether a Korean verb describes the noun after it, which it does when its last syllable ends in ㄴ."""
    return bool(HANGUL.match(word[-1:])) and (ord(word[-1]) - ord("가")) % 28 == 4 and word[-1] not in "면만곤"


class Terms:
    def __init__(self, terms: Iterable[str], *, plurals: bool = False, compounds: Compounds = "none") -> None:
        """With `compounds`, a term of two syllables or more is also found at the end of a Korean word."""
        self._keys = frozenset(filter(None, map(gist, terms)))
        self._beginnings = frozenset(key[:end] for key in self._keys for end in range(1, len(key)))
        self._plurals, self._compounds, self._bare_compounds = plurals, compounds != "none", compounds == "all"

    def find(self, text: str) -> list[Hit]:
        """From left to right, the longest term at each place."""
        words = list(WORD.finditer(text))
        hits: list[Hit] = []
        for at, word in enumerate(words):
            if (not hits or word.start() >= hits[-1].end) and (hit := self._longest(text, words, at)):
                hits.append(hit)
        return hits

    def _longest(self, text: str, words: list[re.Match[str]], at: int) -> Hit | None:
        hit, joined, start = None, "", words[at].start()
        while True:
            word = words[at]
            folded = word[0].casefold()
            for stem, ending in self._stems(folded):
                if joined + stem in self._keys and text[word.end() : word.end() + 2] not in ("'t", "’t"):
                    hit = Hit(joined + stem, text, start, word.end() - len(ending), ending)
                    break
            joined, at = joined + folded, at + 1
            if joined not in self._beginnings or at == len(words) or text[word.end() : words[at].start()] not in _JOINS:
                break
        return hit or (self._in_compound(text, word) if self._compounds and word.start() == start else None)

    def _in_compound(self, text: str, word: re.Match[str]) -> Hit | None:
        for stem, ending in () if word[0].isascii() else self._stems(word[0]):
            # Without a particle it may be the end of a verb: 들어선다 holds no 어선.
            if ending not in ("", "다") or self._bare_compounds:
                for cut in range(max(1, len(stem) - 6), len(stem) - 1):
                    if stem[cut:] in self._keys:
                        return Hit(stem[cut:], text, word.start() + cut, word.end() - len(ending), ending)
        return None

    def _stems(self, word: str) -> Iterator[tuple[str, str]]:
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


class Phrases:
    """Phrases by meaning. English ones are whole words; Korean ones begin a word, and may take any ending."""

    def __init__(self, meanings: dict[str, tuple[str, ...]]) -> None:
        self._meanings = {phrase.casefold(): meaning for meaning in meanings for phrase in meanings[meaning]}
        rests: defaultdict[str, list[str]] = defaultdict(list)
        for phrase in sorted(self._meanings, key=len, reverse=True):
            rests[phrase[:1]].append(re.escape(phrase[1:]) + (r"\b" if phrase.isascii() else ""))
        # By first letter, since `re` tries one alternative after another.
        parts = (f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items())
        self._pattern = re.compile(rf"\b(?:{'|'.join(parts)})")

    def find(self, text: str) -> list[tuple[str, Hit]]:
        folded = text.lower() if len(text.lower()) == len(text) else text
        found = self._pattern.finditer(folded)
        return [(self._meanings[each[0]], Hit(each[0], text, each.start(), each.end())) for each in found]

    def meanings(self, text: str) -> list[str]:
        return list(dict.fromkeys(meaning for meaning, _ in self.find(text)))
