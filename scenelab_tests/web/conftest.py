from contextlib import ExitStack

import pytest

from scenelab_assets.api.server import api_running
from scenelab_assets.api.site import Site
from scenelab_assets.orchestration.home import open_home
from scenelab_tests.web.browsing import PATIENCE, chromium


@pytest.fixture(scope="module")
def browser(boarded_once):
    """Playwright keeps an event loop running in this thread, so it starts after the example's run and ends early."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def opened(browser, home_of_its_own):
    """Opens the page, as another person each time. No page may throw, break the policy or call another host."""
    faults, served = [], []

    def open_page(address="#/episodes/1/board", *, sign_in=False, redrawing="asked", **device):
        if not served:
            site = Site(always_sign_in=sign_in, dagster_url="http://127.0.0.1:3000")
            served.append(stack.enter_context(api_running(open_home(), site)))
        url = served[0]
        device = {"viewport": {"width": 1440, "height": 900}, "locale": "en", "reduced_motion": "reduce"} | device
        page = stack.enter_context(browser.new_context(base_url=url, **device)).new_page()
        stack.callback(page.unroute_all, behavior="ignoreErrors")
        page.set_default_timeout(PATIENCE)
        page.add_init_script(f"localStorage['scenelab.redrawing'] = '{redrawing}'")
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda sent: url not in sent.url and faults.append(sent.url))
        page.on("response", lambda answer: answer.status >= 500 and faults.append(answer.url))
        page.goto(f"/{address}")
        return page

    with ExitStack() as stack:
        yield open_page
    assert not faults
