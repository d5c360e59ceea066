import itertools
import re
from pathlib import Path

from pypdf import PdfReader

from scenelab_tests.commands import (
    EPISODE,
    FERRY,
    board,
    decisions,
    draft,
    not_current,
    panels,
    pictures,
    printed,
    saved,
    scenelab,
    shot_saying,
    shots,
    states,
)

EDITED = FERRY.replace("Mara stands. She laughs.", "Mara lies down. She weeps.")
NEW_SCENE = "INT. TICKET OFFICE - NIGHT\n\nA CLERK sleeps at his desk.\n\n"
LONGER = FERRY.replace("EXT. BEACH", NEW_SCENE + "EXT. BEACH")
SPLIT = FERRY.replace("He hands her", "INT. HARBOUR CAFE - CONTINUOUS\n\nHe hands her")


def test_an_edited_line_is_stale_at_once_and_no_other_scene_is(ferry):
    before, edited = pictures(), shot_saying("She laughs")
    report = draft(EDITED)
    assert [(scene["kind"], scene["label"]) for scene in report["scenes"]] == [("changed", "5")]
    assert edited in not_current() == {panel["shot_id"] for panel in report["panels"] if panel["change"] != "cut"}
    assert {id_.partition("_")[0] for id_ in not_current()} == {"S5"}
    assert (panels()[edited]["image_state"], pictures()[edited]) == ("stale", before[edited])
    assert "weeps" in shots()[edited]["text"]

    foretold = not_current()
    scenelab("run", EPISODE)
    assert not_current() == set()
    assert edited in {id_ for id_, picture in pictures().items() if before.get(id_) != picture} <= foretold


def test_inserting_a_scene_redraws_no_other_scene(ferry):
    before = pictures()
    board(LONGER)
    after = pictures()
    assert {id_: after[id_] for id_ in before} == before
    assert {panels()[id_]["scene_label"] for id_ in after.keys() - before.keys()} == {"5"}


def test_layout_case_and_punctuation_redraw_nothing(ferry):
    retyped = FERRY.replace("Mara stands. She laughs.", "Mara stands,  she LAUGHS!").replace("\n", "\r\n")
    assert draft(retyped)["panels"] == []
    assert not_current() == set()


def test_a_reworded_speech_changes_its_caption_alone(ferry):
    before = pictures()
    board(FERRY.replace("There's always the spring.", "There is always next spring."))
    assert pictures() == before
    assert shot_saying("next spring")


def test_plan_foretells_a_draft_and_stores_nothing(ferry):
    files = set(ferry.glob("projects/**/*"))
    planned = scenelab("plan", EPISODE, "--draft", saved(EDITED))
    assert set(ferry.glob("projects/**/*")) == files
    assert scenelab("status", EPISODE)["state"] == "fresh"
    assert planned["panels"] == draft(EDITED)["panels"] != []


def test_reverting_finds_the_old_pictures(ferry):
    before = pictures()
    board(EDITED)
    assert scenelab("draft", EPISODE, "--revert")["draft"] == 1
    assert (pictures(), not_current()) == (before, set())
    assert scenelab("draft", EPISODE, "--revert", status=2)["error"]
    assert scenelab("draft", EPISODE, "--revert", 2)["draft"] == 2


def test_a_draft_that_cuts_most_scenes_needs_a_yes(ferry):
    opening = FERRY.partition("INT. LIGHTHOUSE")[0]
    assert draft(opening, status=3)["error"]["code"] == "confirmation_needed"
    assert scenelab("draft", EPISODE)["current"] == 1
    assert [scene["kind"] for scene in draft(opening, "--yes")["scenes"]] == ["cut"] * 3


def test_revised_pages_merge_by_label(ferry):
    numbers = itertools.count(1)
    draft(re.sub(r"(?m)^(INT|EXT)\..*", lambda heading: f"{heading[0]} #{next(numbers)}#", FERRY))
    report = draft("INT. TICKET OFFICE - NIGHT #4A#\n\nA CLERK sleeps at his desk.\n", "--pages")
    assert [(scene["kind"], scene["label"]) for scene in report["scenes"]] == [("added", "4A")]
    assert list(dict.fromkeys(shot["scene_label"] for shot in shots().values())) == ["1", "2", "3", "4", "4A", "5"]


def test_revised_pages_of_an_unnumbered_script_go_by_the_locked_numbers(ferry):
    scenelab("lock", EPISODE)
    draft(FERRY.replace("INT. HARBOUR CAFE", "EXT. QUAY - DUSK\n\nGulls quarrel.\n\nINT. HARBOUR CAFE"))
    report = draft("INT. OTTO'S CAR - MOVING - NIGHT #4#\n\nOtto drives. Mara sleeps.\n", "--pages")
    assert [(scene["kind"], scene["label"]) for scene in report["scenes"]] == [("changed", "4")]
    report = draft(".OMITTED #1A#\n", "--pages")
    assert [(scene["kind"], scene["heading"]) for scene in report["scenes"]] == [("cut", "EXT. QUAY - DUSK")]


def test_a_pinned_and_edited_shot_follows_its_lines_into_a_new_scene(ferry):
    riddle = shot_saying("riddle")
    scenelab("shot", "edit", EPISODE, riddle, "--lens", "135")
    scenelab("run", EPISODE)
    scenelab("shot", "pin", EPISODE, riddle)
    before = pictures()
    board(SPLIT)
    shot = shots()[riddle]
    assert (shot["scene_label"], shot["camera"]["lens"], pictures()[riddle]) == ("3", 135, before[riddle])
    assert "orphaned" not in {each["state"] for each in decisions()}
    scenelab("shot", "edit", EPISODE, riddle, "--lens", "85")
    assert shots()[riddle]["camera"]["lens"] == 85


