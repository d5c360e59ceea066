"""What a name says of its bearer: who else it might be, what they are called for short, and their build."""

import re
from functools import cache, lru_cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.entities import Build
from scenelab_assets.film.words.grammar import determiners, grammar
from scenelab_assets.film.words.terms import HANGUL, WORD, Hit, Phrases, Terms
from scenelab_assets.records import Record, gist

Sex = Literal["man", "woman"]

GROWN = 14
YOUNG: tuple[Build, ...] = ("baby", "child", "boy", "girl")
ANIMALS: tuple[Build, ...] = ("dog", "cat", "horse", "bird", "fish", "beast")
_SEXES: dict[Build, Sex] = {
    "man": "man", "boy": "man", "old_man": "man", "woman": "woman", "girl": "woman", "old_woman": "woman",
}  # fmt: skip
_BY_AGE: dict[Sex | None, tuple[Build, Build, Build]] = {
    "man": ("boy", "man", "old_man"),
    "woman": ("girl", "woman", "old_woman"),
    None: ("child", "adult", "adult"),
}
_JOINT = re.compile(r"\s+(?:AND|and|&)\s+|\s*[/,·&+]\s*")
_NUMBERED = re.compile(r"[\s#]*\d+$|(?<=[가-힣])\s?[A-Z]$")
_AGE = re.compile(
    r"(?:\s*[,(]| is(?= \d))\s*"
    r"(?:[남여녀][,/ ]*|(?:early|mid|late|about|aged?|now|also|only|just|in (?:his|her))[ -]*){0,3}"
    r"(?P<years>\d{1,2})(?P<decade>['’]?s|대)?(?:세|살|ish| years? old)?"
    r"(?=\s*[,.)/;]|\s*$|\s+(?:[초중후남여]|and|with|--))",
    re.IGNORECASE,
)
_STATED_SEX = re.compile(r"\s*\((?:[^()]{0,12}[,/ ])?(?P<sex>[남여녀])[자성]?[,/ )]")


class People(Record):
    vague: frozenset[str]
    strangers: frozenset[str]
    synonyms: tuple[tuple[str, ...], ...]
    voices: tuple[str, ...]
    unseen: frozenset[str]
    sounds: frozenset[str]
    chorus: frozenset[str]
    anyone: frozenset[str]
    successors: frozenset[str]
    surnames: str
    counterparts: frozenset[str]
    pairs: dict[str, Sex | Literal[""]]
    twos: dict[str, Sex]
    households: tuple[str, ...]
    collectives: frozenset[str]
    numbers: frozenset[str]
    several: tuple[str, ...]
    belongings: frozenset[str]
    dishes: frozenset[str]
    likenesses: frozenset[str]
    at_hand: tuple[str, ...]
    remains: tuple[str, ...]
    haunts: tuple[str, ...]
    shows_presence: frozenset[str]
    offspring: frozenset[str]
    throng: dict[str, str]
    signs: dict[str, tuple[str, ...]]
    groups: dict[str, frozenset[Build]]
    kin: dict[str, dict[str, str]]
    ages: dict[str, int]
    titles: dict[Build, frozenset[str]]
    roles: dict[Build, tuple[str, ...]]
    first_names: dict[Sex, frozenset[str]]
    suffixes: dict[Sex, str]
    name_endings: dict[Sex, str]
    name_beginnings: dict[Sex, str]


@cache
def people() -> People:
    return vocabulary.load("people", People)


@cache
def roles() -> dict[str, Build]:
    return {gist(word): build for build, words in people().roles.items() for word in words}


@cache
def role_terms() -> Terms:
    return Terms(roles(), plurals=True, compounds="all")


@cache
def signs() -> Phrases:
    return Phrases(people().signs)


@cache
def titles() -> dict[str, Build]:
    return {word: build for build, words in people().titles.items() for word in words}


def sex_of(build: Build) -> Sex | None:
    return _SEXES.get(build)


def first_name_sex(word: str) -> Sex | None:
    return next((sex for sex, names in people().first_names.items() if word.casefold() in names), None)


def words_of(name: str) -> list[str]:
    return WORD.findall(name.casefold())


def is_voice(cue: str) -> bool:
    last = "".join(words_of(cue)[-1:])
    return last in people().unseen or (last in people().voices if last.isascii() else last.endswith(people().voices))


def bare(name: str) -> str:
    """Without an article or brackets, and in capitals."""
    name = " ".join(re.sub(r"\([^()]*\)", " ", name).split()) or name
    return re.sub(r"^(?:THE|AN?)\s+(?=\w\w)", "", name.upper()).strip(" .:-") or name


