"""Large things that stay from one line to the next, stand open, or have someone in them."""

import pytest

from scenelab_assets.film.geometry import gap
from scenelab_assets.film.sets.fixtures import entrance_of, fixture_kinds
from scenelab_tests.steps.shots.boards import (
    after_a_wait,
    frame_after_a_meeting,
    frame_after_a_wait,
    frame_with,
    full_board,
    shot_with,
)
from scenelab_tests.steps.shots.scripts import CHAT, LIVING_ROOM, MARKED, SHED
from scenelab_tests.steps.shots.seeing import figure, of_kind


def test_every_kind_that_opens_has_a_kind_to_become():
    assert {each.opened for each in fixture_kinds().values()} - {"", *fixture_kinds()} == set()


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Nora opens the door.", "door_ajar"),
        ("Nora opens the coffin.", "open_coffin"),
        ("Nora opens the fridge.", "open_fridge"),
        ("Nora peers into the vent.", "open_vent"),
        ("The door comes off its hinges.", "broken_door"),
    ],
)
def test_what_a_line_opens_is_drawn_open(line, kind):
    assert of_kind(frame_after_a_wait(LIVING_ROOM, line), kind)


@pytest.mark.parametrize("line", ["Nora turns as the door opens, revealing OWEN.", "OWEN stands in the doorway."])
def test_whoever_a_door_reveals_stands_in_it(line):
    frame = frame_with(after_a_wait(LIVING_ROOM, line, "OWEN\nSorry."), line)
    assert gap(figure(frame, "Owen").at, of_kind(frame, "open_door")[0].at) < 0.4


def test_a_house_is_entered_by_its_own_door():
    frame = frame_after_a_wait("EXT. HOUSE - DAY", "Nora knocks on the door.")
    assert not of_kind(frame, "doorway")
    assert min(gap(door.at, frame.figures[0].at) for door in filter(None, map(entrance_of, frame.plan.fixtures))) < 1


def test_a_coffin_stays_open_through_a_speech_and_then_lapses():
    later = [f"Nora counts to {number}." for number in range(8)]
    workshop = after_a_wait(LIVING_ROOM, "Nora opens the coffin.", "NORA\nForgive me.", *later, "Nora waves.")
    assert of_kind(frame_with(workshop, "Forgive"), "open_coffin")
    assert not [each for each in frame_with(workshop, "waves").plan.fixtures if "coffin" in each.kind]


def test_a_line_that_points_back_takes_someone_to_what_was_named():
    frame = frame_with(after_a_wait(LIVING_ROOM, "A strongbox.", "Nora stands in front of it."), "in front of it")
    assert gap(frame.figures[0].at, of_kind(frame, "safe")[0].at) < 1.6


def test_a_grave_that_is_filled_has_no_coffin_over_it():
    frame = frame_after_a_meeting(
        "EXT. CEMETERY - DAY", "They lower the coffin.", "They fill in the grave.", "Ivan stands by the grave."
    )
    assert of_kind(frame, "fresh_earth")
    assert not of_kind(frame, "burial")


def test_what_someone_sits_at_stays_before_them():
    workshop = full_board(SHED + "Owen sits at the piano." + CHAT * 6 + MARKED)
    assert "piano" in workshop["shot_director"][shot_with(workshop, "Marked").id].features
