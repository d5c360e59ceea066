"""Keeping an episode's rows in step with its checkpoints."""

from scenelab_assets.engine.situation import Situation
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.projections import NotProjected, Projector
from scenelab_resources.notices import warn


def projector(home: Home, episode: Episode, situation: Situation | None = None) -> Projector:
    return Projector(home.database, episode.project.id, episode.id, situation or situation_of(home, episode))


def catch_up(home: Home, episode: Episode, situation: Situation | None = None) -> None:
    """Write whatever rows are behind. A failure loses nothing, so it only warns."""
    try:
        projector(home, episode, situation).due()
    except NotProjected as error:
        warn(str(error))
