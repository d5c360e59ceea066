"""Commands in real processes, which can be signalled and killed. Each is forked with its imports done."""

import multiprocessing
import os
import signal
import traceback
from contextlib import suppress

from scenelab_tests.commands import Printed, printed

_FORKS = multiprocessing.get_context("forkserver")
_OURS = ("cli.attending", "orchestration.instance", "exports.csv", "exports.pdf", "drawing.sketch")
_THEIRS = ("openai.resources.responses", "google.genai", "alembic.command", "scenelab_resources.dagster_storage")
_FORKS.set_forkserver_preload([__name__, *(f"scenelab_assets.{name}" for name in _OURS), *_THEIRS])


def _command(variables, arguments, sabotage, results):
    # As at a terminal, even if the tests run under nohup.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    os.environ.clear()
    os.environ.update(variables)
    if sabotage:
        sabotage.begin()
    try:
        outcome = printed(*arguments, "--json")
    except Exception:
        outcome = Printed(-1, "", traceback.format_exc())
    results.send((outcome, sabotage))


class Command:
    def __init__(self, *arguments, sabotage=None):
        self._results, theirs = _FORKS.Pipe(duplex=False)
        self.process = _FORKS.Process(target=_command, args=(dict(os.environ), arguments, sabotage, theirs))
        self.process.start()
        self.sabotage = sabotage
        theirs.close()

    def signal(self, number):
        os.kill(self.process.pid, number)

    def wait(self):
        """What it printed. Its status is -1 after a traceback, and minus the signal after a kill."""
        try:
            outcome, self.sabotage = self._results.recv()
        except EOFError:
            outcome = None
        self.process.join()
        return outcome or Printed(self.process.exitcode, "", "")

    def kill(self):
        with suppress(ProcessLookupError):
            if self.process.is_alive():
                self.signal(signal.SIGKILL)
        self.process.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._results.close()
