from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import FileResponse

from scenelab_assets.api.access import TheEpisode
from scenelab_assets.api.downloads import FILE, download
from scenelab_assets.exports import Format, Grouping, Paper
from scenelab_assets.exports.job import ExportOptions
from scenelab_assets.services.exporting import export_board, stem_for

router = APIRouter()


@router.get("/episodes/{episode_id}/exports/{format}", response_class=FileResponse, responses=FILE)
def export(
    desk: TheEpisode,
    format: Format,
    scenes: Annotated[str, Query(max_length=2000, description="By label: 1-5,12A.")] = "",
    per_page: Literal["1", "3", "4", "6", "12"] = "6",
    paper: Paper = "a4",
    group_by: Grouping = "story",
    since: Annotated[str | None, Query(description="Only what changed after this lock.")] = None,
) -> FileResponse:
    """The board as it stands, with what is stale marked so. Stills, and a timeline with its stills, come as a zip."""
    options = ExportOptions(per_page=int(per_page), paper=paper, group_by=group_by, since=since)
    stills = f"{stem_for(desk.episode, scenes, since)}_stills" if format == "images" else ""
    return download(
        lambda folder: export_board(desk.home, desk.episode, format, folder / stills, options, scenes=scenes)
    )
