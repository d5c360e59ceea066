import pytest

from scenelab_tests.steps.shots.scripts import SHED, YARD
from scenelab_tests.steps.shots.test_what_goes_on import KOREAN_TALK, TALK, figure

WARD = "INT. HOSPITAL ROOM - DAY\n\n"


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
        ("태호, 허리춤을 더듬는다.", "태호", "gesture", "pat_hip"),
        ("쪼그리고 있던 태호가 벌떡 일어선다.", "태호", "gesture", "rise"),
        ("태호, 발로 미정을 밀친다.", "태호", "gesture", "kick"),
        ("미정에게 달려오는 태호.", "태호", "pose", "running"),
    ],
)
def test_a_verb_is_read_by_the_words_around_it(line, name, field, expected):
    scene = SHED if line.isascii() else YARD
    assert getattr(figure(scene + line, line, name), field) == expected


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
        (WARD + "NORA lies in bed." + TALK.replace("Marked", "So") + "\n\n" + WARD, "pose", "sitting"),
        ("S# 1. 집 / 밤\n\n밥상 위에 찌개가 놓여 있다.", "on_floor", True),
        (YARD + "태호의 얼굴 옆, 미정에게 겨눠진 태호의 권총.", "gesture", "aim"),
        (YARD + "태호, 앉는다.\n\n화면 바뀌면, 꾸벅 인사하는 태호.", "pose", "standing"),
    ],
)
def test_what_a_line_implies_holds_for_the_talk_after_it(before, field, expected):
    talk, words, name = (TALK, "Marked", "OWEN") if before.isascii() else (KOREAN_TALK, "표시", "태호")
    assert getattr(figure(before + talk, words, name), field) == expected


def test_whoever_has_just_answered_the_phone_keeps_it_while_they_speak():
    assert figure(SHED + "NORA\nGet it.\n\nOwen answers the phone.\n\nOWEN\nMarked.", "Marked", "OWEN").on_phone


def test_the_tears_that_are_dried_are_those_of_whoever_wept():
    line = "Owen wipes them away."
    assert figure(SHED + "Nora has tears in her eyes.\n\n" + line, line, "OWEN").gesture == "wipe_tears"
