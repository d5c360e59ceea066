"""What tells one mannequin from another. It follows from the character's serial, unless a person has typed a look."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from scenelab_assets.film.entities import Build
from scenelab_assets.film.words.names import YOUNG

Hair = Literal["parted", "crop", "curls", "fringe", "swept", "long", "bob", "ponytail", "bun", "balding", "down"]
Garment = Literal["jacket", "shirt", "stripes", "suit", "jumper", "band"]

# The lengths of these cycles share few factors, so that a look comes round again only in a very large cast.
_TOPS = (104, 222, 156, 78, 192, 128, 240)
_HAIR_TONES = (58, 140, 100, 48, 112, 78, 124, 66)
_GARMENTS: tuple[Garment, ...] = ("jacket", "shirt", "stripes", "suit", "band", "jumper")
_STYLES: dict[Build, tuple[Hair, ...]] = {
    "man": ("parted", "crop", "swept", "curls", "fringe"),
    "boy": ("fringe", "crop", "curls", "parted"),
    "woman": ("long", "bob", "ponytail", "long", "bun"),
    "girl": ("ponytail", "bob", "long"),
    "old_man": ("balding", "swept", "parted"),
    "old_woman": ("bun", "curls"),
    "baby": ("down",),
}
_EITHER: tuple[Hair, ...] = ("parted", "fringe", "curls", "swept", "crop")
_CHOSEN_CUTS: dict[str, Hair] = {"bald": "balding", "long hair": "long", "short hair": "crop"}
_CHOSEN_TONES = {"dark hair": 48, "brown hair": 100, "red hair": 135, "blond hair": 200, "grey hair": 218}


@dataclass(frozen=True, slots=True)
class Getup:
    top: int
    legs: int
    skin: int
    hair_tone: int
    hair: Hair
    garment: Garment
    feminine: bool
    skirt: bool
    old: bool
    young: bool
    heavy: float
    """From -1 to 1: how strong the nose, brows and mouth are."""


def youthful(tone: int) -> int:
    """The first serial from this one on that gives neither a suit nor hair that could be taken for grey."""
    looks = ((each, look_of(each, "man")) for each in count(tone))
    return next(each for each, look in looks if look.garment != "suit" and look.hair_tone < 120)


def with_traits(look: Getup, traits: tuple[str, ...]) -> Getup:
    unchosen = "swept" if look.hair == "balding" and any(each.endswith(" hair") for each in traits) else look.hair
    hair = next((cut for trait, cut in _CHOSEN_CUTS.items() if trait in traits), unchosen)
    tone = next((tone for trait, tone in _CHOSEN_TONES.items() if trait in traits), look.hair_tone)
    return replace(look, hair=hair, hair_tone=tone)


def look_of(tone: int, build: Build) -> Getup:
    turn = tone - 1
    styles = _STYLES.get(build, _EITHER)
    feminine, old = build in ("woman", "girl", "old_woman"), build in ("old_man", "old_woman")
    young = build in YOUNG
    top, garment = _TOPS[turn % len(_TOPS)], _GARMENTS[turn % len(_GARMENTS)]
    if garment == "suit" and (feminine or young):
        garment = "jumper"
    if build == "baby":
        top, garment = 235, "jumper"
    return Getup(
        top=top,
        legs=top if garment == "suit" or build == "baby" else (140 if top < 125 else 84),
        skin=243,
        hair_tone=(218, 196)[turn % 2] if old else _HAIR_TONES[turn % len(_HAIR_TONES)],
        hair=styles[turn % len(styles)],
        garment=garment,
        feminine=feminine,
        skirt=feminine and (old or turn % 3 != 2),
        old=old,
        young=young,
        heavy=(turn * 4 + 4) % 9 / 4 - 1,
    )
