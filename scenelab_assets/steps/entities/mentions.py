"""Reading a passage by rule: who each sentence is about."""

import re
from collections.abc import Iterator
from itertools import islice

from scenelab_assets.film.words import names, sites
from scenelab_assets.film.words.cues import cues_in, named_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import Pronoun, determiners, grammar, pronouns_in
from scenelab_assets.film.words.terms import HANGUL, WORD, Hit, Terms, is_adnominal, is_one_of
from scenelab_assets.steps.entities.passage import Involved, Passage, Person, Sentence, fits
from scenelab_assets.steps.entities.things import names_a_vehicle

_SPAN = 12
_HUMAN = ("takes", "works", "drops", "gives", "phones", "sits", "kneels")
_KOREAN_SUBJECT = re.compile(r"^\S+[은는](?=\s\S+\s)|(?<![없같많깊높가까])[이가](?=\s)")
_KOREAN_DEED = re.compile(
    r"(?:[^이있없]다|는데|[보하으]며|[보하]고|[보하으지리]면|다가|더니)[.…\s]*$|[을를에]\s.*있다[.\s]*$"
)

_ENDS_IN_A_NOUN = re.compile(r"[는던은한된진] [가-힣 ]*[^다데고며면니서는자을를\W]\W*$")

_ABOUT_ONESELF = re.compile(r"\b(?:with|behind|around|before|in front of) $")
_DESCRIBED_SUBJECT = re.compile(r"[는던은한된진] [가-힣 ]+, ")


class _Attention:
    """Who has been on the reader's mind, the latest first."""

    def __init__(self, people: tuple[Person, ...]) -> None:
        self._people = {person.id: person for person in people}
        self._recent: list[str] = []
        self._leaving: str | None = None

    def turn_to(self, ids: list[str], *, leaves: bool = False) -> None:
        """Whoever has just left drops out of mind once the story is with others."""
        if ids:
            staying = (id_ for id_ in self._recent if id_ != self._leaving)
            self._recent = list(dict.fromkeys([*ids, *staying]))[:_SPAN]
            self._leaving = ids[0] if leaves else None

    def has_met(self, id_: str) -> bool:
        return id_ in self._recent

    def latest(self, besides: list[str]) -> list[str]:
        """Whoever was on it last, or just before them if that one is the object."""
        persons = [id_ for id_ in self._recent if self._people[id_].build not in names.ANIMALS] or self._recent
        return [id_ for id_ in persons[:2] if id_ not in besides][:1]

    def animal(self) -> list[str]:
        return [id_ for id_ in self._recent[:2] if self._people[id_].build in names.ANIMALS][:1]

    def all_like(self, role: str) -> list[str]:
        sex, people = names.sex_of(names.roles()[role]), islice(self._people.values(), _SPAN)
        if names.is_any_animal(role):
            return [each.id for each in people if each.build in names.ANIMALS]
        return [each.id for each in people if sex and names.sex_of(each.build) == sex]

    def might_be(self, id_: str, pronoun: Pronoun) -> bool:
        return pronoun != "they" and fits(self._people[id_], pronoun)

    def meant_by(self, pronoun: Pronoun, besides: list[str]) -> list[str]:
        order = self._recent if besides else dict.fromkeys([*self._recent, *islice(self._people, _SPAN)])
        fitting = [id_ for id_ in order if id_ not in besides and fits(self._people[id_], pronoun)]
        if pronoun in ("they", "them"):
            crowd = fitting and fitting[0] in self._recent and self._people[fitting[0]].build == "crowd"
            return fitting[:1] if crowd else [id_ for id_ in fitting if self._people[id_].build != "crowd"][:2]
        return sorted(fitting, key=lambda id_: self._people[id_].build in names.ANIMALS)[:1]


def involved(passage: Passage) -> Iterator[Involved]:
    meanings = {key: person.id for person in passage.people for key in person.called}
    terms = Terms(meanings)
    hits = [_those_there(terms.find(each.text)) for each in passage.sentences]
    certain = {each.speaker for each in passage.sentences if not each.unseen} | {
        meanings[hit.key]
        for sentence, found in zip(passage.sentences, hits, strict=True)
        for hit in found
        if not sentence.speaker and not hit.hearsay
    }
    # Someone whom no word here names was carried over, for an opening pronoun to mean.
    attention = _Attention(tuple(each for each in passage.people if _is_meant(each, certain)))
    for sentence, found in zip(passage.sentences, hits, strict=True):
        if sentence.speaker and not sentence.unseen:
            attention.turn_to([sentence.speaker])
        if sentence.line and not sentence.unseen:
            named = [(hit, meanings[hit.key]) for hit in found if meanings[hit.key] in certain]
            named = [(hit, id_) for hit, id_ in named if not hit.hearsay or attention.has_met(id_) or _is_here(hit)]
            named += _called_otherwise(sentence.text, named, attention, certain)
            named += _called_together(sentence.text, named, passage.people, certain)
            people = _people_of(sentence, named, attention)
            attention.turn_to(people, leaves=len(people) == 1 and "exits" in named_in([sentence.text]))
            if people:
                yield Involved(line=sentence.line, people=tuple(people))


