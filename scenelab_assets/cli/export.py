from pathlib import Path
from typing import Annotated, get_args

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, SceneRange, answer
from scenelab_assets.exports import Format, Grouping, Paper, PerPage


def _one_of(choices: object) -> str:
    *others, last = map(str, get_args(choices))
    return f"{', '.join(others)} or {last}"


def export(
    episode: EpisodeKey,
    format: Annotated[
        Format | None,
        typer.Option("--format", "-f", help=f"{_one_of(Format)}. By default, what --out ends in, or pdf."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The file, or for images the folder. By default, here.")
    ] = None,
    scenes: SceneRange = "",
    per_page: Annotated[PerPage, typer.Option(metavar="PANELS", help=f"On a page of the pdf: {_one_of(PerPage)}.")] = 6,
    paper: Annotated[Paper, typer.Option(help=f"For the PDF formats: {_one_of(Paper)}.")] = "a4",
    group_by: Annotated[
        Grouping, typer.Option(metavar="ORDER", help=f"Of a shot list: {_one_of(Grouping)}.")
    ] = "story",
    since: Annotated[str | None, typer.Option(metavar="REVISION", help="Only what changed after this lock.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that Scenelab did not make.")] = False,
    json: Json = False,
) -> None:
    """Write the board as paper, a shot list, stills, an animatic or a timeline."""
    from scenelab_assets.exports.job import ExportOptions
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.exporting import export_board, format_for

    home, options = open_home(), ExportOptions(per_page=per_page, paper=paper, group_by=group_by, since=since)
    found, format = home.episode(episode), format_for(out, format)
    files = export_board(home, found, format, out, options, scenes=scenes, overwrite=overwrite)
    answer({"episode": found.key, "format": format, "files": files}, json, "\n".join(map(str, files)))
