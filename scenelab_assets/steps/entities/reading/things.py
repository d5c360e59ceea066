"""Reading a passage by rule: what is handled in it."""

import re
from collections import ChainMap
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from scenelab_assets.film import prop_mentions, props
from scenelab_assets.film.sets.features import feature_named, features_in
from scenelab_assets.film.words.grammar import determiners, grammar, small_words
from scenelab_assets.film.words.handled import nouns_handled
from scenelab_assets.film.words.names import roles_in
from scenelab_assets.film.words.sites import place_terms
from scenelab_assets.film.words.terms import Hit, Terms, is_one_of
from scenelab_assets.records import gist
from scenelab_assets.steps.entities.reading.passage import Excerpt, ExcerptLine, Handled

_DWELT_ON = 3
"""A prop that so many lines name is featured."""
_OWNED_CAR = re.compile(r"([가-힣]{2,4})차")


@cache
def _prop_terms() -> tuple[Terms, dict[str, str]]:
    terms = Terms([*props.nouns(), *prop_mentions.lookalikes()], plurals=True, compounds="all")
    return terms, {gist(noun): noun for noun in props.nouns()}


def handled(passage: Excerpt) -> Iterator[Handled]:
    people = {key for person in passage.people for key in person.called}
    sentences = [each for each in passage.sentences if each.text]
    in_hand = [set(nouns_handled(each.text)) for each in sentences]
    unlisted = {gist(noun): noun for each in in_hand for noun in sorted(each) if _is_unlisted(noun, people)}
    terms, strays, nouns = _prop_terms()[0], Terms(unlisted, plurals=True), ChainMap(unlisted, _prop_terms()[1])
    lines: dict[str, dict[str, None]] = {}
    stressed: set[str] = set()
    for (sentence, following), objects in zip(pairwise([*sentences, ExcerptLine()]), in_hand, strict=True):
        text = _OWNED_CAR.sub(lambda word: f"{word[1]} 차" if word[1] in people else word[0], sentence.text)
        found = _in_order(terms.find(text), strays.find(text) if unlisted else [])
        hits = [hit for hit in found if hit.key in nouns and hit.key not in people]
        for hit in _props_among(hits, objects, following.text) if hits and sentence.line else ():
            lines.setdefault(hit.key, {})[sentence.line or ""] = None
            if hit.written.isupper() and len(hit.key) > 2:
                stressed.add(hit.key)
    if "car" in lines and _is_at_a_fairground([each.text for each in sentences]):
        del lines["car"]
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


def _props_among(hits: list[Hit], in_hand: set[str], following: str) -> list[Hit]:
    """`in_hand` are the nouns that their sentence puts in someone's hands, and `following` is the next sentence."""
    hits = [hit for hit in hits if _is_among(hit, in_hand) or _is_a_thing(hit)]
    taken = len(hits) == 1 and len(hits[0].key) > 1 and following and prop_mentions.takes_it_up(following)
    sure = [hit for hit in hits if taken or _is_among(hit, in_hand) or prop_mentions.may_be_a_prop(hit)]
    return _heads([hit for hit in hits if hit in sure or _is_listed_with(hit, sure)])


def _is_at_a_fairground(texts: list[str]) -> bool:
    """Where `cars` are those of a ride."""
    return any(" cars" in text for text in texts) and any("ride" in features_in(text) for text in texts)


def _is_unlisted(noun: str, people: set[str]) -> bool:
    """Whether it has no shape, and is no person, animal, place or part of the set."""
    forms = {noun, noun.removesuffix("s"), noun.removesuffix("이")}
    if props.shape_for(noun) or not people.isdisjoint(forms) or feature_named(noun if noun.isascii() else f"{noun}을"):
        return False
    return not any(roles_in(form) or place_terms().find(form) for form in forms)


def _is_among(hit: Hit, objects: set[str]) -> bool:
    return not objects.isdisjoint((hit.key, hit.key + hit.ending)) and not hit.absent


def _is_listed_with(hit: Hit, sure: list[Hit]) -> bool:
    """The 모델 of `모델과 도면` is a thing, as the 도면 is."""
    return len(hit.key) > 1 and hit.ending in ("와", "과") and any(each.start == hit.end + 2 for each in sure)


def _heads(hits: list[Hit]) -> list[Hit]:
    """`car keys` are keys, and `사과와 귤 상자` is a box."""
    modifiers: set[Hit] = set()
    for hit, following in reversed(list(pairwise(hits))):
        joined = hit.ending in ("와", "과") and following in modifiers and _shape(hit) == _shape(following)
        if following.start == hit.word_end + 1 and (joined or not hit.ending):
            modifiers.add(hit)
    return [hit for hit in hits if hit not in modifiers and not _fills_another(hit, hits)]


def _shape(hit: Hit) -> str | None:
    return props.shape_for(hit.written)


def _in_order(listed: list[Hit], others: list[Hit]) -> list[Hit]:
    apart = (hit for hit in others if not any(map(hit.overlaps, listed)))
    return sorted((*listed, *apart), key=lambda hit: hit.start)


def _is_fuller(name: str, noun: str) -> bool:
    if noun.isascii():
        return name.endswith(f" {noun}")
    return len(noun) > 1 and name.endswith(noun) and props.shape_for(name) == props.shape_for(noun)


def _fills_another(hit: Hit, hits: list[Hit]) -> bool:
    """A cup of coffee is a cup."""
    return any(hit.text[other.word_end : hit.start] == " of " for other in hits)


def _is_a_thing(hit: Hit) -> bool:
    if hit.absent or prop_mentions.may_end_a_verb(hit) or hit.hyphenated:
        return False
    if hit.korean:
        if any(is_one_of(word, grammar().unseen_things) for word in hit.after[:2]):
            return False
        bare = hit.ending in ("다", "는", "도", "가", "") and hit.after
        return len(hit.key) > 1 or not bare or _drives_by(hit) or prop_mentions.is_handled(hit)
    before = hit.before[-3:]
    if hit.text.endswith(("s’ ", "S’ ", "s' ", "S' "), 0, hit.start) or (
        hit.plural and prop_mentions.is_just_handled(hit)
    ):
        return True
    if hit.plural and before and before[-1] not in determiners():
        # `the phone rings`, but `a bunch of flowers`
        return before[-1] in ("of", "with") or (hit.key not in grammar().also_verbs and len(before) > 1)
    while before and before[-1] not in small_words():
        before.pop()
    return before[-1] in (*determiners(), "of", "with") if before else hit.key not in grammar().also_verbs


def _drives_by(hit: Hit) -> bool:
    return hit.ending == "가" and names_a_vehicle(hit.key)


def names_a_vehicle(word: str) -> bool:
    terms, nouns = _prop_terms()
    keys = (hit.key for hit in terms.find(word) if hit.key in nouns and not prop_mentions.may_end_a_verb(hit))
    return any(props.is_vehicle(props.nouns()[nouns[key]]) for key in keys)
