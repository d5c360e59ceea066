"""A cluster on loopback: Postgres, Redis, an S3 server, Dagster's daemon, and workers that share no folder."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from dagster._core.execution.backfill import BulkActionStatus, PartitionBackfill
from dagster._core.remote_origin import (
    RegisteredCodeLocationOrigin,
    RemotePartitionSetOrigin,
    RemoteRepositoryOrigin,
)
from s3fs import S3FileSystem

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import add_partition, dagster_home, instance_of
from scenelab_resources.settings import bundled
from scenelab_tests.commands import draft, scenelab
from scenelab_tests.servers import eventually, running_redis, running_s3

MODELS = ("text=openai", "images=gemini", "density=full")


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self._stack = folder, stack
        self.instance = instance_of(open_home())

    def _start(self, name, program, *arguments, **variables):
        log = self._stack.enter_context((self.folder / f"{name}.log").open("wb"))
        output = {"stdout": log, "stderr": log, "stdin": subprocess.DEVNULL}
        command = [Path(sys.executable).with_name(program), *arguments]
        process = subprocess.Popen(command, env=os.environ | variables, start_new_session=True, **output)
        self._stack.callback(kill, process)
        return process

    def start_worker(self, name):
        return self._start(name, "scenelab", "worker", SCENELAB_HOME=str(self.folder / name))

    def await_workers(self, *names):
        eventually(lambda: all(" ready." in (self.folder / f"{name}.log").read_text() for name in names))

    def start_daemon(self):
        command = ("dagster-daemon", "run", "--workspace", bundled("workspace.yaml"))
        return self._start("daemon", *command, DAGSTER_HOME=str(dagster_home(open_home())))

    def backfill(self, scripts, **settings_by_project):
        """Import each script, and leave the request that the UI's backfill leaves for the daemon."""
        for key, text in scripts.items():
            draft(text, episode=key)
            scenelab("config", key, *MODELS, *settings_by_project.get(key.partition("/")[0], ["budget=1000"]))
            add_partition(open_home(), key)
        repository = RemoteRepositoryOrigin(RegisteredCodeLocationOrigin("scenelab"), "__repository__")
        request = PartitionBackfill(
            backfill_id="season",
            status=BulkActionStatus.REQUESTED,
            from_failure=False,
            tags={},
            backfill_timestamp=time.time(),
            partition_set_origin=RemotePartitionSetOrigin(
                repository_origin=repository, partition_set_name="everything_partition_set"
            ),
            partition_names=list(scripts),
        )
        self.instance.add_backfill(request)

    def runs(self):
        """The runs of whole episodes, the oldest first."""
        return [run for run in reversed(self.instance.get_runs()) if run.job_name == "everything"]

    def logs(self):
        return "\n".join(f"{log.name}:\n{log.read_text()[-3000:]}" for log in self.folder.glob("*.log"))


def kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def cluster(postgres, **settings):
    """A running cluster. This process is its head, with a home folder of its own."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings |= {
            "home": folder / "head",
            "cluster": True,
            "database_url": postgres.new_database(),
            "redis_url": stack.enter_context(running_redis()),
            # Only the backfill is to start runs.
            "mend_cron": "0 0 29 2 *",
        }
        variables = {f"SCENELAB_{name.upper()}": str(value) for name, value in settings.items()}
        stack.enter_context(patch.dict(os.environ, variables | stack.enter_context(running_s3())))
        # A kept client would still call the last cluster's server.
        stack.callback(S3FileSystem.clear_instance_cache)
        running = Cluster(folder, stack)
        try:
            yield running
        except BaseException:
            print(running.logs())
            raise
