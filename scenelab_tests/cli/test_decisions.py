import csv
import io
import unicodedata
from collections import Counter
from pathlib import Path

import pytest
from openpyxl import load_workbook
from PIL import Image

from scenelab_assets.engine import forecast
from scenelab_assets.services import boards
from scenelab_tests.commands import (
    EPISODE,
    FERRY,
    board,
    not_current,
    panels,
    pictures,
    saved,
    scenelab,
    shot_saying,
    shots,
)

pytestmark = pytest.mark.usefixtures("ferry")
SECOND = "INT. HARBOUR CAFE - DUSK\n\nOtto wipes a table.\n\nOTTO\nNobody comes in winter.\n"


def shot(command, *arguments, status=0):
    return scenelab("shot", command, EPISODE, *arguments, status=status)


def decisions():
    return scenelab("decisions", EPISODE)["decisions"]


def photograph():
    Image.new("RGBA", (300, 500), "red").save(content := io.BytesIO(), "PNG")
    return saved(content.getvalue(), "photo.png")


def test_decisions_survive_force_and_a_redraft_and_can_be_undone():
    before = pictures()
    dropped, framed, pinned = map(shot_saying, ("Sit down", "Eleven years", "She laughs"))
    assert "storyboard" in shot("select", dropped, "--off")["invalidated_steps"]
    shot("edit", framed, "--size", "wide", "--lens", 18, "--description", "Mara, tiny in the cafe")
    shot("pin", pinned, "--picture", photograph())
    assert framed in not_current()

    scenelab("run", EPISODE, "--force")
    board(FERRY.replace("trots after", "limps after"))
    now = shots()
    assert not now[dropped]["selected"]
    assert (now[framed]["camera"]["lens"], now[framed]["description"]) == (18, "Mara, tiny in the cafe")
    assert now[pinned]["image_state"] == "pinned"
    assert Image.open(now[pinned]["image"]).size == (889, 500)
    assert {each["state"] for each in decisions()} == {"applied"}

    scenelab("decisions", EPISODE, *(word for each in decisions() for word in ("--undo", each["id"])))
    board(FERRY)
    assert (pictures(), decisions()) == (before, [])


def test_a_decision_is_flagged_when_its_lines_change_and_kept_when_they_are_cut():
    laughing = shot_saying("She laughs")
    shot("pin", laughing)
    picture = pictures()[laughing]
    board(FERRY.replace("She laughs", "She weeps"))
    assert [each["state"] for each in decisions()] == ["flagged"]
    assert (pictures()[laughing], bool(panels()[laughing]["reason"])) == (picture, True)
    scenelab("decisions", EPISODE, "--confirm", decisions()[0]["id"])
    assert [each["state"] for each in decisions()] == ["applied"]

    board(FERRY.partition("EXT. BEACH")[0])
    assert [each["state"] for each in decisions()] == ["orphaned"]
    board(FERRY)
    assert panels()[laughing]["image_state"] == "pinned"


def test_shots_can_be_inserted_split_merged_and_moved():
    speech = shot_saying("I have a ticket")
    shot("split", speech)
    second = shot_saying("I have a job")
    assert second != speech
    shot("merge", speech, second)
    assert shot_saying("I have a job") == speech

    known = set(shots())
    shot("insert", speech, "The clock on the wall", "--size", "insert")
    (new,) = shots().keys() - known
    shot("move", new, "--before", speech)
    scenelab("run", EPISODE)
    order = list(panels())
    assert order[order.index(speech) - 1] == new
    assert {each["state"] for each in decisions()} == {"applied"}


def test_an_earlier_take_can_be_chosen_again():
    framed = shot_saying("Eleven years")
    first = pictures()[framed]
    shot("edit", framed, "--mark", "Mara=1,1,90,kneeling")
    scenelab("run", EPISODE)
    assert [take["shown"] for take in shot("takes", framed)["takes"]] == [False, True]
    shot("pin", framed, "--take", 1)
    assert pictures()[framed] == first
    shot("pin", framed, "--off")
    assert pictures()[framed] != first


