"""Model calls that belong to no step, such as another take of one still, each made as a Dagster run of its own.

An errand writes no checkpoint, so it need not wait for the episode's lease.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import dagster as dg

from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.instance import instance_of
from scenelab_resources.models.gateway import Consent, Gateway

T = TypeVar("T")


def run_errand(
    home: Home, episode: Episode, name: str, consent: Consent, work: Callable[[Gateway], Awaitable[T]]
) -> tuple[str, T]:
    """The run's id and the work's result. What the work raises fails the run, and is raised here."""
    results: list[T] = []

    @dg.op(name=f"{name}_calls")
    def calls(context: dg.OpExecutionContext) -> None:
        async def through_gateway() -> None:
            gateway = Gateway(home.database, episode.project.id, episode.id, context.run_id, consent, lambda: None)
            try:
                results.append(await work(gateway))
            finally:
                await gateway.aclose()

        asyncio.run(through_gateway())

    @dg.job(name=name)
    def errand() -> None:
        calls()

    quiet = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
    run = errand.execute_in_process(quiet, instance_of(home), tags={"scenelab/episode": episode.key})
    return run.run_id, results[0]
