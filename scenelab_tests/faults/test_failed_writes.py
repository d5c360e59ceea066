"""A write that fails, a disk that fills, a database that restarts, and a first home that is left half made."""

import resource
from concurrent.futures import ThreadPoolExecutor

import pytest

from scenelab_resources.storage import files
from scenelab_tests.benchmarks.kills import failures
from scenelab_tests.commands import EPISODE, draft, saved, scenelab
from scenelab_tests.faults.aftermath import SHEETS, assert_sound, code_of, dagster_statuses, finish, repeated, rows
from scenelab_tests.faults.holding import held
from scenelab_tests.faults.processes import Command
from scenelab_tests.faults.sabotage import Sabotage
from scenelab_tests.servers import eventually, running_postgres
from scenelab_tests.simulator.scripts import script


def test_a_failure_at_a_write_a_sync_a_rename_or_a_commit_loses_nothing():
    assert [row for row in failures(1) if not row.met] == []


@pytest.mark.parametrize("at", [0, 3, 20])
def test_a_home_whose_making_was_killed_is_finished_by_the_next_command(at):
    with Command("board", saved(script(1)), "--episode", EPISODE, sabotage=Sabotage([at], "kill")) as command:
        assert command.wait().status < -1
    draft(script(1))
    scenelab("run", EPISODE, "screenplay")
    assert dagster_statuses()[-1] == "SUCCESS"


@pytest.mark.services
def test_dagsters_tables_are_made_whole_in_postgres_by_whoever_comes_first(postgres, monkeypatch):
    monkeypatch.setenv("SCENELAB_DATABASE_URL", postgres.new_database())
    for name in "ab":
        draft(script(1), episode=f"{name}/1")
    with Command("run", "a/1", "screenplay", sabotage=Sabotage([1], "kill")) as killed:
        killed.wait()
    with Command("run", "a/1", "screenplay") as one, Command("run", "b/1", "screenplay") as other:
        assert [(each.status, each.err) for each in (one.wait(), other.wait())] == [(0, "")] * 2


def fill_the_disk(command, full=True):
    """The kernel refuses every write of that process, SQLite's too."""
    limit = 0 if full else resource.RLIM_INFINITY
    resource.prlimit(command.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


def test_replies_that_meet_a_full_disk_wait_for_room_and_no_more_is_bought_meanwhile(sheets, simulator):
    with held(simulator) as (command, in_flight):
        fill_the_disk(command)
        sent = len(simulator.calls)
        simulator.release()
        eventually(lambda: not in_flight())
        command.process.join(1)
        assert len(simulator.calls) == sent
        fill_the_disk(command, False)
        assert command.wait().status == 0
    assert not repeated(simulator.calls)
    assert_sound()


def test_a_disk_that_stays_full_ends_the_run_in_one_line(sheets, simulator, monkeypatch):
    monkeypatch.setenv("SCENELAB_PATIENCE_SECONDS", "0.3")
    with held(simulator) as (command, in_flight):
        fill_the_disk(command)
        lost = in_flight()
        simulator.release()
        assert code_of(command.wait()) in ("storage_failed", "database_unavailable")
    finish(*SHEETS)
    assert repeated(simulator.calls) == lost


def test_nothing_more_is_bought_once_pictures_cannot_be_stored(ferry, simulator, monkeypatch):
    def write(path, content):
        if path.suffix == ".jpg" and simulator.image:
            raise PermissionError(13, "Permission denied")
        real(path, content)

    monkeypatch.setenv("SCENELAB_PATIENCE_SECONDS", "0.3")
    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_IMAGE_GEN", "1")
    scenelab("config", "ferry", "llm_config.scene_image_pipeline=gemini")
    real = files.write_atomically.__wrapped__
    monkeypatch.setattr(files, "write_atomically", files.patient(write))
    error = scenelab("run", EPISODE, "--yes", status=1)["error"]
    assert (error["code"], "Permission denied" in error["message"]) == ("storage_failed", True)
    assert simulator.image <= 3 < len(rows("scene_still", is_selected=True)) / 3


@pytest.mark.services
def test_a_run_outlasts_a_restart_of_postgres_and_keeps_the_replies_that_came_meanwhile(simulator, monkeypatch):
    with running_postgres() as postgres, ThreadPoolExecutor(1) as thread:
        monkeypatch.setenv("SCENELAB_DATABASE_URL", postgres.new_database())
        draft(script(1))
        scenelab("config", "ferry", "images=gemini")
        with held(simulator, ("run", EPISODE, "world_guide", "--yes"), answered=0) as (command, in_flight):
            outcome = thread.submit(command.wait)
            postgres.stop()
            simulator.release()
            eventually(lambda: not in_flight())
            assert scenelab("status", status=1)["error"]["code"] == "database_unavailable"
            postgres.start()
            assert outcome.result().status == 0, outcome.result().err
        assert not repeated(simulator.calls)
        assert dagster_statuses() == ["SUCCESS"]
        assert_sound()
