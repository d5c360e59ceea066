"""What can be run for an episode with nobody there to ask."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from scenelab_assets.engine.items import digest
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import survey, to_run
from scenelab_assets.engine.step import Step
from scenelab_assets.engine.upgrading import is_only_upgraded
from scenelab_assets.orchestration.consent import consent_for
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.orchestration.watch import Watched, remember
from scenelab_assets.services.running import Plan
from scenelab_resources.database.tables import now
from scenelab_resources.errors import ScenelabError
from scenelab_resources.models.contract import BatchPending
from scenelab_resources.notices import warn


def unattended_steps(situation: Situation, *, may_spend: bool) -> list[Step]:
    """The stale and missing ones and what follows them, short of any that is blocked or may not be paid for."""
    catalog, statuses = situation.catalog, survey(situation)
    # A partial step has failed items, or scenes that a person left out. Neither is tried again for its own sake.
    settled = {id_: replace(each, state="fresh") for id_, each in statuses.items() if each.state == "partial"}

    def without(steps: Sequence[Step], barred: Iterable[Step]) -> list[Step]:
        out = catalog.with_descendants(barred)
        return [step for step in steps if step not in out]

    blocked = (each.step for each in statuses.values() if each.state == "blocked")
    steps = without(to_run(situation, statuses | settled), blocked)
    if (upgraded := is_only_upgraded(situation)) or not may_spend:
        calls = Plan(situation, steps, RunOptions()).estimate().calls_by_step
        if upgraded and calls:
            # Whether a new release's reading of the same script is worth paying for is for a person to say.
            return []
        paid = (step for step in steps if step.id in calls and situation.settings.model_for(step).provider != "local")
        steps = without(steps, paid)
    return steps if any(statuses[step.id].unsound for step in steps) else []


def mend(home: Home, sightings: Iterable[Watched]) -> Iterator[tuple[Episode, Sequence[Step]]]:
    """One state of an episode gets one attempt under one budget, and after a failure one more each day.

    One that waits for a vendor's batch is tried at every tick, which costs nothing.
    """
    for each in sightings:
        if not each.behind:
            if each.attempted:
                remember(home, each.episode, attempted="")
            continue
        consent = consent_for(home, each.episode.project, yes=False, budget=None)
        waits = each.last_run and each.last_run.status == "waiting"
        attempt = digest(repr((each.found, consent, None if waits else now().date())))
        # While the last run is still the one that is named here, the request was lost on its way, and is made again.
        requested = f"{attempt} after {each.last_run.run_id if each.last_run else 'none'}"
        in_batch = each.last_run and (each.last_run.error or {}).get("code") == BatchPending.code
        if each.attempted.startswith(attempt) and each.attempted != requested and not in_batch:
            continue
        try:
            steps = unattended_steps(situation_of(home, each.episode), may_spend=bool(consent.standing_budget))
        except ScenelabError as error:
            warn(f"{each.episode.key} cannot be planned: {error}")
            steps = []
        remember(home, each.episode, attempted=requested if steps else attempt)
        if steps:
            yield each.episode, steps
