"""Those of a scene whom one word means together."""

import re
from functools import cache

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.records import gist
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.screenplay.scenes import SceneSetting
from scenelab_assets.steps.entities.reading.attention import Attention
from scenelab_assets.steps.entities.reading.passage import Candidate, Excerpt, Named
from scenelab_assets.steps.entities.reading.presence import is_there
from scenelab_assets.steps.entities.reading.roles import is_many

_MOST_TOGETHER = 5
_THE = re.compile(r"\bthe (?:other |whole |entire |\w+ing )?$", re.IGNORECASE)


@cache
def _band_terms() -> Terms:
    return Terms(names.people().bands)


@cache
def _kin_terms() -> Terms:
    return Terms([*names.people().pairs, *names.people().households], compounds="all")


@cache
def _twos() -> tuple[Terms, dict[str, names.Sex]]:
    return Terms(names.people().twos), {gist(words): sex for words, sex in names.people().twos.items()}


class Groups:
    def __init__(self, passage: Excerpt, certain: set[str], attention: Attention) -> None:
        """`certain` are those whom the passage shows to be there."""
        self._people, self._attention = passage.people, attention
        self._setting = SceneSetting(place=passage.place, interior=passage.interior)
        self._certain = [each for each in passage.people if each.id in certain]
        speakers = passage.seen_speakers()
        self._speakers = [each for each in passage.people if each.id in speakers]
        self._crowds = {each.id for each in passage.people if each.is_a_crowd}

    def added_to(self, named: Named, text: str) -> Named:
        """A sentence's names, and the members of each group that it has a word for."""
        named = named + self._by_role(text, named)
        named = self._as_a_squad(text, self._as_a_band(text, named))
        named = [(hit, self._which_of_them(hit, id_, named)) for hit, id_ in named]
        named += self._as_kin(text, named)
        return named + self._as_two(text, named)

    def seated(self, named: Named) -> Named:
        """A car has no room for a crowd: there `형사들` are just those who have seats."""
        crowds = [hit for hit, id_ in named if id_ in self._crowds]
        if not crowds or not is_in_a_car(self._setting):
            return named
        roles = (role for hit in crowds for role in names.roles_in(hit.text) if role.plural)
        seated = [
            (role, each.id) for role in roles for each in self._people if not each.is_a_crowd and _is_among(each, role)
        ]
        return [*seated, *((hit, id_) for hit, id_ in named if id_ not in self._crowds)] if seated else named

    def _by_role(self, text: str, named: Named) -> Named:
        """`형사들` and `the cops` are all of that role who are there, unless the script has them as a crowd."""
        crowds = {hit.word_end for hit, id_ in named if id_ in self._crowds}
        groups = (hit for hit in names.roles_in(text) if hit.word_end not in crowds)
        return [(hit, each.id) for hit in groups for each in self._certain if _is_among(each, hit) and is_there(hit)]

    def _as_a_band(self, text: str, named: Named) -> Named:
        """`the gang` are those of the cast who belong to it, and no crowd of strangers."""
        for hit in bands_in(text) if len(self._people) > 2 else ():
            kept = (each.id for each in self._people if hit.key in each.among)
            band = list(dict.fromkeys([*kept, *self._of_its_sex(hit.key)]))[:_MOST_TOGETHER]
            others = [(other, id_) for other, id_ in named if other.start != hit.start]
            members = [member for member in band if all(member != id_ for _, id_ in others)]
            # Beside a name, Korean means by it those who have none.
            if len(members) > 1 and not (hit.korean and others):
                named = [*others, *((hit, id_) for id_ in members)]
        return named

    def _of_its_sex(self, word: str) -> list[str]:
        """`the girls` are the three or more who speak under a name, where the script keeps the word for nobody."""
        named = (each for each in self._speakers if not names.is_common(each.name))
        alike = [each.id for each in named if names.sex_of(each.build) == names.people().bands[word]]
        return alike[:_MOST_TOGETHER] if len(alike) > 2 else []

    def _as_a_squad(self, text: str, named: Named) -> Named:
        """`the officers` are OFFICER 1 and OFFICER 2, and `두 형사` the two who are there."""
        for hit in (hit for hit in names.roles_in(text) if hit.key in names.people().squads):
            several = hit.word_before in names.people().few or (hit.plural and (hit.korean or "the" in hit.before[-2:]))
            squad = [each.id for each in self._certain if _role_of(each) == hit.key]
            if several and len(squad) > 1 and is_there(hit):
                others = [(other, id_) for other, id_ in named if not hit.begins_in(other)]
                named = [*others, *((hit, id_) for id_ in squad[:_MOST_TOGETHER])]
        return named

    def _which_of_them(self, hit: Hit, id_: str, named: Named) -> str:
        """Among COP 1 and COP 2, `the cop` is whichever was last on the reader's mind, or is named in brackets."""
        if hit.plural or hit.key not in names.roles() or "the" not in hit.before[-2:]:
            return id_
        alike = {each.id: each for each in self._people if _role_of(each) == hit.key}
        aside = [who for other, who in named if other.start == hit.end + 2 and hit.rest.startswith(" (")]
        numbered = (who for who in (*aside, *self._attention.individuals()) if who in alike and alike[who].is_numbered)
        return next(numbered, id_) if id_ in alike else id_

    def _as_kin(self, text: str, named: Named) -> Named:
        """`the brothers` are the last two men, and `the family` all who are not there in some role."""
        found: Named = []
        for hit in filter(_is_definite, _kin_terms().find(text)):
            if hit.absent or hit.case == "possessive" or any(each.end == hit.end for each, _ in named):
                continue
            if hit.key in names.people().pairs:
                found += [(hit, id_) for id_ in self._pair(hit, named)]
            elif not hit.after or hit.ending or hit.after[0].endswith("s") or hit.after[0] in grammar().function_words:
                found += [(hit, each.id) for each in self._speakers if _may_be_kin(each)][:_MOST_TOGETHER]
        return found

    def _pair(self, hit: Hit, named: Named) -> list[str]:
        kin = {each.id for each in self._people if _may_be_kin(each)}
        later = [id_ for other, id_ in named if other.start > hit.start]
        earlier = {id_ for other, id_ in named if other.start < hit.start}
        likely = dict.fromkeys([*later, *self._attention.individuals(names.people().pairs[hit.key] or None)])
        two = [id_ for id_ in likely if id_ in kin - earlier][:2]
        return two if len(two) == 2 else []

    def _as_two(self, text: str, named: Named) -> Named:
        """`the two men` are the last two who may be men."""
        terms, sexes = _twos()
        hits = (
            hit for hit in terms.find(text) if _is_definite(hit) and all(other.start != hit.start for other, _ in named)
        )
        return [(hit, id_) for hit in hits for id_ in self._attention.individuals(sexes[hit.key])[:2]]