@lru_cache(maxsize=4096)
def speakers(cue: str) -> tuple[str, ...]:
    """Whom a cue names: `WILL'S VOICE` is `WILL`, and `ANN AND BO` are two."""
    name = bare(cue)
    if is_voice(name):
        owner = re.match(rf"(.+?)(?:['’]S |의 ?|(?<=[가-힣]) ?)(?:{'|'.join(people().voices)})$", name, re.IGNORECASE)
        name = owner[1] if owner and gist(owner[1]) != "목" else name
    parts = [part for part in _JOINT.split(name) if gist(part)]
    stem = _NUMBERED.sub("", parts[0]) if parts else ""
    return tuple(dict.fromkeys(stem + part if part.isdigit() else bare(part) for part in parts))


@lru_cache(maxsize=4096)
def role_of(name: str) -> tuple[str, Build] | None:
    """The role word that ends the name, as in `ART GIRL`, `COP #2` and `김형사`, and the build that it suggests."""
    stem = _NUMBERED.sub("", name)
    hits = role_terms().find(stem)
    if hits and not hits[-1].rest and (not hits[-1].ending or hits[-1].plural):
        build = roles()[hits[-1].key]
        return hits[-1].key, "crowd" if hits[-1].plural and build not in ANIMALS else build
    return None


@lru_cache(maxsize=4096)
def is_common(name: str) -> bool:
    """Whether it could be anyone, as `NURSE` could, so that it means this person only in their own scenes."""
    words, role = words_of(name), role_of(name)
    if name.casefold() in people().chorus | people().anyone or is_voice(name):
        return True
    if HANGUL.search(name):
        return bool(role and role[0] == gist(ageless(name)).removesuffix("들"))
    return (
        bool(role)
        and words[1:2] != ["the"]
        and not (len(words) > 1 and (first_name_sex(words[0]) or words[0] in titles()))
    )


def is_any_animal(name: str) -> bool:
    """Whether it is a word such as `BEAST`, which does not say what kind."""
    role = role_of(name)
    return bool(role and role[1] == "beast" and role[0] in people().vague)


def ageless(name: str) -> str:
    """`YOUNG EDWARD` is `EDWARD`, and `어린승민` is `승민`."""
    first, _, rest = name.partition(" ")
    if rest and (first.casefold() in people().ages or re.fullmatch(r"\w+살|\d+[세대]", first)):
        return rest
    return name[2:].strip() if len(name) > 3 and name[:2] in people().ages else name


def as_a_child(name: str) -> str:
    return f"{'어린' if HANGUL.search(name) else 'YOUNG'} {name}"


def given_name(name: str) -> str | None:
    """What someone with a full name is called for short."""
    if titled := re.match(r"(\w+) THE ", name):
        return titled[1].casefold()
    if is_common(name) or role_of(name) or ageless(name) != name or re.search(r"['’]S |\d", name):
        return None
    if HANGUL.search(name):
        key = gist(name)
        return key[1:] if len(key) == 3 and key[0] in people().surnames else None
    words = words_of(name)
    return words[0] if len(words) > 1 and len(words[0]) > 1 and words[0] not in titles() else None


def keys_of(*known: str) -> list[str]:
    """The gist of each of someone's names, then of their given name."""
    return [*map(gist, known), *filter(None, map(given_name, known))]


@lru_cache(maxsize=4096)
def short_forms(name: str) -> list[str]:
    """What someone may be called in a scene that they are known to be in."""
    role = role_of(name)
    same = next((words for words in people().synonyms if gist(name) in words), ())
    if same:
        return list(same)
    if HANGUL.search(name):
        forms = [ageless(name), given_name(ageless(name)), _NUMBERED.sub("", name), role and role[0]]
        forms += [role[0] + number[0]] if role and (number := _NUMBERED.search(name)) else []
        return [gist(form) for form in forms if form]
    words = words_of(re.split(r"['’]S ", name)[-1])
    if is_common(name):
        return [word for word in words if word in roles() or (word == words[-1] and role_of(word))]
    small = determiners() | grammar().function_words | people().ages.keys()
    spelt_out = ["doctor" if word == "dr" else word for word in words]
    named = [word for word in spelt_out if word not in small and (word in roles() or word not in titles())]
    return [gist(ageless(name)), *(word for word in named if len(word) > 1)]


def is_fuller(name: str, other: str) -> bool:
    """Whether `name` spells out `other`: `EDWARD BLOOM` and `EDWARD`, `고건수` and `건수`."""
    if is_common(name) or is_common(other) or re.search(r"['’]S |\d", name):
        return False
    if HANGUL.search(name):
        return given_name(name) == gist(other)
    words, fewer = set(words_of(name)), set(words_of(other))
    apart = people().successors | people().ages.keys() | people().titles["woman"]
    return fewer < words and apart.isdisjoint(words - fewer)


