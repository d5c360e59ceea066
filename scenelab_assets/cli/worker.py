from typing import Annotated

import typer

from scenelab_assets.cli.output import Json

Runs = Annotated[int, typer.Option(min=1, help="How many episodes it works on at once.")]


def worker(runs: Runs = 1, json: Json = False) -> None:
    """Take runs from a cluster's queue. SIGTERM ends it once its runs have finished."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.working import serve_runs

    serve_runs(open_home(), runs)
