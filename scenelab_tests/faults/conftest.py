import pytest

from scenelab_tests.commands import scenelab


@pytest.fixture
def sheets(ferry, simulator, monkeypatch):
    """The example is boarded offline, and `SHEETS` is to buy its sheets, one at a time."""
    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_IMAGE_GEN", "1")
    scenelab("config", "ferry", "llm_config.ref_image_gen=gemini")
