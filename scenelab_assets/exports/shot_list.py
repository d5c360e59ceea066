"""The shot list as a table. Its headings and values are the same in every language, so an edited one can be read."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, fields
from itertools import count
from typing import get_args

import pandas as pd

from scenelab_assets.exports.board import Board, BoardScene, BoardShot
from scenelab_assets.exports.cells import cell_stamps, editable_cells
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import all_panels, as_text, shot_number
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.geometry import turn
from scenelab_assets.film.time import TimePhase

# Cameras closer than this in metres and degrees, with one lens, are one set-up.
_SAME_PLACE, _SAME_HEADING = 0.5, 10
_SORTED_BY = {"story": [], "setup": ["location", "setup"], "location": ["location"], "time": ["time", "location"]}


@dataclass(frozen=True)
class ShotRow:
    scene: str
    shot: str
    """Apart from the scene, since a spreadsheet would read `12.10` as `12.1`."""
    selected: str
    heading: str
    description: str
    size: str
    angle: str
    lens: int | None
    movement: str
    duration: float | None
    characters: str
    text: str
    location: str
    time: str
    setup: int | None
    image_state: str
    revision: str
    notes: str
    episode: str
    """Every episode has an `S1_Shot1`."""
    shot_id: str
    exported: str
    """A stamp of the editable cells as they left us."""


COLUMNS = tuple(field.name for field in fields(ShotRow))


def _is_one_set_up(a: Camera, b: Camera) -> bool:
    apart = math.dist((a.at.x, a.at.y, a.height), (b.at.x, b.at.y, b.height))
    return apart < _SAME_PLACE and abs(turn(b.heading, a.heading)) < _SAME_HEADING


def _set_ups(board: Board) -> dict[str, int]:
    """A number for each staged shot, shared by those that can be filmed without moving the camera or the lights."""
    numbers: dict[str, int] = {}
    known: dict[tuple[str, TimePhase, int], dict[int, Camera]] = defaultdict(dict)
    unused = count(1)
    for shot in (panel.shot for panel in all_panels(board)):
        if shot.set_up:
            camera = shot.set_up.camera
            others = known[shot.set_up.floor_plan, shot.phase, round(camera.field_of_view)]
            number = next((n for n, other in others.items() if _is_one_set_up(camera, other)), None) or next(unused)
            others.setdefault(number, camera)
            numbers[shot.shot_id] = number
    return numbers


def _row(job: Job, scene: BoardScene, shot: BoardShot, set_up: int | None) -> ShotRow:
    camera = shot.camera
    return ShotRow(
        scene=scene.label,
        shot=shot_number(scene, shot),
        selected="yes" if shot.selected else "no",
        heading=scene.heading or "",
        description=shot.listed_description,
        size=camera.size if camera else shot.size,
        angle=camera.angle if camera else "",
        lens=camera.lens if camera else None,
        movement=camera.movement if camera else "",
        duration=camera.duration if camera else None,
        characters=", ".join(shot.characters),
        text=as_text(shot.captions),
        location=shot.location or scene.location,
        time=shot.phase,
        setup=set_up,
        image_state=shot.image_state if shot.selected else "",
        revision="OMITTED" if shot.omitted else "*" * shot.revised,
        notes="\n".join(job.words.notes(shot)) if shot.selected else "",
        episode=job.board.episode,
        shot_id=shot.shot_id,
        exported=cell_stamps(editable_cells(shot)),
    )


def _omission(scene: str, shot: str = "") -> dict[str, object]:
    """The row of a scene or shot that was cut after a lock. It has no id, since there is nothing left to edit."""
    return {"scene": scene, "shot": shot, "revision": "OMITTED"}


def _ranks(column: "pd.Series[str]") -> "pd.Series[float]":
    """Times sort through the day; all else by first appearance, with blanks last."""
    values = get_args(TimePhase) if column.name == "time" else column.dropna().unique()
    return column.map({value: float(rank) for rank, value in enumerate(values)})


def shot_table(job: Job, found: Mapping[str, BoardShot] | None = None) -> pd.DataFrame:
    """A row for every shot, selected or not. `found` has the panels whose pictures were already opened."""
    set_ups = _set_ups(job.board)
    rows = []
    for scene in job.board.scenes:
        rows += [_omission(scene.label)] * scene.omitted
        for shot in scene.shots:
            if shot.selected:
                shot = found[shot.shot_id] if found else job.as_found(shot, job.picture(shot) is not None)
            if shot.omitted and not (shot.captions or shot.description):
                rows.append(_omission(scene.label, shot_number(scene, shot)))
            else:
                rows.append(vars(_row(job, scene, shot, set_ups.get(shot.shot_id))))
    table = pd.DataFrame(rows, columns=list(COLUMNS)).astype({"lens": "Int64", "setup": "Int64"})
    keys = _SORTED_BY[job.options.group_by]
    return table.sort_values(keys, key=_ranks, kind="stable", ignore_index=True) if keys else table
