import asyncio
import time
from collections.abc import AsyncIterator, Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import Field

from scenelab_assets.api.access import Desk, TheEpisode
from scenelab_assets.api.answers import Answer
from scenelab_assets.api.routes.drafts import Report, report
from scenelab_assets.engine.staleness import State
from scenelab_assets.orchestration.preflight import preflight_stills
from scenelab_assets.services import launching
from scenelab_assets.services.changes import change_report
from scenelab_assets.services.launching import RunState
from scenelab_assets.services.progress import progress_of
from scenelab_assets.services.retakes import Spend
from scenelab_assets.services.running import Request
from scenelab_assets.services.status import episode_status
from scenelab_assets.services.steps import CatalogEntry, catalog_entries
from scenelab_assets.steps import catalog
from scenelab_assets.steps.images.storyboard import storyboard

router = APIRouter(prefix="/episodes/{episode_id}")
Mode = Literal["resume", "force", "keep"]
Category = Literal["analysis", "image", "auxiliary", "all"]
RunId = Annotated[str, Path(pattern=r"^[0-9a-f-]{36}$")]
Seconds = Annotated[float, Query(ge=0, le=60, description="It then ends, and an EventSource connects again.")]
_POLL_SECONDS = 0.3


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


class StepView(CatalogEntry):
    state: State
    causes: tuple[str, ...]
    remedy: str
    done: int
    total: int
    run_id: str | None
    dagster_url: str | None
    warnings: tuple[str, ...]
    """From when it last ran."""


class Steps(Answer):
    state: State
    """The worst of them."""
    steps: tuple[StepView, ...]
    flags: tuple[str, ...]


class RetryPoint(Answer):
    step_id: str | None
    reason: str


class RunOrder(Spend):
    scenes: str = Field("", max_length=2000)
    """Only these, by label: `1-5,12A`."""
    keys: tuple[Annotated[str, Field(max_length=100)], ...] = Field((), max_length=1000)
    """Only these shots or entities: `S8_Shot4`, `C01`."""

    def request(self, mode: Mode = "resume", **more: object) -> Request:
        return Request(force=mode == "force", keep=mode == "keep", **vars(self), **more)


class RunAnswer(RunState, Answer):
    dagster_url: str | None


class Cancelled(Answer):
    stopping: bool
    """False if nothing was running."""


_EVERYTHING = RunOrder()


def started(desk: Desk, request: Request) -> RunAnswer:
    run_id = launching.launch(desk.home, desk.episode, request)
    return RunAnswer(run_id=run_id, status="queued", dagster_url=desk.visit.site.run_url(run_id))


def _steps_of(category: Category) -> list[str]:
    wanted = (step for step in catalog() if step.category == category and step.runs_by_default)
    return [step.id for step in wanted]


@router.get("/steps")
def list_steps(desk: TheEpisode) -> Steps:
    status = episode_status(desk.home, desk.episode, desk.situation)
    warnings = {id_: each.header.warnings for id_, each in desk.situation.checkpoints.items()}
    steps = [
        StepView(
            warnings=warnings.get(now.step_id, ()),
            dagster_url=desk.visit.site.run_url(now.run_id),
            **dict(entry) | now.model_dump(exclude={"manifest"}),
        )
        for entry, now in zip(catalog_entries(desk.situation.settings), status.steps, strict=True)
    ]
    return Steps(state=status.state, steps=steps, flags=status.flags)


@router.get("/retry-point")
def retry_point(desk: TheEpisode) -> RetryPoint:
    for each in episode_status(desk.home, desk.episode, desk.situation).steps:
        wanted = catalog()[each.step_id].runs_by_default
        if wanted and each.state in ("failed", "partial", "stale", "missing", "blocked"):
            return RetryPoint(step_id=each.step_id, reason=f"{each.state}: {each.why(3)}")
    return RetryPoint(step_id=None, reason="Nothing needs to run.")


