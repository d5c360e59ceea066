"""Freezing an episode that has been filmed."""

from sqlalchemy import update

from scenelab_assets.engine.staleness import survey
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_resources.database import tables
from scenelab_resources.errors import Waiting


def set_wrapped(home: Home, episode: Episode, *, wrapped: bool) -> None:
    """A board must be up to date to be wrapped, or its stale pictures would be shown as current for good."""
    if wrapped and survey(situation_of(home, episode))[storyboard.id].unsound:
        remedy = f"Run `scenelab run {episode.key}`, or go back to the draft that was filmed, then wrap it."
        raise Waiting(f"{episode.key} is not up to date.", remedy, code="STALE_UPSTREAM")
    with home.database.begin() as connection:
        connection.execute(update(tables.episode).filter_by(id=episode.id).values(wrapped=wrapped))
