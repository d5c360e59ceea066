"""Carrying an episode's answers over to a new release, so that better rules make nothing that was paid for stale."""

from scenelab_assets.engine.configuration import release
from scenelab_assets.engine.forecast import forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import changes

_VERDICTS = "release"
"""Where a step's id would be, in the verdicts that record which episodes have been carried over."""


def carry_over(situation: Situation) -> None:
    """Once a release, and only where nothing else has changed, since only then is each old answer known to hold."""
    headers = {step: each.header for step in situation.catalog if (each := situation.checkpoints.get(step.id))}
    episode = situation.draft.episode
    if situation.wrapped or not any(header.paid and header.release != release() for header in headers.values()):
        return
    if episode in situation.verdicts.get((_VERDICTS, release()), {}):
        return
    superseded = situation.store.superseded()
    steps = [step for step in headers if situation.applies(step)]
    # What a step reads only in this release cannot have changed under it.
    new = {step: {"code", *(set(step.reads) - headers[step].inputs.keys())} for step in steps}
    untouched = all(changes(situation, step, superseded).keys() <= new[step] for step in steps)
    if carried := untouched and not any(map(situation.blocker, steps)):
        forecast(situation, steps, carry=True)
    situation.store.give_verdict(_VERDICTS, release(), {episode: carried})
