from typing import Annotated, Literal

from fastapi import APIRouter, Form
from pydantic import Field

from scenelab_assets.api.access import Addressed, Desk, TheEntity, TheEpisode, Uploaded
from scenelab_assets.api.answers import Answer, Page, Paged, Pictured, Recorded, urls
from scenelab_assets.api.routes.runs import RunAnswer, started
from scenelab_assets.api.routes.shots import Seen
from scenelab_assets.film.sets.layouts import Layout
from scenelab_assets.services import casting
from scenelab_assets.services.casting import EntityEdit, ListedEntity
from scenelab_assets.services.decisions import versions
from scenelab_assets.services.directing import Words
from scenelab_assets.services.finding import Entity, find_entity
from scenelab_assets.services.pictures import supply_entity
from scenelab_assets.services.redrawing import sheet_request
from scenelab_assets.services.retakes import Spend
from scenelab_assets.services.scenery import Plate, Set, Shown, WornOutfit

router = APIRouter()


class Sheet(Pictured):
    stale_thumbnail_url: str | None
    """The last run's picture, while it has no current one."""


class OutfitView(WornOutfit, Sheet): ...


class EntityView(ListedEntity, Sheet):
    """Its picture is its sheet, or a place's first plate; null if it has none, or none that is current."""

    short_id: str
    version: int
    outfits: tuple[OutfitView, ...]


class Entities(Page):
    entities: tuple[EntityView, ...]


class BackgroundView(Plate, Sheet): ...


class Backgrounds(Page):
    backgrounds: tuple[BackgroundView, ...]


class SetView(Set, Pictured):
    """`/stills?floor_plan=` gives the camera and the marks of each shot on it."""

    entity_id: str
    version: int


class Sets(Page):
    sets: tuple[SetView, ...]


class Layouts(Answer):
    layouts: dict[str, Layout]
    """By floor plan id, in the words that an edit changes."""


class Change(EntityEdit, Seen):
    keep: bool = False
    """Keep a look that later lines contradict, and clear its flag."""


class MergeInto(Seen):
    into: str = Field(max_length=100)
    """A short id, or a name."""


class PlanEdit(Seen):
    space: str | None = Field(None, max_length=100)
    values: dict[
        Literal["kind", "width", "depth", "height", "north", "east", "south", "west", "middle"], Words | float
    ] = Field(min_length=1)


def _entity(part: Addressed) -> Entity:
    return find_entity(part.desk.settled, part.key)


def _sheet(desk: Desk, shown: Shown) -> dict[str, object]:
    return {
        **urls(desk.project, shown.image),
        "stale_thumbnail_url": urls(desk.project, shown.stale_image)["thumbnail_url"],
    }


@router.get("/episodes/{episode_id}/entities")
def list_entities(
    desk: TheEpisode, paging: Paged, kind: Literal["character", "location", "prop"] | None = None
) -> Entities:
    found = [each for each in casting.list_entities(desk.settled) if kind in (None, each.kind)]
    scenery, edits = desk.scenery, versions(desk.home, desk.episode)
    sheets, outfits = scenery.sheets(), dict[str, list[OutfitView]]()
    for outfit in scenery.outfits():
        outfits.setdefault(outfit.character, []).append(OutfitView(**dict(outfit), **_sheet(desk, outfit)))
    entities = [
        EntityView(
            short_id=each.id,
            version=edits[each.id],
            outfits=outfits.get(each.id, ()),
            **_sheet(desk, sheets[each.id]),
            **dict(each) | {"id": desk.id_of(each.id)},
        )
        for each in paging.of(found)
    ]
    return Entities(entities=entities, **paging.counts(found))


@router.get("/episodes/{episode_id}/backgrounds")
def list_backgrounds(desk: TheEpisode, paging: Paged) -> Backgrounds:
    found = desk.scenery.plates()
    views = [BackgroundView(**dict(each), **_sheet(desk, each)) for each in paging.of(found)]
    return Backgrounds(backgrounds=views, **paging.counts(found))


@router.get("/episodes/{episode_id}/sets")
def list_sets(desk: TheEpisode, paging: Paged) -> Sets:
    found, edits = desk.scenery.sets(), versions(desk.home, desk.episode)
    views = [
        SetView(
            entity_id=desk.id_of(each.loc_id),
            version=edits[each.floor_plan_id],
            **dict(each),
            **urls(desk.project, each.image),
        )
        for each in paging.of(found)
    ]
    return Sets(sets=views, **paging.counts(found))


@router.patch("/entities/{entity_id}")
def edit_entity(entity: TheEntity, body: Change) -> Recorded:
    """Rename it or change its look, for the whole series."""
    situation, found = entity.desk.settled, _entity(entity)
    kept = [casting.keep_look(situation, found)] if body.keep else []
    return entity.record([*kept, *casting.edit_entity(situation, found, body)], body.version)


@router.post("/entities/{entity_id}/merge")
def merge_entities(entity: TheEntity, body: MergeInto) -> Recorded:
    into = find_entity(entity.desk.settled, body.into)
    return entity.record([casting.merge_entities(_entity(entity), into)], body.version)


@router.post("/entities/{entity_id}/upload")
def upload_sheet(entity: TheEntity, file: Uploaded, space: Annotated[str | None, Form()] = None) -> Recorded:
    return entity.record(supply_entity(entity.desk.settled, _entity(entity), file, space))


@router.post("/entities/{entity_id}/generate-image", status_code=202)
def generate_sheet(entity: TheEntity, body: Spend = Spend()) -> RunAnswer:  # noqa: B008
    """A new take of its sheet, or of a place's plates. The panels that show it are then stale."""
    return started(entity.desk, sheet_request(entity.desk.settled, _entity(entity), body))


@router.get("/entities/{entity_id}/floor-plans")
def read_layouts(entity: TheEntity) -> Layouts:
    return Layouts(layouts=casting.layouts_of(entity.desk.settled, _entity(entity)))


@router.patch("/entities/{entity_id}/floor-plans")
def edit_floor_plan(entity: TheEntity, body: PlanEdit) -> Recorded:
    """`version` is that of the set."""
    choice = casting.edit_floor_plan(
        entity.desk.settled, _entity(entity), body.space, {str(name): value for name, value in body.values.items()}
    )
    return entity.desk.record([choice], choice.key, body.version)
