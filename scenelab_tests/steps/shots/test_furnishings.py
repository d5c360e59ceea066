import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.sets.traffic import carries
from scenelab_tests.steps.shots.scripts import after_a_wait, frame_with

ROAD, ROOM = "EXT. ROAD - DAY", "INT. LIVING ROOM - DAY"


def shown(heading, *lines):
    return frame_with(after_a_wait(heading, *lines), lines[-1])


@pytest.mark.parametrize(
    ("heading", "lines", "kind"),
    [
        (ROOM, ["Nora pushes over the bookcase."], "toppling_cabinet"),
        (ROOM, ["Nora takes a bottle from the fridge."], "open_fridge"),
        (ROOM, ["Nora paces between piles of books."], "book_piles"),
        ("INT. HALLWAY - DAY", ["Nora walks on, and the door closes behind her."], "door_ajar"),
        (ROAD, ["Nora walks out through the gate."], "open_gate"),
        (ROAD, ["Nora stands behind a hedge."], "bush"),
        (ROAD, ["Nora runs into the woods."], "edge_of_a_wood"),
        (ROAD, ["Nora limps through the brambles."], "thorns"),
        ("EXT. BACK YARD - DAY", ["Nora swims laps in the pool."], "lap_pool"),
    ],
)
def test_a_large_thing_is_drawn_as_the_line_leaves_it(heading, lines, kind):
    frame = shown(heading, *lines)
    assert kind in {each.kind for each in frame.plan.fixtures}
    assert sketch(frame)


def test_someone_who_drives_along_a_road_is_in_a_car():
    frame = shown(ROAD, "Nora drives down the hill, humming.")
    assert frame.plan.kind == "car" or carries(frame.things[0], frame.figures[0])


def test_a_car_that_is_followed_is_ahead_and_goes_the_same_way():
    ours, theirs = shown("INT. CAR - DAY", "Nora drives on, keeping two cars back.").things
    assert ours.facing == theirs.facing
    assert abs(turn(ours.facing, bearing(ours.at, theirs.at))) < 30


def test_putting_out_the_light_darkens_the_room():
    assert shown("INT. BEDROOM - NIGHT", "Nora turns off the light.").unlit
