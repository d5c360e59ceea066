"""Model calls that belong to no step, such as another take of one still, each made as a Dagster run of its own.

An errand writes no checkpoint, so it need not wait for the episode's lease. Cancelling the episode stops it too.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TypeVar

import dagster as dg

from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.instance import console_from, instance_of
from scenelab_assets.orchestration.journal import Journal
from scenelab_assets.orchestration.leases import Lease
from scenelab_resources.models.contract import Consent
from scenelab_resources.models.gateway import Gateway
from scenelab_resources.patience import being_patient

T = TypeVar("T")


def run_errand(
    home: Home, episode: Episode, name: str, consent: Consent, work: Callable[[Gateway], Awaitable[T]]
) -> tuple[str, T]:
    """The run's id and the work's result. What the work raises fails the run, and is raised here."""
    results: list[T] = []

    async def through_gateway(journal: Journal) -> None:
        gateway = Gateway(home.database, episode.project.id, episode.id, journal.lease.run_id, consent, journal.heed)
        try:
            results.append(await work(gateway))
        finally:
            await gateway.aclose()

    @dg.op(name=f"{name}_calls")
    def calls(context: dg.OpExecutionContext) -> None:
        lease = Lease(home, episode, context.run_id)
        with being_patient(home.environment.patience_seconds), lease.on_an_errand(), closing(Journal(lease)) as journal:
            asyncio.run(through_gateway(journal))

    @dg.job(name=name)
    def errand() -> None:
        calls()

    run = errand.execute_in_process(console_from("CRITICAL"), instance_of(home), tags={"scenelab/episode": episode.key})
    return run.run_id, results[0]
