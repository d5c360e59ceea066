"""The commands of `docs/deployment.md`, as they stand there."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scenelab_tests.commands import draft, scenelab
from scenelab_tests.faults.aftermath import SHEETS, finish, repeated
from scenelab_tests.faults.holding import held
from scenelab_tests.simulator.scripts import script

MANUAL = Path(__file__).parents[2] / "docs" / "deployment.md"


def commands(heading):
    """To back up, and to restore."""
    section = MANUAL.read_text(encoding="utf-8").partition(f"### {heading}\n")[2]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[:2]


def shell(script, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-ec", script], cwd=folder, env=os.environ | {"PATH": path}, check=True)


@pytest.mark.services
@pytest.mark.parametrize("kind", ["SQLite", "Postgres"])
def test_a_backup_taken_during_a_run_is_finished_elsewhere(kind, postgres, simulator, monkeypatch, tmp_path):
    def move_to(name):
        monkeypatch.setenv("SCENELAB_HOME", str(tmp_path / name))
        if kind == "Postgres":
            monkeypatch.setenv("SCENELAB_DATABASE_URL", postgres.new_database())

    back_up, restore = commands(f"{kind} and a folder")
    monkeypatch.setenv("SCENELAB_LEASE_SECONDS", "1")
    move_to("first")
    draft(script(1))
    scenelab("config", "ferry", "images=gemini")
    with held(simulator, answered=2) as (_, in_flight):
        shell(back_up, tmp_path)
        lost = in_flight()
    simulator.release()
    move_to("second")
    shell(restore, tmp_path)
    finish(*SHEETS)
    assert repeated(simulator.calls) == lost != []
