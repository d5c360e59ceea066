from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer, table


def steps(
    project: Annotated[str | None, typer.Argument(help="Show this project's models.")] = None, json: Json = False
) -> None:
    """List the catalog of steps."""
    from scenelab_assets.engine.given import Settings
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.orchestration.situations import settings_of
    from scenelab_assets.services.steps import catalog_entries

    settings = settings_of(open_home(), open_home().project(project.partition("/")[0])) if project else Settings()
    entries = catalog_entries(settings)
    rows = ((e.step_id, e.stage, e.default_model or e.by, e.description.partition("\n")[0]) for e in entries)
    answer({"steps": entries}, json, lambda: table(("Step", "Stage", "By", "Job"), rows))
