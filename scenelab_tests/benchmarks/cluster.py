"""Episodes an hour with one worker and with two: `python -m scenelab_tests.benchmarks.cluster [EPISODES]`.

The episodes are of one series, so they share their cast's sheets. Every server and worker is on this one machine.
"""

import os
import sys
from typing import NamedTuple

from sqlalchemy import func, select

from scenelab_assets.orchestration.home import open_home
from scenelab_resources.models.ledger import totals
from scenelab_resources.storage.disk import files_under
from scenelab_tests.benchmarks.models import IMAGE_LATENCY, TEXT_LATENCY, Row, new_home
from scenelab_tests.faults.aftermath import rows as stored
from scenelab_tests.faults.cluster import cluster
from scenelab_tests.servers import eventually, running_postgres
from scenelab_tests.simulator.scripts import script

SCENES = 12


class Season(NamedTuple):
    """Episodes an hour; then, for one episode, its calls and its megabytes."""

    hourly: float
    texts: float
    pictures: float
    files: float
    rows: float


def _season(episodes):
    return {f"bench/{n + 1}": script(range(n * SCENES, (n + 1) * SCENES)) for n in range(episodes)}


def _database_bytes():
    with open_home().database.read() as connection:
        return connection.scalar(select(func.pg_database_size(func.current_database())))


def _backfill(postgres, workers, episodes):
    """Timed from the start of the first run to the end of the last."""
    latencies = {"text_latency": TEXT_LATENCY, "image_latency": IMAGE_LATENCY}
    with new_home(**latencies) as simulator, cluster(postgres, max_runs=workers + 1) as site:
        simulator.keeps_requests, names = False, [f"worker{number}" for number in range(workers)]
        for name in names:
            site.start_worker(name)
        site.backfill(_season(episodes))
        site.await_workers(*names)
        empty = _database_bytes()
        site.start_daemon()
        eventually(
            lambda: sum(run.status not in ("queued", "running") for run in stored("episode_run")) == episodes, 3600
        )
        runs, spent = stored("episode_run"), totals(open_home().database)
        assert {run.status for run in runs} == {"completed"}
        seconds = (max(run.finished_at for run in runs) - min(run.created_at for run in runs)).total_seconds()
        files = sum(file.size for file in files_under(open_home().root))
        sums = (spent.text, spent.image, files / 1e6, (_database_bytes() - empty) / 1e6)
    return Season(episodes * 3600 / seconds, *(each / episodes for each in sums))


def rows(episodes=6):
    with running_postgres() as postgres:
        one, two = (_backfill(postgres, workers, episodes) for workers in (1, 2))
    measured = {
        f"episodes an hour, one worker ({episodes} of {SCENES} scenes)": f"{one.hourly:.0f}",
        f"episodes an hour, two workers ({os.cpu_count()} cores in all)": (
            f"{two.hourly:.0f}: {two.hourly / one.hourly:.2f}x"
        ),
        "an episode's calls": f"{one.texts:.0f} text, {one.pictures:.0f} image",
        "what one worker asks of the vendors in a minute": (
            f"{one.texts * one.hourly / 60:.0f} text, {one.pictures * one.hourly / 60:.0f} image"
        ),
        "a thousand episodes, with one worker and two": f"{1000 / one.hourly:.1f} h, {1000 / two.hourly:.1f} h",
        "a thousand episodes, stored": f"{one.files:.1f} GB of files, {one.rows:.1f} GB in Postgres",
    }
    return [Row(name, figure, "", None) for name, figure in measured.items()]


if __name__ == "__main__":
    for row in rows(*map(int, sys.argv[1:])):
        print(f"{row.name:56}{row.measured}")
