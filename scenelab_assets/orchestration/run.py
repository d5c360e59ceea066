"""One run of one episode, from taking its lease to giving it up.

The situation is read once, at the start. A draft or a decision that arrives meanwhile is not half applied: it makes
the result stale, for the next run.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Sequence
from contextlib import aclosing, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass

from scenelab_assets import exports
from scenelab_assets.engine.building import Built, build, settle_blocks
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.staleness import survey
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.consent import consent_for
from scenelab_assets.orchestration.crew import Crew
from scenelab_assets.orchestration.home import Home
from scenelab_assets.orchestration.journal import Journal
from scenelab_assets.orchestration.leases import Lease
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.preflight import preflight, preflight_stills
from scenelab_assets.orchestration.projecting import catch_up, projector
from scenelab_assets.orchestration.scopes import scope_of
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_resources.errors import BadInput, ScenelabError, Waiting
from scenelab_resources.models.batches import BatchingGateway
from scenelab_resources.models.contract import OFFLINE, CallCancelled
from scenelab_resources.patience import Patience, StorageFailed, being_patient, is_outage
from scenelab_resources.storage.tray import Tray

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
        self,
        journal: Journal,
        steps: Sequence[Step],
        options: RunOptions,
        interrupted: Callable[[], bool],
        patience: Patience,
    ) -> None:
        self.journal, self._interrupted, self._patience = journal, interrupted, patience
        self.home, self.run_id = journal.lease.home, journal.lease.run_id
        self.episode = self.home.episode(journal.lease.episode.id)
        self.situation = situation_of(self.home, self.episode, self.run_id)
        force = frozenset(self.situation.catalog[name].id for name in options.force)
        preflight(self.situation, survey(self.situation), steps, force, keep=options.keep)
        consent = consent_for(self.home, self.episode.project, yes=options.yes, budget=options.budget)
        whose = self.episode.project.id, self.episode.id, self.run_id
        # Only a plain run comes back for a batch, and it would not know of a forced take.
        batching = options.batch and not force
        self._gateway = BatchingGateway(self.home.database, *whose, consent, self._heed, batching=batching)
        scope = scope_of(self.situation, options.scenes, options.keys)
        tray = Tray(self.home.cache_of(self.episode.project) / "replies")
        self.orders = Orders(self._gateway, scope, force, options.keep, journal.progress, self._heed, tray=tray)
        settle_blocks(steps, self.situation, self.orders)
        self.errors: list[ScenelabError] = []
        self.seconds: dict[str, float] = {}
        """How long each step took."""
        self._to_come = {step.id for step in steps}
        self._crew: Crew[Step, Built | None] | None = None
        self._closing = False

    def _heed(self) -> None:
        if failure := self._patience.worn_out_by:
            raise StorageFailed.by(failure)
        if self._closing:
            raise StorageFailed("Dagster broke the run off.", "Its log is in the Dagster UI; run it again.")
        if self._interrupted():
            raise CallCancelled.run()
        self.journal.heed()

    async def make(self, step: Step, planned: Collection[str]) -> Built | None:
        """None for a step that does not apply. The first call sets to work on all that this process has planned."""
        catalog = self.situation.catalog
        if not self._crew:
            steps = (each for each in catalog if each.id in planned)
            parents = {each: [parent for parent in catalog.parents(each) if parent.id in planned] for each in steps}
            self._crew = Crew(parents, self._build, self._connected(list(parents)))
        try:
            built = await self._crew.collect(step)
            if self.journal.given_up_for_dead:
                # Its takes are kept, but the checkpoints may be another run's by now.
                with self._noting_failure(step):
                    self._heed()
        except Exception:
            self._to_come -= {each.id for each in catalog.with_descendants([step])}
            raise
        self._to_come.discard(step.id)
        return built

    @asynccontextmanager
    async def _connected(self, steps: Sequence[Step]) -> AsyncIterator[None]:
        # A step that has never run will almost surely call its model. Text comes before pictures.
        new = (each for each in steps if each.id not in self.situation.checkpoints and self.situation.applies(each))
        self._gateway.expect(map(self.situation.settings.model_for, sorted(new, key=lambda each: each.by == "image")))
        async with aclosing(self._gateway):
            yield

    async def _build(self, step: Step) -> Built | None:
        self.journal.note(step.id, status="running")
        started = time.monotonic()
        with self._noting_failure(step):
            self._heed()
            if step is scene_image_pipeline:
                # Again, since a step of this very run may have changed the catalog under one that was left out.
                await asyncio.to_thread(preflight_stills, self.situation)
                if self.situation.settings.model_for(step) != OFFLINE:
                    _load_writers_while_waiting()
            elif step is storyboard:
                self.orders.easel.dismiss()
            try:
                return await build(step, self.situation, self.orders) if self.situation.applies(step) else None
            finally:
                await self._gateway.dispatch(step.id)
                self.seconds[step.id] = time.monotonic() - started

    @contextmanager
    def _noting_failure(self, step: Step) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            known = error if isinstance(error, ScenelabError) else _unexpected(step.id, error)
            self.errors.append(known)
            waits = isinstance(error, Waiting | CallCancelled)
            self.journal.note(step.id, status="stopped" if waits else "failed", error=str(known))
            raise

    def close(self) -> None:
        """Whatever is still in flight is awaited and kept."""
        self._closing = True
        if self._crew:
            self._crew.join()
        self.orders.easel.close()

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
            failure = self._patience.worn_out_by
            self.errors.append(StorageFailed.by(failure) if failure else StorageFailed(cause, "Run it again."))
        partial = any(each.header.failed for each in self.situation.checkpoints.values())
        return _status(self.errors[0]) if self.errors else "partial" if partial else "completed"


def _load_writers_while_waiting() -> None:
    """Once the first stills have been sent there is nothing to do, and the board is next."""
    loop = asyncio.get_running_loop()
    loop.call_later(1, loop.run_in_executor, None, exports.load, "pdf", "csv")


def _unexpected(what: str, error: Exception) -> ScenelabError:
    if is_outage(error):
        return StorageFailed.by(error)
    return ScenelabError(f"{what} failed: {type(error).__name__}: {str(error)[:300]}", code="internal_error")


def _status(error: ScenelabError) -> str:
    return "cancelled" if isinstance(error, CallCancelled) else "waiting" if isinstance(error, Waiting) else "failed"


def _recorded(error: ScenelabError) -> dict[str, object]:
    return error.as_json() | {"exit_status": error.exit_status}


def _await_turn(lease: Lease, interrupted: Callable[[], bool]) -> None:
    while not lease.take():
        if not lease.wait_in_line() or interrupted():
            raise CallCancelled("The run was stopped while it waited for another.")
        time.sleep(_TURN_POLL_SECONDS)


@contextmanager
def running(
    home: Home, key: str, run_id: str, steps: Sequence[Step], options: RunOptions, interrupted: Callable[[], bool]
) -> Iterator[Run]:
    """Waits its turn behind any other run of the episode."""
    if (episode := home.episode(key)).key != key:
        raise BadInput(f"{key!r} is not an episode's partition.", f"Choose {episode.key}.")
    with being_patient(home.environment.patience_seconds) as patience:
        lease, status, error = Lease(home, episode, run_id), "failed", None
        try:
            _await_turn(lease, interrupted)
            with closing(Journal(lease)) as journal:
                run = Run(journal, steps, options, interrupted, patience)
                try:
                    yield run
                finally:
                    run.close()
                    if not journal.unfinished() and not journal.given_up_for_dead:
                        catch_up(home, run.episode, run.situation)
                    status = run.outcome()
                    error = _recorded(run.errors[0]) if run.errors else None
        except Exception as broken:
            known = broken if isinstance(broken, ScenelabError) else _unexpected("The run", broken)
            status, error = _status(known), _recorded(known)
            raise
        finally:
            lease.give_up(status, error)
