"""Carrying an episode's answers over to a new release, so that better rules make nothing that was paid for stale."""

from scenelab_assets.engine.configuration import release
from scenelab_assets.engine.forecast import forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import changes
from scenelab_assets.engine.step import Step

_VERDICTS = "release"
"""Where a step's id would be, in the verdicts that record which episodes have been carried over."""


def carry_over(situation: Situation) -> None:
    """Once a release, and only where nothing else has changed, since only then is each old answer known to hold."""
    episode = situation.draft.episode
    if _was_paid_for_earlier(situation) and episode not in situation.verdicts.get((_VERDICTS, release()), {}):
        if carried := is_only_upgraded(situation):
            forecast(situation, _made(situation), carry=True)
        situation.store.give_verdict(_VERDICTS, release(), {episode: carried})


def is_only_upgraded(situation: Situation) -> bool:
    """Whether an earlier release paid for it, and nothing but the release has changed since."""
    if not _was_paid_for_earlier(situation):
        return False
    superseded = situation.store.superseded()

    def is_untouched(step: Step) -> bool:
        # What a step reads only in this release cannot have changed under it.
        new = set(step.reads) - situation.checkpoints[step.id].header.inputs.keys()
        return changes(situation, step, superseded).keys() <= {"code", *new} and not situation.blocker(step)

    return all(map(is_untouched, _made(situation)))


def _made(situation: Situation) -> list[Step]:
    return [step for step in situation.catalog if step.id in situation.checkpoints and situation.applies(step)]


def _was_paid_for_earlier(situation: Situation) -> bool:
    headers = (each.header for each in situation.checkpoints.values())
    return not situation.wrapped and any(header.paid and header.release != release() for header in headers)