def test_only_refuses_to_build_on_a_stale_step(ferry):
    draft(EDITED)
    error = scenelab("run", EPISODE, "scene_image_pipeline", "--only", status=3)["error"]
    assert error["code"] == "STALE_UPSTREAM"
    assert states()["scene_image_pipeline"] == "stale"


def test_running_one_step_of_a_new_draft_names_the_command_that_writes_the_board(ferry):
    draft(EDITED)
    result = scenelab("run", EPISODE, "scene_segment")
    assert result["files"] == []
    assert any(f"`scenelab run {EPISODE}`" in warning for warning in result["warnings"])


def test_a_lost_picture_is_stale_and_is_drawn_again(ferry):
    id_, panel = next(iter(panels().items()))
    Path(panel["image"]).unlink()
    assert not_current() == {id_}
    scenelab("run", EPISODE)
    assert Path(panels()[id_]["image"]).is_file()


def test_a_wrapped_episode_is_frozen(ferry):
    scenelab("wrap", EPISODE)
    scenelab("config", "ferry", "aspect=2.39")
    assert (not_current(), scenelab("status", EPISODE)["state"]) == (set(), "fresh")
    assert draft(EDITED, status=3)["error"]["code"] == scenelab("run", EPISODE, status=3)["error"]["code"] == "wrapped"
    scenelab("wrap", EPISODE, "--undo")
    assert not_current() == set(panels())
    assert scenelab("wrap", EPISODE, status=3)["error"]["code"] == "STALE_UPSTREAM"


def test_a_split_and_a_merge_are_called_so_and_their_lines_are_moved(ferry, tmp_path):
    def cover(since):
        scenelab("export", EPISODE, "--since", since, "--out", tmp_path / f"{since}.pdf")
        return " ".join(PdfReader(tmp_path / f"{since}.pdf").pages[0].extract_text().split())

    scenelab("lock", EPISODE, "White")
    assert re.search(
        r"lines moved(?s:.*)split from 2|split from 2(?s:.*)lines moved",
        printed("plan", EPISODE, "--draft", saved(SPLIT)).out,
    )
    (changed,) = (scene for scene in draft(SPLIT)["scenes"] if scene["kind"] == "changed")
    assert changed["lines_moved"] and not changed["lines_cut"]
    assert "Split from 2" in cover("White")
    scenelab("run", EPISODE)
    scenelab("lock", EPISODE, "Blue")
    assert "merged into 2" in printed("draft", EPISODE, saved(FERRY)).out
    assert "Merged into 2" in cover("Blue")


def test_a_number_given_after_a_lock_stays_with_its_shot_and_goes_to_no_other(ferry):
    def inserted(words):
        decision = scenelab("shot", "insert", EPISODE, "2.1", words)["decision_ids"][0]
        return decision, next(label for text, label in labels().values() if words in text)

    def labels():
        return {id_: (shot["description"], shot["label"]) for id_, shot in panels().items()}

    scenelab("lock", EPISODE)
    (_, clock), (decision, kettle) = inserted("A clock"), inserted("A kettle")
    assert (clock, kettle) == ("2.1A", "2.A1A")
    assert [label for text, label in labels().values() if "A clock" in text] == [clock]
    scenelab("run", EPISODE)
    scenelab("decisions", EPISODE, "--undo", decision)
    assert inserted("A spoon")[1] not in (clock, kettle)
    before = labels()
    scenelab("run", EPISODE)
    assert labels() == before


def test_a_scene_inserted_after_a_lock_keeps_its_number_when_another_comes_before_it(ferry):
    scenelab("lock", EPISODE)
    board(LONGER)
    report = draft(FERRY.replace("EXT. BEACH", f"EXT. QUAY - DUSK\n\nGulls quarrel.\n\n{NEW_SCENE}EXT. BEACH"))
    assert [scene["label"] for scene in report["scenes"] if scene["kind"] == "added"] == ["A4A"]
    assert shots()[shot_saying("sleeps at his desk")]["scene_label"] == "4A"


def test_pinning_the_picture_that_a_panel_has_does_not_revise_it(ferry, tmp_path):
    scenelab("lock", EPISODE, "White")
    scenelab("shot", "pin", EPISODE, "1.1")
    scenelab("run", EPISODE)
    scenelab("export", EPISODE, "--since", "White", "--out", tmp_path / "since.csv")
    assert len((tmp_path / "since.csv").read_text("utf-8").splitlines()) == 1


def test_after_a_revert_a_plan_has_the_next_number_and_counts_from_the_board_now_shown(ferry):
    board(LONGER)
    scenelab("draft", EPISODE, "--revert")
    planned = scenelab("plan", EPISODE, "--draft", saved(LONGER))
    assert (planned["draft"], planned["panels_kept"]) == (3, len(panels()))
    assert {panel["change"] for panel in planned["panels"]} == {"reused"}


def test_redoing_a_shot_with_no_model_says_that_there_is_no_new_take(ferry):
    assert any("no new take" in warning for warning in scenelab("shot", "redo", EPISODE, "1.1")["warnings"])
    assert len(scenelab("shot", "takes", EPISODE, "1.1")["takes"]) == 1


def test_status_leads_with_the_cause_and_run_writes_the_board_where_it_is_told(ferry, tmp_path):
    scenelab("snapshot", "create", EPISODE, "first")
    draft(EDITED)
    lines = printed("status", EPISODE).out.splitlines()
    assert "the draft changed" in lines[1] and len(lines) < 12 and "not_applicable" not in "".join(lines)
    assert {Path(file).parent for file in scenelab("run", EPISODE, "--out", tmp_path)["files"]} == {tmp_path}
    assert f"Next: scenelab run {EPISODE}" in printed("snapshot", "restore", EPISODE, "first").out
