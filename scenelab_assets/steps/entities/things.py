"""Reading a passage by rule: what is handled in it."""

import re
from collections import ChainMap
from collections.abc import Iterator
from functools import cache

from scenelab_assets.film import props
from scenelab_assets.film.sets.features import feature_named
from scenelab_assets.film.words.grammar import determiners, grammar
from scenelab_assets.film.words.handled import nouns_handled
from scenelab_assets.film.words.names import role_terms
from scenelab_assets.film.words.sites import place_terms
from scenelab_assets.film.words.terms import Hit, Terms, is_one_of
from scenelab_assets.records import gist
from scenelab_assets.steps.entities.passage import Handled, Passage

_DWELT_ON = 3
_OWNED_CAR = re.compile(r"([가-힣]{2,4})차")


@cache
def _prop_terms() -> tuple[Terms, dict[str, str]]:
    return Terms(props.nouns(), plurals=True, compounds="with_particle"), {gist(noun): noun for noun in props.nouns()}


def handled(passage: Passage) -> Iterator[Handled]:
    people = {key for person in passage.people for key in person.called}
    unlisted = _unlisted(passage, people)
    terms, strays, nouns = _prop_terms()[0], Terms(unlisted, plurals=True), ChainMap(unlisted, _prop_terms()[1])
    lines: dict[str, dict[str, None]] = {}
    stressed: set[str] = set()
    for sentence in passage.sentences:
        text = _OWNED_CAR.sub(lambda word: f"{word[1]} 차" if word[1] in people else word[0], sentence.text)
        found = _in_order(terms.find(text), strays.find(text) if unlisted else [])
        hits = [hit for hit in found if hit.key not in people and _is_a_thing(hit)]
        for hit, following in zip(hits, [*hits[1:], None], strict=False):
            # `car keys` are keys.
            modifies = following and not hit.ending and following.start == hit.end + 1
            if sentence.line and not modifies and not _fills_another(hit, hits):
                lines.setdefault(hit.key, {})[sentence.line] = None
                if hit.written.isupper() and len(hit.key) > 2:
                    stressed.add(hit.key)
    for key, ids in lines.items():
        # `the ring` is the `wedding ring` of a line nearby.
        fuller = next((other for other in lines if other != key and _is_fuller(nouns[other], nouns[key])), None)
        if fuller:
            lines[fuller].update(ids)
            stressed.update([fuller] if key in stressed else [])
            ids.clear()
    for key, ids in lines.items():
        if ids:
            yield Handled(name=nouns[key], lines=tuple(ids), featured=key in stressed or len(ids) >= _DWELT_ON)


def _unlisted(passage: Passage, people: set[str]) -> dict[str, str]:
    """What is handled here and has no shape, by its `gist`."""
    found = (noun for sentence in passage.sentences if sentence.text for noun in nouns_handled(sentence.text))
    return {gist(noun): noun for noun in found if not props.shape_for(noun) and not _is_no_prop(noun, people)}


def _is_no_prop(noun: str, people: set[str]) -> bool:
    """Whether it is a person, an animal, a place or a part of the set."""
    forms = {noun, noun.removesuffix("s"), noun.removesuffix("이")}
    known = (terms.find(form) for terms in (role_terms(), place_terms()) for form in forms)
    return not people.isdisjoint(forms) or any(known) or bool(feature_named(noun if noun.isascii() else f"{noun}을"))


def _in_order(listed: list[Hit], others: list[Hit]) -> list[Hit]:
    apart = (hit for hit in others if not any(each.start < hit.end and hit.start < each.end for each in listed))
    return sorted((*listed, *apart), key=lambda hit: hit.start)


def _is_fuller(name: str, noun: str) -> bool:
    if noun.isascii():
        return name.endswith(f" {noun}")
    return len(noun) > 1 and name.endswith(noun) and props.shape_for(name) == props.shape_for(noun)


def _fills_another(hit: Hit, hits: list[Hit]) -> bool:
    """A cup of coffee is a cup."""
    return any(hit.text[other.end + len(other.ending) : hit.start] == " of " for other in hits)


def _is_a_thing(hit: Hit) -> bool:
    if hit.absent or "-" in (hit.rest[:1], hit.text[hit.start - 1 : hit.start]) or not props.may_be_a_prop(hit):
        return False
    if hit.korean:
        if any(is_one_of(word, grammar().unseen_things) for word in hit.after[:2]):
            return False
        return len(hit.key) > 1 or hit.ending not in ("다", "는", "도", "가", "") or not hit.after or _drives_by(hit)
    before = hit.before[-3:]
    if hit.plural and before and before[-1] not in determiners():
        # `the phone rings`, but `a bunch of flowers`
        return before[-1] in ("of", "with") or (hit.key not in grammar().also_verbs and len(before) > 1)
    while before and before[-1] not in determiners() and before[-1] not in grammar().function_words:
        before.pop()
    return before[-1] in determiners() | {"of", "with"} if before else hit.key not in grammar().also_verbs


def _drives_by(hit: Hit) -> bool:
    return hit.ending == "가" and names_a_vehicle(hit.key)


def names_a_vehicle(word: str) -> bool:
    terms, nouns = _prop_terms()
    return any(props.is_vehicle(props.nouns()[nouns[hit.key]]) for hit in terms.find(word))
