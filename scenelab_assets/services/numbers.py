"""Keeping the numbers that a locked board shows, even if no run has made that board."""

from contextlib import suppress

from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.situations import decisions_of, situation_of
from scenelab_assets.services.boards import outlook_of, run_of
from scenelab_assets.steps.images.locks import Lock, keep_numbers
from scenelab_resources.errors import ScenelabError


def hold_numbers(home: Home, episode: Episode) -> None:
    """To be called before a change that may add, cut or move panels."""
    if any(each.kind == Lock.__name__ for each in decisions_of(home, episode)):
        situation = situation_of(home, episode)
        # A board that cannot be made has shown no numbers, and the change may be what mends it.
        with suppress(ScenelabError):
            keep_numbers(situation.registry, outlook_of(situation, run_of(home, episode)).board)
