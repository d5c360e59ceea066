"""Runs against the simulator: `python -m scenelab_tests.benchmarks.models [speed] [revisions] [faults]`.

ViMax is not run. Its figures were recorded once, for version 1.2 as shipped, on the same amount of work and the same
latencies, with its video stage stubbed.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.steps import catalog
from scenelab_tests.commands import EPISODE, board, pictures, printed, saved, scenelab, shots
from scenelab_tests.simulator import Faults, Simulator
from scenelab_tests.simulator.scripts import script

TEXT_LATENCY, IMAGE_LATENCY, IN_FLIGHT = 0.5, 2, 15
VIMAX_SECONDS, VIMAX_CALLS, VIMAX_CHARACTERS = 2.45, 2.52, 19_349
OPTIONS = ("--density", "full", "--text", "openai", "--images", "gemini", "--yes")


class Row(NamedTuple):
    name: str
    measured: str
    target: str
    met: bool | None
    """None where there is only a goal."""


@contextmanager
def new_home(**options):
    """Yields a simulator with these options, at which the environment points meanwhile."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SCENELAB_")}
    with Simulator(**options) as simulator, tempfile.TemporaryDirectory() as folder:
        own = {"SCENELAB_HOME": str(Path(folder, "home"))}
        with patch.dict(os.environ, inherited | simulator.environment | own, clear=True):
            yield simulator
            open_home().database.engine.dispose()


def limit(calls_by_step):
    """The longest chain of calls, with each step's pictures in waves, if the program itself took no time."""
    ends = {}
    for step in catalog():
        calls = calls_by_step.get(step.id, 0)
        own = math.ceil(calls / IN_FLIGHT) * IMAGE_LATENCY if step.by == "image" else bool(calls) * TEXT_LATENCY
        ends[step] = own + max((ends[parent] for parent in catalog().parents(step)), default=0)
    return max(ends.values())


def speed():
    catalog()
    with new_home(text_latency=TEXT_LATENCY, image_latency=IMAGE_LATENCY) as server:
        command = [Path(sys.executable).with_name("scenelab"), "board", saved(script(12)), *OPTIONS, "--json"]
        started = time.monotonic()
        result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        seconds, steps = time.monotonic() - started, scenelab("costs")["steps"]
    least = limit({step["name"]: sum(step["calls"].values()) for step in steps})
    stills = result["panels"]
    each, calls, characters = seconds / stills, server.text / stills, server.characters / stills
    return [
        Row(f"time a still ({stills} stills)", f"{each:.2f} s: {VIMAX_SECONDS / each:.1f}x as fast as ViMax",
            "4x; goal 6x", each <= VIMAX_SECONDS / 4),
        Row("the whole run, against the limit", f"{seconds:.1f} s of {least:.1f} s: {seconds / least:.2f}x",
            "goal 1.25x", None),
        Row("text calls a still", f"{calls:.2f}: {calls / VIMAX_CALLS:.0%} of ViMax's",
            "50%; goal 25%", calls <= VIMAX_CALLS / 2),
        Row("characters sent a still", f"{characters:,.0f}: {characters / VIMAX_CHARACTERS:.0%} of ViMax's",
            "50%; goal 25%", characters <= VIMAX_CHARACTERS / 2),
        Row("most images in flight", str(server.peak_images), str(IN_FLIGHT), server.peak_images <= IN_FLIGHT),
        Row("calls reported; the server's", f"{_calls(result['calls'])}; {_calls(server.counts)}",
            "equal", result["calls"] == server.counts),
    ]  # fmt: skip


def _calls(counts):
    return f"{counts['text']} text, {counts['image']} image"


def revisions():
    first = script(30)
    drafts = {
        "one action line edited": first.replace("turns away and leans", "sits down and weeps", 1),
        "one speech reworded": first.replace("I will not hear one more word", "I have heard quite enough", 1),
    }
    rows = []
    with new_home():
        board(first, *OPTIONS)
        before = pictures()
        for (name, draft), images in zip(drafts.items(), (3, 0), strict=True):
            calls = board(draft, *OPTIONS)["calls"]
            met = calls["text"] <= 15 and bool(images) <= calls["image"] <= images
            rows.append(Row(name, _calls(calls), f"15 text, {images} image", met))
            back = board(first, *OPTIONS)["calls"]
            same = pictures() == before
            rows.append(
                Row("  and going back", _calls(back), "none, the old pictures", same and not any(back.values()))
            )
        calls = board(script([*range(10), 31, *range(10, 30)]), *OPTIONS)["calls"]
        after = pictures()
    changed = sum(after.get(shot) != picture for shot, picture in before.items())
    measured = f"{changed} of {len(before)} other panels changed; {_calls(calls)}"
    return [*rows, Row("a scene inserted", measured, "none", not changed)]


def facts(listed):
    fields = ("shot_id", "text", "size", "characters", "bg_id", "image_state")
    return [[shot[field] for field in fields] for shot in listed]


def faults(runs=20):
    """A run is right if its shots are those of a run without faults, each with a picture of its own."""
    with new_home():
        board(script(12), *OPTIONS)
        expected = facts(shots().values())
    right = met = 0
    for seed in range(runs):
        with new_home(faults=Faults(limited=0.05, invalid=0.05, cut_off=0.05), seed=seed) as simulator:
            result = json.loads(printed("board", saved(script(12)), "--episode", EPISODE, *OPTIONS, "--json").out)
            made = shots().values()
            right += (
                result.get("failed") == 0
                and result["calls"] == simulator.counts
                and facts(made) == expected
                and len({shot["image"] for shot in made}) == len(expected)
            )
            met += sum(call.fate != "answered" for call in simulator.calls)
    measured = f"{right} of {runs} complete and right, through {met} faults"
    return [Row("5% each of 429s, invalid, cut off", measured, "all (ViMax: 1 of 20)", right == runs)]


def rows():
    return [*speed(), *revisions()]


if __name__ == "__main__":
    parts = {"speed": speed, "revisions": revisions, "faults": faults}
    missed = False
    for part in sys.argv[1:] or ("speed", "revisions"):
        for row in parts[part]():
            print(f"{row.name:36}{row.measured:56}{row.target:24}{'MISSED' if row.met is False else ''}", flush=True)
            missed |= row.met is False
    sys.exit(missed)
