import subprocess
import sys

import pytest

from scenelab_resources.models.contract import CallCancelled, Model, VendorUnusable
from scenelab_resources.models.pacing import Pace, _storage
from scenelab_tests.models.requests import text
from scenelab_tests.servers import free_port, running_redis


@pytest.mark.parametrize(("limit", "passed"), [("requests_per_minute = 3", 3), ("tokens_per_minute = 500", 5)])
def test_calls_wait_once_the_minutes_allowance_is_used(home, limit, passed):
    model = Model("openai", limit.partition("_")[0])
    (home / "prices.toml").write_text(f'[models."{model}"]\n{limit}')
    assert [Pace(model, "").delay(100) > 0 for _ in range(passed + 1)] == [False] * passed + [True]


def test_a_call_that_waits_for_its_turn_is_not_sent_and_can_be_stopped(call, home, simulator):
    def heed():
        if len(simulator.calls) >= 2:
            raise CallCancelled("Stopped.")

    (home / "prices.toml").write_text('[models."openai:gpt-6-paced"]\nrequests_per_minute = 2')
    assert sum(isinstance(each, str) for each in call(*[text("openai:gpt-6-paced")] * 5, heed=heed)) == 2


def test_a_redis_that_is_not_there_stops_the_run(call, simulator, monkeypatch):
    monkeypatch.setenv("SCENELAB_REDIS_URL", f"redis://127.0.0.1:{free_port()}")
    assert isinstance(call(text()), VendorUnusable)
    assert not simulator.calls


@pytest.fixture
def redis_url():
    with running_redis() as url:
        yield url


@pytest.mark.services
def test_machines_share_an_allowance_and_a_429_through_redis(home, redis_url):
    def on_another_machine(name):
        _storage.cache_clear()
        return Pace(Model("openai", name), redis_url)

    (home / "prices.toml").write_text('[models."openai:paced"]\nrequests_per_minute = 2\ntokens_per_minute = 9000')
    assert [on_another_machine("paced").delay(100) > 0 for _ in range(3)] == [False, False, True]
    assert not on_another_machine("other").delay(100)
    on_another_machine("other").hold(60)
    assert on_another_machine("other").delay(100)


@pytest.mark.services
def test_threads_that_meet_redis_at_once_in_a_new_process_all_reach_it(redis_url):
    program = (
        "import sys; from concurrent.futures import ThreadPoolExecutor\n"
        "from scenelab_resources.models.pacing import shared_storage\n"
        "sys.setswitchinterval(1e-4); list(ThreadPoolExecutor(8).map(shared_storage, [sys.argv[1]] * 8))"
    )
    assert subprocess.run([sys.executable, "-c", program, redis_url], check=False).returncode == 0
