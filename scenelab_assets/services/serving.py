"""Dagster's webserver and daemon, as children of this process."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import IO

from scenelab_assets.orchestration.home import Home
from scenelab_assets.orchestration.instance import dagster_home, instance_of
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.settings import bundled

LOOPBACK = "127.0.0.1"
_POLL_SECONDS = 0.2
_SECONDS_TO_STOP = 30


def listening(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def require_free(host: str, port: int, option: str) -> None:
    try:
        listening(host, port).close()
    except OSError as error:
        cause = f"Cannot listen on {host}:{port}: {os.strerror(error.errno) if error.errno else error}."
        raise BadInput(cause, f"Choose another with {option}.", code="port_in_use") from None


@dataclass(frozen=True)
class Dagster:
    port: int
    log: Path
    process: "subprocess.Popen[bytes]"

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def require_alive(self) -> None:
        if self.process.poll() is not None:
            raise ScenelabError("Dagster has stopped.", f"Its log is {self.log}.", code="dagster_stopped")

    def wait_until_up(self) -> None:
        while True:
            self.require_alive()
            with suppress(OSError), socket.create_connection((LOOPBACK, self.port), _POLL_SECONDS):
                return
            time.sleep(_POLL_SECONDS)


@contextmanager
def dagster_running(home: Home, port: int) -> Iterator[Dagster]:
    """Always on loopback, since Dagster's UI has no sign-in. It returns before the UI is up."""
    require_free(LOOPBACK, port, "--dagster-port")
    # The storage is made here, or the children would race to make it.
    instance_of(home)
    log = home.folder / "dagster.log"
    variables = {"DAGSTER_HOME": str(dagster_home(home)), "SCENELAB_HOME": str(home.folder)}
    command = [sys.executable, "-m", "dagster", "dev", "--workspace", str(bundled("workspace.yaml"))]
    process = subprocess.Popen(
        [*command, "--host", LOOPBACK, "--port", str(port)],
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # In a group of its own, so that Ctrl-C reaches this process alone. Each system ignores the other's option.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    # Every descendant holds the pipe, so the copying ends when the last of them has.
    copying = Thread(target=_copy, args=(process.stdout, log), daemon=True)
    copying.start()
    try:
        yield Dagster(port, log, process)
    finally:
        try:
            _end(process, at_once=False)
            copying.join(_SECONDS_TO_STOP)
        finally:
            _end(process, at_once=True)
            process.wait()


def _copy(output: IO[bytes], log: Path) -> None:
    with output, log.open("wb", buffering=0) as file:
        file.writelines(output)


def _end(process: "subprocess.Popen[bytes]", *, at_once: bool) -> None:
    # It may have ended already.
    with suppress(OSError):
        if sys.platform == "win32":
            process.send_signal(signal.SIGTERM if at_once else signal.CTRL_BREAK_EVENT)
        else:
            os.killpg(process.pid, signal.SIGKILL if at_once else signal.SIGTERM)
