"""The API at 1,000 panels, over a loopback socket: `python -m scenelab_tests.benchmarks api`."""

import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from scenelab_tests.benchmarks.models import Row
from scenelab_tests.benchmarks.offline import environment, home_in
from scenelab_tests.simulator.scripts import script

SCENES, READERS, READ_MS, TOGGLE_MS = 250, 20, 300, 200
READS = ("board", "stills", "entities", "backgrounds", "sets", "steps", "retry-point", "decisions", "costs", "plan")
EPISODE = "/episodes/1"
_SERVER = """
import sys
from scenelab_assets.api.server import api_running
from scenelab_assets.api.site import Site
from scenelab_assets.cli import collect_seldom
from scenelab_assets.orchestration.home import open_home

if __name__ == "__main__":
    collect_seldom()
    with api_running(open_home(), Site()) as url:
        print(url, flush=True)
        sys.stdin.read()
"""


@contextmanager
def server(variables):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _SERVER], env=environment(variables), **pipes) as process:
        url = process.stdout.readline().strip()
        with httpx.Client(base_url=f"{url}/api/v1", timeout=600, trust_env=False) as client:
            yield client


def address(client):
    return str(client.base_url).removesuffix("/api/v1/")


def timed(client, method, path, **options):
    started = time.perf_counter()
    client.request(method, path, **options).raise_for_status()
    return (time.perf_counter() - started) * 1000


def row(name, times, target=None):
    """The worst of them must meet the target."""
    measured = f"{statistics.median(times):.0f} ms" + (f", at worst {max(times):.0f}" if len(times) > 1 else "")
    return Row(name, measured, f"{target} ms" if target else "", max(times) <= target if target else None)


def during_a_run(client):
    started = time.perf_counter()
    run = client.post(f"{EPISODE}/steps/run-all").json()["run_id"]

    def running():
        return client.get(f"{EPISODE}/runs/{run}").json()["status"] in ("queued", "running")

    def read(number):
        answers = []
        while running():
            answers.append(client.get(f"{EPISODE}/{READS[(number + len(answers)) % len(READS)]}"))
            time.sleep(2)
        return answers

    with ThreadPoolExecutor(READERS) as readers:
        answers = [answer for each in readers.map(read, range(READERS)) for answer in each]
    errors, outcome = sum(each.is_error for each in answers), client.get(f"{EPISODE}/runs/{run}").json()["status"]
    measured = f"{errors} errors in {len(answers)} reads; {outcome} in {time.perf_counter() - started:.0f} s"
    yield Row(f"{READERS} readers during the first run", measured, "no error", not errors and outcome == "completed")
    yield row("their reads", [each.elapsed.total_seconds() * 1000 for each in answers])


def after_writing(client, what, method, path, **options):
    yield row(f"writing {what}", [timed(client, method, path, **options)])
    yield row("each read straight after it", [timed(client, "GET", f"{EPISODE}/{name}") for name in READS], READ_MS)


def at_rest(client):
    stills = client.get(f"{EPISODE}/stills?limit=1000").json()["stills"]
    paths = [*(f"{EPISODE}/{name}" for name in READS), f"/stills/{stills[0]['id']}"]
    firsts = [timed(client, "GET", path) for path in paths]
    yield row(f"each of {len(paths)} reads, the first time", firsts, READ_MS)
    yield row("the same again, five times", [timed(client, "GET", path) for path in paths * 5], READ_MS)
    thumbnails = [each["thumbnail_url"].removeprefix("/api/v1") for each in stills[:20]]
    yield row("a thumbnail, the first time", [timed(client, "GET", path) for path in thumbnails], READ_MS)

    toggles, boards = [], []
    for still in stills[::100]:
        body = {"shot_id": still["shot_id"], "selected": False}
        toggles.append(timed(client, "PATCH", f"{EPISODE}/shot_selection/toggle", json=body))
        boards.append(timed(client, "GET", f"{EPISODE}/board"))
    yield row("a toggle, ten in a row", toggles, TOGGLE_MS)
    yield row("the board just after each", boards, READ_MS)
    yield row("each read after those", [timed(client, "GET", path) for path in paths], READ_MS)
    edits = [timed(client, "PATCH", f"/stills/{each['id']}", json={"lens": 24}) for each in stills[1::200]]
    yield row("a camera edit", edits, READ_MS)
    yield from after_writing(client, "a look", "PATCH", "/entities/1-C01", json={"look": "A tall woman with red hair."})
    rewrite = script(SCENES).replace("had 50 days", "had weeks")
    yield from after_writing(
        client, "a new draft", "POST", f"{EPISODE}/drafts", files={"file": ("2.fountain", rewrite)}
    )


def rows():
    with tempfile.TemporaryDirectory() as folder, server(home_in(folder)) as client:
        client.post("/projects", json={"name": "bench"}).raise_for_status()
        client.patch("/projects/1/settings", json={"density": "full"}).raise_for_status()
        upload = {"file": ("script.fountain", script(SCENES))}
        yield from after_writing(client, "a script that has never run", "POST", "/projects/1/episodes", files=upload)
        yield from during_a_run(client)
        assert client.get(f"{EPISODE}/board").json()["panels"] == {"current": SCENES * 4}
        yield from at_rest(client)
