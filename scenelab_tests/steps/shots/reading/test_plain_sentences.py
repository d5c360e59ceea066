"""The sentences that anyone types first."""

import pytest

from scenelab_tests.steps.shots.boards import performance
from scenelab_tests.steps.shots.reading.deeds import done
from scenelab_tests.steps.shots.scripts import KOREAN_MARKED, MARKED, SHED, YARD


def cues_of_the_subject(text):
    return {cue for doer, cue in done(text) if doer in ("nora", "미정")}


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ("Nora runs out of the door.", "exits"),
        ("Nora runs out of the house.", "runs"),
        ("Nora steps outside.", "exits"),
        ("Nora falls.", "falls"),
        ("Nora jumps.", "jump"),
        ("Nora jumps up and down.", "jump"),
        ("Nora hides.", "hide"),
        ("Nora digs.", "dig"),
        ("Nora stretches.", "stretch"),
        ("Nora goes to bed.", "lies"),
        ("Nora washes the dishes.", "wipe"),
        ("Nora searches the drawers.", "search_drawer"),
        ("Nora draws a picture.", "write"),
        ("Nora makes a phone call.", "phones"),
        ("Nora shakes Owen's hand.", "handshake"),
        ("Nora is shaking her head.", "shake_head"),
        ("Nora hits Owen.", "punch"),
        ("Nora helps Owen up.", "support"),
        ("미정이 잔다.", "asleep"),
        ("미정이 잠을 잔다.", "asleep"),
        ("미정이 깬다.", "wakes"),
        ("미정이 달린다.", "runs"),
        ("미정이 서성인다.", "walks"),
        ("미정이 걸으며 웃는다.", "walks"),
        ("미정이 차를 따른다.", "pour"),
        ("미정이 태호를 본다.", "looks"),
        ("미정이 TV를 본다.", "looks"),
        ("미정이 태호에게 속삭인다.", "whisper"),
        ("미정이 편지를 쓴다.", "write"),
        ("일기를 쓰는 미정.", "write"),
        ("미정이 바닥을 쓴다.", "sweep"),
        ("미정이 밥을 짓고 있다.", "cook"),
    ],
)
def test_a_plain_sentence_is_read_as_it_is_meant(text, cue):
    assert cue in cues_of_the_subject(text)


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ("Nora runs out of time.", "runs"),
        ("Nora runs out of the woods.", "exits"),
        ("Night falls on Nora.", "fall"),
        ("Nora falls behind.", "fall"),
        ("Nora falls asleep.", "fall"),
        ("Nora hides the letter.", "hide"),
        ("Nora shakes the bottle.", "tremble"),
        ("Nora's hand shakes.", "handshake"),
        ("미정이 편지를 쓴다.", "wears"),
        ("미정이 모자를 쓰고 있다.", "write"),
        ("미정이 창문을 깬다.", "wakes"),
        ("미정 옆으로 트럭이 달린다.", "runs"),
        ("미정이 방울이 달린 모자를 본다.", "runs"),
    ],
)
def test_a_plain_verb_in_another_sense_gives_no_cue(text, cue):
    assert cue not in cues_of_the_subject(text)


@pytest.mark.parametrize(
    ("script", "words", "name", "pose"),
    [
        (SHED + "Owen falls." + MARKED, "Marked", "OWEN", "lying"),
        (SHED + "Owen is tied to a chair." + MARKED, "tied", "OWEN", "sitting"),
        (YARD + "태호가 잔다." + KOREAN_MARKED, "잔다", "태호", "lying"),
    ],
)
def test_a_plain_sentence_gives_the_pose(script, words, name, pose):
    assert performance(script, words, name).pose == pose
