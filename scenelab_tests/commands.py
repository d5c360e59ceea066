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
import typer
from PIL import Image

from scenelab_assets.cli import application, main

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


def every_command(group=None, words=()):
    """Each command that is no group, with the words that call it."""
    group = group or typer.main.get_command(application())
    for name, command in group.commands.items():
        if getattr(command, "commands", None):
            yield from every_command(command, (*words, name))
        else:
            yield (*words, name), command


def saved(text, name="script.fountain"):
    """A file with this text or these bytes, beside this test's home."""
    file = Path(os.environ["SCENELAB_HOME"]).with_name(name)
    file.write_bytes(text.encode() if isinstance(text, str) else text)
    return file


def photograph():
    """An upright PNG file, with transparency, such as a person might supply."""
    Image.new("RGBA", (300, 500), "red").save(file := saved(b"", "photo.png"))
    return file


def draft(text, *options, episode=EPISODE, status=0):
    return scenelab("draft", episode, saved(text), *options, status=status)


def board(text, *options, episode=EPISODE, name="script.fountain", status=0):
    return scenelab("board", saved(text, name), "--episode", episode, *options, status=status)


def shot(command, *arguments, status=0):
    return scenelab("shot", command, EPISODE, *arguments, status=status)


def shots(episode=EPISODE):
    return {each["shot_id"]: each for each in scenelab("shots", episode)["shots"]}


def panels(episode=EPISODE):
    return {id_: each for id_, each in shots(episode).items() if each["selected"]}


def pictures(episode=EPISODE):
    return {id_: Path(panel["image"]).name for id_, panel in panels(episode).items() if panel["image"]}


def shot_saying(words, episode=EPISODE):
    return next(id_ for id_, each in shots(episode).items() if words in each["text"])


def not_current(episode=EPISODE):
    return {id_ for id_, panel in panels(episode).items() if panel["image_state"] not in ("current", "pinned")}


def decisions(episode=EPISODE):
    return scenelab("decisions", episode)["decisions"]


def entities(episode=EPISODE):
    """By name, in capitals."""
    return {each["name"].upper(): each for each in scenelab("entity", "list", episode)["entities"]}


def states(episode=EPISODE):
    return {step["step_id"]: step["state"] for step in scenelab("status", episode)["steps"]}


def home_after(tmp_path_factory, text, *options, episode=EPISODE):
    """A home in which the script is boarded, for a fixture that makes it once and gives each test a `copy_of` it."""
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
