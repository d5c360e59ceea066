"""Each trouble, and each recovery, is told once."""

import pytest

from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_tests.orchestration.hooks import webhook
from scenelab_tests.orchestration.plans import MASTER_PLAN, with_fields
from scenelab_tests.orchestration.ticking import alerts
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production


def test_staleness_is_told_once_after_the_grace_period_and_so_is_recovery(database, monkeypatch, caplog):
    production = Production(script(1), "week/1").run("scene_segment")
    assert alerts() == []
    production.redraft(script(2))
    assert alerts() == []
    monkeypatch.setenv("SCENELAB_ALERT_GRACE_SECONDS", "0")
    assert (alerts(), alerts()) == (["week/1 is stale"], [])
    assert "STALE_UPSTREAM: screenplay (and 2 more steps): the draft changed" in caplog.text
    production.run("scene_segment")
    assert (alerts(), alerts()) == (["week/1 has recovered"], [])


def test_each_trouble_is_told_once_to_each_destination_though_one_is_down(simulator, monkeypatch):
    with webhook() as steady, webhook() as flaky:
        monkeypatch.setenv("SCENELAB_ALERT_URLS", f"{steady.url} {flaky.url}")
        production = Production(script(1), "week/1", text="openai")

        def after_a_run(step, **options):
            with pytest.raises(ScenelabError):
                production.run(step, **options)
            return alerts()

        flaky.working = False
        assert (after_a_run("scene_summary", budget=0), alerts()) == (["week/1 is out of budget"], [])
        flaky.working = True
        assert (alerts(), alerts()) == (["week/1 is out of budget"], [])
        simulator.fate_of = lambda call: "refused"
        production.run("scene_summary")
        alerts()
        simulator.fate_of = lambda call: None
        simulator.override(MASTER_PLAN, with_fields(state_class="<!channel>"))
        after_a_run(MASTER_PLAN)
        production.run("scene_summary").configure(text="gemini")
        alerts()
        production.configure(text="openai")
        alerts()
        told = ["is out of budget", "is partial", "has failed", "is blocked", "has recovered"]
        assert steady.titles == flaky.titles == [f"week/1 {each}" for each in told]
        assert not any("<" in message["message"] for message in steady.messages)

    monkeypatch.setenv("SCENELAB_ALERT_URLS", "nonsense://secret-token")
    with pytest.raises(BadInput, match="Address 1 of") as raised:
        alerts()
    assert "secret-token" not in str(raised.value)
