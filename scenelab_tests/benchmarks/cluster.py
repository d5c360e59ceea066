"""Episodes an hour with one worker and with two: `python -m scenelab_tests.benchmarks.cluster [EPISODES]`.

The episodes are of one series, so they share their cast's sheets. Every server and worker is on this one machine.
"""

import os
import sys
from statistics import mean

from sqlalchemy import func, select

from scenelab_assets.orchestration.home import open_home
from scenelab_resources.models.ledger import totals
from scenelab_resources.storage.disk import files_under
from scenelab_tests.benchmarks.kills import new_home
from scenelab_tests.benchmarks.models import IMAGE_LATENCY, TEXT_LATENCY, Row
from scenelab_tests.faults.aftermath import rows as stored
from scenelab_tests.faults.cluster import cluster
from scenelab_tests.servers import eventually, running_postgres
from scenelab_tests.simulator.scripts import script

SCENES = 12


def _season(episodes):
    return {f"bench/{n + 1}": script(range(n * SCENES, (n + 1) * SCENES)) for n in range(episodes)}


def _database_bytes():
    with open_home().database.read() as connection:
        return connection.scalar(select(func.pg_database_size(func.current_database())))


def _backfill(postgres, workers, episodes):
    """Episodes an hour, from the start of the first run to the end of the last; and what an episode took."""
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
        each = (
            f"{mean((run.finished_at - run.created_at).total_seconds() for run in runs):.0f} s, "
            f"{spent.text / episodes:.0f} text calls, {spent.image / episodes:.0f} pictures, "
            f"{files / episodes / 1e6:.1f} MB of files, {(_database_bytes() - empty) / episodes / 1e6:.1f} MB of rows"
        )
    return episodes * 3600 / seconds, each


def rows(episodes=6):
    with running_postgres() as postgres:
        (one, each), (two, _) = (_backfill(postgres, workers, episodes) for workers in (1, 2))
    return [
        Row(f"episodes an hour, one worker ({episodes} of {SCENES} scenes)", f"{one:.0f}", "", None),
        Row(f"episodes an hour, two workers ({os.cpu_count()} cores in all)", f"{two:.0f}: {two / one:.2f}x", "", None),
        Row("an episode, on average", each, "", None),
    ]


if __name__ == "__main__":
    for row in rows(*map(int, sys.argv[1:])):
        print(f"{row.name:56}{row.measured}")