def bands_in(text: str) -> list[Hit]:
    """`the gang`, and not `a gang` or `the gang of sailors`."""
    hits = (hit for hit in _band_terms().find(text) if is_there(hit) and hit.word_after != "of")
    return [hit for hit in hits if hit.korean or _THE.search(text, max(0, hit.start - 20), hit.start)]


def together(named: Named) -> list[str]:
    """The people whom one word of a sentence means, if there are more than two."""
    by_word: dict[int, list[str]] = {}
    for hit, id_ in named:
        by_word.setdefault(hit.start, []).append(id_)
    return max((ids for ids in by_word.values() if len(ids) > 2), key=len, default=[])


def by_their_order(text: str, before: list[str]) -> Named:
    """`the former` and `the latter` of those whom the sentence before named."""
    signs = names.signs().find(text) if len(before) == 2 else []
    alone = ((meaning, hit) for meaning, hit in signs if not names.role_of(hit.word_after))
    return [(hit, before[meaning == "latter"]) for meaning, hit in alone if meaning in ("former", "latter")]


def _is_definite(hit: Hit) -> bool:
    return hit.korean or hit.word_before == "the"


def _role_of(person: Candidate) -> str:
    return "" if person.is_a_crowd else names.role_word(person.name)


def _is_among(person: Candidate, group: Hit) -> bool:
    if builds := names.people().groups.get(group.key + group.ending):
        return person.build in builds and grammar().prepositions.isdisjoint(group.before[-2:])
    return names.role_word(person.name) == group.key and is_many(group)


def _may_be_kin(person: Candidate) -> bool:
    role = names.role_of(person.name)
    return not person.is_numbered and person.is_one_person and (not role or role.build != "adult")
