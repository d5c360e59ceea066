from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer, table

Episodes = Annotated[list[str] | None, typer.Argument(metavar="EPISODE", help="By default, all.")]
Only = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="PROJECTION", help="Just this one, and its parents."),
]


def reproject(episodes: Episodes = None, only: Only = None, json: Json = False) -> None:
    """Rebuild the database's rows from the checkpoints. Row ids, notes and approvals are kept."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.orchestration.projecting import projector

    home = open_home()
    chosen = [home.episode(key) for key in episodes] if episodes else home.episodes()
    written = {episode.key: projector(home, episode).anew(only or ()) for episode in chosen}
    rows = [(key, name, count) for key, counts in written.items() for name, count in counts.items()]
    listed = [{"episode": key, "synced_data": counts} for key, counts in written.items()]
    answer({"episodes": listed}, json, lambda: table(("Episode", "Projection", "Rows"), rows))
