"""One run of one episode, from taking its lease to giving it up.

The situation is read once, at the start. A draft or a decision that arrives meanwhile is not half applied: it makes
the result stale, for the next run.
"""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from scenelab_assets.engine.building import Built, build
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.staleness import survey
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.consent import consent_for
from scenelab_assets.orchestration.home import Home
from scenelab_assets.orchestration.journal import Journal
from scenelab_assets.orchestration.leases import Lease
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.preflight import preflight, preflight_stills
from scenelab_assets.orchestration.projecting import catch_up, projector
from scenelab_assets.orchestration.scopes import scope_of
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_resources.errors import BadInput, ScenelabError, Waiting
from scenelab_resources.models.contract import Cancelled
from scenelab_resources.models.gateway import Gateway

_TURN_POLL_SECONDS = 0.3


@dataclass(frozen=True)
class Made:
    """What a step hands to the IO manager."""

    step_id: str
    manifest: bytes | None
    """None where there is nothing new to write."""
    project: Callable[[], None]


class Run:
    def __init__(
        self, journal: Journal, steps: Sequence[Step], options: RunOptions, interrupted: Callable[[], bool]
    ) -> None:
        self.journal, self._interrupted = journal, interrupted
        self.home, self.run_id = journal.lease.home, journal.lease.run_id
        self.episode = self.home.episode(journal.lease.episode.id)
        self.situation = situation_of(self.home, self.episode, self.run_id)
        force = frozenset(self.situation.catalog[name].id for name in options.force)
        preflight(self.situation, survey(self.situation), steps, force, keep=options.keep)
        consent = consent_for(self.home, self.episode.project, yes=options.yes, budget=options.budget)
        project_id = self.episode.project.id
        self._gateway = Gateway(self.home.database, project_id, self.episode.id, self.run_id, consent, self._heed)
        scope = scope_of(self.situation, options.scenes, options.keys)
        self.orders = Orders(self._gateway, scope, force, options.keep, journal.progress, self._heed)
        self.errors: list[ScenelabError] = []
        self._to_come = {step.id for step in steps}

    def _heed(self) -> None:
        if self.journal.told_to_stop or self._interrupted():
            raise Cancelled(
                "The run was stopped.", "All that had arrived is kept, and the next run goes on from there."
            )

    async def make(self, step: Step) -> Built | None:
        """None for a step that does not apply."""
        self.journal.note(step.id, status="running")
        try:
            self._heed()
            if step is scene_image_pipeline:
                # Again, since a step of this very run may have changed the catalog under one that was left out.
                await asyncio.to_thread(preflight_stills, self.situation)
            return await build(step, self.situation, self.orders) if self.situation.applies(step) else None
        except Exception as error:
            known = error if isinstance(error, ScenelabError) else _unexpected(step, error)
            self.errors.append(known)
            waits = isinstance(error, Waiting | Cancelled)
            self.journal.note(step.id, status="stopped" if waits else "failed", error=str(known))
            self._to_come -= {each.id for each in self.situation.catalog.with_descendants([step])}
            raise
        finally:
            self._to_come.discard(step.id)
            if not self._to_come:
                # Its connections belong to this loop, which is gone by the time that the run is closed.
                await asyncio.shield(self._gateway.aclose())

    def made(self, step: Step, built: Built | None) -> Made:
        def project() -> None:
            header = built.checkpoint.header if built else None
            state = "not_applicable" if not header else "partial" if header.failed or header.deferred else "completed"
            self.journal.note(step.id, status=state)
            to_come = [asset for each in self._to_come for asset in self.situation.catalog[each].assets]
            projector(self.home, self.episode, self.situation).due(to_come, after=step.assets)

        return Made(step.id, built.checkpoint.as_manifest() if built and built.changed else None, project)

    def outcome(self) -> str:
        if unwritten := self.journal.unfinished():
            cause = f"The checkpoint of {unwritten[0]} could not be written."
            self.errors.append(ScenelabError(cause, "Check the disk or store, and run again.", code="storage_failed"))
        partial = any(each.header.failed for each in self.situation.checkpoints.values())
        return _status(self.errors[0]) if self.errors else "partial" if partial else "completed"


def _unexpected(step: Step, error: Exception) -> ScenelabError:
    code = "storage_failed" if isinstance(error, OSError) else "internal_error"
    return ScenelabError(f"{step.id} failed: {type(error).__name__}: {str(error)[:300]}", code=code)


def _status(error: ScenelabError) -> str:
    return "cancelled" if isinstance(error, Cancelled) else "waiting" if isinstance(error, Waiting) else "failed"


def _recorded(error: ScenelabError) -> dict[str, object]:
    return error.as_json() | {"exit_status": error.exit_status}


@contextmanager
def running(
    home: Home, key: str, run_id: str, steps: Sequence[Step], options: RunOptions, interrupted: Callable[[], bool]
) -> Iterator[Run]:
    """Waits its turn behind any other run of the episode."""
    if (episode := home.episode(key)).key != key:
        raise BadInput(f"{key!r} is not an episode's partition.", f"Choose {episode.key}.")
    lease = Lease(home, episode, run_id)
    while not lease.take():
        if interrupted():
            raise Cancelled("The run was stopped while it waited for another.")
        time.sleep(_TURN_POLL_SECONDS)
    journal = Journal(lease)
    status, error = "failed", None
    try:
        run = Run(journal, steps, options, interrupted)
        try:
            yield run
        finally:
            run.orders.easel.close()
            if not journal.unfinished():
                catch_up(home, run.episode, run.situation)
            status = run.outcome()
            error = _recorded(run.errors[0]) if run.errors else None
    except ScenelabError as refusal:
        status, error = _status(refusal), _recorded(refusal)
        raise
    finally:
        journal.close()
        lease.give_up(status, error)