@pytest.mark.parametrize(
    "arguments",
    [
        ("edit", "S99_Shot1", "--lens", 50),
        ("edit", "1.1", "--size", "huge"),
        ("edit", "1.1", "--mark", "Finn=1,1"),
        ("edit", "2.1", "--mark", "Otto=400,1"),
        ("split", "1.1", "--at", 40),
        ("merge", "1.1", "5.1"),
        ("pin", "1.1", "--picture", __file__),
    ],
)
def test_a_decision_that_cannot_apply_is_refused(arguments):
    shot(*arguments, status=2)
    assert decisions() == []


def test_a_changed_look_makes_exactly_its_panels_stale_in_every_episode_or_from_one_onward():
    board(SECOND, episode="ferry/2")

    def showing(episode):
        return {id_ for id_, panel in panels(episode).items() if "OTTO" in map(str.upper, panel["characters"])}

    scenelab("entity", "edit", "ferry/2", "Otto", "--look", "a bald giant", "--onward")
    assert (not_current(), not_current("ferry/2")) == (set(), showing("ferry/2"))
    scenelab("run", "--all")
    scenelab("entity", "edit", EPISODE, "Otto", "--look", "a bearded sailor")
    assert not_current() == showing(EPISODE) != set()
    assert not_current("ferry/2") == showing("ferry/2") != set()


def test_entities_can_be_renamed_merged_and_given_a_floor_plan_or_a_picture():
    scenelab("entity", "edit", EPISODE, "Otto", "--name", "Uncle Ott")
    scenelab("entity", "merge", EPISODE, "Finn", "Uncle Ott")
    people = {e["name"].upper() for e in scenelab("entity", "list", EPISODE)["entities"] if e["kind"] == "character"}
    assert people == {"MARA", "UNCLE OTT", "DOG"}
    scenelab("entity", "picture", EPISODE, "Mara", photograph())
    scenelab("run", EPISODE)

    scenelab("entity", "plan", EPISODE, "Harbour Cafe", "width=1", status=2)
    scenelab("entity", "plan", EPISODE, "Harbour Cafe", "width=14")
    assert not_current() == {id_ for id_, panel in panels().items() if "CAFE" in panel["location"].upper()}


def test_a_character_whom_a_redraft_renames_keeps_their_id_and_look():
    def cast():
        return {e["name"].upper(): (e["id"], e["look"]) for e in scenelab("entity", "list", EPISODE)["entities"]}

    scenelab("entity", "edit", EPISODE, "Finn", "--look", "a boy in a red cap")
    finn = cast()["FINN"]
    for name in ("Milo", "Teo", "Finn"):
        board(FERRY.replace("Finn", name).replace("FINN", name.upper()))
        assert {each: cast()[each] for each in cast().keys() & {"FINN", "MILO", "TEO"}} == {name.upper(): finn}


def exported_rows(tmp_path):
    scenelab("export", EPISODE, "--format", "csv", "--out", tmp_path / "list.csv")
    return list(csv.DictReader(io.StringIO((tmp_path / "list.csv").read_text(encoding="utf-8-sig"), newline="")))


def as_saved(rows, encoding="utf-8", delimiter=",", above=""):
    writer = csv.DictWriter(text := io.StringIO(), rows[0], delimiter=delimiter)
    writer.writerows([{name: name.upper() for name in rows[0]}, *rows, {}])
    return saved((above + text.getvalue()).encode(encoding), "edited.csv")


@pytest.mark.parametrize(
    "form",
    [{}, {"encoding": "cp1252", "delimiter": ";", "above": "Shots\n\n"}, {"encoding": "utf-16", "delimiter": "\t"}],
)
def test_an_edited_shot_list_is_taken_in_as_a_spreadsheet_saves_it(tmp_path, form):
    rows = exported_rows(tmp_path)
    assert shot("import", as_saved(rows, **form))["decision_ids"] == []
    rows[1] |= {"size": "Close-Up", "duration": "2,5", "description": "Mara’s café, at last\x00"}
    rows[2]["selected"] = "NO"
    shot("import", as_saved(rows, **form))
    edited = shots()[rows[1]["shot_id"]]
    assert (edited["size"], edited["camera"]["duration"], edited["description"]) == (
        "close_up",
        2.5,
        "Mara’s café, at last",
    )
    assert not shots()[rows[2]["shot_id"]]["selected"]


