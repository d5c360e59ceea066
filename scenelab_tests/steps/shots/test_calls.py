import pytest

from scenelab_tests.steps.shots.scripts import SHED, YARD, shown
from scenelab_tests.workshop import Workshop


def calling(script, words):
    return {name: each.on_phone for name, each in shown(Workshop(script, density="full"), words).items()}


def test_whoever_answers_a_voice_after_the_phone_rings_is_on_it_and_alone_in_frame():
    call = "The phone rings.\n\nNORA\nYes?\n\nPRYCE (O.S.)\nIt is due.\n\nNORA\nNot yet."
    assert calling(SHED + call, "Not yet") == {"NORA": True}


def test_a_voice_from_the_next_room_is_no_call():
    assert not any(calling(SHED + "PRYCE (O.S.)\nIt is due.\n\nNORA\nNot yet.", "Not yet").values())


def test_a_phone_that_is_handed_over_goes_to_the_other_ear():
    script = SHED + "Nora answers the phone.\n\nShe hands the phone to Owen.\n\nOWEN\n(into phone)\nSpeaking."
    assert (calling(script, "hands the")["NORA"], calling(script, "Speaking")["OWEN"]) == (False, True)


def test_a_voice_with_no_name_is_a_speech_and_not_an_action():
    script = YARD + "태호, 전화를 받는다.\n\n(O.S) 밥은 먹고 다니냐?\n\n태호: 그럼요."
    figures = shown(Workshop(script, density="full"), "밥은 먹고")
    assert {name: (each.on_phone, each.gesture) for name, each in figures.items()} == {"태호": (True, "")}


@pytest.mark.parametrize(("last", "on_phone"), [("She hangs up.", True), ("She sighs.", False)])
def test_someone_who_talks_alone_and_hangs_up_was_on_the_phone(last, on_phone):
    assert calling(f"EXT. PIER - DAY\n\nNORA\nNo. Not today.\n\n{last}", "Not today") == {"NORA": on_phone}


def test_a_pronoun_does_not_bring_back_someone_who_has_left():
    script = SHED + "IVAN\nSo?\n\nOwen leaves.\n\nIVAN\nGood.\n\nNORA\nIs it?\n\nThey kiss."
    assert calling(script, "They kiss").keys() == {"NORA", "IVAN"}
