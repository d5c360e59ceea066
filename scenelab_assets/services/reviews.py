"""Notes and approval on a panel. Neither makes anything stale."""

from collections.abc import Collection

from sqlalchemy import select, update

from scenelab_assets.exports.board import SOUND, BoardScene, BoardShot
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.records import Record
from scenelab_resources.database import tables
from scenelab_resources.database.connection import insert_new, lock_project
from scenelab_resources.errors import BadInput, Conflict

_still = tables.scene_still.c


class Review(Record):
    note: str = ""
    approved: bool = False
    """It lapses once the panel has another picture, or this one goes stale."""


def _can_be_approved(shot: BoardShot) -> bool:
    return shot.selected and shot.image_state in SOUND


def reviews_of(home: Home, episode: Episode, shots: Collection[BoardShot]) -> dict[str, Review]:
    """Of those shots that have one."""
    query = select(_still.shot_id, _still.note, _still.approved, _still.approved_image).filter_by(episode_id=episode.id)
    with home.database.read() as connection:
        rows = {row.shot_id: row for row in connection.execute(query.where(_still.approved | (_still.note != "")))}
    return {
        shot.shot_id: Review(
            note=row.note, approved=row.approved and row.approved_image == shot.image and _can_be_approved(shot)
        )
        for shot in shots
        if (row := rows.get(shot.shot_id))
    }


def review(
    home: Home,
    episode: Episode,
    scene: BoardScene,
    shot: BoardShot,
    *,
    note: str | None = None,
    note_was: str | None = None,
    approved: bool | None = None,
) -> None:
    """`note_was` is the note that the person was looking at. A shot that no run has projected yet is given its row."""
    if approved and not _can_be_approved(shot):
        raise BadInput(f"{shot.label} has no current picture to approve.", "Bring it up to date, or pin it.")
    values: dict[str, object] = {} if note is None else {"note": note}
    if approved is not None:
        values |= {"approved": approved, "approved_image": shot.image if approved else None}
    if not values:
        return
    its_scene, mine = {"episode_id": episode.id, "short_id": scene.scene_id}, {"episode_id": episode.id}
    known = scene.model_dump(include={"label", "heading", "location", "interior", "page", "eighths"})
    with home.database.begin() as connection:
        lock_project(connection, episode.project.id)
        insert_new(connection, tables.scene, [{**its_scene, **known, "time_phase": scene.phase, "position": 0}])
        scene_id = connection.scalar(select(tables.scene.c.id).filter_by(**its_scene))
        row = {"scene_id": scene_id, "shot_id": shot.shot_id, "position": 0, "text": "", "is_selected": shot.selected}
        insert_new(connection, tables.scene_still, [mine | row])
        change = update(tables.scene_still).filter_by(shot_id=shot.shot_id, **mine).values(values)
        if note is not None and note_was is not None:
            change = change.where(_still.note.in_((note_was, note)))
        if not connection.execute(change).rowcount:
            raise Conflict(f"Someone else has changed the note on {shot.label}.", "Read it, then write yours again.")
