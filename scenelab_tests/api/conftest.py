import pytest

from scenelab_tests.api.callers import Caller
from scenelab_tests.studio import shared_home, shared_variables  # noqa: F401


@pytest.fixture
def api(shared_home):  # noqa: F811
    """On loopback, where nobody signs in."""
    return Caller(shared_home)
