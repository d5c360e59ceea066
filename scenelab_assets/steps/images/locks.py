"""Locked numbering: the revisions that a person has locked, and the numbers given out since."""

from collections.abc import Sequence

from scenelab_assets.engine.decisions import StepDecisions
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.registry import Registry
from scenelab_assets.exports.board import Board, Revision
from scenelab_assets.records import Record


class Lock(Record):
    """A person's decision to fix the numbering."""

    revision: Revision


def revisions_in(decisions: StepDecisions) -> tuple[Revision, ...]:
    return tuple(lock.revision for _, lock in decisions.of(Lock))


def _topic(episode: str, first: Revision) -> str:
    """Where the registry keeps an episode's numbers. It leaves out the project's name, which an import may change."""
    labels = [(scene.scene_id, scene.label, [(p.shot_id, p.label) for p in scene.panels]) for scene in first.scenes]
    return f"numbers/{digest(repr((episode.partition('/')[2], first.name, first.date, labels)))[:16]}"


def numbers_given(registry: Registry, episode: str, revisions: Sequence[Revision]) -> dict[str, str]:
    return registry.known(_topic(episode, revisions[0])) if revisions else {}


def keep_numbers(registry: Registry, board: Board) -> None:
    if board.given:
        topic = _topic(board.episode, board.revisions[0])
        registry.extend(topic, lambda known: {key: each for key, each in board.given.items() if key not in known})
