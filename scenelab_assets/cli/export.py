from pathlib import Path
from typing import Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, SceneRange, answer
from scenelab_assets.exports import Format, Grouping, Paper, PerPage


def export(
    episode: EpisodeKey,
    format: Annotated[
        Format | None, typer.Option("--format", "-f", help="What to make. By default, what --out ends in, or pdf.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The file, or for images the folder. By default, here.")] = None,
    scenes: SceneRange = "",
    per_page: Annotated[PerPage, typer.Option(help="Panels on a page of the pdf.")] = 6,
    paper: Annotated[Paper, typer.Option(help="For the PDF formats.")] = "a4",
    group_by: Annotated[Grouping, typer.Option(help="The order of a shot list.")] = "story",
    since: Annotated[str | None, typer.Option(metavar="REVISION", help="Only what changed after this lock.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that Scenelab did not make.")] = False,
    json: Json = False,
) -> None:
    """Write the board as paper, a shot list, stills, an animatic or a timeline."""
    from scenelab_assets.exports.job import Options
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.exporting import export_board, format_for

    home, options = open_home(), Options(per_page=per_page, paper=paper, group_by=group_by, since=since)
    found, format = home.episode(episode), format_for(out, format)
    files = export_board(home, found, format, out, options, scenes=scenes, overwrite=overwrite)
    answer({"episode": found.key, "format": format, "files": files}, json, "\n".join(map(str, files)))
