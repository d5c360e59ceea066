import sys

import pytest

from scenelab_tests.simulator.server import Simulator


@pytest.fixture
def simulator(monkeypatch):
    with Simulator() as running:
        for name, value in running.environment.items():
            monkeypatch.setenv(name, value)
        yield running


@pytest.fixture
def fal(simulator, monkeypatch, tmp_path):
    """The simulator, serving fal too."""
    variables = simulator.serve_fal(tmp_path / "authority.pem")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    # The SDK reads its host when it is imported.
    if client := sys.modules.get("fal_client.client"):
        monkeypatch.setattr(client, "RUN_URL_FORMAT", f"https://{variables['FAL_RUN_HOST']}/")
    return simulator
