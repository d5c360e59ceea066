from typing import TYPE_CHECKING, Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, SceneRange, answer, table

if TYPE_CHECKING:
    from scenelab_assets.services.shots import ListedShot

_TEXT_SHOWN = 70


def _picture(shot: "ListedShot") -> str:
    from scenelab_assets.exports.board import SOUND

    doubted = shot.reason and shot.image_state in SOUND
    return "no panel" if not shot.selected else f"{shot.image_state}, check" if doubted else shot.image_state


def _clipped(text: str) -> str:
    return text if len(text) <= _TEXT_SHOWN else text[: _TEXT_SHOWN - 1] + "…"


def shots(
    episode: EpisodeKey,
    scenes: SceneRange = "",
    every: Annotated[bool, typer.Option("--all", help="Show shots without a panel too, as --json does.")] = False,
    json: Json = False,
) -> None:
    """List the shots, and the state of each picture."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.shots import shot_list

    home = open_home()
    listed = shot_list(home, home.episode(episode), scenes)
    rows = (
        (
            shot.label,
            shot.shot_id,
            shot.size.replace("_", " "),
            _picture(shot),
            _clipped(shot.own_words or shot.text or shot.description),
        )
        for shot in listed
        if shot.selected or every
    )
    answer({"episode": episode, "shots": listed}, json, lambda: table(("Shot", "Id", "Size", "Picture", "Lines"), rows))
