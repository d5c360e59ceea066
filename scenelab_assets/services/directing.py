"""What a person can decide about a shot, each as the choices that `decisions.decide` records."""

from typing import Annotated

from pydantic import Field, JsonValue

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.engine.forecast import results_now
from scenelab_assets.engine.situation import Situation
from scenelab_assets.film.entities import Character
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.shots import Angle, Movement, Pose, Shot, Size
from scenelab_assets.film.spaces import Point
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.records import Record
from scenelab_assets.services.decisions import Choice
from scenelab_assets.services.finding import find_entity
from scenelab_assets.services.narrowing import around
from scenelab_assets.steps.shots.listing.restructuring import InsertShot, MergeShots, MoveShot, SplitShot
from scenelab_assets.steps.shots.scene_detail import Prompt, scene_detail
from scenelab_assets.steps.shots.shot_cinematography import shot_cinematography
from scenelab_assets.steps.shots.shot_director import shot_director
from scenelab_assets.steps.shots.shot_extract import shot_extract
from scenelab_assets.steps.shots.shot_selection import Toggle, shot_selection
from scenelab_assets.steps.shots.shot_staging import shot_staging
from scenelab_resources.errors import BadInput

Words = Annotated[str, Field(max_length=4000)]
Metres = Annotated[float, Field(ge=-500, le=500)]
_CAMERA = ("size", "angle", "lens", "movement", "duration")


class Placing(Record):
    character: str
    """An id or a name."""
    x: Metres
    y: Metres
    facing: float | None = Field(None, ge=-360, le=360)
    pose: Pose | None = None


class ShotEdit(Record):
    """Whatever is left out stays as it is."""

    selected: bool | None = None
    description: Words | None = Field(None, min_length=1)
    size: Size | None = None
    angle: Angle | None = None
    lens: int | None = Field(None, ge=8, le=600)
    movement: Movement | None = None
    duration: float | None = Field(None, gt=0, le=600)
    marks: tuple[Placing, ...] = Field((), max_length=50)
    prompt: Words | None = None
    """Empty gives the prompt back to code."""


def edit_shot(situation: Situation, shot: str, edit: ShotEdit) -> list[Choice]:
    choices = []
    if edit.selected is not None:
        summary = "Give it a panel" if edit.selected else "Take its panel away"
        choices.append(Choice(shot_selection, shot, Toggle(selected=edit.selected), summary))
    if edit.description:
        described = Edit(values={"description": edit.description})
        choices.append(Choice(shot_director, shot, described, f"Description: {edit.description}"))
    if camera := edit.model_dump(include=set(_CAMERA), exclude_none=True):
        summary = ", ".join(f"{name} {value}" for name, value in camera.items()).replace("_", " ")
        camera |= {"chosen": True} if edit.size else {}
        choices.append(Choice(shot_cinematography, shot, Edit(values=camera), f"Camera: {summary}"))
    if edit.marks:
        summary = ", ".join(f"{find_entity(situation, m.character).name} at {m.x:g},{m.y:g}" for m in edit.marks)
        marks = Edit(values={"marks": _marks(situation, shot, edit.marks)})
        choices.append(Choice(shot_staging, shot, marks, f"Staging: {summary}"))
    if edit.prompt is not None:
        choices.append(write_prompt(situation, shot, edit.prompt))
    return choices


def write_prompt(situation: Situation, shot: str, text: str, *, custom: bool = False) -> Choice:
    card = results_now(around(situation, [shot]), scene_detail)[0].cards.get(shot)
    earlier = dict(situation.decisions_for(scene_detail).of(Prompt)).get(shot)
    replaces = card.prompt if card and card.author == "code" else earlier.replaces if earlier else ""
    return Choice(
        scene_detail, shot, Prompt(text=text, custom=custom, replaces=replaces), f"Prompt: {text or '(ours)'}"
    )


def _marks(situation: Situation, shot: str, placings: tuple[Placing, ...]) -> list[JsonValue]:
    staging: Staging | None = results_now(around(situation, [shot]), shot_staging)[0].get(shot)
    if not staging:
        raise BadInput(f"{shot} has no panel, and so no staging.", "Select it first.")
    marks = {
        id_: Mark(character=id_, at=figure.at, facing=figure.facing, pose=figure.pose, moves_to=figure.moves_to)
        for id_, figure in zip(staging.characters, staging.frame.figures, strict=True)
    }
    for placing in placings:
        if (id_ := find_entity(situation, placing.character).id) not in marks:
            raise BadInput(f"{placing.character} is not in {shot}.")
        changed = placing.model_dump(include={"facing", "pose"}, exclude_none=True)
        marks[id_] = marks[id_].but(at=Point(x=placing.x, y=placing.y), **changed)
    return [mark.model_dump(mode="json") for mark in marks.values()]


class NewShot(Record):
    description: Words = Field(min_length=1)
    size: Size = "medium"
    characters: tuple[str, ...] | None = Field(None, max_length=50)
    """Ids or names. By default, those whom the description means."""
    before: bool = False


def insert_shot(situation: Situation, beside: Shot, new: NewShot) -> Choice:
    people = None if new.characters is None else [find_entity(situation, name) for name in new.characters]
    if odd := [each.name for each in people or () if not isinstance(each, Character)]:
        raise BadInput(f"{odd[0]} is not a character.")
    subjects = None if people is None else tuple(each.id for each in people)
    wanted = InsertShot(moment=new.description, size=new.size, subjects=subjects, before=new.before, worded=True)
    return Choice(
        shot_extract, beside.id, wanted, f"Insert {'before' if new.before else 'after'} it: {new.description}"
    )


def split_shot(shot: Shot, line: int) -> Choice:
    """`line` counts the shot's own lines from 1, and starts the second shot."""
    if not 2 <= line <= len(shot.lines):
        reach = f"Split it at a line from 2 to {len(shot.lines)}." if len(shot.lines) > 1 else "Insert a shot instead."
        raise BadInput(f"{shot.id} has {len(shot.lines)} line{'s' * (len(shot.lines) != 1)}.", reach)
    return Choice(shot_extract, shot.id, SplitShot(at=shot.lines[line - 1]), f"Split it at line {line}")


def merge_shots(situation: Situation, shot: Shot, other: Shot) -> Choice:
    shots: tuple[Shot, ...] = results_now(situation, shot_extract)[0].shots
    first, last = sorted((shots.index(shot), shots.index(other)))
    if first == last or shot.segment != other.segment or any(each.lines for each in shots[first + 1 : last]):
        raise BadInput(f"{shot.id} and {other.id} are not neighbours in one place, so they cannot be one shot.")
    return Choice(shot_extract, shot.id, MergeShots(other=other.id), f"Merge {other.id} into it")


def move_shot(shot: Shot, before: Shot | None) -> Choice:
    if before and (before == shot or before.scene != shot.scene):
        raise BadInput("A shot can move only before another of its own scene.")
    summary = f"Move it before {before.id}" if before else "Move it to the scene's end"
    return Choice(shot_extract, shot.id, MoveShot(before=before.id if before else None), summary)
