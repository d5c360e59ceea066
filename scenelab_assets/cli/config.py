from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer, table
from scenelab_resources.errors import BadInput


def config(
    project: Annotated[str, typer.Argument(help="A project, or one of its episodes.")],
    changes: Annotated[
        list[str] | None, typer.Argument(metavar="NAME=VALUE", help="NAME= goes back to the default.")
    ] = None,
    json: Json = False,
) -> None:
    """Show or change a project's settings: models, style, feature flags and its standing budget."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.settings import change_settings, list_settings

    if odd := [change for change in changes or () if "=" not in change]:
        raise BadInput(f"{odd[0]!r} is not NAME=VALUE.", "For example: density=full budget=20")
    home = open_home()
    found = home.project(project.partition("/")[0])
    change_settings(home, found, {name: value or None for name, _, value in (c.partition("=") for c in changes or ())})
    settings = list_settings(home, found)
    rows = ((each.name, each.source, "-" if each.value is None else each.value) for each in settings)
    answer({"project": found.name, "settings": settings}, json, lambda: table(("Setting", "From", "Value"), rows))
