"""Where a walk begins and ends, and how far off people keep."""

import pytest

from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.sets.floor import opening_of
from scenelab_assets.film.sets.spots import inside
from scenelab_tests.steps.shots.boards import frame_with, full_board, last_frame, pair
from scenelab_tests.steps.shots.scripts import ADA_AND_BRAM
from scenelab_tests.steps.shots.seeing import faces, figure, fixture, has_behind


@pytest.mark.parametrize(("line", "leaving"), [("Ada goes inside.", True), ("Ada bursts through the door.", False)])
def test_a_corridor_is_left_and_entered_by_a_door(line, leaving):
    frame = last_frame("INT. HALLWAY", *ADA_AND_BRAM, line)
    ada, door = figure(frame, "Ada"), inside(frame.plan, opening_of(frame.plan, "door"), 0)
    assert gap(ada.at, door) < 2
    assert (gap(ada.moves_to, door) < gap(ada.at, door)) == leaving


def test_whoever_has_come_out_and_shut_the_door_walks_towards_the_lens():
    frame = last_frame("EXT. HOUSE", *ADA_AND_BRAM, "Ada comes out and shuts the door.")
    ada = figure(frame, "Ada")
    assert ada.gesture != "open"
    assert abs(turn(ada.facing, frame.camera.heading)) > 90


def test_leader_and_follower_both_go_to_the_thing():
    frame = last_frame("INT. BASEMENT", *ADA_AND_BRAM, "Ada leads Bram to a roll-top desk.")
    goals = [each for each in frame.plan.fixtures if "rolltop" in each.kind]
    assert any(faces(figure(frame, "Ada"), each) and faces(figure(frame, "Bram"), each) for each in goals)


def test_two_who_approach_a_crowd_both_face_it():
    frame = last_frame("EXT. PARK", *ADA_AND_BRAM, "Ada and Bram approach the MUSICIANS.")
    assert all(faces(figure(frame, name), figure(frame, "Musicians")) for name in ("Ada", "Bram"))


def test_an_entrance_ends_before_whom_the_line_says():
    frame = frame_with(
        full_board("INT. OFFICE", "BRAM sits.", "ADA enters and stops in front of Bram.", *ADA_AND_BRAM[1:]), "stops"
    )
    assert gap(figure(frame, "Ada").moves_to, figure(frame, "Bram").at) < 0.7


def test_a_newcomer_calls_out_before_coming_over():
    workshop = full_board(
        "EXT. PARK", "ADA waits.", "ADA\nLate again.", "Ada sighs.", "BRAM\nOver here!", "Bram approaches."
    )
    frame = frame_with(workshop, "Over here")
    ada, bram = figure(frame, "Ada"), figure(frame, "Bram")
    assert has_behind(ada, bram)
    assert gap(ada.at, bram.at) > 2


@pytest.mark.parametrize("line", ["Ada hangs back, watching Bram.", "미정 혼자만 태호를 노려본다."])
def test_someone_who_does_not_join_in_keeps_off(line):
    ada, bram = pair(line)
    assert gap(ada.at, bram.at) > 2.5


def test_a_run_goes_on_down_the_stairs_of_the_next_sentence():
    assert (
        figure(frame_with(full_board("INT. HALLWAY", "ADA runs. Down the stairs."), "runs"), "Ada").gesture
        == "step_down"
    )


def test_passers_by_keep_walking():
    assert figure(last_frame("EXT. STREET", *ADA_AND_BRAM, "PASSERSBY take notice."), "Passersby").moves_to


def test_the_lens_has_a_crowd_behind_the_one_whom_it_surrounds():
    frame = last_frame("EXT. PARK", *ADA_AND_BRAM, "Ada is surrounded by REPORTERS.")
    assert abs(turn(frame.camera.heading, bearing(figure(frame, "Ada").at, figure(frame, "Reporters").at))) < 40


def test_a_head_put_round_the_door_leans_over_nobody():
    script = "S#1. 사무실 / 낮\n\n태호: 바쁘다.\n\n미정: (문틈으로 고개를 들이밀며) 손님 왔어요.\n"
    frame = frame_with(full_board(script), "손님")
    assert gap(figure(frame, "미정").at, inside(frame.plan, opening_of(frame.plan, "door"), 0)) < 1


def test_a_newcomer_who_makes_someone_turn_has_called_from_behind():
    workshop = full_board("EXT. PARK", "ADA waits.", "BRAM\nOver here.", "Ada turns to see Bram.")
    ada, bram = (figure(frame_with(workshop, "Over here"), each) for each in ("Ada", "Bram"))
    assert has_behind(ada, bram)


def test_a_roof_is_left_by_its_stairs():
    frame = last_frame("EXT. ROOFTOP", *ADA_AND_BRAM, "Ada walks away from Bram.")
    assert faces(figure(frame, "Ada"), fixture(frame, "stairhead"))
