"""The one gesture that a line is drawn with."""

import pytest

from scenelab_tests.steps.shots.boards import after_a_talk, frame_after_a_talk, performance, shown, shown_after_a_talk
from scenelab_tests.steps.shots.scripts import SHED
from scenelab_tests.steps.shots.seeing import figure, handiwork


@pytest.mark.parametrize(
    ("line", "gesture"),
    [
        ("Nora whistles.", "whistle"),
        ("Nora shouts.", "call_out"),
        ("Nora shouts at Owen.", "shout"),
        ("Nora stares straight ahead.", "stare_ahead"),
        ("Under Nora the plank gives way and she falls.", "fall"),
        ("미정, 휘파람을 분다.", "whistle"),
        ("미정, 나가려다가.", "look_back"),
    ],
)
def test_the_gesture_is_the_one_that_tells(line, gesture):
    assert shown_after_a_talk(line)["NORA" if line.isascii() else "미정"].gesture == gesture


def test_a_look_out_of_the_window_outlasts_a_fidget():
    line = "Nora sits and scratches her head. She looks out the window."
    assert shown(after_a_talk(line), "scratches")["NORA"].gesture == "look_out"


@pytest.mark.parametrize(
    ("line", "name", "field", "expected"),
    [
        ("Nora regards Owen with disgust.", "NORA", "expression", "disgusted"),
        ("Owen looks at a sea of excited tourists.", "OWEN", "expression", "neutral"),
        ("Owen is winded from running up the stairs.", "OWEN", "gesture", "pant"),
        ("Owen turns to reveal a tick clinging to his neck.", "OWEN", "gesture", ""),
        ("Owen waits, with Nora on his shoulders.", "OWEN", "gesture", "piggyback"),
        ("In the explosion, Owen is hit.", "OWEN", "gesture", "flung"),
        ("Owen hugs Nora tight from behind.", "OWEN", "gesture", "hug_behind"),
        ("Owen kneels between Nora's legs.", "NORA", "pose", "lying"),
        ("가쁜 숨을 토해내는 태호.", "태호", "gesture", "pant"),
        ("태호, 고개를 번쩍 든다.", "태호", "gesture", "raise_head"),
        ("쪼그리고 있던 태호가 벌떡 일어선다.", "태호", "gesture", "rise"),
        ("태호, 발로 미정을 밀친다.", "태호", "gesture", "kick"),
        ("미정에게 달려오는 태호.", "태호", "pose", "running"),
    ],
)
def test_a_verb_is_read_by_the_words_around_it(line, name, field, expected):
    assert getattr(shown_after_a_talk(line)[name], field) == expected


def test_the_tears_that_are_dried_are_those_of_whoever_wept():
    line = "Owen wipes them away."
    assert performance(SHED + "Nora has tears in her eyes.\n\n" + line, line, "OWEN").gesture == "wipe_tears"


@pytest.mark.parametrize(
    ("lines", "name", "gesture"),
    [
        ("Nora tears up the letter.", "NORA", "tear_up"),
        ("Nora tears the letter in half.", "NORA", "tear_up"),
        ("Owen takes his cap from the peg.", "OWEN", "off_a_peg"),
        ("Owen reaches into his breast pocket and pulls out a pen.", "OWEN", "from_the_breast"),
        ("Owen slams her head onto the desk.", "OWEN", "slam_down"),
        ("Nora stands on a chair.", "NORA", "on_a_chair"),
        ("Nora gazes into the distance.", "NORA", "gaze_afar"),
        ("Nora holds out her hand to shake.", "NORA", "offer_handshake"),
        ("미정, 악수하자며 손을 내민다.", "미정", "offer_handshake"),
        ("미정, 단상으로 올라간다.", "미정", "step_onto"),
        ("편지를 읽던 미정이 고개를 든다.", "미정", "raise_head"),
        ("태호, 난간에 수갑을 채운다.\n\n태호를 노려보는 미정.", "미정", "tied_to_a_post"),
        (
            "미정의 목덜미를 붙잡은 태호, 세면대에 머리를 처박은 채 버틴다.\n\n연신 가격하는 태호.",
            "태호",
            "hold_down_punch",
        ),
    ],
)
def test_the_gesture_is_the_one_that_the_whole_sentence_means(lines, name, gesture):
    assert figure(frame_after_a_talk(lines), name).gesture == gesture


def test_a_watch_that_is_checked_is_not_also_in_the_other_hand():
    assert handiwork(frame_after_a_talk("Owen checks his watch again."), "Owen") == ("check_watch", [])
