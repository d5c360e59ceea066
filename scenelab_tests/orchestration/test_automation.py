"""The sensors and the schedule, ticked by the test. `test_daemon` has the real daemon tick them."""

import logging
from datetime import timedelta
from threading import Event

import dagster as dg
import pytest
from sqlalchemy import event

from scenelab_assets.definitions import defs
from scenelab_assets.engine import configuration
from scenelab_assets.orchestration import watch
from scenelab_assets.orchestration.alerts import send_alerts
from scenelab_assets.orchestration.assets import EPISODES, PARTITION_TAG
from scenelab_assets.orchestration.automation import publish_checks
from scenelab_assets.orchestration.checks import catalog_faults
from scenelab_assets.orchestration.graph import any_steps
from scenelab_assets.orchestration.home import Home, open_home
from scenelab_assets.orchestration.instance import execute, instance_of
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.services import inbox
from scenelab_assets.services.decisions import Choice, decide, undo
from scenelab_assets.services.projects import delete_episode
from scenelab_assets.services.wrapping import set_wrapped
from scenelab_assets.steps import catalog
from scenelab_assets.steps.shots.shot_selection import _BARS, Toggle, shot_selection
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_tests.commands import EPISODE, FERRY
from scenelab_tests.orchestration.hooks import webhook
from scenelab_tests.orchestration.plans import MASTER_PLAN, with_fields
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production

LOG = logging.getLogger("alerts")
STILLS = "scene_image_pipeline"


def tick(sensor):
    context = dg.build_sensor_context(instance_ref=instance_of(open_home()).get_ref(), definitions=defs)
    with context:
        return defs.resolve_sensor_def(sensor).evaluate_tick(context)


def alerts():
    """Each time as a new process would, with nothing but the database to remember by."""
    return [message.title for message in send_alerts(Home(open_home().environment), LOG)]


def requested():
    context = dg.build_schedule_context(instance_of(open_home()), repository_def=defs.get_repository_def())
    return defs.resolve_schedule_def("mend_episodes").evaluate_tick(context).run_requests


def scheduled():
    """Tick the schedule and run what it asks for. Returns the steps, by episode."""
    home, ran = open_home(), {}
    for request in requested():
        steps = {catalog()[key.path[0]] for key in request.asset_selection}
        options = RunOptions(**request.run_config["resources"]["scenelab"]["config"])
        execute(home, home.episode(request.partition_key), list(steps), options, Event())
        ran[request.partition_key] = {step.id for step in steps}
    return ran


def test_checks_turn_red_with_nothing_run_and_green_again_and_an_idle_tick_does_nothing(ferry, monkeypatch):
    production = Production(FERRY, EPISODE)
    home, instance = production.home, production.instance
    assert publish_checks(home, instance) == [EPISODE]
    assert all(production.check(STILLS, name).passed for name in ("lineage", "picture_files"))
    assert production.check("bg_catalog", "catalog_integrity").passed
    assert production.check("scene_verify", "findings").passed == (not production["scene_verify"].findings)
    assert production.stale_in_dagster() == set()

    toggle = Choice(shot_selection, production["shot_selection"].selected[0], Toggle(selected=False), "Left out.")
    decided = decide(home, production.episode, [toggle])
    tick("lineage_watch")
    check = production.check(STILLS, "lineage")
    assert (check.passed, check.metadata["code"].value) == (False, "STALE_UPSTREAM")
    assert check.metadata["remediation"].value.startswith(f"scenelab run {EPISODE} shot_selection ")
    assert production.check("background_render", "lineage").passed
    assert {"shot_selection"} == production.stale_in_dagster() <= production.having("stale")
    undo(home, production.episode, decided.decision_ids)
    tick("lineage_watch")
    assert production.check(STILLS, "lineage").passed
    assert production.stale_in_dagster() == set()

    # A decision that is run before any sensor has seen it must not look like news afterwards.
    decide(home, production.episode, [toggle])
    production.run("shot_selection")
    tick("lineage_watch")
    assert "shot_director" in production.stale_in_dagster() <= production.having("stale")
    assert scheduled() == {
        EPISODE: {step.id for step in production.situation.catalog.with_descendants([shot_selection])}
        - {"shot_selection"}
    }
    assert publish_checks(home, instance) == [EPISODE]
    assert production.stale_in_dagster() == production.having("stale") == set()

    monkeypatch.setenv("SCENELAB_ALERT_GRACE_SECONDS", "0")
    set_wrapped(home, production.episode, wrapped=True)
    production.configure(aspect="4:3")
    publish_checks(home, instance)
    assert (production.check(STILLS, "lineage").passed, scheduled(), alerts()) == (True, {}, [])
    set_wrapped(home, production.episode, wrapped=False)
    assert alerts() == [f"{EPISODE} is stale"]
    production.configure(aspect=None)
    publish_checks(home, instance)

    runs = instance.get_runs_count()
    lost = production["background_render"].plates["L01B01"].path
    production.situation.files.locate(lost).unlink()
    assert (publish_checks(home, instance), instance.get_runs_count()) == ([], runs)
    monkeypatch.setattr(watch, "SWEPT_AFTER", timedelta())
    publish_checks(home, instance)
    (missing,) = production.check(STILLS, "picture_files").metadata["missing"].records
    assert missing.data == {"step": "background_render", "file": lost}

    plan = production[MASTER_PLAN]
    entry = plan.background_catalog["L01B01"].model_copy(update={"depends_on_fp": "fp_l77_main"})
    harmed = plan.model_copy(update={"background_catalog": plan.background_catalog | {"L01B01": entry}})
    assert {
        "L01B01 is linked to the floor plan of another space.",
        "bg_catalog_hash is not that of the catalog.",
    } <= set(catalog_faults(harmed))


