from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from scenelab_assets.api.access import SHOT_ID, Addressed, TheEpisode, TheStill, Uploaded
from scenelab_assets.api.answers import Recorded
from scenelab_assets.api.routes.board import image_id
from scenelab_assets.film.shots import Shot
from scenelab_assets.records import Record
from scenelab_assets.services import directing, pictures
from scenelab_assets.services.decisions import undo, versions
from scenelab_assets.services.directing import NewShot, ShotEdit, Words
from scenelab_assets.services.finding import find_shot
from scenelab_assets.services.reviews import review
from scenelab_assets.services.shot_lists import read_shot_list
from scenelab_resources.errors import BadInput, Conflict

router = APIRouter()
ShotId = Annotated[str, Field(pattern=f"^{SHOT_ID}$")]


class Seen(Record):
    version: int | None = None
    """The one that the person was looking at. Without it, the later edit wins."""


class Toggle(Seen):
    shot_id: ShotId
    selected: bool


class StillEdit(ShotEdit, Seen):
    note: Words | None = None
    note_was: Words | None = None
    """The note that the person was looking at: 409 if someone else has changed it."""
    approved: bool | None = None
    image_id: str | None = None
    """The picture that is being approved: 409 if the panel now has another."""


class Insert(NewShot, Seen): ...


class Split(Seen):
    at: int = 2
    """Which of its lines, from 1, starts the second shot."""


class Merge(Seen):
    other: ShotId


class Move(Seen):
    before: ShotId | None = None
    """By default, the scene's end."""


def _shot(still: Addressed, id_: str = "") -> Shot:
    return find_shot(still.desk.settled, id_ or still.key)


@router.patch("/episodes/{episode_id}/shot_selection/toggle")
def toggle(desk: TheEpisode, body: Toggle) -> Recorded:
    shot = find_shot(desk.settled, body.shot_id).id
    return desk.record(directing.edit_shot(desk.settled, shot, ShotEdit(selected=body.selected)), shot, body.version)


@router.post("/episodes/{episode_id}/shot-list")
def import_shot_list(desk: TheEpisode, file: Uploaded) -> Recorded:
    """Take in our CSV or XLSX, edited: all of its changes, or none."""
    return desk.record(read_shot_list(desk.situation, file))


@router.patch("/stills/{still_id}")
def edit_still(still: TheStill, body: StillEdit) -> Recorded:
    """Either an edit of the shot, or its note and approval."""
    desk, reviewed = still.desk, body.model_dump(include={"note", "note_was", "approved"}, exclude_none=True)
    choices = directing.edit_shot(desk.settled, _shot(still).id, body)
    if not reviewed:
        return still.record(choices, body.version)
    if choices:
        raise BadInput("A note or an approval cannot go with an edit of the shot.", "Send them apart.")
    if body.approved and body.image_id not in (None, image_id(desk, still.key, still.shot.image or "")):
        raise Conflict(f"{still.shot.label} now has another picture.", "Look at it again.")
    review(desk.home, desk.episode, *still.place, **reviewed)
    return Recorded(decision_ids=(), invalidated_steps=(), version=versions(desk.home, desk.episode)[still.key])


@router.post("/stills/{still_id}/insert")
def insert_shot(still: TheStill, body: Insert) -> Recorded:
    return still.record([directing.insert_shot(still.desk.settled, _shot(still), body)], body.version)


@router.post("/stills/{still_id}/split")
def split_shot(still: TheStill, body: Split) -> Recorded:
    return still.record([directing.split_shot(_shot(still), body.at)], body.version)


@router.post("/stills/{still_id}/merge")
def merge_shots(still: TheStill, body: Merge) -> Recorded:
    choice = directing.merge_shots(still.desk.settled, _shot(still), _shot(still, body.other))
    return still.record([choice], body.version)


@router.post("/stills/{still_id}/move")
def move_shot(still: TheStill, body: Move) -> Recorded:
    before = _shot(still, body.before) if body.before else None
    return still.record([directing.move_shot(_shot(still), before)], body.version)


@router.post("/stills/{still_id}/pin")
def pin(still: TheStill, body: Seen = Seen()) -> Recorded:  # noqa: B008
    """Hold its present picture through every rerun and redraft."""
    return still.record([pictures.pin(still.shot)], body.version)


@router.delete("/stills/{still_id}/pin")
def unpin(still: TheStill) -> Recorded:
    desk = still.desk
    undone = undo(desk.home, desk.episode, pictures.pins_of(desk.settled, _shot(still).id))
    return desk.recorded(undone, still.key)


@router.post("/stills/{still_id}/upload")
def upload_panel(still: TheStill, file: Uploaded) -> Recorded:
    """Pin a picture of your own."""
    return still.record([pictures.supply_panel(still.desk.settled, still.shot.shot_id, file)])
