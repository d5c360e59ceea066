from typing import Annotated

import typer

from scenelab_assets.cli.output import Budget, Json, Out, SceneRange, Yes
from scenelab_resources.errors import BadInput

Steps = Annotated[list[str] | None, typer.Argument(metavar="STEP", help="By default, all.")]
Force = Annotated[bool, typer.Option("--force", help="Redo those steps, or the blocked ones, as new takes.")]
Keep = Annotated[bool, typer.Option("--keep", help="Have blocked steps adopt their old results.")]
Shots = Annotated[
    list[str] | None, typer.Option("--shot", "--entity", metavar="NAME", help="Only this shot or entity.")
]


def run(
    episode: Annotated[str | None, typer.Argument(help="As project/episode.")] = None,
    steps: Steps = None,
    force: Force = False,
    keep: Keep = False,
    only: Annotated[bool, typer.Option("--only", help="Run no step upstream of those.")] = False,
    shot: Shots = None,
    scenes: SceneRange = "",
    every: Annotated[bool, typer.Option("--all", help="Every episode that is not wrapped.")] = False,
    out: Out = None,
    budget: Budget = None,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Bring an episode up to date, and write its board."""
    from scenelab_assets.cli.attending import attend, conclude, left_of
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.results import Result
    from scenelab_assets.services.running import Request

    home = open_home()
    if every:
        steps, episodes = [*filter(None, [episode]), *(steps or ())], [e for e in home.episodes() if not e.wrapped]
    elif episode:
        episodes = [home.episode(episode)]
    else:
        raise BadInput("Name an episode, or pass --all.", "`scenelab status` lists them.")
    asked = Request(steps=steps or (), only=only, force=force, keep=keep, scenes=scenes, keys=shot or (), yes=yes)
    results: list[Result] = []
    for each in episodes:
        results.append(attend(home, each, asked.but(budget=left_of(budget, results)), out))
    conclude(results, json, several=every)
