"""Faults on purpose: `python -m scenelab_tests.benchmarks.kills kills [COUNT]`, or `failures [COUNT]`.

Each trial boards a script in a new home against the simulator, breaks that run, and runs the same command again.
`failures` without a count makes every write, sync, rename and commit of the job fail once; and then, for each chain of
calls that leads to one, makes all fail from there on.
"""

import os
import random
import sys
import time
import traceback
from itertools import groupby

from scenelab_tests.benchmarks.models import Row, new_home
from scenelab_tests.commands import scenelab
from scenelab_tests.faults.aftermath import age, board_facts, code_of, finish, job, repeated
from scenelab_tests.faults.aftermath import rows as stored
from scenelab_tests.faults.processes import Command
from scenelab_tests.faults.sabotage import Sabotage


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


def _trial(points, manner, expected):
    """The points struck; whether the command said so plainly and the next run mended all; the calls paid again."""
    with new_home() as simulator:
        os.environ["SCENELAB_PATIENCE_SECONDS"] = "0.1"
        with Command(*job(), sabotage=Sabotage(points, manner)) as command:
            outcome = command.wait()
        struck = command.sabotage.struck
        told = bool(outcome.out) and code_of(outcome) != "internal_error"
        right, again = _recovers(job(), expected) and told, len(repeated(simulator.calls))
    if not right or (again and manner == "once"):
        print(f"Wrong ({manner}, {again} paid again) after", *struck[-3:], outcome, sep="\n  ", file=sys.stderr)
    return struck, right, again


def _failing_once(points, expected):
    """A run sits out most failures, so it meets all that it can. One that ends it leaves the rest to a new trial."""
    left, trials = set(points), []
    while left and (not trials or trials[-1][0]):
        trials.append(_trial(left, "once", expected))
        left -= set(trials[-1][0])
        print(f"Trial {len(trials)}: {len(left)} points are left.", file=sys.stderr)
    return trials


def _failing_for_good(points, expected):
    return [_trial({point}, "lasting", expected) for point in points]


def _row(name, points, trials, *, may_pay_again):
    struck, right, again = (sum(each) for each in zip(*((len(a), b, c) for a, b, c in trials), strict=True))
    measured = f"{struck} of {len(points)} points, in {len(trials)} runs: {right} right, {again} calls paid again"
    met = right == len(trials) and struck > 0 and (may_pay_again or not again)
    return Row(name, measured, "all" if may_pay_again else "all; none", met)


def failures(count=None):
    with new_home(), Command(*job(), sabotage=Sabotage()) as command:
        assert command.wait().status == 0
        points, expected = sorted(command.sabotage.met), board_facts()
    draw = random.Random(count)
    places = [draw.choice(list(turns)) for _, turns in groupby(points, lambda point: point[:2])]
    if count:
        points, places = draw.sample(places, count), draw.sample(places, count)
    return [
        _row("a write fails once", points, _failing_once(points, expected), may_pay_again=False),
        _row("it and all later ones fail", places, _failing_for_good(places, expected), may_pay_again=True),
    ]


def rows():
    return [*kills(), *failures(12)]


if __name__ == "__main__":
    found = {"kills": kills, "failures": failures}[sys.argv[1]](*map(int, sys.argv[2:]))
    for row in found:
        print(f"{row.name:36}{row.measured:64}{row.target:16}{'MISSED' if row.met is False else ''}")
    sys.exit(any(row.met is False for row in found))
