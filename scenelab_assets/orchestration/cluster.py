"""Dagster's Celery run launcher and its workers, both set up from the environment."""

from collections.abc import Mapping
from typing import Any, Self

import dagster as dg
from dagster._serdes import ConfigurableClassData

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.leases import request_stop
from scenelab_resources.errors import BadInput
from scenelab_resources.models.options import Options
from scenelab_resources.settings import environment
from scenelab_resources.storage.disk import storage_root

try:
    from dagster_celery.launcher import CeleryRunLauncher
    from dagster_celery.make_app import make_app
    from dagster_celery.tasks import create_execute_job_task
except ImportError as error:
    raise BadInput("Workers need the extra `cluster`.", "Install scenelab[cluster].") from error

_QUEUE = "dagster"
_CELERY = {
    # A run that waits in one worker's hand could have been begun by another.
    "worker_prefetch_multiplier": 1,
    "worker_disable_prefetch": True,
    # Each run has a process of its own, whose memory goes with it.
    "worker_max_tasks_per_child": 1,
    "worker_proc_alive_timeout": 60,
    "worker_redirect_stdouts": False,
    "broker_connection_max_retries": None,
}


def _broker() -> str:
    settings, redis_url = environment(), Options.read().redis_url
    shared = {"DATABASE_URL": settings.database_url, "STORAGE_URL": settings.storage_url, "REDIS_URL": redis_url}
    if lacking := [f"SCENELAB_{name}" for name, value in {"CLUSTER": settings.cluster, **shared}.items() if not value]:
        raise BadInput(f"A cluster needs {', '.join(lacking)}.", "Give every machine the same settings.")
    storage_root(settings)
    return redis_url


class WorkerLauncher(CeleryRunLauncher):
    """Its configuration is empty, so that no password is written to `dagster.yaml` or shown in the UI."""

    @classmethod
    def config_type(cls) -> dict[str, object]:
        return {}

    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData, config_value: Mapping[str, Any]) -> Self:
        return cls(_QUEUE, _broker(), _broker(), config_source=_CELERY, inst_data=inst_data)

    def terminate(self, run_id: str) -> bool:
        """The stock launcher sends a signal and tells Dagster nothing, so the run would end as a failure."""
        if not (run := self._instance.get_run_by_id(run_id)) or run.is_finished:
            return False
        self._instance.report_run_canceling(run)
        if not request_stop(open_home(), run_id) and run.status == dg.DagsterRunStatus.STARTING:
            self._instance.report_run_canceled(run)
        return True


def work(name: str, runs: int) -> None:
    """Take runs until this process is told to stop. `DAGSTER_HOME` must be set."""
    app = make_app({"broker": _broker(), "backend": _broker(), "config_source": _CELERY})  # type: ignore[no-untyped-call]
    create_execute_job_task(app)
    options = {"hostname": name, "concurrency": runs, "queues": _QUEUE, "pool": "prefork", "loglevel": "INFO"}
    flags = ("--without-gossip", "--without-mingle")
    app.worker_main(["--quiet", "worker", *flags, *(f"--{option}={value}" for option, value in options.items())])
