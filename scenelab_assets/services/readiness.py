"""Working boards out before anyone reads them, since a whole forecast takes seconds on a feature."""

import logging
from contextlib import suppress
from threading import Event

from sqlalchemy import ColumnElement, func, select

from scenelab_assets.engine.forecast import forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import Board
from scenelab_assets.orchestration.home import Episode, Home, Project
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.boards import outlook_of, run_of, settled
from scenelab_assets.services.casting import layouts_now
from scenelab_assets.services.changes import former_draft
from scenelab_assets.services.drafts import drafts_of
from scenelab_assets.services.narrowing import narrowed, prepare, shot_steps
from scenelab_assets.services.progress import progress_of
from scenelab_resources.database import tables
from scenelab_resources.errors import ScenelabError

_EPISODES_IN_HAND = 3
_POLL_SECONDS = 1
_episode = tables.episode.c


def _in_hand(home: Home, *where: ColumnElement[bool]) -> list[Episode]:
    """Those with the newest drafts, which are the likeliest to be opened."""
    query = select(_episode.id).join(tables.draft).where(~_episode.wrapped, *where).group_by(_episode.id)
    with home.database.read() as connection:
        ids = connection.scalars(query.order_by(func.max(tables.draft.c.created_at).desc()).limit(_EPISODES_IN_HAND))
        newest = ids.all()
    return sorted(home.episodes(_episode.id.in_(newest)), key=lambda episode: newest.index(episode.id))


def work_out(home: Home, episode: Episode) -> None:
    """For the end of a write. The write stands even if there can be no board, and the next read says why."""
    with suppress(ScenelabError):
        outlook_of(situation_of(home, episode), run_of(home, episode))


def work_out_project(home: Home, project: Project) -> None:
    for episode in _in_hand(home, _episode.project_id == project.id):
        work_out(home, episode)


def _warm_the_rules(situation: Situation, board: Board) -> None:
    """Dry runs load their vocabulary. Without that, the first edit and the first floor plan are slow to answer."""
    forecast(narrowed(situation, [scene.scene_id for scene in board.scenes[:1]]), shot_steps(situation))
    layouts_now(situation)


def _get_ready(home: Home, episode: Episode, *, new_draft: bool) -> None:
    situation, running = situation_of(home, episode), run_of(home, episode)
    board = outlook_of(situation, running).board
    prepare(situation)
    if new_draft:
        _warm_the_rules(settled(situation, running), board)
        # The change report compares with the draft that this one replaced, which takes a forecast if it never ran.
        replaced = (each.replaced for each in drafts_of(home, episode) if each.number == situation.draft.number)
        if number := next(replaced, None):
            former_draft(home, episode, situation, number)


def keep_ready(home: Home, closing: Event) -> None:
    """From a server's start, and after each change, whichever process made it."""
    seen: dict[int, tuple[Episode, str]] = {}
    while not closing.is_set():
        try:
            for episode in _in_hand(home):
                last, now = seen.get(episode.id), (episode, progress_of(home, episode).version)
                if episode.status != "running" and now != last and not closing.is_set():
                    seen[episode.id] = now
                    _get_ready(home, episode, new_draft=not last or last[0].draft_number != episode.draft_number)
        except Exception:
            logging.getLogger("scenelab").debug("A board was not got ready; a read of it will say why.", exc_info=True)
        closing.wait(_POLL_SECONDS)
