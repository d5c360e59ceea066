"""People as they relate to a door, a pool or a car."""

import pytest

from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.traffic import carries
from scenelab_assets.film.spaces import Point
from scenelab_tests.steps.shots.boards import frame_after_a_meeting
from scenelab_tests.steps.shots.scripts import FARMHOUSE, ROADSIDE
from scenelab_tests.steps.shots.seeing import figure, of_kind


@pytest.mark.parametrize(("then", "stays"), [("Ivan smiles.", True), ("Nora walks across the lawn.", False)])
def test_whoever_answers_a_door_stays_in_it_until_they_move(then, stays):
    frame = frame_after_a_meeting(FARMHOUSE, "The door opens to reveal Nora.", then, "NORA\nWhat do you want?")
    assert any(gap(door.at, figure(frame, "NORA").at) < 0.5 for door in of_kind(frame, "open_door")) == stays


def test_whoever_plays_in_a_pool_is_in_it_when_they_speak():
    frame = frame_after_a_meeting("EXT. BACKYARD - DAY", "Nora splashes in the pool.", "NORA\nIt is warm.")
    assert covers(*of_kind(frame, "shared_pool"), figure(frame, "NORA").at)


def test_the_driver_is_seen_by_whoever_leans_in_at_the_window():
    lines = ("Ivan sits in the car.", "Nora leans in the driver's window.")
    frame = frame_after_a_meeting(ROADSIDE, *lines)
    assert carries(frame.things[0], figure(frame, "IVAN"))
    assert figure(frame, "NORA").gesture == "lean_in"


def test_a_head_that_is_forced_down_is_over_the_bowl():
    frame = frame_after_a_meeting("INT. RESTROOM - DAY", "Nora grabs Ivan and holds him down in the toilet.")
    x, y, _ = head_of(figure(frame, "IVAN"))
    assert any(covers(each, Point(x=x, y=y)) for each in of_kind(frame, "toilet"))
