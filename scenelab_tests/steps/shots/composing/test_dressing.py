"""What a line adds to its set, or takes from it."""

import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_tests.steps.shots.boards import frame_after_a_meeting, frame_after_a_wait, frame_with, full_board
from scenelab_tests.steps.shots.scripts import CORRIDOR, FARMHOUSE, LIVING_ROOM, ROADSIDE
from scenelab_tests.steps.shots.seeing import of_kind


@pytest.mark.parametrize(
    ("heading", "lines", "kind"),
    [
        (LIVING_ROOM, ["Nora pushes over the bookcase."], "toppling_cabinet"),
        (LIVING_ROOM, ["Nora takes a bottle from the fridge."], "open_fridge"),
        (LIVING_ROOM, ["Nora paces between piles of books."], "book_piles"),
        ("INT. HALLWAY - DAY", ["Nora walks on, and the door closes behind her."], "door_ajar"),
        (ROADSIDE, ["Nora walks out through the gate."], "open_gate"),
        (ROADSIDE, ["Nora stands behind a hedge."], "bush"),
        (ROADSIDE, ["Nora runs into the woods."], "edge_of_a_wood"),
        (ROADSIDE, ["Nora limps through the brambles."], "thorns"),
        ("EXT. BACK YARD - DAY", ["Nora swims laps in the pool."], "lap_pool"),
    ],
)
def test_a_large_thing_is_drawn_as_the_line_leaves_it(heading, lines, kind):
    frame = frame_after_a_wait(heading, *lines)
    assert kind in {each.kind for each in frame.plan.fixtures}
    assert sketch(frame)


def test_putting_out_the_light_darkens_the_room():
    assert frame_after_a_wait("INT. BEDROOM - NIGHT", "Nora turns off the light.").unlit


@pytest.mark.parametrize(
    ("heading", "line", "kind"),
    [
        (CORRIDOR, "The elevator doors slide open to reveal Ivan.", "open_lift_doors"),
        (CORRIDOR, "Ivan opens the fridge door.", "open_fridge"),
        (CORRIDOR, "Ivan stands at a claw machine.", "arcade_machine"),
        ("INT. RESTROOM - DAY", "Ivan stands at the urinal.", "urinals"),
        (ROADSIDE, "Ivan stands by the police tape.", "police_tape"),
        (ROADSIDE, "Ivan opens the dumpster.", "open_skip"),
    ],
)
def test_a_line_brings_an_everyday_thing(heading, line, kind):
    assert of_kind(frame_after_a_meeting(heading, line), kind)


@pytest.mark.parametrize(("line", "there"), [("There are no humming monitors.", False), ("It is very late.", True)])
def test_a_set_lacks_what_its_lines_deny(line, there):
    workshop = full_board(f"INT. HOSPITAL ROOM - DAY\n\nOWEN lies in bed. {line}")
    assert bool(of_kind(frame_with(workshop, line), "monitor")) == there


@pytest.mark.parametrize(
    ("heading", "line", "kind"),
    [
        (FARMHOUSE, "Ivan carries a door.", "loose_door"),
        (FARMHOUSE, "Through the crack, Nora watches.", "door_leaf"),
        (FARMHOUSE, "Ivan looks up at her window.", "upper_storey"),
        (ROADSIDE, "Ivan hides behind a pile of trash.", "rubbish_heap"),
        (ROADSIDE, "Ivan edges between the car and the wall.", "high_wall"),
        (ROADSIDE, "Ivan jumps as a girder falls onto the car.", "falling_load"),
        ("INT. LANDING - DAY", "Ivan pauses at the top of the stairs.", "stairwell"),
        ("INT. CAR - DAY", "A coffin rides behind Ivan.", "coffin"),
    ],
)
def test_a_line_brings_the_thing_that_it_is_about(heading, line, kind):
    assert of_kind(frame_after_a_meeting(heading, line), kind)
