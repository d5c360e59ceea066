"""A person's say over pictures: pinning one, choosing among takes, and supplying their own."""

import io
from datetime import datetime
from pathlib import PurePath
from typing import Literal

from sqlalchemy import select

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.engine.forecast import results_now
from scenelab_assets.engine.painting import stored_picture
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.exports.board import SOUND, BoardShot
from scenelab_assets.film.entities import Location
from scenelab_assets.film.pictures import Picture
from scenelab_assets.film.shots import ratio
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.records import Record
from scenelab_assets.services.decisions import Choice, Reach
from scenelab_assets.services.finding import Entity
from scenelab_assets.services.uploads import File
from scenelab_assets.steps.images.ref_image_gen import ref_image_gen
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.sets.background_master_plan import background_master_plan
from scenelab_assets.steps.sets.background_render import background_render
from scenelab_resources.database import tables
from scenelab_resources.errors import BadInput, NotFound, TooLarge
from scenelab_resources.models.contract import OFFLINE

MOST_PIXELS = 80_000_000
_LONGEST_EDGE = 2048
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP")


Made = Literal["sketch", "still", "variation", "custom_prompt", "edit_angle", "edit_color", "added"]
"""`added` is any of the four before it, from a release that did not note which."""


class ListedTake(Record):
    number: int
    image_id: int
    path: str
    model: str
    made: Made
    created_at: datetime
    shown: bool


def _how_made(take_id: str, model: str) -> str:
    """A run's take has a hash for its id, and one that a person added `episode/shot/file/how`."""
    match take_id.split("/"):
        case [_]:
            return "sketch" if model == str(OFFLINE) else "still"
        case [_, _, _, how]:
            return how
    return "added"


def takes_of(home: Home, episode: Episode, shot: BoardShot) -> list[ListedTake]:
    """Every picture that this shot has had, oldest first."""
    mine = select(tables.image_asset).filter_by(
        episode_id=episode.id, step_id=scene_image_pipeline.id, key=shot.shot_id
    )
    with home.database.read() as connection:
        rows = {row.file_path: row for row in connection.execute(mine.order_by(tables.image_asset.c.id))}
    lost = home.files(episode.project).missing(rows)
    return [
        ListedTake(
            number=number,
            image_id=row.id,
            path=path,
            model=row.model,
            made=_how_made(row.take_id, row.model),
            created_at=row.created_at,
            shown=path == shot.image,
        )
        for number, (path, row) in enumerate(rows.items(), 1)
        if path not in lost
    ]


def _override(step: Step, key: str, path: str, summary: str, reach: Reach = "episode", basis: str = "") -> Choice:
    picture = Picture(path=path, basis=basis or PurePath(path).stem)
    return Choice(step, key, Edit(values=picture.model_dump()), summary, reach)


def _held(shot: BoardShot, path: str, summary: str) -> Choice:
    """The picture that a panel has goes on counting as what it did, so that holding it revises nothing."""
    same = path == shot.image and shot.image_state in SOUND
    return _override(scene_image_pipeline, shot.shot_id, path, summary, basis=shot.image_basis if same else "")


def pin(shot: BoardShot) -> Choice:
    if not shot.image:
        raise BadInput(f"{shot.label} has no picture to pin.")
    return _held(shot, shot.image, "Pin its picture")


def pins_of(situation: Situation, shot: str) -> list[int]:
    """The decisions to undo in order to unpin it."""
    return [each.id for each in situation.decisions_for(scene_image_pipeline).edits().get(shot, ())]


def choose_take(home: Home, episode: Episode, shot: BoardShot, number: int) -> Choice:
    """A chosen take is pinned, so that it outlasts reruns and redrafts."""
    takes = {take.number: take for take in takes_of(home, episode, shot)}
    if number not in takes:
        raise NotFound(f"{shot.label} has no take {number}.", f"It has: {', '.join(map(str, takes)) or 'none'}.")
    return _held(shot, takes[number].path, f"Choose take {number}")


def as_jpeg(file: File, shape: float | None = None) -> bytes:
    """Upright, on white, without its metadata, and padded to `shape` so that nothing of it is cut away."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(file.content), formats=_FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise TooLarge(f"{file.name} has more than {MOST_PIXELS:,} pixels.", "Scale it down.")
            opened.thumbnail((_LONGEST_EDGE, _LONGEST_EDGE))
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise BadInput(
            f"{file.name} is not a picture that can be read.", f"Use one of {', '.join(_FORMATS)}."
        ) from error
    picture = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    if shape:
        width = max(picture.width, round(picture.height * shape))
        picture = ImageOps.pad(picture, (width, max(round(width / shape), 1)), color="white")
    picture.save(out := io.BytesIO(), "JPEG", quality=92)
    return out.getvalue()


def supply_panel(situation: Situation, shot: str, file: File) -> Choice:
    picture = stored_picture(situation.files, as_jpeg(file, ratio(situation.settings.aspect)))
    return _override(scene_image_pipeline, shot, picture.path, f"Use the picture {file.name}")


def supply_entity(situation: Situation, entity: Entity, file: File, space: str | None = None) -> list[Choice]:
    """For a character or a prop it is the sheet, in every episode. For a place it is each plate of one space."""
    content, summary = as_jpeg(file), f"Use the picture {file.name} for {entity.name}"
    if not isinstance(entity, Location):
        return [_override(ref_image_gen, entity.id, stored_picture(situation.files, content).path, summary, "project")]
    catalog = results_now(situation, background_master_plan)[0].background_catalog
    here = {id_: each.space_key for id_, each in catalog.items() if each.loc_id == entity.id}
    spaces = list(dict.fromkeys(here.values()))
    if (space := space or (spaces[0] if len(spaces) == 1 else None)) not in spaces:
        raise BadInput(f"Name one of the spaces of {entity.name}: {', '.join(spaces)}.")
    path = stored_picture(situation.files, content).path
    return [_override(background_render, id_, path, summary) for id_, key in here.items() if key == space]
