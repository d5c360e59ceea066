"""A small paid job, and what must be true of it after any fault."""

import json
import time
from collections import Counter
from pathlib import Path

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import instance_of
from scenelab_resources.database import tables
from scenelab_tests.commands import EPISODE, not_current, printed, saved, scenelab, shots, states
from scenelab_tests.simulator.scripts import script

PAID = ("--text", "openai", "--images", "gemini", "--yes")
SHEETS = ("run", EPISODE, "ref_image_gen", "--yes")


def job(scenes=1, episode=EPISODE):
    return ("board", saved(script(scenes), f"{episode.replace('/', '-')}.fountain"), "--episode", episode, *PAID)


def code_of(outcome):
    assert outcome.out, outcome.err
    return json.loads(outcome.out).get("error", {}).get("code")


def rows(table, **where):
    with open_home().database.read() as connection:
        return connection.execute(tables.metadata.tables[table].select().filter_by(**where)).all()


def board_facts(episode=EPISODE):
    """What two runs of a script must agree on. That leaves out the ids of places, which go by the order of runs."""
    fields = ("shot_id", "label", "selected", "text", "size", "image_state")
    return [
        [*map(shot.get, fields), sorted(shot["characters"]), shot["bg_id"][-3:]] for shot in shots(episode).values()
    ]


def _things(call):
    if call.kind == "image":
        return [(call.prompt, *map(hash, call.pictures))]
    return [(call.step, json.dumps(item["subject"])) for item in call.items]


def repeated(calls):
    """The calls that paid for something which a later one paid for again."""
    to_come, found = Counter(thing for call in calls for thing in _things(call)), []
    for call in calls:
        to_come.subtract(_things(call))
        if any(to_come[thing] for thing in _things(call)):
            found.append(call)
    return found


def age(call, at):
    """For how many seconds the call's reply had been there at that moment."""
    return max(at - (call.ended or time.monotonic()), 0)


def assert_sound():
    assert scenelab("check")["problems"] == []
    assert not rows("claim")
    assert not rows("model_call", status="sent")
    assert not {run.status for run in rows("episode_run")} & {"queued", "running"}


def finish(*arguments):
    """The next plain run must finish the job, and leave nothing wrong."""
    done = printed(*arguments, "--json")
    assert done.status == 0, done.err
    if arguments == SHEETS:
        assert states()["ref_image_gen"] == "fresh"
    else:
        assert [Path(file).stat().st_size > 0 for file in json.loads(done.out)["files"]] == [True, True]
        assert not not_current()
    assert_sound()


def dagster_statuses():
    """The status of each Dagster run, the oldest first."""
    return [run.status.value for run in reversed(instance_of(open_home()).get_runs())]
