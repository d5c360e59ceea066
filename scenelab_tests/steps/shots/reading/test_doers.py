"""Whom each verb is said of, and whether the deed is done at all."""

import pytest

from scenelab_tests.steps.shots.boards import full_board, shown, shown_after_a_talk
from scenelab_tests.steps.shots.reading.deeds import done
from scenelab_tests.steps.shots.scripts import SHED, YARD


def gestures_shown(script, words):
    return {name: each.gesture for name, each in shown(full_board(script), words).items()}


def poses(script, words):
    return {name: each.pose for name, each in shown(full_board(script), words).items()}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Nora sips her tea.", {"NORA": "drink"}),
        ("Nora kisses Owen.", {"NORA": "kiss", "OWEN": "kiss"}),
        ("Owen slaps her.", {"OWEN": "slap", "NORA": "recoil"}),
        ("Nora hands him a letter.", {"NORA": "offer", "OWEN": "reach"}),
        ("Nora pushes a barrel past Owen.", {"NORA": "push", "OWEN": ""}),
        ("Nora shoves Owen.", {"NORA": "push", "OWEN": "recoil"}),
        ("Owen carries Nora.", {"OWEN": "carry_person", "NORA": ""}),
        ("Passing Owen, Nora waves.", {"NORA": "wave", "OWEN": ""}),
        ("Nora listens as her brother Owen tells the story.", {"NORA": "", "OWEN": "explain"}),
        ("Nora wants to dance.", {"NORA": ""}),
        ("Nora has a thin slice left.", {"NORA": ""}),
        ("If Nora jumps, the roof will give.", {"NORA": "", "OWEN": ""}),
        ("미정, 물을 마신다.", {"미정": "drink"}),
        ("미정 멱살을 잡는 태호.", {"태호": "grab", "미정": ""}),
        ("미정을 향해 날아드는 태호의 주먹.", {"태호": "punch", "미정": "recoil"}),
        ("국을 끓이던 미정, 태호에게 편지를 건넨다.", {"미정": "offer", "태호": "reach"}),
        ("미정 너머로 팔짱을 끼고 서 있는 태호.", {"태호": "arms_folded", "미정": ""}),
        ("태호가 손을 흔들자 고개를 끄덕이는 미정.", {"태호": "wave", "미정": "nod"}),
        ("태호, 꼭 안아준다.", {"태호": "embrace", "미정": "embrace"}),
        ("서둘러 땅을 파기 시작한다.", {"태호": "dig"}),
    ],
)
def test_a_gesture_goes_to_whoever_makes_it(line, expected):
    assert gestures_shown((SHED if line.isascii() else YARD) + line, line) == expected


def test_the_object_of_a_verb_is_its_partner_whoever_else_is_named():
    script = SHED + "ADA\nWell?\n\nOWEN\nGo.\n\nNora kisses him, then looks at Ada."
    assert gestures_shown(script, "kisses him") == {"NORA": "kiss", "OWEN": "kiss", "ADA": ""}


def test_the_two_men_are_both_who_are_there():
    assert gestures_shown(SHED + "IVAN\nSo.\n\nThe two men salute.", "men salute") == {
        "OWEN": "salute",
        "IVAN": "salute",
    }


def test_a_role_in_the_plural_is_all_of_that_role():
    script = "S# 1. 사무실 / 낮\n\n김형사: 왔나.\n박형사: 네.\n\n일제히 경례하는 형사들."
    assert gestures_shown(script, "경례") == {"김형사": "salute", "박형사": "salute"}


def test_a_kiss_that_is_an_inch_off_is_not_returned():
    line = "Nora is an inch from kissing him."
    assert shown_after_a_talk(line)["NORA"].gesture == "almost_kiss"


def test_a_body_is_shrouded_by_the_undertaker_and_not_the_family():
    line = "흰 천으로 감싸지는 시신."
    workshop = full_board(f"1. 안치실. 밤\n\n{line}\n\n미정: 아빠.\n장례지도사: 끝났습니다.")
    assert next(iter(shown(workshop, line))) == "장례지도사"


@pytest.mark.parametrize(
    ("scene", "line", "expected"),
    [
        (SHED, "Nora runs across the floor.", {"NORA": "running"}),
        (SHED, "A rat runs over Nora's feet.", {"NORA": "standing"}),
        (SHED, "We rush past Nora.", {"NORA": "standing"}),
        (SHED, "Nora is about to sit.", {"NORA": "standing"}),
        (SHED, "Nora starts to run.", {"NORA": "running"}),
        (SHED, "Nora glares at Owen, but he turns and kneels.", {"NORA": "standing", "OWEN": "kneeling"}),
        (SHED, "Owen lies on the sofa.", {"OWEN": "lying"}),
        (YARD, "미정, 달리는 닭을 본다.", {"미정": "standing"}),
        (YARD, "미정 앞으로 달려가는 태호.", {"태호": "running", "미정": "standing"}),
        (YARD, "태호, 항아리를 쓰러뜨린다.", {"태호": "standing"}),
    ],
)
def test_a_verb_moves_only_the_person_who_does_it(scene, line, expected):
    assert poses(scene + line, line) == expected


def test_what_a_parenthetical_says_of_another_is_not_the_speakers():
    assert done("(달려가는 태호를 보며)", kind="parenthetical", speaker="미정") == {("미정", "looks")}


@pytest.mark.parametrize(
    ("line", "name", "gesture"),
    [
        ("Nora is about to punch Owen.", "NORA", "guard"),
        ("Nora pulls the trigger, hitting him in the arm.", "NORA", "aim"),
        ("A fast-thinking Nora waits.", "NORA", ""),
        ("Nora waits as the applause dies.", "NORA", ""),
        ("Coming round a bend, Nora waits.", "NORA", ""),
        ("A gust catches Nora, throwing dust about.", "NORA", ""),
        ("꽃다발을 들고 선 미정.", "미정", ""),
        ("미정의 손짓을 보고도 버티는 태호.", "미정", "beckon"),
        ("Owen is slapped by Nora.", "NORA", "slap"),
        ("Nora is slung over Owen's shoulder.", "OWEN", "piggyback"),
        ("Nora resists hugging Owen.", "NORA", ""),
        ("Nora picks Owen up at the station.", "NORA", ""),
        ("미정이 태호에게 업힌다.", "태호", "piggyback"),
        ("미정에게 멱살을 잡힌 태호.", "미정", "grab"),
        ("태호, 미정을 발로 차려는데..", "태호", "draw_back_foot"),
    ],
)
def test_a_deed_is_drawn_only_as_far_as_it_is_done(line, name, gesture):
    assert shown_after_a_talk(line)[name].gesture == gesture


@pytest.mark.parametrize(
    ("line", "name", "pose"),
    [
        ("태호, 미정이 떨어뜨린 열쇠 쪽으로 달려간다.", "미정", "standing"),
        ("태호, 미정이 떨어뜨린 열쇠 쪽으로 달려간다.", "태호", "running"),
        ("주저앉은 태호의 딱한 모습.", "태호", "sitting"),
        ("Nora tells Owen to kneel.", "OWEN", "standing"),
        ("Nora glares at Owen, kneeling in the straw.", "NORA", "kneeling"),
        ("조심조심 붓을 놀리는 미정.", "미정", "standing"),
        ("Nora is entering dangerous waters.", "NORA", "standing"),
    ],
)
def test_a_verb_of_another_clause_or_a_figure_of_speech_moves_nobody(line, name, pose):
    assert shown_after_a_talk(line)[name].pose == pose
