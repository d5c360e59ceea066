from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Query

from scenelab_assets.api.access import Desk, TheEpisode, TheStill
from scenelab_assets.api.answers import LARGEST_ID, Answer, Page, Paged, Paging, Pictured, urls
from scenelab_assets.exports.board import SOUND, BoardScene, BoardShot, ImageState
from scenelab_assets.film.shots import Aspect
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.records import Record, scene_of
from scenelab_assets.screenplay.elements import Language
from scenelab_assets.screenplay.scenes import Line
from scenelab_assets.services.decisions import versions
from scenelab_assets.services.marking import shots_of
from scenelab_assets.services.narrowing import prepare
from scenelab_assets.services.reviews import Review, reviews_of
from scenelab_assets.steps.script.scene_segment import scene_segment

router = APIRouter()


class Still(BoardShot, Pictured, Review):
    id: str
    scene_id: str
    image_id: str | None
    version: int
    """Send it back with an edit, which is then refused with 409 if someone else has edited this shot since."""


class StillAnswer(Still, Answer):
    prompt: str | None
    """What an image model is told. None for a shot without a panel."""
    floor_plan: FloorPlan | None


class Stills(Page):
    stills: tuple[Still, ...]


class SceneView(BoardScene):
    lines: tuple[Line, ...]
    """The script. A shot's `captions` name the lines that are its own."""
    shots: tuple[Still, ...]


class SceneOutline(Record):
    scene_id: str
    label: str
    heading: str | None
    shots: int
    panels: dict[ImageState, int]


class BoardPage(Page):
    """`total` and `next_offset` count scenes."""

    title: str
    author: str
    draft: int
    date: str
    language: Language
    aspect: Aspect
    wrapped: bool
    revisions: tuple[str, ...]
    panels: dict[ImageState, int]
    """Of the whole board, as are `doubted` and `outline`."""
    doubted: int
    """How many current or pinned panels have a reason or a finding to look at."""
    outline: tuple[SceneOutline, ...]
    moved: dict[str, str]
    """The scene of each shot that has followed its lines out of the scene that its id names."""
    scenes: tuple[SceneView, ...]


def image_id(desk: Desk, shot_id: str, path: str) -> str:
    return f"{desk.id_of(shot_id)}-{PurePath(path).stem}"


def _stills(desk: Desk, shots: Sequence[BoardShot]) -> dict[str, Still]:
    reviews, edits = reviews_of(desk.home, desk.episode, shots), versions(desk.home, desk.episode)
    return {
        shot.shot_id: Still(
            id=desk.id_of(shot.shot_id),
            image_id=shot.image and image_id(desk, shot.shot_id, shot.image),
            version=edits[shot.shot_id],
            **urls(desk.project, shot.image),
            **dict(reviews.get(shot.shot_id, ())),
            **vars(shot),
        )
        for shot in shots
    }


def _outline(scene: BoardScene) -> SceneOutline:
    panels = Counter(shot.image_state for shot in scene.shots if shot.selected)
    return SceneOutline(
        scene_id=scene.scene_id, label=scene.label, heading=scene.heading, shots=len(scene.shots), panels=panels
    )


@router.get("/episodes/{episode_id}/board")
def read_board(
    desk: TheEpisode,
    afterwards: BackgroundTasks,
    offset: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 12,
    scene: Annotated[list[str], Query(description="Only these, by id: S8.", max_length=200)] = [],  # noqa: B006
) -> BoardPage:
    """Some scenes, each with its script lines and all its shots. There is a board before any run, without pictures."""
    board, paging = desk.board, Paging(offset, limit)
    afterwards.add_task(prepare, desk.situation)
    wanted = [each for each in board.scenes if not scene or each.scene_id in scene]
    stills = _stills(desk, [shot for each in paging.of(wanted) for shot in each.shots])
    lines = {each.id: each.lines for each in desk.outlook.ahead.checkpoints[scene_segment.id].result.scenes}
    scenes = [
        SceneView(lines=lines.get(each.scene_id, ()), **vars(each) | {"shots": [stills[s.shot_id] for s in each.shots]})
        for each in paging.of(wanted)
    ]
    panels = [shot for shot in shots_of(board) if shot.selected]
    return BoardPage(
        wrapped=desk.episode.wrapped,
        revisions=[each.name for each in board.revisions],
        panels=Counter(shot.image_state for shot in panels),
        doubted=sum(shot.image_state in SOUND and shot.to_check for shot in panels),
        outline=list(map(_outline, board.scenes)),
        moved={shot.shot_id: shot.scene_id for shot in shots_of(board) if shot.scene_id != scene_of(shot.shot_id)},
        scenes=scenes,
        **{name: getattr(board, name) for name in ("title", "author", "draft", "date", "language", "aspect")},
        **paging.counts(wanted),
    )


@router.get("/episodes/{episode_id}/stills")
def list_stills(
    desk: TheEpisode,
    paging: Paged,
    selected: bool | None = None,
    image_state: ImageState | None = None,
    floor_plan: Annotated[str | None, Query(description="Only those staged on this one.")] = None,
) -> Stills:
    """Every shot, in story order."""
    found = [
        shot
        for shot in shots_of(desk.board)
        if selected in (None, shot.selected)
        and image_state in (None, shot.image_state)
        and floor_plan in (None, shot.set_up and shot.set_up.floor_plan)
    ]
    return Stills(stills=list(_stills(desk, paging.of(found)).values()), **paging.counts(found))


@router.get("/stills/{still_id}")
def read_still(still: TheStill) -> StillAnswer:
    desk, shot = still.desk, still.shot
    card = desk.outlook.card(shot.shot_id) if shot.selected else None
    plan = desk.board.floor_plans.get(shot.set_up.floor_plan) if shot.set_up else None
    return StillAnswer(prompt=card and card.prompt, floor_plan=plan, **vars(_stills(desk, [shot])[shot.shot_id]))
