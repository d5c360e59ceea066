"""The command line, called in this process, with real Dagster runs behind it."""

import json
import os
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib.resources import files
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

from scenelab_assets.cli import main

EXAMPLES = Path(str(files("scenelab_assets") / "examples"))
FERRY = (EXAMPLES / "the_night_ferry.fountain").read_text(encoding="utf-8")
EPISODE = "ferry/1"


class Printed(NamedTuple):
    status: int
    out: str
    err: str


def printed(*arguments):
    out, err = (TextIOWrapper(BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    argv = patch.object(sys, "argv", ["scenelab", *map(str, arguments)])
    with argv, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ending:
        main()
    return Printed(ending.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def scenelab(*arguments, status=0):
    """The command's JSON. Its exit status must be `status`."""
    done = printed(*arguments, "--json")
    assert done.status == status, done.err
    return json.loads(done.out)


def saved(text, name="script.fountain"):
    """Beside this test's home."""
    file = Path(os.environ["SCENELAB_HOME"]).with_name(name)
    file.write_bytes(text.encode() if isinstance(text, str) else text)
    return file


def board(text, *options, episode=EPISODE, name="script.fountain", status=0):
    return scenelab("board", saved(text, name), "--episode", episode, *options, status=status)


def shots(episode=EPISODE):
    return {shot["shot_id"]: shot for shot in scenelab("shots", episode)["shots"]}


def panels(episode=EPISODE):
    return {id_: shot for id_, shot in shots(episode).items() if shot["selected"]}


def pictures(episode=EPISODE):
    return {id_: Path(shot["image"]).name for id_, shot in panels(episode).items() if shot["image"]}


def shot_saying(words, episode=EPISODE):
    return next(id_ for id_, shot in shots(episode).items() if words in shot["text"])


def not_current(episode=EPISODE):
    return {id_ for id_, shot in panels(episode).items() if shot["image_state"] not in ("current", "pinned")}


def states(episode=EPISODE):
    return {step["step_id"]: step["state"] for step in scenelab("status", episode)["steps"]}


def home_after(tmp_path_factory, text, *options, episode=EPISODE):
    """A home in which this is boarded, for a fixture that makes it once and gives each test a `copy_of` it."""
    home = tmp_path_factory.mktemp("boarded") / "home"
    with patch.dict(os.environ, SCENELAB_HOME=str(home)):
        board(text, *options, episode=episode)
    return home


def copy_of(home):
    return Path(shutil.copytree(home, os.environ["SCENELAB_HOME"]))


@pytest.fixture(scope="session")
def boarded_once(tmp_path_factory):
    return home_after(tmp_path_factory, FERRY, "--density", "full")


@pytest.fixture
def ferry(boarded_once, home_of_its_own):
    """This test's home holds the English example, boarded offline at full density as `ferry/1`."""
    return copy_of(boarded_once)
