"""Who is on the phone."""

import pytest

from scenelab_tests.steps.shots.boards import full_board, marked_speaker, shown
from scenelab_tests.steps.shots.scripts import LANE, SHED, YARD


def calling(script, words):
    return {name: each.on_phone for name, each in shown(full_board(script), words).items()}


def test_whoever_answers_a_voice_after_the_phone_rings_is_on_it_and_alone_in_frame():
    call = "The phone rings.\n\nNORA\nYes?\n\nPRYCE (O.S.)\nIt is due.\n\nNORA\nNot yet."
    assert calling(SHED + call, "Not yet") == {"NORA": True}


def test_a_voice_from_the_next_room_is_no_call():
    assert set(calling(SHED + "PRYCE (O.S.)\nIt is due.\n\nNORA\nNot yet.", "Not yet").values()) == {False}


def test_a_phone_that_is_handed_over_goes_to_the_other_ear():
    script = SHED + "Nora answers the phone.\n\nShe hands the phone to Owen.\n\nOWEN\n(into phone)\nSpeaking."
    assert (calling(script, "hands the")["NORA"], calling(script, "Speaking")["OWEN"]) == (False, True)


def test_a_voice_with_no_name_is_a_speech_and_not_an_action():
    script = YARD + "태호, 전화를 받는다.\n\n(O.S) 밥은 먹고 다니냐?\n\n태호: 그럼요."
    figures = shown(full_board(script), "밥은 먹고")
    assert {name: (each.on_phone, each.gesture) for name, each in figures.items()} == {"태호": (True, "")}


@pytest.mark.parametrize(("last", "on_phone"), [("She hangs up.", True), ("She sighs.", False)])
def test_someone_who_talks_alone_and_hangs_up_was_on_the_phone(last, on_phone):
    assert calling(f"EXT. PIER - DAY\n\nNORA\nNo. Not today.\n\n{last}", "Not today") == {"NORA": on_phone}


def test_whoever_answers_a_ring_is_on_the_phone():
    assert marked_speaker(YARD + "따르릉.\n\n태호, 받는다.\n\n태호: 표시.").on_phone


@pytest.mark.parametrize(("between", "goes_on"), [("", True), ("Owen rings off.\n\n", False)])
def test_a_call_goes_on_from_street_to_street(between, goes_on):
    script = f"EXT. LANE - DAY\n\nOwen answers his mobile.\n\nOWEN\nYes?\n\n{between}EXT. BRIDGE - DAY\n\nOWEN\nMarked."
    assert marked_speaker(script).on_phone == goes_on


@pytest.mark.parametrize(
    ("script", "on_phone"),
    [
        (LANE + "OWEN\nMarked.\n\nOwen is on the phone.", True),
        (LANE + "A phone rings.\n\nOWEN takes it.\n\nOWEN\nMarked.", True),
        (LANE + "NORA dials.\n\nINT. BANK - DAY\n\nNORA (O.S.)\nWell?\n\nOWEN\nMarked.", True),
        (LANE + "OWEN answers the phone.\n\nOwen collapses.\n\nOWEN\nMarked.", False),
    ],
)
def test_a_call_is_known_from_what_comes_before_or_after(script, on_phone):
    assert marked_speaker(script).on_phone == on_phone


def test_whoever_has_just_answered_the_phone_keeps_it_while_they_speak():
    assert marked_speaker(SHED + "NORA\nGet it.\n\nOwen answers the phone.\n\nOWEN\nMarked.").on_phone


@pytest.mark.parametrize(
    ("leaving", "on_phone"),
    [("Nora grabs her coat and exits.", False), ("Nora exits, still on the phone.", True)],
)
def test_someone_who_says_no_more_and_leaves_has_rung_off(leaving, on_phone):
    script = f"INT. OFFICE - DAY\n\nNORA answers the phone.\n\nNORA\nI am on my way.\n\n{leaving}"
    assert (calling(script, "my way"), calling(script, "exits")) == ({"NORA": True}, {"NORA": on_phone})
