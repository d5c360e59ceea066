import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.traffic import carries
from scenelab_assets.film.spaces import Point
from scenelab_tests.steps.shots.scripts import figure, frame_with, full_board, of_kind

HOUSE, ROAD = "EXT. FARMHOUSE - DAY", "EXT. ROAD - DAY"
TALK = ("NORA\nLate again.", "IVAN\nSo I am.")


def last_frame(heading, *lines):
    """That of the last line, in a scene in which both have spoken."""
    workshop = full_board(heading, *TALK, *lines)
    frame = frame_with(workshop, lines[-1].rpartition("\n")[2])
    assert sketch(frame)
    return frame


@pytest.mark.parametrize(("then", "stays"), [("Ivan smiles.", True), ("Nora walks across the lawn.", False)])
def test_whoever_answers_a_door_stays_in_it_until_they_move(then, stays):
    frame = last_frame(HOUSE, "The door opens to reveal Nora.", then, "NORA\nWhat do you want?")
    assert any(gap(door.at, figure(frame, "NORA").at) < 0.5 for door in of_kind(frame, "open_door")) == stays


def test_whoever_plays_in_a_pool_is_in_it_when_they_speak():
    frame = last_frame("EXT. BACKYARD - DAY", "Nora splashes in the pool.", "NORA\nIt is warm.")
    assert covers(*of_kind(frame, "shared_pool"), figure(frame, "NORA").at)


def test_the_driver_is_seen_by_whoever_leans_in_at_the_window():
    lines = ("Ivan sits in the car.", "Nora leans in the driver's window.")
    frame = last_frame(ROAD, *lines)
    assert carries(frame.things[0], figure(frame, "IVAN"))
    assert figure(frame, "NORA").gesture == "lean_in"


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("Nora climbs out of her car.", "door"),
        ("A car screeches to a halt.", "braking"),
        ("The van plunges into the lake.", "plunging"),
        ("A flatbed truck goes by.", "pickup"),
    ],
)
def test_a_vehicle_shows_what_is_said_of_it(line, state):
    assert state in last_frame(ROAD, line).things[0].state


@pytest.mark.parametrize(
    ("heading", "line", "kind"),
    [
        (HOUSE, "Ivan carries a door.", "loose_door"),
        (HOUSE, "Through the crack, Nora watches.", "door_leaf"),
        (HOUSE, "Ivan looks up at her window.", "upper_storey"),
        (ROAD, "Ivan hides behind a pile of trash.", "rubbish_heap"),
        (ROAD, "Ivan edges between the car and the wall.", "high_wall"),
        (ROAD, "Ivan jumps as a girder falls onto the car.", "falling_load"),
        ("INT. LANDING - DAY", "Ivan pauses at the top of the stairs.", "stairwell"),
        ("INT. CAR - DAY", "A coffin rides behind Ivan.", "coffin"),
    ],
)
def test_a_line_brings_the_thing_that_it_is_about(heading, line, kind):
    assert of_kind(last_frame(heading, line), kind)


def test_a_head_that_is_forced_down_is_over_the_bowl():
    frame = last_frame("INT. RESTROOM - DAY", "Nora grabs Ivan and holds him down in the toilet.")
    x, y, _ = head_of(figure(frame, "IVAN"))
    assert any(covers(each, Point(x=x, y=y)) for each in of_kind(frame, "toilet"))


def test_a_grave_that_is_filled_has_no_coffin_over_it():
    frame = last_frame(
        "EXT. CEMETERY - DAY", "They lower the coffin.", "They fill in the grave.", "Ivan stands by the grave."
    )
    assert of_kind(frame, "fresh_earth")
    assert not of_kind(frame, "burial")


@pytest.mark.parametrize("text", ["She nearly crashes into a van.", "헤드라이트를 끈 채 달린다.", "와장창."])
def test_what_does_not_happen_or_is_only_heard_brings_nothing(text):
    assert features_in(text) == ()
