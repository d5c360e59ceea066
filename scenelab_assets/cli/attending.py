"""Watching a run from a terminal: the estimate, the question, the progress bars and the closing lines."""

import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer
from sqlalchemy import select

from scenelab_assets.cli.output import answer, counted, say
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.services.estimates import Estimate, priced
from scenelab_assets.services.results import Result, result_of
from scenelab_assets.services.running import Attendant, Request, bring_up_to_date
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables

_STAGES = {
    "script": "Reading the script",
    "entities": "Finding the cast",
    "shots": "Planning shots",
    "sets": "Building sets",
    "images": "Drawing",
}


def _announce(estimate: Estimate) -> None:
    if estimate.calls_by_step:
        say(f"Estimate: {estimate}.", aside=True)


def _confirm(estimate: Estimate) -> bool:
    return typer.confirm(f"Next: {estimate}. Go ahead?", err=True)


def _stage_progress(home: Home, episode: Episode) -> dict[str, float]:
    running = select(tables.step_run).join(tables.episode, tables.episode.c.run_id == tables.step_run.c.run_id)
    with home.database.read() as connection:
        rows = {row.step_id: row for row in connection.execute(running.where(tables.episode.c.id == episode.id))}
    stages: dict[str, list[float]] = {}
    for step in catalog():
        row = rows.get(step.id)
        share = 0 if not row else row.done / max(row.total, 1) if row.status == "running" else 1
        stages.setdefault(step.stage, []).extend([share] * (5 if step.makes_pictures else 1))
    return {stage: sum(shares) / len(shares) for stage, shares in stages.items() if any(shares)}


@contextmanager
def _progress_bars(home: Home, episode: Episode) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn

    over = threading.Event()
    with Progress(
        SpinnerColumn(), *Progress.get_default_columns()[:3], console=Console(stderr=True), transient=True
    ) as bars:
        tasks = {stage: bars.add_task(label, total=1) for stage, label in _STAGES.items()}

        def follow() -> None:
            while not over.wait(0.3):
                for stage, share in _stage_progress(home, episode).items():
                    if stage in tasks:
                        bars.update(tasks[stage], completed=share)

        threading.Thread(target=follow, daemon=True).start()
        try:
            yield
        finally:
            over.set()


@contextmanager
def _stopped_by_ctrl_c(home: Home, episode: Episode, attendant: Attendant) -> Iterator[None]:
    """The first Ctrl-C waits for the calls in flight, and the second does not."""

    def on_interrupt(number: int, frame: object) -> None:
        if attendant.stopping.is_set():
            os._exit(1)
        attendant.stopping.set()
        os.write(2, b"\nStopping: calls in flight are awaited and kept. Ctrl-C again leaves at once.\n")

    before = {number: signal.signal(number, on_interrupt) for number in (signal.SIGINT, signal.SIGTERM)}
    # Under nohup it is ignored, and the run goes on.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        before[signal.SIGHUP] = signal.signal(signal.SIGHUP, lambda number, frame: attendant.stopping.set())
    try:
        with _progress_bars(home, episode):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def attend(home: Home, episode: Episode, request: Request, out: Path | None = None) -> Result:
    attendant = Attendant(_announce, _confirm if sys.stdin.isatty() and sys.stderr.isatty() else None)
    attendant.watching = lambda: _stopped_by_ctrl_c(home, episode, attendant)
    bring_up_to_date(home, episode, request, attendant)
    return result_of(home, episode, request, attendant.run_ids, out)


def left_of(budget: float | None, results: Sequence[Result]) -> float | None:
    """One budget caps all the runs of a command."""
    return budget and max(budget - sum(each.cost_usd or 0 for each in results), 0)


def _in_words(result: Result) -> str:
    work = "" if result.run_ids else " Nothing had to be redone."
    if result.calls.text or result.calls.image:
        work = f" It took {result.calls}, {priced(result.cost_usd)}."
    counts = map(counted, (result.scenes, result.shots, result.panels), ("scene", "shot", "panel"))
    lines = [f"{result.episode}: {', '.join(counts)}.{work}"]
    if result.failed:
        lines.append(f"{counted(result.failed, 'item')} failed. `scenelab run {result.episode}` tries again.")
    return "\n".join([*lines, *(f"  {file}" for file in result.files)])


def conclude(results: Sequence[Result], as_json: bool, *, several: bool = False) -> None:
    answer({"episodes": results} if several else results[0], as_json, "\n".join(map(_in_words, results)))
    if any(result.failed for result in results):
        raise typer.Exit(1)
    if any(result.overtaken for result in results):
        raise typer.Exit(3)
