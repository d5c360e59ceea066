"""Reading a passage by rule: who each sentence is about."""

import re
from collections.abc import Iterator

from scenelab_assets.film.words import names, sites
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import Pronoun, determiners, grammar, pronouns_in
from scenelab_assets.film.words.terms import HANGUL, WORD, Hit, is_one_of
from scenelab_assets.steps.entities.reading import groups
from scenelab_assets.steps.entities.reading.attention import Attention
from scenelab_assets.steps.entities.reading.groups import Named
from scenelab_assets.steps.entities.reading.offstage import is_elsewhere, is_meanwhile, rings_off
from scenelab_assets.steps.entities.reading.passage import Involved, Passage, Person, Sentence
from scenelab_assets.steps.entities.reading.presence import (
    could_act,
    is_hearsay,
    is_here,
    is_lifeless,
    is_missing,
    is_pictured,
    is_there,
    points_back,
    those_there,
)
from scenelab_assets.steps.entities.reading.roles import shows_its_owner
from scenelab_assets.steps.entities.reading.subjects import (
    anothers_deed,
    drops_its_subject,
    goes_on_about_a_thing,
    needs_a_person,
    runs_on,
)

_ABOUT_ONESELF = re.compile(r"\b(?:with|behind|around|before|in front of|we.ve n?ever seen) $")
_Found = list[tuple[bool, int, str]]
"""Whether each is acted on, where they are named, and who they are."""


def involved(passage: Passage) -> Iterator[Involved]:
    meanings = {key: person.id for person in passage.people for key in person.called}
    terms = names.NameTerms(meanings)
    written = [terms.find(each.text) for each in passage.sentences]
    hits = [those_there(found) for found in written]
    speakers = {each.speaker for each in passage.sentences if not each.unseen}
    rung = any(each.unseen for each in passage.sentences)
    certain = speakers | {
        meanings[hit.key]
        for sentence, found in zip(passage.sentences, hits, strict=True)
        for hit in found
        if not sentence.speaker and not is_hearsay(hit)
    }
    certain -= _only_pictured([(hit, meanings[hit.key]) for found in written for hit in found]) - speakers
    people: list[str] = []
    last = ""
    # Someone whom no word here names was carried over, for an opening pronoun to mean.
    attention = Attention(tuple(each for each in passage.people if _is_meant(each, certain)))
    for sentence, found in zip(passage.sentences, hits, strict=True):
        if sentence.speaker and not sentence.unseen:
            attention.turn_to([sentence.speaker])
        if sentence.line and not sentence.unseen:
            named = [(hit, meanings[hit.key]) for hit in found if meanings[hit.key] in certain]
            named = [(hit, id_) for hit, id_ in named if not is_hearsay(hit) or attention.has_met(id_) or is_here(hit)]
            named += _called_otherwise(sentence.text, named, attention, certain)
            named += groups.by_role(sentence.text, named, passage.people, certain)
            named = groups.as_a_band(sentence.text, named, passage.people, speakers)
            named = groups.as_a_squad(sentence.text, named, passage.people, certain)
            named = groups.as_one_of_them(named, passage.people, attention)
            named += groups.as_kin(sentence.text, named, passage.people, attention, speakers)
            named += groups.as_two(sentence.text, named, attention)
            named += groups.by_their_order(sentence.text, people)
            named = [(hit, id_) for hit, id_ in named if not (passage.interior and is_elsewhere(hit, named))]
            named = [(hit, id_) for hit, id_ in named if not (rung and rings_off(hit, id_, passage))]
            named = groups.in_a_car(named, passage)
            missing = [id_ for hit, id_ in named if is_missing(hit)]
            here = [each for each in named if each[1] not in missing]
            of_a_thing = not people and goes_on_about_a_thing(last, sentence.text)
            people = (
                list(dict.fromkeys(id_ for _, id_ in here)) if of_a_thing else _people_of(sentence, here, attention)
            )
            last = sentence.text
            leaves = len(people) == 1 and "exits" in named_in([sentence.text])
            attention.turn_to(_in_mind(people, named), leaves=leaves, together=groups.together(named))
            attention.turn_to(missing)
            if people:
                yield Involved(line=sentence.line, people=tuple(people))


def _only_pictured(named: Named) -> set[str]:
    """Whoever is in a photograph, and does nothing, is looked at and touched in it."""
    pictured = {id_ for hit, id_ in named if is_pictured(hit)}
    return pictured.difference(id_ for hit, id_ in named if id_ in pictured and _is_in_person(hit))


def _is_in_person(hit: Hit) -> bool:
    return is_there(hit) and not is_pictured(hit) and (could_act(hit) or not hit.korean)


def _in_mind(people: list[str], named: Named) -> list[str]:
    """`Bo nudges Ada, who looks up` leaves Ada there, and nobody goes on to think of a corpse as a doer."""
    dwelt_on = [id_ for hit, id_ in named if hit.rest.startswith(", who ") and hit.before]
    dead = {id_ for hit, id_ in named if is_lifeless(hit)}
    # After `아이의 팔을 잡는다` the story does not go on with the 아이.
    last = {id_: hit for hit, id_ in sorted(named, key=lambda each: each[0].start)}
    extras = {
        id_ for id_, hit in last.items() if hit.ending == "의" and hit.key in names.roles() and not could_act(hit)
    }
    return [id_ for id_ in dict.fromkeys([*dwelt_on, *people]) if id_ not in dead | extras]


