"""Which way two people go, each in relation to the other."""

import pytest

from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.sets.spots import door
from scenelab_tests.steps.shots.boards import last_frame, pair
from scenelab_tests.steps.shots.scripts import ADA_AND_BRAM
from scenelab_tests.steps.shots.seeing import faces, figure, has_behind


def way(walker):
    return bearing(walker.at, walker.moves_to)


@pytest.mark.parametrize("line", ["Ada squeezes past Bram.", "미정, 태호를 지나쳐 걸어간다."])
def test_whoever_passes_someone_leaves_them_behind(line):
    ada, bram = pair(line)
    assert gap(ada.moves_to, bram.at) > gap(ada.at, bram.at)


@pytest.mark.parametrize("line", ["Ada and Bram walk in opposite directions.", "미정과 태호, 반대 방향으로 걸어간다."])
def test_two_go_opposite_ways(line):
    ada, bram = pair(line)
    assert abs(turn(way(ada), way(bram))) > 150


@pytest.mark.parametrize("line", ["Ada is with Bram, jogging.", "걷고 있던 미정, 태호 쪽을 본다."])
def test_two_go_one_way(line):
    ada, bram = pair(line)
    assert abs(turn(way(ada), way(bram))) < 30


def test_whoever_walks_backwards_faces_the_other():
    ada, bram = pair("Ada walks backwards in front of Bram.")
    assert faces(ada, bram)
    assert abs(turn(ada.facing, way(ada))) > 150


def test_a_pursuer_is_behind():
    assert has_behind(*pair("Bram pursues Ada."))


@pytest.mark.parametrize(
    ("line", "gesture"), [("Ada and Bram hurry up.", "step_up"), ("Ada and Bram walk down.", "step_down")]
)
def test_two_share_one_flight_of_a_stairwell(line, gesture):
    ada, bram = pair(line, "INT. STAIRWELL")
    assert ada.gesture == bram.gesture == gesture
    assert ada.facing == bram.facing


def test_nobody_climbs_where_there_are_no_stairs():
    assert {each.gesture for each in pair("Ada and Bram walk down.")} == {""}


def test_two_at_the_far_end_are_not_parted():
    ada, bram = pair("Ada and Bram wait at the far end.")
    assert gap(ada.at, bram.at) < 2


def test_making_for_the_door_is_not_going_to_the_other():
    line = "Ada glares at Bram and runs for the door."
    frame = last_frame("INT. OFFICE", *ADA_AND_BRAM, line)
    ada = figure(frame, "Ada")
    assert gap(ada.moves_to, door(frame.plan)) < gap(ada.at, door(frame.plan))


@pytest.mark.parametrize("line", ["Bram crosses the lawn with Ada in tow.", "미정이 태호 뒤를 졸졸."])
def test_a_phrase_with_no_verb_sets_a_follower_going(line):
    ada, bram = pair(line)
    assert ada.moves_to
    assert has_behind(bram, ada)
