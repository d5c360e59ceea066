"""Verbs that move their object: `knocks him down`, `아이를 눕힌다`. The words are in `vocabulary/causatives.toml`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.words.cues import ActionCue
from scenelab_assets.film.words.grammar import either, grammar
from scenelab_assets.film.words.inflection import english_forms, korean_forms
from scenelab_assets.film.words.terms import HANGUL
from scenelab_assets.records import CharacterId, Record
from scenelab_assets.steps.shots.reading.clauses import english, korean
from scenelab_assets.steps.shots.reading.clauses.spans import Span, fits
from scenelab_assets.steps.shots.reading.passages import Person

_OBJECT = r" (?P<object>him|her|them|(?:(?:the|his|her|an?) )?(?:\w{2,3}\. )?\w+(?: \w+)??)"
_KOREAN_OBJECT = re.compile(r"들?이?(?:의? (\w+))?[을를] ")
_A_THING = re.compile(r"[을를] (?:\w+ ){0,2}$")


class _Causative(Record):
    verbs: tuple[str, ...] = ()
    then: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    stems: tuple[str, ...] = ()
    does: tuple[str, ...] = ()
    undergoes: tuple[str, ...] = ()
    to_a_thing: tuple[str, ...] = ()


class Caused(NamedTuple):
    verb: range
    doer: CharacterId | None
    does: tuple[str, ...]
    object: CharacterId | None
    undergoes: tuple[str, ...]


@cache
def _patterns(in_english: bool) -> list[tuple[re.Pattern[str], _Causative]]:
    def pattern(each: _Causative) -> str:
        if not in_english:
            return either(form for stem in each.stems for form in korean_forms(stem)) + "(?!지 않|지 못|지도 않)"
        verbs = either(form for verb in each.verbs for form in english_forms(verb))
        then = rf"(?: \w+ly| halfway| right| back)? {either(each.then)}" if each.then else ""
        return rf"\b{verbs}{_OBJECT}{then}(?![\w'’]| {either(each.unless)}\b)"

    listed = vocabulary.load("causatives", RootModel[dict[str, _Causative]]).root.values()
    return [(re.compile(pattern(each)), each) for each in listed]


def causatives_in(text: str, spans: Sequence[Span], people: Sequence[Person]) -> Iterator[Caused]:
    """What each such verb makes its doer do and its object undergo. `text` is in lower case."""
    in_english = not HANGUL.search(text)
    for pattern, each in _patterns(in_english):
        if found := pattern.search(text):
            doer, object_ = (_in_english if in_english else _in_korean)(found, spans, people)
            if object_:
                yield Caused(range(*found.span()), doer, each.does, object_, each.undergoes)
            elif each.to_a_thing and not in_english and _A_THING.search(text, 0, found.start()):
                yield Caused(range(*found.span()), doer, each.to_a_thing, None, ())


Parties = tuple[CharacterId | None, CharacterId | None]


def _in_english(found: re.Match[str], spans: Sequence[Span], people: Sequence[Person]) -> Parties:
    """The doer and the object of a verb that was found."""
    text, verb = found.string, ActionCue("", found.start(), found.start("object") - 1)
    if english.is_only_threatened(verb, text) or english.is_only_wished(verb, text):
        return None, None
    by_a_thing = english.is_nobodys(verb, spans, text, posture=False, gesture=False)
    doer = None if by_a_thing else next(iter(english.doers_of(verb, spans, text)), None)
    if not (doer or by_a_thing) and len(people) > 1:
        doer = people[0].id
    if found["object"] == "them":
        meant = [each.id for each in people if each.is_crowd]
    elif found["object"] in ("him", "her"):
        fitting = [each.id for each in people if fits(each, "man" if found["object"] == "him" else "woman")]
        earlier = (span.person for span in reversed(spans) if span.end <= verb.start and span.person in fitting)
        meant = [*earlier, *fitting]
    else:
        meant = [span.person for span in spans if found.start("object") < span.end == found.end("object")]
    return doer, next((person for person in meant if person != doer), None)


def _in_korean(found: re.Match[str], spans: Sequence[Span], people: Sequence[Person]) -> Parties:
    text, verb = found.string, ActionCue("", *found.span())
    marked = ((span, _KOREAN_OBJECT.match(text, span.end, verb.start)) for span in spans)
    meant = [span.person for span, it in marked if it and (not it[1] or f"{it[1]}을".startswith(grammar().body))][-1:]
    others = [each.id for each in people if each.id not in meant]
    doer = next((each for each in (*korean.doers_of(verb, spans, text), *others) if each not in meant), None)
    if not (meant or _A_THING.search(text, 0, verb.start)):
        meant = [each for each in others if each != doer]
    return doer, None if korean.is_only_threatened(verb, text) else next(iter(meant), None)
