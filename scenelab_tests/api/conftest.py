import pytest

from scenelab_tests.api.callers import Caller, app_of, boarded_show, new_account
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import shared_home, shared_variables  # noqa: F401


@pytest.fixture
def api(shared_home):  # noqa: F811
    """On loopback, where nobody signs in."""
    return Caller(shared_home)


@pytest.fixture
def people(api):
    """Makes callers, each signed in to a new account that is not the admin's."""
    app_of(api.home, sign_in=True)
    return lambda: Caller(api.home, new_account(api.home))


@pytest.fixture
def show(api):
    """Two scenes, boarded offline."""
    with boarded_show(api, script(2)) as imported:
        yield imported
