import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities, Fact, Facts
from scenelab_assets.film.words import names
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.records import CharacterId, EntityId, LineId, Prose, Record, gist, scene_of
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.entities.reading.passage import texts_of

_MOST_EVIDENCE = 12
_OWNS = re.compile(r"(?:['’][sS]|의|\b[Hh](?:is|er)) (?:[\w-]+ )?$")
_BESIDE = re.compile(r"(?:,| is| \() ?$")


class Party(Record):
    id: EntityId
    name: str
    thing: bool = False


class Testimony(Record):
    line: LineId
    text: Prose


class Dossier(Record):
    about: CharacterId
    parties: tuple[Party, ...]
    evidence: tuple[Testimony, ...]


class Tie(Record):
    kind: Literal["kinship", "ownership", "part_of"]
    other: EntityId
    label: Prose
    """What the other is to them: `mother`, `ring`."""
    evidence: tuple[LineId, ...]


class Ties(Record):
    ties: tuple[Tie, ...]


class _KinWords(Record):
    kin: dict[str, tuple[str, ...]]


@cache
def _kin() -> tuple[Terms, dict[str, str]]:
    labels = {
        gist(word): label for label, words in vocabulary.load("relations", _KinWords).kin.items() for word in words
    }
    return Terms(labels), labels


def _owned(hit: Hit) -> re.Match[str] | None:
    return _OWNS.search(hit.text, max(0, hit.start - 24), hit.start)


@text_step(answer=Ties)
def entity_relation(scene_segment: Scenes, entity_extractor: Entities) -> Iterator[Item[Dossier]]:
    """Record who is kin to whom and who owns what, with the lines that say so."""
    entities, texts = entity_extractor, texts_of(scene_segment)
    cast = {
        form: each.id
        for each in entities.characters.values()
        if not names.is_common(each.name)
        for form in names.keys_of(each.name, *each.aliases)
    }
    terms = Terms.of_keys(cast)
    evidence: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for id_, found in entities.lines.items():
        if found.speaker:
            continue
        things = [prop for prop in found.props if entities.props[prop].key]
        words = Terms(entities.props[prop].name for prop in things).find(texts[id_]) if things else []
        kin = _kin()[0].find(texts[id_])
        if kin or any(map(_owned, words)):
            named = [cast[hit.key] for hit in terms.find(texts[id_]) if not hit.written.islower()]
            people = list(dict.fromkeys([*found.characters, *named]))
            for person in people if len(people) > 1 or things else ():
                evidence[person][id_] = [*people, *things]
    for person, lines in evidence.items():
        kept = list(lines)[:_MOST_EVIDENCE]
        parties = dict.fromkeys(party for id_ in kept for party in lines[id_])
        dossier = Dossier(
            about=person,
            parties=tuple(Party(id=id_, name=entities.name_of(id_), thing=id_ in entities.props) for id_ in parties),
            evidence=tuple(Testimony(line=id_, text=texts[id_]) for id_ in kept),
        )
        yield Item(person, dossier, scenes=tuple(dict.fromkeys(map(scene_of, kept))))


@entity_relation.offline
def by_possessives(dossier: Dossier) -> Ties:
    """`ANN, Bo's mother`, `Bo's mother ANN`, `보라의 엄마 안나`, `Bo's ring`, `Bo holds his ring`."""
    parties = {form: each for each in dossier.parties for form in names.keys_of(each.name)}
    terms, found = Terms.of_keys(parties), defaultdict(list)
    for testimony in dossier.evidence:
        hits = terms.find(testimony.text)
        people = [hit for hit in hits if not parties[hit.key].thing]
        for hit in (*(hit for hit in hits if parties[hit.key].thing), *_kin()[0].find(testimony.text)):
            owner = _owner(hit, people)
            if not owner or parties[owner.key].id != dossier.about:
                continue
            if hit in hits and parties[hit.key].thing:
                found["ownership", parties[hit.key].id, parties[hit.key].name].append(testimony.line)
            elif (other := _relative(hit, owner, people)) and parties[other.key].id != dossier.about:
                found["kinship", parties[other.key].id, _kin()[1][hit.key]].append(testimony.line)
    ties = (
        Tie.model_validate({"kind": kind, "other": other, "label": label, "evidence": tuple(dict.fromkeys(lines))})
        for (kind, other, label), lines in found.items()
    )
    return Ties(ties=tuple(ties))


def _owner(hit: Hit, people: list[Hit]) -> Hit | None:
    owned = _owned(hit)
    earlier = [person for person in people if owned and person.end <= owned.start()]
    if not owned or not earlier:
        return None
    if owned[0][0] in "hH":
        return earlier[0] if len(earlier) == 1 else None
    return earlier[-1] if owned.start() - earlier[-1].end <= 1 else None


def _relative(kin: Hit, owner: Hit, people: list[Hit]) -> Hit | None:
    for person in people:
        follows = kin.text[kin.end : person.start] in (" ", ", ", "인 ")
        if follows or (person.end < owner.start and _BESIDE.fullmatch(kin.text, person.end, owner.start)):
            return person
    return None


@entity_relation.check
def has_evidence(dossier: Dossier, answer: Ties) -> None:
    for tie in answer.ties:
        if tie.other == dossier.about or not tie.evidence:
            raise BadAnswer("each tie is with another party, and has at least one line of evidence")


@entity_relation.collect
def as_facts(answers: Answers[Dossier, Ties], entity_extractor: Entities) -> Facts:
    told = [
        Fact(kind=tie.kind, participants=(person, tie.other), label=tie.label, evidence=tie.evidence)
        for person, each in answers.items()
        for tie in each.answer.ties
    ]
    ages = [
        Fact(kind="other_age", participants=(each.variant_of, each.id), label=each.name, evidence=each.described_in[:1])
        for each in entity_extractor.characters.values()
        if each.variant_of
    ]
    return Facts(facts=(*told, *ages))