def test_an_idle_look_costs_the_same_queries_however_many_episodes_there_are(database):
    def queries():
        home, counted = open_home(), []
        watch.look_over(home)
        event.listen(home.database.engine, "before_cursor_execute", count := lambda *_: counted.append(1))
        sightings = watch.look_over(home)
        event.remove(home.database.engine, "before_cursor_execute", count)
        return len(sightings), len(counted)

    Production(script(1))
    _, for_one = queries()
    for _ in range(9):
        Production(script(1))
    assert queries() == (10, for_one)


def test_partitions_follow_the_episodes_and_a_made_up_key_runs_nothing():
    kept, deleted = Production(script(1), "week/1"), Production(script(1), "week/2")
    tick("lineage_watch")
    assert kept.instance.get_dynamic_partitions(EPISODES.name) == ["week/1", "week/2"]
    delete_episode(kept.home, deleted.episode)
    kept.instance.add_dynamic_partitions(EPISODES.name, strays := ["../../etc", "WEEK/1"])
    for key in strays:
        selection = [dg.AssetKey("screenplay")]
        job, tags = dg.reconstructable(any_steps), {PARTITION_TAG: key}
        assert not dg.execute_job(job, kept.instance, tags=tags, asset_selection=selection).success
    assert kept.situation.checkpoints == {}
    tick("lineage_watch")
    assert kept.instance.get_dynamic_partitions(EPISODES.name) == ["week/1"]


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


def test_the_inbox_imports_what_has_settled_and_keeps_what_it_refuses(monkeypatch):
    home = open_home()
    dropped = {
        "first.fountain": script(3),
        "Harbour Lights/Episode 2.txt": script([5]),
        "week/9/v1.txt": script([6]),
        "empty.txt": "",
        "a/b/c/deep.txt": script(1),
        "~$open.docx": "lock",
    }
    for name, text in dropped.items():
        (path := home.environment.inbox_folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    folder = home.environment.inbox_folder
    monkeypatch.setattr(inbox, "SETTLED_SECONDS", 3600)
    assert (tick("inbox").run_requests, home.episodes()) == ([], [])

    monkeypatch.setattr(inbox, "SETTLED_SECONDS", -1)
    keys = {request.partition_key for request in tick("inbox").run_requests}
    assert keys == {each.key for each in home.episodes()} == {"the-long-week/1", "harbour-lights/episode-2", "week/9"}
    assert {path.name for path in folder.glob("_refused/*/*")} == {"empty.txt", "deep.txt", "_why.txt"}
    assert len(list(folder.glob("_imported/*/*"))) == 3
    assert (folder / "~$open.docx").exists()

    (folder / "any name.fountain").write_text(script(4))
    tick("inbox")
    assert home.episode("the-long-week/1").draft_number == 2
    assert tick("inbox").run_requests == []
