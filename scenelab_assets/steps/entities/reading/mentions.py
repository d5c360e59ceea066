"""Reading a passage by rule: who each sentence is about."""

from collections.abc import Iterator

from scenelab_assets.film.words import names, sites
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.steps.entities.reading.attention import Attention
from scenelab_assets.steps.entities.reading.groups import Groups, by_their_order, together
from scenelab_assets.steps.entities.reading.offstage import is_elsewhere, rings_off
from scenelab_assets.steps.entities.reading.passage import Candidate, Excerpt, ExcerptLine, Involved, Named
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
from scenelab_assets.steps.entities.reading.subjects import goes_on_about_a_thing


def involved(passage: Excerpt) -> Iterator[Involved]:
    meanings = {key: person.id for person in passage.people for key in person.called}
    terms = names.NameTerms.of_keys(meanings)
    written = [terms.find(each.text) for each in passage.sentences]
    there = [[(hit, meanings[hit.key]) for hit in those_there(hits)] for hits in written]
    in_action = (
        each for sentence, named in zip(passage.sentences, there, strict=True) if not sentence.speaker for each in named
    )
    shown = {id_ for hit, id_ in in_action if not is_hearsay(hit)}
    shown -= _only_pictured([(hit, meanings[hit.key]) for hits in written for hit in hits])
    reader = _MentionReader(passage, shown | passage.seen_speakers())
    for sentence, named in zip(passage.sentences, there, strict=True):
        if not sentence.unseen and (people := reader.read(sentence, named)) and sentence.line:
            yield Involved(line=sentence.line, people=tuple(people))


class _MentionReader:
    """Takes a passage's sentences in order."""

    def __init__(self, passage: Excerpt, certain: set[str]) -> None:
        """`certain` are those whom the passage shows to be there."""
        self._passage, self._certain = passage, certain
        self._attention = Attention(passage.people, [each for each in passage.people if _is_meant(each, certain)])
        self._groups = Groups(passage, certain, self._attention)
        self._has_a_voice = any(each.unseen for each in passage.sentences)
        self._last_text, self._last_people = "", list[str]()

    def read(self, sentence: ExcerptLine, named: Named) -> list[str]:
        """Whom the sentence is about, the doer first."""
        if sentence.speaker:
            self._attention.turn_to([sentence.speaker])
        if not sentence.line:
            return []
        named = self._meant(sentence.text, named)
        missing = [id_ for hit, id_ in named if is_missing(hit)]
        here = [(hit, id_) for hit, id_ in named if id_ not in missing]
        if not self._last_people and goes_on_about_a_thing(self._last_text, sentence.text):
            people = list(dict.fromkeys(id_ for _, id_ in here))
        else:
            people = people_of(sentence, here, self._attention)
        leaves = len(people) == 1 and "exits" in named_in([sentence.text])
        self._attention.turn_to(_in_mind(people, named), leaves=leaves, together=together(named))
        self._attention.turn_to(missing)
        self._last_text, self._last_people = sentence.text, people
        return people

    def _meant(self, text: str, named: Named) -> Named:
        """Without the names of people who are elsewhere, and with the other words for people who are here."""
        passage, has_met = self._passage, self._attention.has_met
        named = [(hit, id_) for hit, id_ in named if id_ in self._certain]
        named = [(hit, id_) for hit, id_ in named if has_met(id_) or not is_hearsay(hit) or is_here(hit)]
        named += [(hit, id_) for hit in names.roles_in(text) for id_ in self._called_so(hit, named)]
        named = self._groups.added_to(named, text) + by_their_order(text, self._last_people)
        named = [(hit, id_) for hit, id_ in named if not (passage.interior and is_elsewhere(hit, named))]
        named = [(hit, id_) for hit, id_ in named if not (self._has_a_voice and rings_off(hit, id_, passage))]
        return self._groups.seated(named)

    def _called_so(self, role: Hit, named: Named) -> list[str]:
        """`his father`, `the woman` and `the creature`, where only one of those who are there can be meant."""
        attention, known, article = self._attention, names.people(), role.word_before
        if points_back(role) and not _is_named(role):
            fitting = [id_ for id_ in attention.individuals() if id_ in attention.all_like(role.key)]
            return [id_ for id_ in fitting[:2] if all(id_ != other for _, other in named)][:1]
        if article == "a" and role.case == "possessive" and role.key in known.strangers and shows_its_owner(role):
            # `a man's hand` is that of the one man whom the passage has yet to show.
            like = [id_ for id_ in attention.all_like(role.key) if id_ in self._certain]
            return like if len(like) == 1 and not attention.has_met(like[0]) else []
        if article not in ("his", "her", "the") or role.plural or role.key not in known.vague:
            return []
        beside = any(abs(other.start - role.end) < 3 or role.begins_in(other) for other, _ in named)
        if beside or may_be_spoken_of(role) or not is_there(role):
            return []
        owner = attention.meant_by("he" if article == "his" else "she", []) if article != "the" else []
        others = [id_ for _, id_ in named] + ([] if any(other.start < role.start for other, _ in named) else owner)
        like = attention.individuals()[:2] if role.key in known.counterparts else attention.all_like(role.key)
        meant = [id_ for id_ in like if id_ in self._certain and id_ not in others]
        return meant if len(meant) == 1 else []


def _only_pictured(named: Named) -> set[str]:
    """The people whom a passage has in a photograph, and never in person."""
    pictured = {id_ for hit, id_ in named if is_pictured(hit)}
    return pictured.difference(id_ for hit, id_ in named if id_ in pictured and _is_in_person(hit))


def _is_in_person(hit: Hit) -> bool:
    return is_there(hit) and not is_pictured(hit) and (could_act(hit) or not hit.korean)


def _in_mind(people: list[str], named: Named) -> list[str]:
    """Whom a sentence leaves on the reader's mind: Ada first, after `Bo nudges Ada, who looks up`; never a corpse."""
    dwelt_on = [id_ for hit, id_ in named if hit.rest.startswith(", who ") and hit.before]
    dead = {id_ for hit, id_ in named if is_lifeless(hit)}
    # After `아이의 팔을 잡는다` the story does not go on with the 아이.
    last = {id_: hit for hit, id_ in sorted(named, key=lambda each: each[0].start)}
    extras = {
        id_ for id_, hit in last.items() if hit.ending == "의" and hit.key in names.roles() and not could_act(hit)
    }
    return [id_ for id_ in dict.fromkeys([*dwelt_on, *people]) if id_ not in dead | extras]


def _is_meant(person: Candidate, certain: set[str]) -> bool:
    """Someone whom no word of the passage names was carried over, for an opening pronoun to mean."""
    return person.id in certain or bool(person.among) or not (person.called or names.is_voice(person.name))


def _is_named(hit: Hit) -> bool:
    """`This man is Otto`."""
    return hit.word_after == "is" and hit.rest[4:5].isupper()


def place_in(passage: Excerpt) -> str | None:
    """For a text without headings: the first place that its action names."""
    places = (hit for sentence in passage.sentences for hit in sites.place_terms().find(sentence.text))
    return next((hit.written.upper() for hit in places if len(hit.key) > 1), None)
