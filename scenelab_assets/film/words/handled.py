"""The nouns that a sentence puts in someone's hands, whether or not any list knows them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from scenelab_assets import vocabulary
from scenelab_assets.film.words.grammar import determiners, either, grammar, particles
from scenelab_assets.film.words.inflection import english_forms
from scenelab_assets.film.words.terms import is_quoted
from scenelab_assets.records import Record

_TOKEN = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*|[^\sA-Za-z'’]")
_IN_HAND = re.compile(r"\b[Aa]n? (?:[\w-]+ ){1,3}in (?:his |her |one |each )?hands?\b")
_LONGEST_PHRASE = 4
_REACH = 14
"""Tokens, within which a verb has its object."""


class _HandlingWords(Record):
    verbs: tuple[str, ...]
    korean_verbs: tuple[str, ...]
    tool_verbs: tuple[str, ...]
    korean_tool_verbs: tuple[str, ...]
    korean_held: tuple[str, ...]
    measures: frozenset[str]
    korean_measures: tuple[str, ...]
    trailing: frozenset[str]
    endings: tuple[str, ...]
    never: frozenset[str]


@cache
def _words() -> _HandlingWords:
    return vocabulary.load("handled", _HandlingWords)


@cache
def _verbs() -> dict[str, set[str]]:
    """Each form, with the words that complete it: none, or the `up` of `picks up`."""
    verbs: dict[str, set[str]] = {}
    for phrase in _words().verbs:
        for verb, _, particle in (form.partition(" ") for form in english_forms(phrase)):
            verbs.setdefault(verb, set()).add(particle)
    return verbs


@cache
def _korean() -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = _words()
    lists = (words.korean_verbs, words.korean_tool_verbs, words.korean_held, words.korean_measures)
    verbs, tool_verbs, held, measures = map(either, lists)
    counted = rf" ?하나[를만]?| (?:한|두|세|네|몇) ?{measures}[을를]?"
    adverb = r"(?:\w{1,4}(?:에서|에게|한테|에|히|게|레) |\w{1,2}(?<![고며서다어아해는던]) )?"
    as_object = rf"(?:{counted}|들?[을를]) {adverb}{verbs}"
    as_tool = rf"(?<![으대])으?로 (?:\w+[을를] )?{adverb}{tool_verbs}"
    return re.compile(rf"\b(\w{{2,9}}?)(?<![을를])(?:{as_object}|{as_tool})"), re.compile(rf"{held} (\w+)")


@cache
def _tool_verbs() -> frozenset[str]:
    return frozenset(form for verb in _words().tool_verbs for form in english_forms(verb))


def nouns_handled(text: str) -> Iterator[str]:
    """In lower case. None is a part of the body or an idea, but any may be a person or a piece of furniture."""
    found = (*_in_english(text), *(() if text.isascii() else _in_korean(text)))
    return (noun for noun in found if _is_concrete(noun))


def _is_concrete(noun: str) -> bool:
    forms = {noun, noun.removesuffix("s"), noun.removesuffix("es")}
    never = any(form in _words().never or form in grammar().body or form.endswith(_words().endings) for form in forms)
    return not never and noun.isalpha() and len(noun) > (2 if noun.isascii() else 1)


def _in_korean(text: str) -> Iterator[str]:
    objects, held = _korean()
    yield from (found[1].lower() for found in objects.finditer(text) if not is_quoted(text, found.start()))
    for word in (found[1] for found in held.finditer(text)):
        yield from [word[:cut].lower() for cut in range(2, len(word)) if word[cut:] in particles()][:1]


def _in_english(text: str) -> Iterator[str]:
    tokens, verbs = _TOKEN.findall(text), _verbs()
    for at, token in enumerate(tokens):
        completions = verbs.get(token.lower())
        before = tokens[at - 1].lower() if at and completions else ""
        if completions and not _is_a_determiner(before) and before not in ("we", "camera"):
            yield from _object(tokens[at + 1 : at + _REACH], completions)
        elif token == "with" and not _tool_verbs().isdisjoint(each.lower() for each in tokens[max(0, at - 5) : at]):
            yield from _object(tokens[at + 1 : at + _REACH], {""})
    for held in _IN_HAND.finditer(text):
        yield from _object(_TOKEN.findall(held[0]), {""})


def _object(tokens: Sequence[str], completions: set[str]) -> Iterator[str]:
    """The noun that the tokens after a verb lead to: `trowel`, in `(up) (him) a rusty old trowel (out)`."""
    words = [token.lower() for token in tokens]
    start = int(bool(words) and words[0] in completions)
    complete = bool(start) or "" in completions
    given = tokens[start : start + 1] and (words[start] in ("him", "her", "them") or tokens[start].istitle())
    start += bool(given and determiners().intersection(words[start + 1 : start + 2]))
    if not determiners().intersection(words[start : start + 1]):
        return
    end = _end_of_phrase(words, start + 1)
    if words[end : end + 1] == ["of"] and words[end - 1].removesuffix("s") in _words().measures:
        start, end = end, _end_of_phrase(words, end + 1)
    complete = complete or not completions.isdisjoint(words[end : end + 1])
    # After a comma, what went before may be only an adjective: `a sleek, black case`.
    listing = words[end : end + 1] == [","] and end == start + 2 and _may_describe(words[end + 1 : end + 2])
    if complete and not listing and 0 < end - start - 1 <= _LONGEST_PHRASE and not tokens[end - 1].istitle():
        yield from {words[end - 1]} - _words().measures - _words().trailing


def _end_of_phrase(words: Sequence[str], start: int) -> int:
    phrase = list(takewhile(_may_be_in_a_name, words[start:]))
    # `a trowel caked in mud`, `the trowel gingerly`, `the trowel a little higher`
    after = (at for at in range(1, len(phrase)) if _is_a_determiner(phrase[at]))
    del phrase[next(after, len(phrase)) :]
    while len(phrase) > 1 and (phrase[-1].endswith(("ly", "ed", "ing")) or phrase[-1] in _words().trailing):
        phrase.pop()
    return start + len(phrase)


def _is_a_determiner(word: str) -> bool:
    """The `s` of a possessive is listed as one, but is not one here."""
    return word != "s" and word in determiners()


def _may_be_in_a_name(word: str) -> bool:
    return word[0].isalpha() and word not in grammar().function_words and word not in grammar().prepositions


def _may_describe(words: Sequence[str]) -> bool:
    return any(
        _may_be_in_a_name(word) and word not in determiners() and not word.endswith(("s", "ing")) for word in words
    )
