"""The age, sex and build that a name and its introduction suggest."""

import re
from collections.abc import Mapping
from functools import lru_cache

from scenelab_assets.film.entities import ANIMAL_BUILDS, Build, is_one_person
from scenelab_assets.film.words.names.forms import ageless, given_name, is_common, own_words, short_forms
from scenelab_assets.film.words.names.lexicon import (
    NUMBERED,
    Sex,
    first_name_sex,
    people,
    role_of,
    role_word,
    roles,
    signs,
    titles,
    words_of,
)
from scenelab_assets.film.words.terms import Hit, Terms, has_hangul
from scenelab_assets.records import gist

GROWN = 14
_ELDERLY = 65
CHILDREN: tuple[Build, ...] = ("child", "boy", "girl")
YOUNG: tuple[Build, ...] = ("baby", *CHILDREN)
_SEXES: dict[Build, Sex] = {
    "man": "man", "boy": "man", "old_man": "man", "woman": "woman", "girl": "woman", "old_woman": "woman",
}  # fmt: skip
_BY_AGE: dict[Sex | None, tuple[Build, Build, Build]] = {
    "man": ("boy", "man", "old_man"),
    "woman": ("girl", "woman", "old_woman"),
    None: ("child", "adult", "adult"),
}
_AGE = re.compile(
    r"(?:\s*[,(]| is(?= \d))\s*"
    r"(?:[남여녀][,/ ]*|(?:early|mid|late|about|aged?|now|also|only|just|in (?:his|her))[ -]*){0,3}"
    r"(?P<years>\d{1,2})(?P<decade>['’]?s|대)?(?: ?[세살]|ish| years? old)?"
    r"(?=\s*[,.)/;]|\s*$|\s+(?:[초중후남여]|and|with|--))",
    re.IGNORECASE,
)
_LISTED = r"(?:[A-Z][\w-]+(?:, | and | & |, and ))"
_ROLE_BEFORE = re.compile(rf"(?P<role>[A-Za-z]+)(?:,| --|:)? (?P<others>{_LISTED}*)$")
_DETERMINED = re.compile(r"(?:\b(?:an?|his|her|their|two|three|four|five)|['’]s) (?:[\w-]+ ){0,2}$", re.IGNORECASE)
_STATED_SEX = re.compile(r"\s*\((?:[^()]{0,12}[,/ ])?(?P<sex>[남여녀])[자성]?[,/ )]")


def sex_of(build: Build) -> Sex | None:
    return _SEXES.get(build)


def age_after(name: Hit) -> int | None:
    """The age that follows a name: `, 28`, `(30s)`, `(여, 20대)`. In `COP 1, 2` there is none."""
    found = None if name.key[-1].isdigit() and name.rest.startswith(",") else _AGE.match(name.rest)
    return int(found["years"]) + (5 if found["decade"] else 0) if found else None


def _mentions(name: str, text: str) -> list[Hit]:
    return Terms([name, *short_forms(name)]).find(text) if text else []


def age_in(name: str, introduction: str) -> int | None:
    ages = map(age_after, _mentions(name, introduction))
    return next((age for age in ages if age is not None), None)


@lru_cache(maxsize=4096)
def build_of(name: str, introduction: str = "", pronoun: Sex | None = None) -> Build:
    """`pronoun` is the sex that the script's pronouns suggest."""
    if name.casefold() in people().chorus or (name[:1] in people().few and gist(name[1:]) in roles()):
        return "crowd"
    role, age = role_word(name), age_in(name, introduction)
    if role == "girl" and len(words_of(ageless(name))) > 1 and age is None:
        # An ART GIRL or a CHORUS GIRL is grown up.
        return "woman"
    suggested = _suggested(name, introduction)
    if suggested == "baby" or not is_one_person(suggested):
        return suggested
    sex = sex_of(suggested) or _sex_by_name(ageless(name), introduction, pronoun)
    age = _likely_age(name, introduction, suggested) if age is None else age
    return aged(sex or ("woman" if role in people().mostly_women else "adult"), age)


def _suggested(name: str, introduction: str) -> Build:
    """By the name's own role, or else by the role that introduces it."""
    role, described = role_of(name), _described(name, introduction)
    if not role or (role.build in ANIMAL_BUILDS and not is_common(name)):
        return described
    return described if role.build == "adult" and is_one_person(described) else role.build


def _likely_age(name: str, introduction: str, suggested: Build) -> int:
    """For a name whose introduction states no age."""
    marker = name.removesuffix(ageless(name)).strip().casefold()
    called_young = (marker == "young" or marker.endswith("살")) and not is_common(name)
    if called_young and titles().keys().isdisjoint(words_of(name)):
        return 12
    young = suggested in YOUNG or _is_childish(role_word(name), introduction)
    return people().ages.get(marker) or (8 if young else 70 if suggested.startswith("old") else 30)


