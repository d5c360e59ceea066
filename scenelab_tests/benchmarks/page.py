"""The review page at 1,000 panels, in Chromium: `python -m scenelab_tests.benchmarks page`."""

import tempfile
import time
from contextlib import contextmanager

from scenelab_tests.benchmarks.api import EPISODE, READ_MS, SCENES, TOGGLE_MS, address, row, server
from scenelab_tests.benchmarks.models import Row
from scenelab_tests.benchmarks.offline import home_in
from scenelab_tests.simulator.scripts import script
from scenelab_tests.web.browsing import chromium, up_to_date

TIMES, PANELS = 5, 1000
# Resolves, with the page's own clock, once a frame that holds such an element has been painted.
_PAINTED = """
if (location.host) localStorage["scenelab.redrawing"] = "asked";
window.painted = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : next();
  const next = () => requestAnimationFrame(look);
  next();
});
window.firstPanel = painted(".panel");
"""
_AFTER = """async ([action, selector]) => {
  const started = performance.now();
  const [kind, target] = action.split(" ", 2);
  const element = document.querySelector(target);
  kind === "click" ? element.click() : element.scrollIntoView();
  return (await painted(selector)) - started;
}"""


@contextmanager
def _tab():
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 900}, locale="en")
        page.add_init_script(_PAINTED)
        # A person's browser has finished starting.
        page.wait_for_timeout(2000)
        yield page


def _visit(page, url):
    """The milliseconds until the board's first panel shows."""
    page.goto("about:blank")
    page.goto(f"{url}/#{EPISODE}/board")
    shown = page.evaluate("firstPanel")
    up_to_date(page)
    return shown


def first_visits(url):
    """Each in a new browser."""
    for _ in range(TIMES):
        with _tab() as page:
            yield _visit(page, url)


def screens(url):
    """Each screen's name, and the milliseconds from a click on its link until nothing in it is loading."""
    with _tab() as page:
        page.goto(f"{url}/#{EPISODE}/settings")
        up_to_date(page)
        for link in page.locator(".rail a").evaluate_all("all => all.map(each => each.getAttribute('href'))"):
            shown = f'#app:has(.rail [href="{link}"][aria-current]) main:not(:has(.skeletons))'
            yield link.rpartition("/")[2], page.evaluate(_AFTER, [f'click .rail>[href="{link}"]', shown])


def measure(url):
    yield row("the board page shows, on a first visit", list(first_visits(url)), READ_MS)
    with _tab() as page:

        def after(action, selector):
            return page.evaluate(_AFTER, [action, selector])

        _visit(page, url)
        yield row("the board page shows, on each later visit", [_visit(page, url) for _ in range(TIMES)], READ_MS)
        fetched = page.evaluate("performance.getEntriesByType('resource').filter(r => r.name.includes('.jpg')).length")
        yield Row("thumbnails fetched by then", f"{fetched} of {PANELS:,}", "under a tenth", fetched < PANELS / 10)

        scenes = [f".scene[data-scene=S{SCENES * share // TIMES}]" for share in range(1, TIMES + 1)]
        jumps = [after(f"scroll {scene}", f"{scene} .panel") for scene in scenes]
        yield row("a jump to a scene far away", jumps, READ_MS)
        shots = page.locator(f"{scenes[-1]} .panel").evaluate_all("all => all.map(each => each.dataset.shot)")
        panels = [f".panel[data-shot={shot}]" for shot in shots]
        yield row("opening a shot", [after(f"click {each}>.face", f"{each}.open") for each in panels], READ_MS)
        toggles = [after(f"click {each}>.quick>:last-child", f"{each}.off") for each in panels]
        yield row("a toggle shows", toggles, TOGGLE_MS)


def rows():
    with tempfile.TemporaryDirectory() as folder, server(home_in(folder)) as client:
        client.post("/episodes", files={"file": ("script.fountain", script(SCENES))}).raise_for_status()
        client.patch("/projects/1/settings", json={"density": "full"}).raise_for_status()
        run = client.post(f"{EPISODE}/steps/run-all").json()["run_id"]
        while client.get(f"{EPISODE}/runs/{run}").json()["status"] in ("queued", "running"):
            time.sleep(1)
        assert client.get(f"{EPISODE}/board").json()["panels"] == {"current": PANELS}
        yield from measure(address(client))
