"""Every command, route, screen and export, at three sizes and on both databases.

`make bench ARGS="everything large postgres"` measures one column. `SCENELAB_BENCH_UNTUNED` names the feature.
"""

import json
import os
import statistics
import tempfile
import time
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from scenelab_assets.exports import FILE_NAMES
from scenelab_tests.api.callers import PASSWORD, png
from scenelab_tests.benchmarks import api, offline, page
from scenelab_tests.orchestration.ui import serving
from scenelab_tests.servers import running_postgres
from scenelab_tests.simulator.scripts import script

SIZES = {"short": "3 scenes", "feature": "a feature", "large": "1,000 scenes"}
DATABASES = {"sqlite": "SQLite", "postgres": "Postgres"}
EPISODE = api.EPISODE

# In this order, in one home. `{a}` and `{b}` are neighbouring shots, and `{c}` is another.
COMMANDS = {
    "the first `board`": ["board {script} --episode {key}"],
    "commands that read": [
        "board {script}", "read {script}", "run {key}", "status {key}", "shots {key}", "shot takes {key} {c}",
        "plan {key}", "draft {key}", "decisions {key}", "entity list {key}", "entity plan {key} L01", "config {key}",
        "costs", "steps", "doctor", "migrate", "project list", "snapshot list {key}", "user list",
    ],
    "`shot redo`": ["shot redo {key} {c}"],
    "exports but video": [f"export {{key}} -f {name} --out {{folder}}/{name}" for name in FILE_NAMES if name != "mp4"],
    "video, of {filmed} scenes at most": ["export {key} -f mp4 --out {folder} --scenes {filmed}"],
    "upkeep": [
        "check", "gc", "reproject", "snapshot create {key}", "snapshot restore {key} 1", "snapshot delete {key} 1",
        "project export bench --out {folder}/archive", "project import {folder}/archive --name copy",
        "project delete copy --yes", "wrap {key} --undo", "lock {key}", "user add ana", "user password ana",
        "user role ana bench editor", "user token ana", "user remove ana",
    ],
    "commands that decide": [
        "shot import {key} {folder}/csv/bench_1_shot_list.csv", "shot pin {key} {c}", "shot select {key} {a}",
        "shot edit {key} {c} --lens 24", "entity picture {key} C01 {folder}/picture.png", "shot merge {key} {a} {b}",
        "shot split {key} {a}", "shot insert {key} {a} Silence.", "shot move {key} {c}",
        "entity edit {key} C01 --look Tall.", "entity merge {key} C03 C02",
    ],
    "`draft`, with a line changed": ["draft {key} {rewrite}"],
}  # fmt: skip

_UNREAD = ("/exports/", "/export", "/tokens")
"""Exports are timed as commands, and tokens need an account."""
_COMPARISON = "/episodes/{episode_id}/drafts/{number}/changes"
WRITES = {
    "writes about a shot": [
        ("PATCH", f"{EPISODE}/shot_selection/toggle", {"shot_id": "{a}", "selected": True}),
        ("PATCH", "/stills/1-{a}", {"lens": 50}),
        ("PATCH", "/stills/1-{a}", {"description": "Dust."}),
        ("PATCH", "/stills/1-{a}", {"note": "Closer."}),
        ("DELETE", "/stills/1-{c}/pin", {}),
    ],
    "writes about the whole episode": [
        ("PATCH", "/entities/1-C02", {"look": "Short."}),
        ("POST", "/stills/1-{a}/insert", {"description": "A door."}),
        ("POST", f"{EPISODE}/drafts/revert", {}),
    ],
}
_FILMED = 20


class Timing(NamedTuple):
    group: str
    name: str
    seconds: float


def _text(size):
    if size == "feature" and (named := os.environ.get("SCENELAB_BENCH_UNTUNED")):
        return Path(named).read_text(encoding="utf-8-sig")
    return script({"short": 3, "feature": 150, "large": 1000}[size])


