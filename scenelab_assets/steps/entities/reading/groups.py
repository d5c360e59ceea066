"""Those of a scene whom one word means together."""

from functools import cache

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.records import gist
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.screenplay.scenes import Setting
from scenelab_assets.steps.entities.reading.attention import Attention
from scenelab_assets.steps.entities.reading.passage import Passage, Person
from scenelab_assets.steps.entities.reading.presence import is_there
from scenelab_assets.steps.entities.reading.roles import is_many

_MOST_TOGETHER = 5
Named = list[tuple[Hit, str]]


def by_role(text: str, named: Named, people: tuple[Person, ...], certain: set[str | None]) -> Named:
    """`형사들` and `the cops` are all of that role who are there, unless the script has them as a crowd."""
    crowds = {
        hit.end + len(hit.ending) for hit, id_ in named for each in people if each.id == id_ and each.build == "crowd"
    }
    groups = (hit for hit in names.role_terms().find(text) if hit.end + len(hit.ending) not in crowds and is_there(hit))
    return [(hit, each.id) for hit in groups for each in people if each.id in certain and _is_among(each, hit)]


def in_a_car(named: Named, passage: Passage) -> Named:
    """A car has no room for a crowd: there `형사들` are just those who have seats."""
    crowds = {each.id for each in passage.people if each.build == "crowd"}
    if crowds.isdisjoint(id_ for _, id_ in named) or not is_in_a_car(
        Setting(place=passage.place, interior=passage.interior)
    ):
        return named
    roles = (role for hit, id_ in named if id_ in crowds for role in names.role_terms().find(hit.text) if role.plural)
    seated = [
        (role, each.id) for role in roles for each in passage.people if each.id not in crowds and _is_among(each, role)
    ]
    return [*seated, *(each for each in named if each[1] not in crowds)] if seated else named


def _is_among(person: Person, group: Hit) -> bool:
    if builds := names.people().groups.get(group.key + group.ending):
        return person.build in builds and not grammar().prepositions.intersection(group.before[-2:])
    return is_many(group) and (names.role_of(person.name) or [""])[0] == group.key


@cache
def _kin_terms() -> Terms:
    return Terms([*names.people().pairs, *names.people().households], compounds="all")


def as_kin(
    text: str, named: Named, people: tuple[Person, ...], attention: Attention, speakers: set[str | None]
) -> Named:
    """`the brothers` are the last two men, and `the family` all who are not there in some role."""
    found: Named = []
    for hit in _kin_terms().find(text):
        definite = hit.korean or hit.before[-1:] == ["the"]
        if not definite or hit.absent or hit.case == "possessive" or any(each.end == hit.end for each, _ in named):
            continue
        if hit.key in names.people().pairs:
            kin = {each.id for each in people if _may_be_kin(each)}
            later = [id_ for other, id_ in named if other.start > hit.start]
            earlier = {id_ for other, id_ in named if other.start < hit.start}
            likely = dict.fromkeys([*later, *attention.individuals(names.people().pairs[hit.key] or None)])
            two = [id_ for id_ in likely if id_ in kin - earlier][:2]
            found += [(hit, id_) for id_ in two if len(two) == 2]
        elif not hit.after or hit.ending or hit.after[0].endswith("s") or hit.after[0] in grammar().function_words:
            found += [(hit, each.id) for each in people if each.id in speakers and _may_be_kin(each)][:_MOST_TOGETHER]
    return found


def _may_be_kin(person: Person) -> bool:
    role = names.role_of(person.name)
    numbered = person.name[-1:].isdigit()
    return not numbered and person.build not in ("crowd", *names.ANIMALS) and (not role or role[1] != "adult")


def by_their_order(text: str, before: list[str]) -> Named:
    """`the former` and `the latter` of those whom the sentence before named."""
    signs = names.signs().find(text) if len(before) == 2 else []
    alone = ((meaning, hit) for meaning, hit in signs if not names.role_of("".join(hit.after[:1])))
    return [(hit, before[meaning == "latter"]) for meaning, hit in alone if meaning in ("former", "latter")]


@cache
def _twos() -> tuple[Terms, dict[str, names.Sex]]:
    return Terms(names.people().twos), {gist(words): sex for words, sex in names.people().twos.items()}


def as_two(text: str, named: Named, attention: Attention) -> Named:
    """`the two men` are the last two who may be men."""
    terms, sexes = _twos()
    found: Named = []
    for hit in terms.find(text):
        if (hit.korean or hit.before[-1:] == ["the"]) and all(other.start != hit.start for other, _ in named):
            found += [(hit, id_) for id_ in attention.individuals(sexes[hit.key])[:2]]
    return found
