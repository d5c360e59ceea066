"""A worker of a cluster."""

import os
import platform
from importlib import import_module

from scenelab_assets.orchestration.cluster import work
from scenelab_assets.orchestration.home import Home
from scenelab_assets.orchestration.instance import dagster_home, instance_of
from scenelab_resources.dagster_storage import close_connections
from scenelab_resources.storage.disk import names_in

_EVERY_RUN_NEEDS = ("scenelab_assets.definitions", "openai", "google.genai")


def serve_runs(home: Home, runs: int) -> None:
    """What is wrong with the settings is said now, and not in each run that this worker would take and fail."""
    instance_of(home).run_launcher  # noqa: B018
    names_in(home.root / "projects")
    os.environ["DAGSTER_HOME"] = str(dagster_home(home))
    # Each run is a fork of this process: it inherits these modules, and must inherit no connection.
    for module in _EVERY_RUN_NEEDS:
        import_module(module)
    home.database.engine.dispose()
    close_connections(home.environment)
    work(f"scenelab-{os.getpid()}@{platform.node()}", runs)
