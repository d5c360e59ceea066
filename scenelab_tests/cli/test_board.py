import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from scenelab_assets.records import gist
from scenelab_tests.commands import EPISODE, EXAMPLES, FERRY, board, panels, printed, saved, scenelab, shots, states


def text_of(pdf):
    return gist("".join(page.extract_text() for page in PdfReader(pdf).pages))


@pytest.mark.parametrize(
    "example", [EXAMPLES / "the_night_ferry.fountain", EXAMPLES / "last_bus.txt"], ids=lambda path: path.name
)
def test_an_example_becomes_a_pdf_with_every_line_and_a_panel_for_every_scene(example, tmp_path):
    made = scenelab("board", example, "--out", tmp_path / "out")
    pdf, csv = map(Path, made["files"])
    assert (pdf.parent, pdf.suffix, csv.suffix) == (tmp_path / "out", ".pdf", ".csv")
    assert (made["failed"], made["calls"], made["cost_usd"]) == (0, {"text": 0, "image": 0}, 0)

    listed, printed_text = shots(made["episode"]).values(), text_of(pdf)
    scenes = scenelab("read", example)["scenes"]
    assert {shot["scene_label"] for shot in listed if shot["selected"]} == {scene["label"] for scene in scenes}
    script = "".join(e["text"] for scene in scenes for e in scene["elements"] if e["kind"] in ("action", "dialogue"))
    letters = iter(gist("".join(shot["text"] for shot in listed)))
    assert all(letter in letters for letter in gist(script))
    assert [line for shot in listed for line in shot["text"].splitlines() if gist(line) not in printed_text] == []
    assert all(Path(shot["image"]).is_file() for shot in listed if shot["selected"])


def test_a_second_run_redoes_nothing(ferry):
    before = {file: file.stat().st_mtime_ns for file in ferry.glob("projects/**/*.*")}
    assert board(FERRY)["run_ids"] == []
    assert {file: file.stat().st_mtime_ns for file in ferry.glob("projects/**/*.*")} == before
    assert set(states().values()) == {"fresh", "not_applicable"}


def test_a_redraft_joins_its_episode_whatever_it_is_called_and_another_script_does_not(ferry):
    redraft = saved(FERRY.replace("The Night Ferry", "Untitled").replace("laughs", "weeps"), "final_v2.txt")
    assert scenelab("board", redraft)["episode"] == EPISODE
    other = saved("Title: Ferry\n\nINT. SHED - DAY\n\nA WOMAN oils a saw, slowly.\n")
    assert scenelab("board", other)["episode"] == "ferry-2/1"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"", "empty"), (b" \n\n", "empty"), (bytes(range(256)) * 9, "binary"), (10**9, "limit")],
)
def test_a_bad_file_gets_one_line_and_stores_nothing(content, cause, tmp_path):
    file = tmp_path / "script.txt"
    if isinstance(content, int):
        with file.open("wb") as sparse:
            sparse.truncate(content)
    elif content is not None:
        file.write_bytes(content)
    done = printed("board", file)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    "option",
    [("--density", "thick"), ("--aspect", "3:1"), ("--text", "acme"), ("--episode", "../x")],
)
def test_a_bad_option_stores_nothing(option, tmp_path):
    assert scenelab("board", saved(FERRY), *option, status=2)["error"]["message"]
    assert not (tmp_path / "home").exists()


def test_an_unknown_scene_stores_nothing():
    assert scenelab("board", saved(FERRY), "--scenes", "99", status=2)["error"]["code"] == "unknown_scene"
    assert scenelab("project", "list")["projects"] == []


def test_chosen_scenes_make_a_board_of_those_alone(ferry):
    made = board(FERRY, "--scenes", "1,4-5")
    assert made["scenes"] == 3
    assert gist("There's always the spring") in text_of(made["files"][0])
    assert gist("Eleven years") not in text_of(made["files"][0])


def test_a_pdf_that_someone_has_written_on_is_not_replaced(ferry, tmp_path):
    pdf = Path(board(FERRY, "--out", tmp_path)["files"][0])
    pdf.write_bytes(b"my notes")
    again = board(FERRY, "--out", tmp_path)
    assert (Path(again["files"][0]).name, len(again["warnings"])) == ("ferry_1 (2).pdf", 1)
    assert pdf.read_bytes() == b"my notes"


def test_settings_are_remembered_and_make_only_what_reads_them_stale(ferry):
    scenelab("config", "ferry", "density=key")
    assert (states()["shot_extract"], states()["shot_selection"]) == ("fresh", "stale")
    assert board(FERRY)["panels"] == len(panels()) < len(shots())


def test_a_step_added_in_one_file_is_in_dagster_status_and_the_catalog(ferry, tmp_path):
    (tmp_path / "word_count.py").write_text('''
from scenelab_assets.engine.step import code_step
from scenelab_assets.screenplay.scenes import Scenes


@code_step()
def word_count(scene_segment: Scenes) -> int:
    """Count the script's words."""
    return sum(len(line.text.split()) for scene in scene_segment.scenes for line in scene.lines)
''')
    environment = os.environ | {"SCENELAB_STEP_MODULES": "word_count", "PYTHONPATH": str(tmp_path)}

    def python(*arguments):
        done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True, check=True)
        return json.loads(done.stdout)

    def entry(*command):
        steps = python("-m", "scenelab_assets", *command, "--json")["steps"]
        return next(step for step in steps if step["step_id"] == "word_count")

    assert entry("steps")["depends_on"] == ["scene_segment"]
    assert entry("status", EPISODE)["state"] == "missing"
    keys = "[key.path[0] for key in defs.resolve_all_asset_keys()]"
    assert "word_count" in python(
        "-c", f"import json; from scenelab_assets.definitions import defs; print(json.dumps({keys}))"
    )
    python("-m", "scenelab_assets", "run", EPISODE, "--json")
    assert json.loads(Path(entry("status", EPISODE)["manifest"]).read_text())["data"] > 150


def test_an_omitted_scene_is_not_counted():
    script = "INT. SHED - DAY #1#\n\nA WOMAN oils a saw.\n\nOMITTED #2#\n"
    assert board(script)["scenes"] == len(scenelab("read", saved(script))["scenes"]) == 1
