from typing import Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, answer


def wrap(
    episode: EpisodeKey,
    undo: Annotated[bool, typer.Option("--undo", help="Open it again.")] = False,
    json: Json = False,
) -> None:
    """Freeze an episode that has been filmed: no staleness, spending or alerts."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.wrapping import set_wrapped

    home = open_home()
    set_wrapped(home, found := home.episode(episode), wrapped=not undo)
    answer({"episode": found.key, "wrapped": not undo}, json, f"{found.key} is {'open again' if undo else 'wrapped'}.")
