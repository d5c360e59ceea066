"""Faults on purpose: `python -m scenelab_tests.benchmarks.kills kills [COUNT]`, or `failures [COUNT]`.

Each trial boards a script in a new home against the simulator, breaks that run, and runs the same command again.
`failures` without a count tries every write, sync, rename and commit of the job in turn.
"""

import os
import random
import sys
import tempfile
import time
import traceback
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from scenelab_assets.orchestration.home import open_home
from scenelab_tests.benchmarks.models import Row
from scenelab_tests.commands import scenelab
from scenelab_tests.faults.aftermath import age, board_facts, code_of, finish, job, repeated
from scenelab_tests.faults.aftermath import rows as stored
from scenelab_tests.faults.processes import Command
from scenelab_tests.faults.sabotage import Sabotage
from scenelab_tests.simulator import Simulator


@contextmanager
def new_home(**latencies):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SCENELAB_")}
    with Simulator(**latencies) as simulator, tempfile.TemporaryDirectory() as folder:
        own = {"SCENELAB_HOME": str(Path(folder, "home")), "SCENELAB_PATIENCE_SECONDS": "0.3"}
        with patch.dict(os.environ, inherited | simulator.environment | own, clear=True):
            yield simulator
            open_home().database.engine.dispose()


def _recovers(arguments, expected):
    """Whether the store is sound as it was left, and the next run finishes the same board with every take kept."""
    try:
        assert scenelab("check")["ok"]
        before = {take.id for take in stored("take", chosen=True)}
        finish(*arguments)
        assert board_facts() == expected
        assert before <= {take.id for take in stored("take", chosen=True)}
    except Exception:
        traceback.print_exc()
        return False
    return True


def kills(count=50, scenes=3):
    latencies, draw = {"text_latency": 0.05, "image_latency": 0.2}, random.Random(count)
    with new_home(**latencies), Command(*job(scenes)) as command:
        started = time.monotonic()
        assert command.wait().status == 0
        seconds, expected = time.monotonic() - started, board_facts()
    right, ages, struck = 0, [], 0
    while struck < count:
        with new_home(**latencies) as simulator:
            with Command(*job(scenes)) as command:
                command.process.join(moment := draw.uniform(0, seconds))
            if command.process.exitcode == 0:
                # The machine is quicker than it was.
                seconds = moment
                continue
            killed, struck = time.monotonic(), struck + 1
            right += _recovers(job(scenes), expected)
            ages += [age(call, killed) for call in repeated(simulator.calls)]
            print(f"Kill {struck}: {right} right, {len(ages)} calls paid again.", file=sys.stderr)
    unstored = [each for each in ages if each]
    paid_again = (
        f"{len(ages) - len(unstored)} in flight; {len(unstored)} arrived up to {max(ages, default=0):.2f} s before"
    )
    return [
        Row("SIGKILL at a random moment", f"{right} of {count} finished by the next run, sound", "all", right == count),
        Row("  calls paid again", paid_again, "those in flight", None),
    ]


def _points(met, count):
    """Of each kind, where there is a choice."""
    if count is None:
        return range(len(met))
    draw, kinds = random.Random(count), sorted(set(met))
    return [draw.choice([at for at, kind in enumerate(met) if kind == kinds[n % len(kinds)]]) for n in range(count)]


def failures(count=None, manners=("once", "lasting")):
    with new_home(), Command(*job(), sabotage=Sabotage()) as command:
        assert command.wait().status == 0
        met, expected = command.sabotage.met, board_facts()
    points, found = _points(met, count and count * len(manners)), []
    for turn, manner in enumerate(manners):
        mine, right, again = points[turn * count :][:count] if count else points, 0, 0
        for at in mine:
            with new_home() as simulator:
                with Command(*job(), sabotage=Sabotage(at, manner)) as command:
                    outcome = command.wait()
                if not (told := bool(outcome.out) and code_of(outcome) != "internal_error"):
                    print(f"{manner} at {at}:", outcome.err, file=sys.stderr)
                right += _recovers(job(), expected) and told
                again += len(repeated(simulator.calls))
        measured = f"{right} of {len(mine)} right, of {len(met)} places; {again} calls paid again"
        target = "all; none" if manner == "once" else "all"
        found.append(
            Row(f"a write fails ({manner})", measured, target, right == len(mine) and not (manner == "once" and again))
        )
    return found


def rows():
    return [*kills(), *failures(12)]


if __name__ == "__main__":
    found = {"kills": kills, "failures": failures}[sys.argv[1]](*map(int, sys.argv[2:]))
    for row in found:
        print(f"{row.name:36}{row.measured:64}{row.target:16}{'MISSED' if row.met is False else ''}")
    sys.exit(any(row.met is False for row in found))