@router.get("/plan")
def plan(
    desk: TheEpisode,
    mode: Mode = "resume",
    step: Annotated[list[str], Query(max_length=100)] = [],  # noqa: B006
    only: bool = False,
    scenes: Annotated[str, Query(max_length=2000)] = "",
    key: Annotated[list[str], Query(max_length=1000)] = [],  # noqa: B006
) -> Report:
    """What such a run would change, call and cost. It spends and stores nothing."""
    request = Request(steps=step, only=only, force=mode == "force", keep=mode == "keep", scenes=scenes, keys=key)
    return report(desk, change_report(None, desk.situation, request, desk.outlook))


@router.post("/steps/run-all", status_code=202)
def run_all(
    desk: TheEpisode, body: RunOrder = _EVERYTHING, category: Category = "all", mode: Mode = "resume"
) -> RunAnswer:
    """Bring the episode, or one category of its steps, up to date. This is the one call that mends anything."""
    return started(desk, body.request(mode, steps=_steps_of(category)))


@router.post("/steps/{step}", status_code=202)
def run_step(desk: TheEpisode, step: str, body: RunOrder = _EVERYTHING, mode: Mode = "resume") -> RunAnswer:
    """That step alone."""
    return started(desk, body.request(mode, steps=[step], only=True))


@router.post("/analyze", status_code=202)
def analyze(desk: TheEpisode, body: RunOrder = _EVERYTHING) -> RunAnswer:
    return run_all(desk, body, "analysis")


@router.post("/reanalyze-scenes", status_code=202)
def reanalyze_scenes(desk: TheEpisode, body: RunOrder = _EVERYTHING) -> RunAnswer:
    """The analysis, with the steps that summarise, cover and direct each scene answered afresh."""
    redo = [step.id for step in catalog() if step.stage == "shots" or step.id == "scene_summary"]
    return started(desk, body.request(steps=_steps_of("analysis"), redo=redo))


@router.post("/generate-images", status_code=202)
def generate_images(desk: TheEpisode, body: RunOrder = _EVERYTHING, mode: Mode = "resume") -> RunAnswer:
    """Draw the stills that lack a current picture. Unlike `run-all`, it refuses if any of their inputs is stale."""
    preflight_stills(desk.situation, body.keys)
    redo = ["scene_image_pipeline"] if mode == "force" else []
    return started(desk, body.request("resume" if redo else mode, steps=[storyboard.id], redo=redo))


@router.post("/cancel")
def cancel(desk: TheEpisode) -> Cancelled:
    """The run finishes its calls in flight, keeps them, and stops."""
    return Cancelled(stopping=launching.cancel(desk.home, desk.episode))


@router.get("/runs/{run_id}")
def read_run(desk: TheEpisode, run_id: RunId) -> RunAnswer:
    state = launching.state_of(desk.home, run_id, desk.episode)
    return RunAnswer(dagster_url=desk.visit.site.run_url(run_id), **dict(state))


async def _events(desk: Desk, seconds: float, ended: Callable[[], RunState | None]) -> AsyncIterator[str]:
    until, last = time.monotonic() + seconds, None
    yield "retry: 500\n\n"
    while True:
        end = await run_in_threadpool(ended)
        if (progress := await run_in_threadpool(progress_of, desk.home, desk.episode)) != last:
            yield f"event: progress\ndata: {(last := progress).model_dump_json()}\n\n"
        if end:
            yield f"event: end\ndata: {end.model_dump_json()}\n\n"
        if end or time.monotonic() >= until or desk.visit.site.closing.is_set():
            return
        await asyncio.sleep(_POLL_SECONDS)


@router.get("/events", response_class=EventStream)
def episode_events(desk: TheEpisode, seconds: Seconds = 30) -> EventStream:
    """A `progress` event, `{run_id, status, steps, version}`, at once and on each change, whoever made it."""
    return EventStream(_events(desk, seconds, lambda: None))


@router.get("/runs/{run_id}/events", response_class=EventStream)
def run_events(desk: TheEpisode, run_id: RunId, seconds: Seconds = 60) -> EventStream:
    """The same, until an `end` event gives that run's outcome."""

    def ended() -> RunState | None:
        state = launching.state_of(desk.home, run_id, desk.episode)
        return state if state.finished else None

    ended()
    return EventStream(_events(desk, seconds, ended))
