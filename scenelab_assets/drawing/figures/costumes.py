"""What a name says of how someone is drawn: a constable's cap, or a crowd that is all girls."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal, TypeVar

from scenelab_assets import vocabulary
from scenelab_assets.drawing.figures.looks import Garment, Getup, look_of, with_traits
from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.people.stances import Pieces
from scenelab_assets.film.words import appearance, names
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import Terms
from scenelab_assets.records import Record, gist

Kind = Literal["women", "men", "children", "boys", "girls", "youths", "elders"]
Meaning = TypeVar("Meaning")
_ANYONE: tuple[Build, ...] = ("man", "woman", "adult", "woman", "man", "old_man", "woman", "man", "adult")
_BARE = "bare"
CHILDHOOD, TEENAGE, TEENAGE_BOYS = "childhood", "teenage", "teenage_boys"
"""These are worn as a costume is, by those whose name does not tell their age."""
AGES = {CHILDHOOD: 9, TEENAGE: names.GROWN, TEENAGE_BOYS: names.GROWN}
_A_FEW = 4
"""How many `the nurses` are, or any others who are named by what they do."""
_BUILDS: dict[Kind, tuple[Build, ...]] = {
    "women": ("woman",), "men": ("man",), "children": ("boy", "girl", "child"), "boys": ("boy",), "girls": ("girl",),
    "youths": ("man", "woman"), "elders": ("old_man", "old_woman"),
}  # fmt: skip


class StockCostume(Record):
    words: tuple[str, ...] = ()
    clothes: tuple[str, ...] = ()
    top: int
    legs: int | None = None
    garment: Garment
    skirt: bool = False
    wears: Pieces = ()


class _Wardrobe(Record):
    crowds: dict[Kind, tuple[str, ...]]
    counts: dict[int, tuple[str, ...]]
    giants: tuple[str, ...]
    short: tuple[str, ...]
    multitudes: tuple[str, ...]
    undressed: dict[str, tuple[str, ...]]
    species: dict[str, tuple[str, ...]]
    costumes: dict[str, StockCostume]


@cache
def _wardrobe() -> _Wardrobe:
    return vocabulary.load("costumes", _Wardrobe)


def _meant(name: str, meanings: Mapping[str, Meaning]) -> Meaning | None:
    """The meaning of the last of those words that a name has, unless it is an owner, as in `the nurse's son`."""
    hits = Terms(meanings, plurals=True, compounds="all").find(re.sub(r"\d+", " ", name))
    keyed = {gist(word): meaning for word, meaning in meanings.items()}
    return keyed[hits[-1].key] if hits and hits[-1].case != "possessive" else None


@lru_cache(maxsize=1024)
def costume_of(name: str) -> StockCostume | None:
    return _meant(name, {word: costume for costume in _wardrobe().costumes.values() for word in costume.words})


@cache
def _attire() -> Phrases:
    return Phrases({name: each.clothes for name, each in _wardrobe().costumes.items()} | _wardrobe().undressed)


def costume_put_on(text: str) -> str | None:
    """The costume that a sentence has someone wear. It is empty if they dress in anything else."""
    said = [name for name, hit in _attire().find(text) if appearance.words().denials.isdisjoint(hit.before[-2:])]
    if _BARE in said:
        return _BARE
    if not (worn := appearance.clothes_in(text)):
        return None
    return next((name for name in said if name in _wardrobe().costumes), "" if worn.changes else None)


@lru_cache(maxsize=256)
def species_of(beast: str) -> str | None:
    return _meant(beast, {word: species for species, words in _wardrobe().species.items() for word in words})


def head_count(animal: str) -> int:
    """`TWO EWES` are two, and `DOGS` three."""
    role = names.role_of(animal)
    plural = role and not gist(animal).endswith(role[0]) and animal[-1].isalpha()
    counted = not names.people().numbers.isdisjoint(names.words_of(animal)[:1])
    return min(3, len(builds_in(animal))) if plural or counted else 1


@lru_cache(maxsize=256)
def builds_in(crowd: str) -> tuple[Build, ...]:
    """The build of each member of a crowd of that name."""
    kinds = {word: _BUILDS[kind] for kind, words in _wardrobe().crowds.items() for word in words}
    counts = {word: count for count, words in _wardrobe().counts.items() for word in words}
    figures = re.match(r"([2-8]) |.*\b([2-8]) ?명", crowd)
    role = names.role_of(crowd)
    if role and crowd[0] in names.people().few and crowd[1:] == role[0]:
        return builds_in(f"{crowd[0]} {role[0]}")
    each = names.roles()[role[0]] if role else "crowd"
    many = each == "crowd" or _meant(crowd, dict.fromkeys(_wardrobe().multitudes, True))
    count = int(figures[1] or figures[2]) if figures else _meant(crowd, counts) or (len(_ANYONE) if many else _A_FEW)
    alike = (each,) if names.sex_of(each) else None
    return ((_meant(crowd, kinds) or alike or _ANYONE) * count)[:count]


def builds_of(crowd: Figure) -> tuple[Build, ...]:
    """The build of each member of a crowd, at the age that the lines give them."""
    builds = builds_in(crowd.name)
    if crowd.wearing not in AGES:
        return builds
    mixed = len(set(map(names.sex_of, builds))) > 1
    return tuple(
        "man" if mixed and crowd.wearing == TEENAGE_BOYS else names.aged(b, AGES[crowd.wearing]) for b in builds
    )


@lru_cache(maxsize=256)
def are_youths(crowd: str) -> bool:
    return bool(_meant(crowd, dict.fromkeys(_wardrobe().crowds["youths"], True)))


@lru_cache(maxsize=1024)
def is_a_giant(*said: str) -> bool:
    """`the giant` is one, and `a giant moustache` is not."""
    return any(name.casefold().rpartition(" ")[2] in _wardrobe().giants for name in said)


@lru_cache(maxsize=1024)
def is_short(*said: str) -> bool:
    return any(each.casefold().endswith(_wardrobe().short) for each in said)


def worn_by(figure: Figure) -> StockCostume | None:
    return _wardrobe().costumes.get(figure.wearing) or costume_of(figure.name)


def dressed(figure: Figure) -> Getup:
    look = with_traits(look_of(figure.tone, figure.build), figure.traits)
    if not (costume := worn_by(figure)):
        return look
    hair = "crop" if look.hair == "curls" else "bob" if look.hair in ("bun", "ponytail") else look.hair
    gown = look.skirt and (costume.legs or 255) > 200 and figure.wearing != _BARE
    skirt = look.feminine and (costume.skirt or gown)
    return replace(look, top=costume.top, legs=costume.legs or 84, garment=costume.garment, skirt=skirt, hair=hair)
