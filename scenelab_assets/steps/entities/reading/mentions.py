"""Reading a passage by rule: who each sentence is about."""

from collections.abc import Iterator

from scenelab_assets.film.words import names, sites
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.steps.entities.reading import groups
from scenelab_assets.steps.entities.reading.attention import Attention
from scenelab_assets.steps.entities.reading.groups import Named
from scenelab_assets.steps.entities.reading.offstage import is_elsewhere, rings_off
from scenelab_assets.steps.entities.reading.passage import Involved, Passage, Person
from scenelab_assets.steps.entities.reading.presence import (
    could_act,
    is_hearsay,
    is_here,
    is_lifeless,
    is_missing,
    is_pictured,
    is_there,
    may_be_spoken_of,
    points_back,
    those_there,
)
from scenelab_assets.steps.entities.reading.pronouns import people_of
from scenelab_assets.steps.entities.reading.roles import shows_its_owner
from scenelab_assets.steps.entities.reading.subjects import (
    goes_on_about_a_thing,
)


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
    attention = Attention(passage.people, [each for each in passage.people if _is_meant(each, certain)])
    for sentence, found in zip(passage.sentences, hits, strict=True):
        if sentence.speaker and not sentence.unseen:
            attention.turn_to([sentence.speaker])
        if not sentence.line or sentence.unseen:
            continue
        named = [(hit, meanings[hit.key]) for hit in found if meanings[hit.key] in certain]
        named = [(hit, id_) for hit, id_ in named if not is_hearsay(hit) or attention.has_met(id_) or is_here(hit)]
        named += _called_otherwise(sentence.text, named, attention, certain)
        named = groups.with_groups(sentence.text, named, passage.people, attention, certain, speakers)
        named += groups.by_their_order(sentence.text, people)
        named = [(hit, id_) for hit, id_ in named if not (passage.interior and is_elsewhere(hit, named))]
        named = [(hit, id_) for hit, id_ in named if not (rung and rings_off(hit, id_, passage))]
        named = groups.in_a_car(named, passage)
        missing = [id_ for hit, id_ in named if is_missing(hit)]
        here = [each for each in named if each[1] not in missing]
        of_a_thing = not people and goes_on_about_a_thing(last, sentence.text)
        people = list(dict.fromkeys(id_ for _, id_ in here)) if of_a_thing else people_of(sentence, here, attention)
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
    for hit in names.roles_in(text):
        article = hit.word_before
        if points_back(hit) and not _is_named(hit):
            fitting = [id_ for id_ in attention.individuals() if id_ in attention.all_like(hit.key)]
            found += [(hit, id_) for id_ in fitting[:2] if all(id_ != other for _, other in named)][:1]
        if article == "a" and hit.case == "possessive" and hit.key in names.people().strangers and shows_its_owner(hit):
            # `a man's hand` is that of the one man whom the passage has yet to show.
            like = [id_ for id_ in attention.all_like(hit.key) if id_ in certain]
            found += [(hit, id_) for id_ in like if len(like) == 1 and not attention.has_met(id_)]
        if article not in ("his", "her", "the") or hit.plural or hit.key not in names.people().vague:
            continue
        beside = any(abs(other.start - hit.end) < 3 or other.start <= hit.start < other.end for other, _ in named)
        if not beside and not may_be_spoken_of(hit) and is_there(hit):
            owner = attention.meant_by("he" if article == "his" else "she", []) if article != "the" else []
            others = [id_ for _, id_ in named] + ([] if any(other.start < hit.start for other, _ in named) else owner)
            opposed = hit.key in names.people().counterparts
            like = attention.individuals()[:2] if opposed else attention.all_like(hit.key)
            meant = [id_ for id_ in like if id_ in certain and id_ not in others]
            found += [(hit, id_) for id_ in meant if len(meant) == 1]
    return found


def _is_named(hit: Hit) -> bool:
    """`This man is Otto`."""
    return hit.word_after == "is" and hit.rest[4:5].isupper()


def place_in(passage: Passage) -> str | None:
    """For a text without headings: the first place that its action names."""
    places = (hit for sentence in passage.sentences for hit in sites.place_terms().find(sentence.text))
    return next((hit.written.upper() for hit in places if len(hit.key) > 1), None)
