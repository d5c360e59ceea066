"""What someone goes on doing through the talk that follows."""

import pytest

from scenelab_tests.steps.shots.boards import after_a_talk, full_board, marked_speaker, shown, speaker_after
from scenelab_tests.steps.shots.scripts import CHAT, KOREAN_MARKED, MARKED, SHED, WARD, YARD

OWEN_IN_BED = WARD + "OWEN lies in bed. NORA waits.\n\n"


def test_someone_swims_until_they_get_out():
    script = "EXT. LAKE - DAY\n\nNORA swims.\n\nNORA\nIt is warm.\n\nNora walks up the bank.\n\nNORA\nIt is not."
    workshop, moments = full_board(script), ("NORA swims", "is warm", "is not")
    assert [shown(workshop, words)["NORA"].gesture for words in moments] == ["swim", "wade", ""]


@pytest.mark.parametrize(
    ("script", "gesture"),
    [
        (SHED + "Nora handcuffs Owen to the radiator." + CHAT * 3 + MARKED, "tied_to_a_post"),
        (SHED + "Nora handcuffs Owen to the radiator.\n\nNora uncuffs him." + CHAT + MARKED, ""),
        (YARD + "미정, 문고리에 태호의 손목을 묶어버린다." + KOREAN_MARKED, "tied_to_a_door"),
        (SHED + "With his back to her, Owen plays the piano." + CHAT * 5 + MARKED, "type"),
        (SHED + "With his back to her, Owen plays the piano.\n\nOwen turns." + MARKED, ""),
        (SHED + "Owen reads a sign." + MARKED, ""),
        (SHED + "Owen stands up behind a bush." + MARKED, ""),
        (OWEN_IN_BED + "Owen eats." + CHAT + MARKED, "sat_up"),
        (YARD + "머리를 맞대고 지도를 읽는 미정과 태호." + KOREAN_MARKED, "confer"),
    ],
)
def test_someone_speaks_in_the_midst_of_what_they_were_left_doing(script, gesture):
    assert marked_speaker(script).gesture == gesture


@pytest.mark.parametrize(
    ("before", "field", "value"),
    [
        ("Nora looks up at the rafters.", "gesture", "look_up"),
        ("Nora pulls up her trouser leg.", "gesture", "bare_shin"),
        ("Nora punches Owen.", "expression", "angry"),
        ("Tear gas pours in.", "expression", "pained"),
    ],
)
def test_a_speech_is_made_as_the_line_before_left_the_speaker(before, field, value):
    workshop = after_a_talk(f"{before}\n\nNORA\nWell, well.\n")
    assert getattr(shown(workshop, "Well, well")["NORA"], field) == value


@pytest.mark.parametrize(
    ("action", "gesture"),
    [
        ("Owen hides behind a crate.", "hide"),
        ("Owen hugs Nora.", "embrace"),
        ("Owen hugs Nora.\n\nHe lets go.", ""),
        ("Owen lifts Nora up.\n\nOwen walks on.", "carry_person"),
        ("Owen lifts Nora up.\n\nHe sets her down.", ""),
        ("Owen plays the piano.", "type"),
        ("Owen plays the piano.\n\nHe stops playing.", ""),
        ("Owen plays the piano." + CHAT * 4, ""),
    ],
)
def test_a_gesture_goes_on_until_it_is_ended_or_lapses(action, gesture):
    assert speaker_after(SHED + action).gesture == gesture


def test_whoever_is_found_in_a_hot_tub_is_in_the_water():
    assert speaker_after("INT. HOT TUB - NIGHT").gesture == "bathe"


@pytest.mark.parametrize(
    ("before", "field", "expected"),
    [
        (SHED + "Nora decks Owen. Owen gets right back up.", "pose", "standing"),
        (SHED + "Nora collapses.\n\nOwen leans over Nora.", "pose", "kneeling"),
        (SHED + "Owen collapses.\n\nOwen rubs his knee.", "pose", "sitting"),
        (SHED + "Owen asks if he can sit.\n\nNora nods.", "pose", "sitting"),
        (SHED + "Owen swims.", "gesture", "wade"),
        (SHED + "Owen keeps tugging at the lid.", "gesture", "pull"),
        (SHED + "Owen tugs at the lid.", "gesture", ""),
        (WARD + "NORA lies in bed." + CHAT + "\n\n" + WARD, "pose", "sitting"),
        ("S# 1. 집 / 밤\n\n밥상 위에 찌개가 놓여 있다.", "on_floor", True),
        (YARD + "태호의 얼굴 옆, 미정에게 겨눠진 태호의 권총.", "gesture", "aim"),
        (YARD + "태호, 앉는다.\n\n화면 바뀌면, 꾸벅 인사하는 태호.", "pose", "standing"),
    ],
)
def test_what_a_line_implies_holds_for_the_talk_after_it(before, field, expected):
    assert getattr(speaker_after(before), field) == expected


@pytest.mark.parametrize("line", ["Owen kneels by the wall and digs.", "태호, 무릎을 꿇고 땅을 파헤친다."])
def test_someone_who_kneels_to_dig_stays_down_and_uses_their_hands(line):
    (digger,) = shown(after_a_talk(line), line).values()
    assert (digger.pose, digger.gesture) == ("kneeling", "scrabble")


@pytest.mark.parametrize(("then", "gesture"), [("Owen sighs.", "dig"), ("Owen stands up.", "")])
def test_standing_up_ends_the_work(then, gesture):
    assert speaker_after(f"{SHED}Owen digs a hole.\n\n{then}").gesture == gesture
