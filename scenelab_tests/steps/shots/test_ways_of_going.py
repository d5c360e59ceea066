import pytest

from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.sets.floor import to_the_walls
from scenelab_assets.film.sets.spots import door
from scenelab_tests.steps.shots.scripts import figure, frame_with
from scenelab_tests.steps.shots.test_blocking import staged
from scenelab_tests.steps.shots.test_placements import TALK, faces, has_behind, pair

THREE = (
    "ADA, a tall woman, waits with BRAM, a thin man, and CLEO, a young woman.",
    "ADA\nWell?",
    "BRAM\nNo.",
    "CLEO\nYes.",
)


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
    frame = frame_with(staged("INT. OFFICE", *TALK, line), line)
    ada = figure(frame, "Ada")
    assert gap(ada.moves_to, door(frame.plan)) < gap(ada.at, door(frame.plan))


def test_all_who_sit_against_a_wall_are_on_the_floor_by_it():
    line = "Ada, Bram and Cleo sit against the wall."
    frame = frame_with(staged("INT. WAREHOUSE", *THREE, line), line)
    assert len(frame.figures) == 3
    assert all(each.on_floor and min(to_the_walls(frame.plan, each.at).values()) < 0.5 for each in frame.figures)


def test_a_railing_is_leant_on_and_not_against():
    line = "ADA, a tall woman, leans on the railing."
    assert figure(frame_with(staged("EXT. BALCONY", line), line), "Ada").gesture == "lean_on_a_rail"


def test_an_opening_hand_over_has_whoever_takes_it():
    line = "ADA, a tall woman, hands over a parcel."
    frame = frame_with(staged("INT. OFFICE", line, "BRAM, a thin man, frowns."), line)
    assert len(frame.figures) == 2


def test_whoever_bursts_out_later_is_not_in_the_master():
    board = staged("INT. CORRIDOR", "ADA\nWhat a day.", "BRAM, a thin man, bursts out.", "BRAM\nMove!")
    assert len(next(iter(board["shot_staging"].values())).frame.figures) == 1
