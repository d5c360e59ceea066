import os

import pytest
from hypothesis import HealthCheck, settings

from scenelab_tests.commands import boarded_once, ferry  # noqa: F401
from scenelab_tests.servers import database, postgres  # noqa: F401
from scenelab_tests.simulator.fixtures import fal, simulator  # noqa: F401

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

_THEIRS = ("SCENELAB_", "OPENAI_", "GEMINI_", "GOOGLE_", "FAL_", "DAGSTER_", "AWS_", "FSSPEC_")


def pytest_configure(config):
    """No test sees the keys or the data of whoever runs it."""
    for name in [name for name in os.environ if name.startswith(_THEIRS)]:
        del os.environ[name]


@pytest.fixture(autouse=True)
def home_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("SCENELAB_HOME", str(tmp_path / "home"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report