def _is_here(hit: Hit) -> bool:
    """`It's Ada` brings on someone whom the scene has, as `waits for Ada` does not yet."""
    return hit.case != "object" and hit.before[-1:] != ["for"]


def _is_meant(person: Person, certain: set[str | None]) -> bool:
    return person.id in certain or not (person.called or names.is_voice(person.name))


def _called_otherwise(
    text: str, named: list[tuple[Hit, str]], attention: _Attention, certain: set[str | None]
) -> list[tuple[Hit, str]]:
    """`his father`, `the woman` and `the creature`, where only one of those who are there can be meant."""
    found = []
    for hit in names.role_terms().find(text):
        article = "".join(hit.before[-1:])
        if article not in ("his", "her", "the") or hit.plural or hit.key not in names.people().vague:
            continue
        beside = any(abs(other.start - hit.end) < 3 or other.start <= hit.start < other.end for other, _ in named)
        if not beside and not hit.hearsay and _is_there(hit):
            owner = attention.meant_by("he" if article == "his" else "she", []) if article != "the" else []
            others = [id_ for _, id_ in named] + ([] if any(other.start < hit.start for other, _ in named) else owner)
            meant = [id_ for id_ in attention.all_like(hit.key) if id_ in certain and id_ not in others]
            found += [(hit, id_) for id_ in meant if len(meant) == 1]
    return found


def _called_together(
    text: str, named: list[tuple[Hit, str]], people: tuple[Person, ...], certain: set[str | None]
) -> list[tuple[Hit, str]]:
    """`형사들` and `the cops` are all of that role who are there, unless the script has them as a crowd."""
    crowds = {hit.start for hit, id_ in named for each in people if each.id == id_ and each.build == "crowd"}
    groups = (hit for hit in names.role_terms().find(text) if hit.start not in crowds and _is_there(hit))
    return [(hit, each.id) for hit in groups for each in people if each.id in certain and _is_among(each, hit)]


def _is_among(person: Person, group: Hit) -> bool:
    if builds := names.people().groups.get(group.key + group.ending):
        return person.build in builds and not grammar().prepositions.intersection(group.before[-2:])
    return group.plural and (names.role_of(person.name) or [""])[0] == group.key


def _those_there(hits: list[Hit]) -> list[Hit]:
    """`택시기사 민수` is one person."""
    starts = {hit.start for hit in hits}
    titles = [
        hit for hit in hits if hit.korean and hit.end + 1 in starts and hit.rest[0] == " " and names.role_of(hit.key)
    ]
    return [hit for hit in hits if hit not in titles and _is_there(hit)]


def _is_there(hit: Hit) -> bool:
    if hit.absent or (hit.written[0].islower() and not names.role_of(hit.written)):
        return False
    if hit.case == "possessive":
        is_verb = hit.after[:1] and (
            hit.after[0].endswith("ing") or hit.after[0] in grammar().function_words | grammar().participles
        )
        return bool(is_verb) or any(is_one_of(word, grammar().body) for word in hit.after[:2])
    # In `민수 여동생` only the sister is there, and in `민수 차` only the car.
    return not (
        hit.korean and not hit.ending and hit.after and (_is_kin(hit.after[0]) or names_a_vehicle(hit.after[0]))
    )


def _is_kin(word: str) -> bool:
    return any(names.roles()[hit.key] != "adult" and not hit.plural for hit in names.role_terms().find(word))


