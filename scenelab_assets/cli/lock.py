from typing import Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, answer


def lock(
    episode: EpisodeKey,
    name: Annotated[str | None, typer.Argument(help="By default White, then Blue, Pink and so on.")] = None,
    json: Json = False,
) -> None:
    """Fix the board's numbering as a dated revision: inserts become 12A, and cuts read OMITTED."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.exporting import lock_board

    home = open_home()
    found = home.episode(episode)
    revision, decision = lock_board(home, found, name)
    panels = sum(panel.digest is not None for scene in revision.scenes for panel in scene.panels)
    fields = {"revision": revision.name, "date": revision.date, "draft": revision.draft, "panels": panels}
    words = f"{found.key} is locked as {revision.name}: draft {revision.draft}, {panels} panels, {revision.date}."
    answer({"episode": found.key, **fields, "decision_id": decision}, json, words)