def test_an_old_shot_list_undoes_nothing_that_happened_since(tmp_path):
    scenelab("export", EPISODE, "--format", "xlsx", "--out", tmp_path / "list.xlsx")
    shot("edit", "1.1", "--lens", 200)
    book = load_workbook(tmp_path / "list.xlsx")
    book.active.cell(3, [cell.value for cell in book.active[1]].index("angle") + 1, "Dutch")
    book.save(tmp_path / "list.xlsx")
    assert len(shot("import", tmp_path / "list.xlsx")["decision_ids"]) == 1
    first, second, *_ = shots().values()
    assert (first["camera"]["lens"], second["camera"]["angle"]) == (200, "dutch")


def test_another_spelling_of_the_same_cell_is_no_edit(tmp_path):
    shot("edit", "1.1", "--description", "미루의 café")
    rows = exported_rows(tmp_path)
    rows[0]["description"] = unicodedata.normalize("NFD", rows[0]["description"])
    rows[0]["duration"] = f"{float(rows[0]['duration']):E}"
    assert shot("import", as_saved(rows))["decision_ids"] == []


def test_text_that_was_edited_in_a_shot_list_is_not_ignored_in_silence(tmp_path):
    rows = exported_rows(tmp_path)
    assert shot("import", as_saved(rows))["warnings"] == []
    rows[1]["text"] += " She sneezes."
    (warning,) = shot("import", as_saved(rows))["warnings"]
    assert warning.endswith("Rows: 3.")


@pytest.mark.parametrize(
    "fault",
    [
        {"shot_id": "S9_Shot9"},
        {"size": "huge"},
        {"lens": "wide"},
        {"shot_id": ""},
        {"episode": "ferry/2"},
        {"selected": "no", "lens": "333"},
    ],
)
def test_a_faulty_shot_list_names_the_row_and_changes_nothing(tmp_path, fault):
    rows = exported_rows(tmp_path)
    rows[0]["size"], rows[3] = "close_up", rows[3] | fault
    assert "Row 5" in shot("import", as_saved(rows), status=2)["error"]["message"]
    assert decisions() == []
    assert Path(panels()[rows[0]["shot_id"]]["image"]).is_file()


def test_a_shot_list_does_not_overwrite_a_newer_edit_of_the_same_cell(tmp_path):
    rows = exported_rows(tmp_path)
    shot("edit", rows[0]["shot_id"], "--lens", 200)
    rows[0]["lens"] = "18"
    assert "Row 2" in shot("import", as_saved(rows), status=2)["error"]["message"]
    rows[0]["exported"] = ""
    shot("import", as_saved(rows))
    assert shots()[rows[0]["shot_id"]]["camera"]["lens"] == 18


def test_a_late_planning_document_flags_the_looks_that_lack_what_it_says():
    board(FERRY, "--planning-doc", saved("Characters\n\nMARA: a tall woman with red hair\n", "bible.txt"))
    flags = {each["name"].upper(): each["flag"] for each in scenelab("entity", "list", EPISODE)["entities"]}
    assert {name for name, flag in flags.items() if "planning document" in flag} == {"MARA"}


def test_a_panel_is_stale_for_another_model_and_says_so():
    scenelab("config", "ferry", "images=gemini")
    assert {panel["reason"] for panel in panels().values()} == {"The model or the style has changed."}


@pytest.mark.parametrize(
    "command",
    [
        ("shot", "select", EPISODE, "1.1", "1.2", "2.1"),
        ("shot", "edit", EPISODE, "1.1", "--lens", "85"),
        ("shot", "insert", EPISODE, "1.1", "A gull lands."),
        ("entity", "edit", EPISODE, "C01", "--look", "Tall."),
        ("entity", "merge", EPISODE, "C02", "C01"),
    ],
    ids=" ".join,
)
def test_a_decision_under_a_new_draft_reads_that_draft_once(ferry, monkeypatch, command):
    async def counting(step, *given):
        built = await build(step, *given)
        made[step.id] += built.changed
        return built

    scenelab("draft", EPISODE, saved(FERRY.replace("runs down", "crawls down")))
    boards._slot_for.cache_clear()
    made, build = Counter(), forecast.build
    monkeypatch.setattr(forecast, "build", counting)
    scenelab(*command)
    assert made["scene_segment"] == made["entity_extractor"] == 1
