"""Words that mean less, or something else, in the sentence that they are in."""

import pytest

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.words.cues import named_in
from scenelab_tests.steps.shots.test_hands import figure_in, frame_of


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
    assert figure_in(frame_of(lines), name).gesture == gesture


@pytest.mark.parametrize(
    ("line", "meant", "not_meant"),
    [
        ("Nora tears up.", "tearful", "tear_up"),
        ("창가로 몸을 옮긴다.", "walks", "carry"),
        ("겨우 정신을 차린다.", "wakes", "asleep"),
        ("멈칫.", "halts", "surprised"),
    ],
)
def test_a_phrase_keeps_its_own_sense(line, meant, not_meant):
    assert {meant, not_meant} & set(named_in([line])) == {meant}


def test_what_is_only_wondered_does_not_happen():
    assert ["wounded" in named_in([line]) for line in ("칼에 맞는다.", "칼에 맞은 걸까?")] == [True, False]


def test_the_time_before_a_crash_shows_none():
    assert ["crash" in features_in(line) for line in ("충돌한다.", "충돌 전의 일이다.")] == [True, False]
