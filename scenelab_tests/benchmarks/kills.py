"""Faults on purpose: `python -m scenelab_tests.benchmarks.kills kills [COUNT]`, or `failures [COUNT]`.

Each trial boards a script in a new home against the simulator, breaks the run, and runs the same command again.
`failures` without a count makes every write, sync, rename and commit of the job fail once; and then, for each chain of
calls that leads to one, makes all fail from there on.
"""

import os
import random
import sys
import time
import traceback
from collections import Counter
from itertools import groupby

from scenelab_tests.benchmarks.models import Row, new_home
from scenelab_tests.commands import scenelab
from scenelab_tests.faults.aftermath import age, board_facts, code_of, finish, job, repeated
from scenelab_tests.faults.aftermath import rows as stored
from scenelab_tests.faults.processes import Command
from scenelab_tests.faults.sabotage import Sabotage


def _holds(check, *arguments):
    try:
        check(*arguments)
    except Exception:
        traceback.print_exc()
        return False
    return True


def _chosen():
    return {take.id for take in stored("take", chosen=True)}


def _recovers(arguments, expected):
    """The store is sound as it was left, and the next run finishes the same board with every take kept."""
    assert scenelab("check")["ok"]
    before = _chosen()
    finish(*arguments)
    assert board_facts() == expected
    assert before <= _chosen()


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
            right += _holds(_recovers, job(scenes), expected)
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


def _ended_well(outcome, takes_before):
    assert outcome.out, outcome.err
    assert code_of(outcome) != "internal_error", outcome.err
    assert scenelab("check")["ok"]
    assert takes_before <= _chosen()


def _in_one_home(left, manner, expected, tally):
    """Break the job at the next of the points that are left, and then its next run, until a run meets none."""
    with new_home() as simulator:
        os.environ["SCENELAB_PATIENCE_SECONDS"], takes = "0.1", set()
        while left:
            with Command(*job(), sabotage=Sabotage(left, manner)) as command:
                outcome = command.wait()
            if not (struck := command.sabotage.struck):
                break
            left -= set(struck)
            if not (right := _holds(_ended_well, outcome, takes)):
                print(f"That was after {struck[-1]}.", file=sys.stderr)
            tally.update(struck=len(struck), runs=1, wrong=not right)
            takes = _chosen()
            print(f"{len(left)} points are left.", file=sys.stderr)
        tally.update(wrong=not _holds(_recovers, job(), expected), again=len(repeated(simulator.calls)))


def _failing(name, manner, points, expected):
    """A run that resumes does not pass every point, so those that it misses are tried in a new home."""
    left, tally, before = set(points), Counter(), None
    while left and len(left) != before:
        before = len(left)
        _in_one_home(left, manner, expected, tally)
    for point in left:
        print(f"Never met again: {point}", file=sys.stderr)
    found = f"{tally['struck']} of {len(points)} points, in {tally['runs']} runs"
    measured = f"{found}: {tally['wrong']} wrong, {tally['again']} calls paid again"
    met = tally["struck"] > 0 and not tally["wrong"] and not (manner == "once" and tally["again"])
    return Row(name, measured, "neither" if manner == "once" else "none wrong", met)


def failures(count=None):
    with new_home(), Command(*job(), sabotage=Sabotage()) as command:
        assert command.wait().status == 0
        points, expected = sorted(command.sabotage.met), board_facts()
    draw = random.Random(count)
    places = [draw.choice(list(turns)) for _, turns in groupby(points, lambda point: point[:2])]
    if count:
        points, places = draw.sample(places, count), draw.sample(places, count)
    return [
        _failing("a write fails once", "once", points, expected),
        _failing("it and all later ones fail", "lasting", places, expected),
    ]


def rows():
    return [*kills(), *failures(12)]


if __name__ == "__main__":
    found = {"kills": kills, "failures": failures}[sys.argv[1]](*map(int, sys.argv[2:]))
    for row in found:
        print(f"{row.name:36}{row.measured:64}{row.target:16}{'MISSED' if row.met is False else ''}")
    sys.exit(any(row.met is False for row in found))