def _is_meant(person: Person, certain: set[str | None]) -> bool:
    return person.id in certain or bool(person.among) or not (person.called or names.is_voice(person.name))


def _called_otherwise(text: str, named: Named, attention: Attention, certain: set[str | None]) -> Named:
    """`his father`, `the woman` and `the creature`, where only one of those who are there can be meant."""
    found = []
    for hit in names.role_terms().find(text):
        article = "".join(hit.before[-1:])
        if points_back(hit):
            fitting = [id_ for id_ in attention.individuals() if id_ in attention.all_like(hit.key)]
            found += [(hit, id_) for id_ in fitting[:2] if all(id_ != other for _, other in named)][
                : not _is_named(hit)
            ]
        if article == "a" and hit.case == "possessive" and hit.key in names.people().strangers and shows_its_owner(hit):
            # `a man's hand` is that of the one man whom the passage has yet to show.
            like = [id_ for id_ in attention.all_like(hit.key) if id_ in certain]
            found += [(hit, id_) for id_ in like if len(like) == 1 and not attention.has_met(id_)]
        if article not in ("his", "her", "the") or hit.plural or hit.key not in names.people().vague:
            continue
        beside = any(abs(other.start - hit.end) < 3 or other.start <= hit.start < other.end for other, _ in named)
        if not beside and not hit.hearsay and is_there(hit):
            owner = attention.meant_by("he" if article == "his" else "she", []) if article != "the" else []
            others = [id_ for _, id_ in named] + ([] if any(other.start < hit.start for other, _ in named) else owner)
            opposed = hit.key in names.people().counterparts
            like = attention.individuals()[:2] if opposed else attention.all_like(hit.key)
            meant = [id_ for id_ in like if id_ in certain and id_ not in others]
            found += [(hit, id_) for id_ in meant if len(meant) == 1]
    return found


def _is_named(hit: Hit) -> bool:
    """`This man is Otto`."""
    return hit.after[:1] == ["is"] and hit.rest[4:5].isupper()


def _people_of(sentence: Sentence, named: Named, attention: Attention) -> list[str]:
    text = sentence.text
    found: _Found = [(not could_act(hit) or is_meanwhile(hit, named), hit.start, id_) for hit, id_ in named]
    found += [(False, -1, sentence.speaker)] if sentence.speaker else _unsaid(text, found, attention)
    for at, pronoun in pronouns_in(text):
        everyone = [id_ for *_, id_ in found]
        earlier = [id_ for _, start, id_ in found if start < at]
        nobody_fits = not any(attention.might_be(id_, pronoun) for id_ in everyone)
        if pronoun in ("he", "she", "they"):
            acted = any(start < at and not late for late, start, _ in found)
            if earlier and pronoun != "they" and nobody_fits:
                found += [(acted, at, id_) for id_ in attention.meant_by(pronoun, earlier if acted else [])]
            elif (not earlier or (len(found) < 2 and not text[at].isascii())) and not _looks_ahead(
                text, named, pronoun, attention
            ):
                later = [] if pronoun == "they" or HANGUL.search(text) else everyone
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
    """Whether two words before that place name two people, as one word for a group does not."""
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
    elif drops_its_subject(text) and (not HANGUL.search(text) or len(acted_on) == len(found)):
        meant = attention.latest(acted_on) or (attention.the_only_other(acted_on) if needs_a_person(text) else [])
    elif deed := anothers_deed(text, min((start for _, start, _ in found), default=0)):
        # `돌아보면 수아가 서 있다` is a picture of her.
        meant, stands_by = attention.latest(everyone), not (deed in gestures() and gestures()[deed].takes_two)
    else:
        meant = []
    return [(stands_by, -1, id_) for id_ in meant if id_ not in everyone]


def _looks_ahead(text: str, named: Named, pronoun: Pronoun, attention: Attention) -> bool:
    """In `As he leaves, Bo sighs`, he is Bo."""
    opens = grammar().subordinators.intersection(WORD.findall(text[:12].casefold())[:1])
    return bool(opens) and any(not hit.before and attention.might_be(id_, pronoun) for hit, id_ in named)


def _following(text: str, at: int) -> list[str]:
    return Hit("", text, at, at).after[1:]


def _is_object(text: str, at: int, pronoun: Pronoun) -> bool:
    if pronoun != "her" or HANGUL.match(text, at):
        return pronoun in ("him", "her", "them")
    return all(word in grammar().function_words | determiners() for word in _following(text, at)[:1])


def _owns_a_body(text: str, at: int) -> bool:
    return any(is_one_of(word, grammar().body) for word in _following(text, at)[:2])


def place_in(passage: Passage) -> str | None:
    """For a text without headings: the first place that its action names."""
    places = (hit for sentence in passage.sentences for hit in sites.place_terms().find(sentence.text))
    return next((hit.written.upper() for hit in places if len(hit.key) > 1), None)