def _people_of(sentence: Sentence, named: list[tuple[Hit, str]], attention: _Attention) -> list[str]:
    found = [(not _could_act(hit), hit.start, id_) for hit, id_ in named]
    if sentence.speaker:
        found.append((False, -1, sentence.speaker))
    elif _drops_its_subject(sentence.text) and (not HANGUL.search(sentence.text) or all(late for late, *_ in found)):
        others = [id_ for *_, id_ in found]
        acted_on = [id_ for late, _, id_ in found if late]
        found += [(False, -1, id_) for id_ in attention.latest(acted_on) if id_ not in others]
    if (words := WORD.findall(sentence.text[:20].casefold()))[:1] == ["it"] and grammar().deeds.intersection(
        words[1:2]
    ):
        found += [(False, 0, id_) for id_ in attention.animal()]
    for at, pronoun in pronouns_in(sentence.text):
        earlier = [id_ for _, start, id_ in found if start < at]
        if pronoun in ("he", "she", "they"):
            if earlier and pronoun != "they" and not any(attention.might_be(id_, pronoun) for *_, id_ in found):
                found += [(True, at, id_) for id_ in attention.meant_by(pronoun, earlier)]
            elif not earlier and not _looks_ahead(sentence.text, named, pronoun, attention):
                later = [] if pronoun == "they" or HANGUL.search(sentence.text) else [id_ for *_, id_ in found]
                found += [(False, at, id_) for id_ in attention.meant_by(pronoun, later)]
        elif _is_object(sentence.text, at, pronoun):
            if earlier and attention.might_be(earlier[0], pronoun) and _ABOUT_ONESELF.search(sentence.text, 0, at):
                continue
            found += [(True, at, id_) for id_ in attention.meant_by(pronoun, [id_ for *_, id_ in found])]
        elif not found:
            found += [(False, at, id_) for id_ in attention.meant_by(pronoun, []) if _owns_a_body(sentence.text, at)]
    return list(dict.fromkeys(id_ for *_, id_ in sorted(found)))


def _looks_ahead(text: str, named: list[tuple[Hit, str]], pronoun: Pronoun, attention: _Attention) -> bool:
    """In `As he leaves, Bo sighs`, he is Bo."""
    opens = grammar().subordinators.intersection(WORD.findall(text[:12].casefold())[:1])
    return bool(opens) and any(not hit.before and attention.might_be(id_, pronoun) for hit, id_ in named)


def _could_act(hit: Hit) -> bool:
    if hit.korean and hit.case == "possessive" and hit.before:
        # `날아드는 민수의 주먹` is his doing.
        return is_adnominal(hit.before[-1]) and len(hit.after) == 1
    if hit.korean and not hit.ending and hit.after:
        # Korean drops 의: in `민수 어깨를 친다` the shoulder is his, and the deed is another's.
        owned = hit.after[0].endswith(("을", "를", "에", "로")) and (hit.start or _ENDS_IN_A_NOUN.search(hit.text))
        owns = is_one_of(hit.after[0], grammar().body) or owned
        return not owns
    governing = [word for word in hit.before[-2:] if word not in determiners()][-1:]
    return hit.case == "subject" and grammar().prepositions.isdisjoint(governing)


def _following(text: str, at: int) -> list[str]:
    return Hit("", text, at, at).after[1:]


def _is_object(text: str, at: int, pronoun: Pronoun) -> bool:
    if pronoun != "her" or HANGUL.match(text, at):
        return pronoun in ("him", "her", "them")
    return all(word in grammar().function_words | determiners() for word in _following(text, at)[:1])


def _owns_a_body(text: str, at: int) -> bool:
    return any(is_one_of(word, grammar().body) for word in _following(text, at)[:2])


def _drops_its_subject(text: str) -> bool:
    if HANGUL.search(text):
        if _KOREAN_DEED.search(text[-80:]) and not _KOREAN_SUBJECT.search(text):
            return True
        # Only a person makes a gesture, unless a thing before it or described by it is the subject.
        if text.count(" ") < 2 or _DESCRIBED_SUBJECT.search(text):
            return False
        made = next((cue for cue in cues_in(text) if cue.name in gestures() or cue.name in _HUMAN), None)
        return bool(
            made and not _KOREAN_SUBJECT.search(text[: made.start]) and not _ENDS_IN_A_NOUN.search(text, made.start)
        )
    if re.match(r"[a-z]+ing\b", text):
        return True
    words = [word for word in WORD.findall(text[:40].casefold())[:2] if word not in ("then", "and")]
    return bool(words) and words[0] in grammar().deeds and words[1:] != ["like"]


def place_in(passage: Passage) -> str | None:
    """For a text without headings: the first place that its action names."""
    places = (hit for sentence in passage.sentences for hit in sites.place_terms().find(sentence.text))
    return next((hit.written.upper() for hit in places if len(hit.key) > 1), None)
