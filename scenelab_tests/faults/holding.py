"""A run that is stopped in its tracks by a vendor that does not answer."""

from contextlib import contextmanager

from scenelab_tests.faults.aftermath import SHEETS, rows
from scenelab_tests.faults.processes import Command
from scenelab_tests.servers import eventually


@contextmanager
def held(simulator, arguments=SHEETS, answered=1):
    """Start the command, and hang every picture after the first `answered`.

    Once all else is stored, yields the command and a way to list the calls in flight.
    """

    def in_flight():
        return [call for call in simulator.calls if not call.ended]

    def at_rest():
        assert command.process.is_alive(), command.wait()
        if not in_flight():
            return False
        seen.append((len(simulator.calls), len(rows("take"))))
        return len(rows("model_call", status="sent")) == len(in_flight()) and seen[-4:] == seen[-1:] * 4

    seen = []
    simulator.hang(lambda call: call in [each for each in simulator.calls if each.kind == "image"][answered:])
    with Command(*arguments) as command:
        eventually(at_rest)
        yield command, in_flight


def await_heartbeats(status="running"):
    """Wait for two heartbeats of the one run with this status, by when it has heard whatever it was told."""
    for _ in range(2):
        (before,) = rows("episode_run", status=status)
        eventually(lambda before=before: rows("episode_run", run_id=before.run_id)[0].expires_at > before.expires_at)
