"""A feature, offline, to PDF; and how quickly the commands answer. `SCENELAB_BENCH_SCRIPT` names the feature."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from scenelab_tests.benchmarks.models import Row
from scenelab_tests.commands import EXAMPLES
from scenelab_tests.simulator.scripts import script

EPISODE = "bench/1"


class Timed(NamedTuple):
    seconds: float
    megabytes: float
    """The most that the command and its drawing processes held together."""
    printed: str


def environment(variables):
    return {name: value for name, value in os.environ.items() if not name.startswith("SCENELAB_")} | variables


def home_in(folder):
    return {"SCENELAB_HOME": str(Path(folder, "home"))}


def timed(variables, *arguments, typed=""):
    command = [Path(sys.executable).with_name("scenelab"), *map(str, arguments)]
    with tempfile.TemporaryFile("w+", encoding="utf-8") as out, ThreadPoolExecutor(1) as thread:
        started, peak = time.monotonic(), 0
        process = subprocess.Popen(command, env=environment(variables), stdin=subprocess.PIPE, stdout=out, stderr=out)
        ending = thread.submit(process.communicate, typed.encode())
        while wait([ending], 0.25).not_done:
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(process.pid)
                peak = max(peak, sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True))))
        seconds = time.monotonic() - started
        out.seek(0)
        if process.returncode:
            raise subprocess.SubprocessError(out.read())
        return Timed(seconds, peak / 1e6, out.read())


def feature():
    if named := os.environ.get("SCENELAB_BENCH_SCRIPT"):
        return Path(named).stem, Path(named).read_text(encoding="utf-8-sig")
    return "a generated feature", script(192)


def tenfold(text):
    """Each copy has a cast of its own, so that its panels are not those of another."""
    names = {name.split()[-1] for name in re.findall(r"(?m)^([A-Z][A-Z ]+[A-Z])(?: \(.*\))?\n(?=\S)", text)}
    cast = re.compile(rf"\b({'|'.join(form for name in names for form in (name, name.title()))})\b")
    body = text[re.search(r"(?m)^(INT|EXT)", text).start() :]

    def copy(ending):
        return cast.sub(lambda found: found[0] + (ending.upper() if found[0].isupper() else ending), body)

    return "\n\n".join([text, *map(copy, ("ba", "do", "fi", "gu", "ka", "lo", "mi", "nu", "po"))])


def board(folder, text):
    (file := Path(folder, "script.fountain")).write_text(text, encoding="utf-8")
    run = timed(home_in(folder), "board", file, "--episode", EPISODE, "--json")
    return run, json.loads(run.printed.splitlines()[-1])


def _median(home, *arguments):
    return statistics.median(timed(home, *arguments).seconds for _ in range(5))


def rows():
    name, text = feature()
    with tempfile.TemporaryDirectory() as folder:
        first, made = board(folder, text)
        again, remade = board(folder, text)
        home, example = home_in(folder), EXAMPLES / "the_night_ferry.fountain"
        commands = {"--help": ["--help"], "read": ["read", example], "status": ["status", EPISODE]}
        quick = {command: _median(home, *arguments) for command, arguments in commands.items()}
    size = f"{made['scenes']} scenes, {made['panels']} panels"
    yield Row(f"{name} ({size}), offline, to PDF", f"{first.seconds:.1f} s, {first.megabytes:.0f} MB",
              "60 s, 1 GB; goal 20 s, 500 MB", first.seconds <= 60 and first.megabytes <= 1000)  # fmt: skip
    yield Row("the same again, unchanged", f"{again.seconds:.1f} s, {len(remade['run_ids'])} runs",
              "a fifth of that; goal 2 s", again.seconds <= first.seconds / 5 and not remade["run_ids"])  # fmt: skip
    for command, seconds in quick.items():
        yield Row(f"`scenelab {command}`", f"{seconds:.2f} s", "1 s; goal 0.3 s", seconds <= 1)
    with tempfile.TemporaryDirectory() as folder:
        large, made = board(folder, tenfold(text))
    growth = large.seconds / first.seconds
    measured = f"{large.seconds:.0f} s: {growth:.1f}x the time, {large.megabytes:.0f} MB"
    yield Row(f"ten times the scenes ({made['panels']} panels)", measured, "11x", growth <= 11)
