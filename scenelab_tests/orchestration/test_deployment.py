"""The definitions in a Dagster deployment that is someone else's, on stock storage."""

import signal

import dagster as dg
from dagster._core.workspace.context import WorkspaceProcessContext
from dagster._core.workspace.load_target import WorkspaceFileTarget

from scenelab_assets.definitions import defs
from scenelab_assets.orchestration.automation import publish_checks
from scenelab_resources.settings import bundled
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production


def test_it_loads_as_a_code_location_and_commands_run_on_that_instance(tmp_path, monkeypatch):
    # An earlier run on the main thread leaves SIGTERM as SIGINT is: ignored, in a background job. The `tail` of the
    # stock compute logs would inherit that, and never end.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    (theirs := tmp_path / "theirs").mkdir()
    (theirs / "dagster.yaml").write_text("telemetry:\n  enabled: false\n")
    monkeypatch.setenv("SCENELAB_DAGSTER_HOME", str(theirs))
    with dg.DagsterInstance.from_config(str(theirs)) as instance:
        instance.add_dynamic_partitions("episode", ["their own"])
        with WorkspaceProcessContext(instance, WorkspaceFileTarget([str(bundled("workspace.yaml"))])) as workspace:
            location = workspace.create_request_context().get_code_location("scenelab")
            (repository,) = location.get_repositories().values()
            assert {job.name for job in repository.get_all_jobs()} >= {"analysis", "images", "everything", "checks"}
            assert {sensor.name for sensor in repository.get_sensors()} >= {
                "lineage_watch",
                "alerts",
                "inbox",
                "dead_runs",
            }

        production = Production(script(1)).run("scene_segment")
        assert not (production.home.folder / "dagster").exists()
        assert instance.get_materialized_partitions(dg.AssetKey("scene_segment")) == {production.key}
        assert publish_checks(production.home, instance) == [production.key]
        assert [run.is_success for run in instance.get_runs()] == [True, True]
        assert instance.get_dynamic_partitions("episode") == ["their own"]


def test_every_asset_is_described_grouped_and_of_a_kind_and_run_options_are_typed():
    specs = defs.resolve_all_asset_specs()
    assert all(spec.description and spec.kinds for spec in specs)
    assert {spec.group_name for spec in specs} == {"script", "entities", "shots", "sets", "images"}
    assert {"shot_selection_decisions", "entity_t2i_canon"} <= {spec.key.to_user_string() for spec in specs}

    def accepts(**config):
        try:
            return dg.validate_run_config(
                defs.resolve_job_def("images"), {"resources": {"scenelab": {"config": config}}}
            )
        except dg.DagsterInvalidConfigError:
            return False

    assert accepts(force=["world_guide"], keep=True, scenes="1-3", budget=2.5)
    assert not accepts(keep="perhaps")
