"""`scenelab serve`, with Dagster's real webserver and daemon on Postgres, driven as the UI drives them."""

import socket

import pytest

from scenelab_tests.commands import scenelab
from scenelab_tests.orchestration.hooks import webhook
from scenelab_tests.orchestration.plans import MASTER_PLAN, replan, split
from scenelab_tests.orchestration.ui import serving
from scenelab_tests.servers import eventually, free_port
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production


@pytest.mark.services
def test_a_changed_catalog_fails_its_check_alerts_once_and_is_mended_by_the_schedule(postgres, simulator, monkeypatch):
    with webhook() as hook:
        variables = {
            "ALERT_URLS": hook.url,
            "ALERT_GRACE_SECONDS": "0",
            "SENSOR_SECONDS": "1",
            "MEND_CRON": "* * * * *",
        }
        for name, value in (variables | {"DATABASE_URL": postgres.new_database()}).items():
            monkeypatch.setenv(f"SCENELAB_{name}", value)
        first = Production(script(1), "week/1", **{f"llm_config.{MASTER_PLAN}": "openai"}).run()
        before = first[MASTER_PLAN]
        with serving() as ui:
            ui.stop_schedule()
            eventually(lambda: ui.check("week/1", "SUCCEEDED"))
            second = Production(script([1]), "other/1")

            after = replan(first, simulator, split(2))
            failed = eventually(lambda: ui.check("week/1", "FAILED"))
            assert failed["code"] == "STALE_UPSTREAM"
            assert failed["expected_bg_catalog_hash"] == after.bg_catalog_hash != before.bg_catalog_hash
            assert failed["observed_bg_catalog_hash"] == before.bg_catalog_hash
            assert failed["remediation"].startswith("scenelab run week/1 floor_plan_prompt ")
            assert eventually(lambda: hook.titles) == ["week/1 is stale"]

            ui.start_schedule()

            def mended():
                runs = [run for run in first.instance.get_runs() if "dagster/schedule_name" in run.tags]
                return len(runs) > 1 and all(run.is_finished for run in runs) and runs

            runs = eventually(mended, 300)
            assert sorted((run.tags["dagster/partition"], run.is_success) for run in runs) == [
                ("other/1", True),
                ("week/1", True),
            ]
            assert first.having("stale", "missing") == second.having("stale", "missing") == set()
            eventually(lambda: ui.check("week/1", "SUCCEEDED") and len(hook.titles) > 1)
        assert hook.titles == ["week/1 is stale", "week/1 has recovered"]


def test_a_port_that_is_taken_is_refused_before_anything_starts():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        error = scenelab("serve", "--port", free_port(), "--dagster-port", taken.getsockname()[1], status=2)["error"]
    assert (error["code"], "--dagster-port" in error["message"]) == ("port_in_use", True)
