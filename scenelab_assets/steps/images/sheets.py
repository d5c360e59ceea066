"""What the steps that draw reference sheets share."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from scenelab_assets.engine.items import Brief
from scenelab_assets.film.cards import Card, Cards
from scenelab_assets.film.entities import BodilyState, Build, Entities, Look
from scenelab_assets.film.frame import Thing
from scenelab_assets.film.pictures import Picture, Reference
from scenelab_assets.records import Prose

T = TypeVar("T")


class SheetBrief(Brief):
    """What a reference sheet is drawn from. There is no name in it, so that renaming someone redraws nothing."""

    look: Prose
    build: Build | None = None
    """None for a prop."""
    tone: int = 0
    shape: str = ""
    outfit: Prose = ""
    state: BodilyState = "normal"


def figure(id_: str, entities: Entities, look: Look, *references: Reference) -> SheetBrief:
    build = look.build or entities.characters[id_].build
    return SheetBrief(look=look.prompt, build=build, tone=int(id_[1:]), references=references)


def style_reference(world_guide: Picture) -> Reference:
    return Reference(
        kind="style", label="the drawing style: copy its manner and nothing that it shows", picture=world_guide
    )


def likeness(picture: Picture) -> Reference:
    return Reference(kind="character", label="the character's sheet", picture=picture)


def needed(scene_detail: Cards, of: Callable[[Card], Iterable[T]]) -> dict[T, tuple[str, ...]]:
    """What the selected shots need, with the shots that need each."""
    shots: dict[T, dict[str, None]] = {}
    for shot, card in scene_detail.cards.items():
        for each in of(card):
            shots.setdefault(each, {})[shot] = None
    return {each: tuple(ids) for each, ids in shots.items()}


def drawn(sheet: SheetBrief) -> bytes:
    from scenelab_assets.drawing.sheets import figure_sheet, prop_sheet

    if sheet.build is None:
        return prop_sheet(Thing(name=sheet.shape, shape=sheet.shape), sheet.look)
    notes = (sheet.look, sheet.outfit, sheet.state if sheet.state != "normal" else "")
    return figure_sheet(sheet.build.replace("_", " "), sheet.tone, sheet.build, "; ".join(filter(None, notes)))
