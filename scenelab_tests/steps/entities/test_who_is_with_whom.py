import pytest

from scenelab_assets.drawing.figures.costumes import builds_in
from scenelab_assets.film.people.physiques import physique_of
from scenelab_assets.steps.shots.continuity.tracking import follow
from scenelab_assets.steps.shots.reading.read_through import passages
from scenelab_tests.steps.entities.reading import mentions
from scenelab_tests.workshop import Workshop

YARD = "EXT. YARD - DAY\n\nNORA waits.\n\nNORA\nWell?\n\nIVAN\nSoon.\n\n"
SHOP = (
    "S# 1. 가게 / 낮\n\n민수(30대, 남)가 서 있다.\n민수 : 왔어?\n수아 : 응.\n민수 : 앉아.\n수아 : 그래.\n민수 : 좋아.\n"
)
HALL = "INT. HALL - DAY\n\nIVAN enters.\n\nNORA and ROSA knit.\n\n"
SQUARE = YARD + "Some VILLAGERS gather.\n\n"
NEXT = SHOP + "\nS# 2. 마당 / 낮\n\n"


def figures(script, panel=0):
    return list(Workshop(script)["shot_staging"].values())[panel].frame.figures


@pytest.mark.parametrize(
    ("before", "line", "after", "people"),
    [
        (YARD + "Ivan coughs. ", "Nora looks over.", "", ["NORA", "IVAN"]),
        (YARD + "Ivan coughs. ", "Nora looks over the map.", "", ["NORA"]),
        (YARD + "Nora finds a flask. ", "Hands it over.", " Ivan drinks.", ["NORA", "IVAN"]),
        (YARD, "The stagehands gasp.", "", ["STAGEHANDS"]),
        (YARD, "A CROWD of several hundred waits.", "", ["HUGE CROWD"]),
        (YARD, "Three JUGGLERS bow to loud applause.", "", ["THREE JUGGLERS", "CROWD"]),
        (SHOP + "상자를 나르는 민수.\n", "수아도 옆에서 거든다.", "", ["수아", "민수"]),
        (SHOP + "쫓아가는 민수.\n", "손목을 잡힌 수아.", "", ["수아", "민수"]),
        (YARD + "Nora lifts the baby. ", "It darts away.", "", ["BABY"]),
        (SHOP, "끈이 달린 가죽 지갑, 그리고 수아 허리춤에서 열쇠를 꺼낸다.", "", ["민수", "수아"]),
        (YARD + "Nora lifts an infant.\n\n", "Ivan takes the baby.", "", ["IVAN", "INFANT"]),
        (SHOP, "아이씨.. 꿈쩍 않는 트럭.", "", []),
        (SHOP + "굴러오는 공.\n", "탁자 밑을 지나간다.", "", []),
        (NEXT, "쓰러진 민수를 향해 돌을 던진다.", "\n수아 : 일어나.", ["수아", "민수"]),
        (SHOP, "문 앞에 서 있는 여인.", "\n\nS# 2. 마당 / 낮\n\n여인(민수 엄마)이 앉는다.\n엄마 : 얘.", ["엄마"]),
    ],
)
def test_a_line_has_whom_those_around_it_imply(before, line, after, people):
    assert mentions(Workshop(before + line + after))[line] == people


@pytest.mark.parametrize(
    ("script", "line", "listener"),
    [
        (YARD + "ROSA snatches the purse.\n\nNORA\nStop!\n\nNora grabs Rosa.\n\nROSA\nOw.", "Stop!", "ROSA"),
        (HALL + "NORA\nAt last.\n\nROSA\nLate.\n\nIVAN\nSo?", "At last.", "IVAN"),
        (SQUARE + "NORA\n(to the crowd)\nFriends!\n\nA CROWD forms.", "(to the crowd)", "VILLAGERS"),
    ],
)  # fmt: skip
def test_a_speech_is_for_whom_the_action_points_to(script, line, listener):
    workshop = Workshop(script)
    (passage,) = passages(workshop["scene_segment"], workshop["entity_extractor"])
    (said,) = (each for each in passage.sentences if each.text == line)
    assert passage.people[follow(passage)[said.id].listener].name == listener


@pytest.mark.parametrize(
    ("script", "people"),
    [
        ("INT. LECTURE HALL - DAY\n\nA PROFESSOR drones on.\n\nNORA yawns.\n\nThe STUDENTS laugh.", {"STUDENTS"}),
        ("INT. DINER - DAY\n\nNORA counts coins.\n\nA fan turns.\n\nThe place is packed.", {"CROWD"}),
    ],
)
def test_a_master_has_the_crowd_that_was_there_all_along(script, people):
    assert people < {each.name for each in figures(script)}


def test_a_twin_is_not_seen_before_the_line_that_reveals_her():
    script = (
        "INT. CLUB - NIGHT\n\nNORA stands at a microphone.\n\nNORA\nGood evening.\n\nShe turns.\n\n"
        "Nora and ROSA are conjoined.\n\nROSA\nHello."
    )
    assert [{each.name for each in figures(script, panel)} for panel in (0, -1)] == [{"NORA"}, {"NORA", "ROSA"}]


def test_a_scene_can_make_someone_old_or_very_small():
    (old,) = figures("INT. SHOP - DAY\n\nNORA sweeps. Nora has grown old.\n\nNORA\nWell.")
    (small,) = figures("INT. SHOP - DAY\n\nOTTO, 3, claps.\n\nOTTO\nMore.")
    assert old.build == "old_woman"
    assert physique_of(small).stature < 1


def test_passersby_are_few_and_a_huge_crowd_many_and_students_young():
    assert (len(builds_in("PASSERSBY")), len(builds_in("HUGE CROWD"))) == (3, 30)
    assert set(builds_in("학생들")) == {"man", "woman"}


def test_someone_in_the_car_ahead_never_shares_a_frame_with_the_driver():
    script = (
        "INT. CAR - DAY\n\nNORA drives.\n\nIVAN waves in the car ahead.\n\nNORA\nThere.\n\n"
        "Ivan throws a can.\n\nIVAN\nCatch."
    )
    framed = [{each.name for each in panel.frame.figures} for panel in Workshop(script)["shot_staging"].values()]
    assert {"NORA"} in framed
    assert {"NORA", "IVAN"} not in framed
