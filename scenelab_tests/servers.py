"""Real, throwaway servers on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

BOTH_DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.services)]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(look, seconds=180):
    """The first true value of `look()`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


class Postgres:
    def __init__(self, folder):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (installed and installed[-1])
        assert initdb, "Postgres is not installed."
        self._programs, self._folder = Path(initdb).resolve().parent, folder
        self._serials, self.port = itertools.count(1), free_port()
        # Postgres refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._call("initdb", "--username=scenelab", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def _call(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c max_connections=300"
        self._call("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", options)

    def stop(self):
        self._call("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        """The address of a new, empty database."""
        import psycopg2

        server, name = f"postgresql://scenelab@127.0.0.1:{self.port}", f"test{next(self._serials)}"
        with closing(psycopg2.connect(f"{server}/postgres")) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def running_postgres():
    # Not under pytest's own folder, which no other user may enter.
    with tempfile.TemporaryDirectory(prefix="scenelab-postgres-") as folder:
        server = Postgres(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@contextmanager
def _listening(command, port):
    def answers():
        assert server.poll() is None, f"{command[0]} has stopped."
        return is_listening(port)

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(command, cwd=folder, **quiet) as server:
        try:
            eventually(answers)
            yield
        finally:
            server.terminate()


@contextmanager
def running_redis():
    with _listening(["redis-server", "--bind", "127.0.0.1", "--port", str(port := free_port()), "--save", ""], port):
        yield f"redis://127.0.0.1:{port}"


@contextmanager
def running_s3():
    """The variables that put a home's files in its one bucket. With them nothing looks elsewhere for credentials."""
    port = free_port()
    with _listening([sys.executable, "-m", "moto.server", "--host", "127.0.0.1", "--port", str(port)], port):
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("PUT", "/boards")
            assert connection.getresponse().status == 200
        yield {
            "SCENELAB_STORAGE_URL": f"s3://boards/{port}",
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
            "AWS_ENDPOINT_URL_S3": f"http://127.0.0.1:{port}",
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "NO_PROXY": "127.0.0.1",
        }


def use_database(request, monkeypatch):
    """Point the environment at a new database of the kind that the fixture's parameter names."""
    if request.param == "postgres":
        monkeypatch.setenv("SCENELAB_DATABASE_URL", request.getfixturevalue("postgres").new_database())
    return request.param


@pytest.fixture(params=BOTH_DATABASES)
def database(request, monkeypatch):
    """Runs the test twice, and is `sqlite` or `postgres`. Ask for it before anything opens the home."""
    return use_database(request, monkeypatch)
