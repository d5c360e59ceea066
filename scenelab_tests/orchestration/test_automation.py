"""The sensor that keeps Dagster's checks and partitions in step with the episodes."""

from datetime import timedelta

import dagster as dg
from sqlalchemy import event

from scenelab_assets.orchestration import watch
from scenelab_assets.orchestration.assets import EPISODES, PARTITION_TAG
from scenelab_assets.orchestration.automation import publish_checks
from scenelab_assets.orchestration.checks import catalog_faults
from scenelab_assets.orchestration.graph import any_steps
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.services.decisions import Choice, decide, undo
from scenelab_assets.services.projects import delete_episode
from scenelab_assets.services.wrapping import set_wrapped
from scenelab_assets.steps.shots.shot_selection import Toggle, shot_selection
from scenelab_tests.commands import EPISODE, FERRY
from scenelab_tests.orchestration.plans import MASTER_PLAN, STILLS
from scenelab_tests.orchestration.ticking import alerts, scheduled, tick
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production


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
    entry = plan.background_catalog["L01B01"].but(depends_on_fp="fp_l77_main")
    harmed = plan.but(background_catalog=plan.background_catalog | {"L01B01": entry})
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