@lru_cache(maxsize=4096)
def is_of_either_sex(name: str) -> bool:
    """Whether the name leaves it to the script's pronouns, as `SAM` and `NURSE` do."""
    return build_of(name, pronoun="man") != build_of(name, pronoun="woman")


def _is_childish(role: str, introduction: str) -> bool:
    return role in people().offspring and not {"childish", "primary"}.isdisjoint(signs().meanings(introduction))


def aged(build: Build, age: int) -> Build:
    """The same person's build at that age."""
    if not is_one_person(build):
        return build
    return "baby" if age < 2 else _BY_AGE[sex_of(build)][(age >= GROWN) + (age >= _ELDERLY)]


def role_before(name: Hit) -> Build:
    """Korean puts what someone is before their name: `엄마 정희`."""
    word = name.word_before if name.korean else ""
    build = people().sex_marks.get(word) or roles().get(word, "adult")
    return build if is_one_person(build) else "adult"


def _described(name: str, introduction: str) -> Build:
    """By the role that stands beside the name: `BISCUIT, an old terrier`."""
    for hit in Terms([name, *filter(None, [given_name(name)])]).find(introduction):
        if hit.korean:
            return role_before(hit)
        if (introduced := _introduced_as(hit)) != "adult":
            return introduced
        if beside := re.match(
            r"(?:, \d\d?|,? ?\([^()]{0,8}\d[^()]{0,8}\))?(?:,| is| \() ?(?:an?|the|his|her|their) "
            r"([\w -]{2,30}?)(?:[,.)]| with | in | who | of |$)",
            hit.rest,
        ):
            return role.build if (role := role_of(beside[1])) and role.build != "crowd" else "adult"
    return "adult"


def _introduced_as(name: Hit) -> Build:
    """`his sister DOT`, and each of `two boys, PIP and MOTH`."""
    found = _ROLE_BEFORE.search(name.text, max(0, name.start - 60), name.start)
    if not found or not _DETERMINED.search(name.text, 0, found.start()) or not (role := role_of(found["role"])):
        return "adult"
    if role.build == "crowd":
        listed = found["others"] or name.rest.startswith((",", " and ", " & "))
        builds = people().groups.get(found["role"].casefold(), ()) if listed else ()
        return next((build for build in ("child", "boy", "girl", "man", "woman") if build in builds), "adult")
    # `Glaring at his wife, OTTO leaves` is not about a wife called Otto.
    goes_on = found[0].startswith(f"{found['role']},") and name.rest[:1] == " " and name.rest[1:2] != "("
    # Nor is `an alien HOWL`, or `the dogs BARK`, anyone's name.
    no_name = name.case == "possessive" or role.build == "beast" or role.word != found["role"].casefold()
    return "adult" if found["others"] or goes_on or no_name else role.build


def _sex_by_name(name: str, introduction: str, pronoun: Sex | None) -> Sex | None:
    if has_hangul(name):
        return _sex_by_korean_name(name, introduction, pronoun)
    first = "".join(own_words(name)[:1])
    named = None if pronoun and first in people().unisex else first_name_sex(first)
    return sex_of(titles().get(first, "adult")) or named or pronoun


def _sex_by_korean_name(name: str, introduction: str, pronoun: Sex | None) -> Sex | None:
    for hit in _mentions(name, introduction):
        if stated := _STATED_SEX.match(hit.rest):
            return "man" if stated["sex"] == "남" else "woman"
        if marked := people().sex_marks.get(hit.word_before):
            return marked
    given = given_name(name) or gist(name)
    suffixed = next(
        (sex for sex, marks in people().suffixes.items() if len(gist(name)) > 2 and name[-1] in marks), None
    )
    stem = NUMBERED.sub("", name)
    if stem[:1] in ("남", "여") and (len(stem) == 1 or (stem[0] == "여" and gist(stem[1:]) in roles())):
        return "man" if stem[0] == "남" else "woman"
    if suffixed or role_of(name) or is_common(name) or len(given) != 2:
        return suffixed or pronoun
    told = first_name_sex(given) or _by_syllable(given[1], people().name_endings)
    guessed = _by_syllable(given[0], people().name_beginnings) or _by_syllable(given[1], people().name_leanings)
    return told or pronoun or guessed


def _by_syllable(syllable: str, known: Mapping[Sex, str]) -> Sex | None:
    return next((sex for sex, syllables in known.items() if syllable in syllables), None)


def with_sex(build: Build, sex: Sex | None) -> Build:
    """The build of the same age and of that sex, if this one is of neither."""
    return _BY_AGE[sex][build == "adult"] if build in ("child", "adult") else build
