"""Whom a sentence is about, once its pronouns and its unsaid subject are added to its names."""

import re

from scenelab_assets.film.words import names
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import Pronoun, grammar, pronouns_in, small_words
from scenelab_assets.film.words.terms import HANGUL, WORD, Hit, has_hangul, is_one_of
from scenelab_assets.steps.entities.reading.attention import Attention
from scenelab_assets.steps.entities.reading.offstage import is_meanwhile, opens_with_a_clause
from scenelab_assets.steps.entities.reading.passage import ExcerptLine, Named
from scenelab_assets.steps.entities.reading.presence import could_act
from scenelab_assets.steps.entities.reading.subjects import anothers_deed, drops_its_subject, needs_a_person, runs_on

_ABOUT_ONESELF = re.compile(r"\b(?:with|behind|around|before|in front of|we.ve n?ever seen) $")
_Found = list[tuple[bool, int, str]]
"""Whether each is acted on, where they are named, and who they are."""


def people_of(sentence: ExcerptLine, named: Named, attention: Attention) -> list[str]:
    """The doer first."""
    text = sentence.text
    found: _Found = [(not could_act(hit) or is_meanwhile(hit, named), hit.start, id_) for hit, id_ in named]
    found += [(False, -1, sentence.speaker)] if sentence.speaker else _unsaid(text, found, attention)
    for at, pronoun in pronouns_in(text):
        everyone = [id_ for *_, id_ in found]
        earlier = [id_ for _, start, id_ in found if start < at]
        nobody_fits = not any(attention.might_be(id_, pronoun) for id_ in everyone)
        if pronoun in ("he", "she", "they"):
            acted = any(start < at and not late for late, start, _ in found)
            unsettled = not earlier or (len(found) < 2 and not text[at].isascii())
            if earlier and pronoun != "they" and nobody_fits:
                found += [(acted, at, id_) for id_ in attention.meant_by(pronoun, earlier if acted else [])]
            elif unsettled and not _looks_ahead(text, named, pronoun, attention):
                later = [] if pronoun == "they" or has_hangul(text) else everyone
                found += [(False, at, id_) for id_ in attention.meant_by(pronoun, later)]
        elif _is_object(text, at, pronoun):
            own = earlier if _ABOUT_ONESELF.search(text, 0, at) else earlier[: _are_apart(found, at)]
            if not any(attention.might_be(id_, pronoun) for id_ in own):
                found += [(True, at, id_) for id_ in attention.meant_by(pronoun, everyone)]
        elif nobody_fits and _owns_a_body(text, at):
            meant = attention.meant_by(pronoun, everyone)
            found += [(bool(everyone), at, id_) for id_ in meant if not everyone or attention.has_met(id_)]
    return list(dict.fromkeys(id_ for *_, id_ in sorted(found)))


def _are_apart(found: _Found, at: int) -> bool:
    """Whether two people are named before `at`, by two words and not by one word for a group."""
    earlier = [(start, id_) for _, start, id_ in found if start < at]
    return len({start for start, _ in earlier}) > 1 and len({id_ for _, id_ in earlier}) > 1


def _unsaid(text: str, found: _Found, attention: Attention) -> _Found:
    """The doer, where the sentence has no word for them."""
    everyone, acted_on = [id_ for *_, id_ in found], [id_ for late, _, id_ in found if late]
    words, stands_by = WORD.findall(text[:20].casefold()), False
    if words[:1] == ["it"] and (grammar().deeds.intersection(words[1:2]) or "darting" in names.signs().meanings(text)):
        meant = attention.animal()
    elif runs_on(text):
        meant = attention.running_on()
    elif drops_its_subject(text) and (not has_hangul(text) or len(acted_on) == len(found)):
        meant = attention.latest(acted_on) or (attention.the_only_other(acted_on) if needs_a_person(text) else [])
    elif deed := anothers_deed(text, min((start for _, start, _ in found), default=0)):
        # `돌아보면 수아가 서 있다` is a picture of her.
        meant, stands_by = attention.latest(everyone), not (deed in gestures() and gestures()[deed].takes_two)
    else:
        meant = []
    return [(stands_by, -1, id_) for id_ in meant if id_ not in everyone]


def _looks_ahead(text: str, named: Named, pronoun: Pronoun, attention: Attention) -> bool:
    """In `As he leaves, Bo sighs`, he is Bo."""
    return opens_with_a_clause(text) and any(not hit.before and attention.might_be(id_, pronoun) for hit, id_ in named)


def _following(text: str, at: int) -> list[str]:
    return Hit("", text, at, at).after[1:]


def _is_object(text: str, at: int, pronoun: Pronoun) -> bool:
    if pronoun != "her" or HANGUL.match(text, at):
        return pronoun in ("him", "her", "them")
    return all(word in small_words() for word in _following(text, at)[:1])


def _owns_a_body(text: str, at: int) -> bool:
    return any(is_one_of(word, grammar().body) for word in _following(text, at)[:2])
