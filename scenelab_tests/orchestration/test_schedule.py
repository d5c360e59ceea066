"""What the schedule runs with nobody watching, and what it leaves to a person."""

import pytest

from scenelab_assets.engine import configuration
from scenelab_assets.steps.shots.shot_selection import _BARS
from scenelab_tests.orchestration.plans import STILLS
from scenelab_tests.orchestration.ticking import alerts, requested, scheduled
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production


def test_the_schedule_does_free_work_spends_only_a_standing_budget_and_never_loops(simulator):
    production = Production(script(1), "week/1", images="openai")
    (steps,) = scheduled().values()
    assert {"scene_detail", "shot_sketch"} <= steps
    assert steps.isdisjoint({"world_guide", STILLS})
    assert (scheduled(), scheduled(), simulator.calls) == ({}, {}, [])
    assert production.episode.status == "completed"

    production.configure(budget=0.001)
    attempts = [scheduled() for _ in range(4)]
    assert (bool(attempts[0]), attempts[2:], simulator.calls) == (True, [{}, {}], [])
    assert alerts() == ["week/1 is out of budget"]

    production.configure(budget=20)
    assert STILLS in scheduled()["week/1"]
    assert (production.having("stale", "missing", "partial"), scheduled()) == (set(), {})
    assert simulator.image > 0

    simulator.reset()
    production.configure(images="gemini")
    assert (scheduled(), simulator.calls) == ({}, [])


@pytest.fixture
def upgrade(monkeypatch):
    """To a release whose `key` boards have every shot."""

    def forget_the_release():
        configuration.release.cache_clear()
        configuration.code_version.cache_clear()

    def upgraded():
        monkeypatch.setattr(configuration, "_RULE_FOLDERS", ("film",))
        monkeypatch.setitem(_BARS, "key", _BARS["full"])
        forget_the_release()

    yield upgraded
    forget_the_release()


def test_the_schedule_leaves_to_a_person_what_only_a_new_release_would_buy(simulator, upgrade):
    production = Production(script(1), "week/1", images="openai", density="key", budget=20).run()
    paid_for = len(simulator.calls)
    upgrade()
    assert STILLS in production.having("stale")
    assert (scheduled(), len(simulator.calls)) == ({}, paid_for)

    production.redraft(script(2))
    assert STILLS in scheduled()["week/1"]


def test_the_schedule_asks_for_one_run_an_episode_and_again_if_it_never_began():
    keys = [Production(script(1), key).key for key in ("week/1", "week/2")]
    for _ in range(2):
        assert [request.partition_key for request in requested()] == keys