def _files(folder, text):
    longest = max(text.splitlines()[-text.count("\n") // 2 :], key=len)
    for name, content in {"script": text, "rewrite": text.replace(longest, f"{longest} A phone rings.")}.items():
        Path(folder, f"{name}.txt").write_text(content, encoding="utf-8")
    Path(folder, "picture.png").write_bytes(png()[1])
    return {"folder": folder, "script": f"{folder}/script.txt", "rewrite": f"{folder}/rewrite.txt"}


def _chosen(listed):
    shots = json.loads(listed)["shots"]
    a, b = next(
        (a, b)
        for a, b in pairwise(shots)
        if a["text"] and b["text"] and (a["scene_id"], a["bg_id"]) == (b["scene_id"], b["bg_id"])
    )
    c = next(each for each in reversed(shots) if each["selected"])
    labels = list(dict.fromkeys(each["scene_label"] for each in shots))[:_FILMED]
    return {"a": a["shot_id"], "b": b["shot_id"], "c": c["shot_id"], "filmed": f"{labels[0]}-{labels[-1]}"}


def commands(variables, values):
    """Adds to `values` the shots that it has chosen."""
    for group, lines in COMMANDS.items():
        for line in lines:
            done = offline.timed(variables, *(word.format(**values) for word in line.split()), "--json", typed=PASSWORD)
            name = " ".join(word for word in line.split(" --")[0].split() if word.islower() and "{" not in word)
            yield Timing(group.format(filmed=_FILMED), name.split(" -f ")[-1], done.seconds)
            if line.startswith("shots"):
                values |= _chosen(done.printed)


def from_dagster(variables, values):
    started = time.monotonic()
    with serving(offline.environment(variables)) as ui:
        ui.stop_schedule()
        yield Timing("`serve`, until Dagster answers", "serve", time.monotonic() - started)
        started = time.monotonic()
        assert ui.materialize_all(values["key"]) == "SUCCESS"
        yield Timing("Materialize all in Dagster, after those", "materialize", time.monotonic() - started)


def _named(method, path):
    return f"{method} {next(part for part in reversed(path.split('/')) if '{' not in part and part[0].isalpha())}"


def routes(client, values):
    def timed(group, method, path, **options):
        return Timing(group, _named(method, path), api.timed(client, method, path.format(**values), **options) / 1000)

    run = client.post(f"{EPISODE}/steps/run-all").json()["run_id"]
    client.get(f"{EPISODE}/runs/{run}/events")
    picture = client.get(f"/stills/1-{values['c']}").json()["image"]
    values |= {"project_id": 1, "episode_id": 1, "still_id": f"1-{values['c']}", "entity_id": "1-L01"}
    values |= {"run_id": run, "number": 1, "language": "en", "picture": picture}
    described = client.get("/openapi.json").json()["paths"]
    paths = [path.removeprefix("/api/v1") for path, methods in described.items() if "get" in methods]
    reads = [path for path in paths if not any(word in path for word in _UNREAD) and path != _COMPARISON]

    def read_all(group):
        return (timed(group, "GET", path, params={"seconds": 0}) for path in reads)

    yield from read_all("GET routes")
    yield timed("comparing two drafts", "GET", _COMPARISON)
    visits = [milliseconds / 1000 for milliseconds in page.first_visits(api.address(client))]
    yield Timing("the board page, median of five first visits", "board", statistics.median(visits))
    yield Timing("the slowest of those", "board", max(visits))
    for screen, milliseconds in page.screens(api.address(client)):
        yield Timing("screens", screen, milliseconds / 1000)
    for group, writes in WRITES.items():
        for method, path, body in writes:
            filled = {name: value.format(**values) if isinstance(value, str) else value for name, value in body.items()}
            yield timed(group, method, path, json=filled)
            yield timed("the board straight after each write", "GET", f"{EPISODE}/board")
    yield from read_all("GET routes, before the next run")


def column(size, server):
    with tempfile.TemporaryDirectory() as folder:
        variables = offline.home_in(folder)
        if server:
            variables["SCENELAB_DATABASE_URL"] = server.new_database()
        values = {"key": offline.EPISODE, **_files(folder, _text(size))}
        yield from commands(variables, values)
        yield from from_dagster(variables, values)
        with api.server(variables) as client:
            yield from routes(client, values)


def _duration(seconds):
    return f"{seconds * 1000:.0f} ms" if seconds < 0.5 else f"{seconds:.{1 if seconds < 10 else 0}f} s"


def _cells(timings):
    groups = {}
    for each in timings:
        groups.setdefault(each.group, []).append(each)
    for group, members in groups.items():
        print(f"  {group}:", ", ".join(f"{each.name} {_duration(each.seconds)}" for each in members), flush=True)
        slowest = max(members, key=lambda each: each.seconds)
        several = len({each.name for each in members}) > 1
        yield group, _duration(slowest.seconds) + f" `{slowest.name}`" * several


def table(choices, old):
    """The lines of the table: the `old` ones, with the chosen columns measured again."""
    if unknown := set(choices) - {*SIZES, *DATABASES}:
        raise SystemExit(f"{min(unknown)!r} is no part, size or database.")
    sizes, databases = ([name for name in names if name in choices] or names for names in (SIZES, DATABASES))
    columns = {(size, kind): f"{SIZES[size]}, {DATABASES[kind]}" for size in SIZES for kind in DATABASES}
    rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in old[2:])
    cells = {group: dict(zip(columns, row, strict=True)) for group, *row in rows}
    with running_postgres() if "postgres" in databases else nullcontext() as server:
        for size, kind in (each for each in columns if each[0] in sizes and each[1] in databases):
            print(columns[size, kind], flush=True)
            measured = _cells(column(size, server if kind == "postgres" else None))
            cells = {group: cells.get(group, {}) | {(size, kind): cell} for group, cell in measured}
    lines = [["", *columns.values()], ["---"] * (len(columns) + 1)]
    lines += [[group, *(row.get(each, "") for each in columns)] for group, row in cells.items()]
    return [f"| {' | '.join(line)} |" for line in lines]