def age_after(name: Hit) -> int | None:
    """The age that follows a name: `, 28`, `(30s)`, `(여, 20대)`. In `COP 1, 2` there is none."""
    found = None if name.key[-1].isdigit() and name.rest.startswith(",") else _AGE.match(name.rest)
    return int(found["years"]) + (5 if found["decade"] else 0) if found else None


def age_in(name: str, introduction: str) -> int | None:
    ages = (age_after(hit) for hit in Terms([name, *short_forms(name)]).find(introduction))
    return next((age for age in ages if age is not None), None)


def build_of(name: str, introduction: str = "", pronoun: Sex | None = None) -> Build:
    if name.casefold() in people().chorus:
        return "crowd"
    role = role_of(name)
    if role and role[0] == "girl" and len(words_of(ageless(name))) > 1 and age_in(name, introduction) is None:
        # An ART GIRL or a CHORUS GIRL is grown up.
        return "woman"
    suggested: Build = (
        role[1] if role and (is_common(name) or role[1] not in ANIMALS) else _described(name, introduction)
    )
    if role and suggested == "adult":
        suggested = _described(name, introduction) if _described(name, introduction) in YOUNG else suggested
    if suggested in (*ANIMALS, "crowd", "baby"):
        return suggested
    marker = name.removesuffix(ageless(name)).strip().casefold()
    age = age_in(name, introduction)
    if (
        age is None
        and (marker == "young" or marker.endswith("살"))
        and not is_common(name)
        and not set(words_of(name)) & titles().keys()
    ):
        age = 12
    if age is None and not (age := people().ages.get(marker)):
        young = suggested in YOUNG or bool(role and _is_childish(role[0], introduction))
        age = 8 if young else 70 if suggested.startswith("old") else 30
    sex = sex_of(suggested) or _sex_by_name(ageless(name), introduction, pronoun)
    return aged(sex or "adult", age)


def _is_childish(role: str, introduction: str) -> bool:
    return role in people().offspring and "childish" in signs().meanings(introduction)


def aged(build: Build, age: int) -> Build:
    """The same person's build at that age."""
    if build in (*ANIMALS, "crowd"):
        return build
    return "baby" if age < 2 else _BY_AGE[sex_of(build)][(age >= GROWN) + (age >= 65)]


def role_before(name: Hit) -> Build:
    """Korean puts what someone is before their name: `엄마 정희`."""
    build = roles().get("".join(name.before[-1:]), "adult") if name.korean else "adult"
    return "adult" if build in (*ANIMALS, "crowd") else build


def _described(name: str, introduction: str) -> Build:
    """By the role that stands beside the name: `BISCUIT, an old terrier`."""
    for hit in Terms([name, *filter(None, [given_name(name)])]).find(introduction):
        if hit.korean:
            return role_before(hit)
        if beside := re.match(
            r"(?:, \d\d?)?(?:,| is| \() ?(?:an?|the|his|her|their) ([\w -]{2,30}?)(?:[,.)]| with | in | who | of |$)",
            hit.rest,
        ):
            return role[1] if (role := role_of(beside[1])) and role[1] != "crowd" else "adult"
    return "adult"


def _sex_by_name(name: str, introduction: str, pronoun: Sex | None) -> Sex | None:
    first = (words_of(re.split(r"['’]S ", name)[-1]) or [""])[0]
    if not HANGUL.search(name):
        return sex_of(titles().get(first, "adult")) or first_name_sex(first) or pronoun
    for hit in Terms([name, *short_forms(name)]).find(introduction):
        if stated := _STATED_SEX.match(hit.rest):
            return "man" if stated["sex"] == "남" else "woman"
    given = given_name(name) or gist(name)
    suffixed = next(
        (sex for sex, marks in people().suffixes.items() if len(gist(name)) > 2 and name[-1] in marks), None
    )
    stem = _NUMBERED.sub("", name)
    if stem[:1] in ("남", "여") and (len(stem) == 1 or (stem[0] == "여" and gist(stem[1:]) in roles())):
        return "man" if stem[0] == "남" else "woman"
    if suffixed or pronoun or role_of(name) or is_voice(name) or len(given) != 2:
        return suffixed or pronoun
    hints = ((given[1], people().name_endings), (given[0], people().name_beginnings))
    return first_name_sex(given) or next((sex for part, known in hints for sex in known if part in known[sex]), None)


def with_sex(build: Build, sex: Sex | None) -> Build:
    """The same age, for a build that did not say."""
    return _BY_AGE[sex][build == "adult"] if build in ("child", "adult") else build
