"""Those of a scene whom one word means together."""

import re
from collections import Counter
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
_THE = re.compile(r"\bthe (?:other |whole |entire |\w+ing )?$", re.IGNORECASE)
Named = list[tuple[Hit, str]]


def with_groups(
    text: str,
    named: Named,
    people: tuple[Person, ...],
    attention: Attention,
    certain: set[str | None],
    speakers: set[str | None],
) -> Named:
    named = named + _by_role(text, named, people, certain)
    named = _as_a_band(text, named, people, speakers)
    named = _as_a_squad(text, named, people, certain)
    named = _as_one_of_them(named, people, attention)
    named += _as_kin(text, named, people, attention, speakers)
    return named + _as_two(text, named, attention)


def _by_role(text: str, named: Named, people: tuple[Person, ...], certain: set[str | None]) -> Named:
    """`형사들` and `the cops` are all of that role who are there, unless the script has them as a crowd."""
    crowds = {hit.word_end for hit, id_ in named for each in people if each.id == id_ and each.build == "crowd"}
    groups = (hit for hit in names.roles_in(text) if hit.word_end not in crowds and is_there(hit))
    return [(hit, each.id) for hit in groups for each in people if each.id in certain and _is_among(each, hit)]


@cache
def _band_terms() -> Terms:
    return Terms(names.people().bands)


def bands_in(text: str) -> list[Hit]:
    """`the gang`, and not `a gang` or `the gang of sailors`."""
    hits = (hit for hit in _band_terms().find(text) if is_there(hit) and hit.word_after != "of")
    return [hit for hit in hits if hit.korean or _THE.search(text, max(0, hit.start - 20), hit.start)]


def _as_a_band(text: str, named: Named, people: tuple[Person, ...], speakers: set[str | None]) -> Named:
    """`the gang` are those of the cast who belong to it, and no crowd of strangers."""
    for hit in bands_in(text) if len(people) > 2 else ():
        kept = (each.id for each in people if hit.key in each.among)
        band = list(dict.fromkeys([*kept, *_of_that_sex(hit.key, people, speakers)]))[:_MOST_TOGETHER]
        others = [(other, id_) for other, id_ in named if other.start != hit.start]
        members = [member for member in band if all(member != id_ for _, id_ in others)]
        # Beside a name, Korean means by it those who have none.
        if len(members) > 1 and not (hit.korean and others):
            named = [*others, *((hit, id_) for id_ in members)]
    return named


def _of_that_sex(word: str, people: tuple[Person, ...], speakers: set[str | None]) -> list[str]:
    """`the girls` are the three or more who speak under a name, where the script keeps the word for nobody."""
    named = (each for each in people if each.id in speakers and not names.is_common(each.name))
    alike = [each.id for each in named if names.sex_of(each.build) == names.people().bands[word]]
    return alike[:_MOST_TOGETHER] if len(alike) > 2 else []


def together(named: Named) -> list[str]:
    """Those whom one word of a sentence means, if there are more than two."""
    start, count = next(iter(Counter(hit.start for hit, _ in named).most_common(1)), (0, 0))
    return [id_ for hit, id_ in named if hit.start == start] if count > 2 else []


def _as_a_squad(text: str, named: Named, people: tuple[Person, ...], certain: set[str | None]) -> Named:
    """`the officers` are OFFICER 1 and OFFICER 2, and `두 형사` the two who are there."""
    individuals = [each for each in people if each.build != "crowd" and each.id in certain]
    for hit in names.roles_in(text):
        counted = not names.people().few.isdisjoint(hit.before[-1:])
        several = counted or (hit.plural and (hit.korean or "the" in hit.before[-2:]))
        if several and hit.key in names.people().squads and is_there(hit):
            squad = [each.id for each in individuals if names.role_word(each.name) == hit.key]
            if len(squad) > 1:
                others = [(other, id_) for other, id_ in named if not other.start <= hit.start < other.end]
                named = [*others, *((hit, id_) for id_ in squad[:_MOST_TOGETHER])]
    return named


def _as_one_of_them(named: Named, people: tuple[Person, ...], attention: Attention) -> Named:
    """Among COP 1 and COP 2, `the cop` is whichever was last on the reader's mind, or is named in brackets."""
    roles = {each.id: role.word for each in people if each.build != "crowd" and (role := names.role_of(each.name))}
    numbered = {each.id for each in people if each.name[-1:].isdigit()}
    found: Named = []
    for hit, id_ in named:
        if roles.get(id_) == hit.key and "the" in hit.before[-2:] and not hit.plural:
            aside = [who for other, who in named if other.start == hit.end + 2 and hit.rest.startswith(" (")]
            alike = [who for who in (*aside, *attention.individuals()) if who in numbered and roles.get(who) == hit.key]
            id_ = alike[0] if alike else id_
        found.append((hit, id_))
    return found


def in_a_car(named: Named, passage: Passage) -> Named:
    """A car has no room for a crowd: there `형사들` are just those who have seats."""
    crowds = {each.id for each in passage.people if each.build == "crowd"}
    setting = Setting(place=passage.place, interior=passage.interior)
    if crowds.isdisjoint(id_ for _, id_ in named) or not is_in_a_car(setting):
        return named
    roles = (role for hit, id_ in named if id_ in crowds for role in names.roles_in(hit.text) if role.plural)
    seated = [
        (role, each.id) for role in roles for each in passage.people if each.id not in crowds and _is_among(each, role)
    ]
    return [*seated, *(each for each in named if each[1] not in crowds)] if seated else named


def _is_among(person: Person, group: Hit) -> bool:
    if builds := names.people().groups.get(group.key + group.ending):
        return person.build in builds and not grammar().prepositions.intersection(group.before[-2:])
    return is_many(group) and names.role_word(person.name) == group.key


@cache
def _kin_terms() -> Terms:
    return Terms([*names.people().pairs, *names.people().households], compounds="all")


def _as_kin(
    text: str, named: Named, people: tuple[Person, ...], attention: Attention, speakers: set[str | None]
) -> Named:
    """`the brothers` are the last two men, and `the family` all who are not there in some role."""
    found: Named = []
    for hit in _kin_terms().find(text):
        definite = hit.korean or hit.word_before == "the"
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
    return not numbered and person.is_one_person and (not role or role.build != "adult")


def by_their_order(text: str, before: list[str]) -> Named:
    """`the former` and `the latter` of those whom the sentence before named."""
    signs = names.signs().find(text) if len(before) == 2 else []
    alone = ((meaning, hit) for meaning, hit in signs if not names.role_of(hit.word_after))
    return [(hit, before[meaning == "latter"]) for meaning, hit in alone if meaning in ("former", "latter")]


@cache
def _twos() -> tuple[Terms, dict[str, names.Sex]]:
    return Terms(names.people().twos), {gist(words): sex for words, sex in names.people().twos.items()}


def _as_two(text: str, named: Named, attention: Attention) -> Named:
    """`the two men` are the last two who may be men."""
    terms, sexes = _twos()
    found: Named = []
    for hit in terms.find(text):
        if (hit.korean or hit.word_before == "the") and all(other.start != hit.start for other, _ in named):
            found += [(hit, id_) for id_ in attention.individuals(sexes[hit.key])[:2]]
    return found
