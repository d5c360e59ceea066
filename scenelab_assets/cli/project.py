from pathlib import Path
from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, Yes, answer, table
from scenelab_resources.errors import Waiting

project = typer.Typer(help="List, export, import and delete projects.")

Name = Annotated[str, typer.Argument(metavar="PROJECT", help="Its name.")]


@project.command("list")
def list_(json: Json = False) -> None:
    """List the projects and their episodes."""
    from scenelab_assets.orchestration.home import open_home

    home = open_home()
    found = {each.name: [episode.name for episode in home.episodes_of(each)] for each in home.projects()}
    listed = [{"name": name, "episodes": episodes} for name, episodes in found.items()]
    answer(
        {"projects": listed},
        json,
        lambda: table(("Project", "Episodes"), ((n, ", ".join(e)) for n, e in found.items())),
    )


@project.command()
def export(
    name: Name,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, PROJECT.scenelab.zip.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it is there.")] = False,
    json: Json = False,
) -> None:
    """Write a whole project as one archive."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.archives import export_project

    found = (home := open_home()).project(name)
    export_project(home, found, out := (out or Path(f"{found.name}.scenelab.zip")).absolute(), overwrite=overwrite)
    answer({"project": found.name, "files": [out]}, json, str(out))


@project.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="An archive from `project export`.")],
    name: Annotated[str | None, typer.Option(help="Another name for it.")] = None,
    json: Json = False,
) -> None:
    """Add the project that an archive holds."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.archives import import_project

    made = import_project(home := open_home(), file, name)
    episodes = [episode.key for episode in home.episodes_of(made)]
    answer({"project": made.name, "episodes": episodes}, json, f"Imported {', '.join(episodes) or made.name}.")


@project.command()
def delete(
    name: Annotated[str, typer.Argument(metavar="PROJECT[/EPISODE]", help="What to delete.")],
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Delete a project with all its pictures, or one episode of it. This cannot be undone."""
    from scenelab_assets.orchestration.home import Episode, open_home
    from scenelab_assets.services.projects import delete_episode, delete_project

    home = open_home()
    found = home.episode(name) if "/" in name else home.project(name)
    if not yes:
        raise Waiting(f"Deleting {name} cannot be undone.", "Add --yes to go ahead.", code="confirmation_needed")
    if isinstance(found, Episode):
        delete_episode(home, found)
    else:
        delete_project(home, found)
    answer({"deleted": name}, json, f"{name} is deleted.")
