import pytest

from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.floor_plans import plan_for
from scenelab_assets.film.sets.layouts import Layout, lay_out, mirrored
from scenelab_assets.film.sets.spots import beds, door, seats, surfaces
from scenelab_assets.film.spaces import Point


def layout(**fields):
    empty = dict.fromkeys(("north", "east", "south", "west", "middle"), "")
    return Layout(**{"kind": "room", "width": 6, "depth": 4, "height": 2.7} | empty | fields)


def placed(plan):
    return sorted((each.kind, each.at.x, each.at.y, each.facing) for each in plan.fixtures)


def test_groups_are_spaced_along_a_wall_and_face_the_room():
    plan = lay_out(layout(north="block block:2x.5, window:1", west="door"), True)
    assert placed(plan) == [("block", 1, 3.5, 270), ("block", 2.5, 3.75, 270)]
    assert [(each.wall, each.centre) for each in plan.openings] == [("north", 5), ("west", 2)]
    assert door(plan) == Point(x=0.5, y=2)


def test_a_mirrored_layout_changes_east_and_west():
    original = layout(north="sofa plant, table", east="bed", middle="chair -1/-2 1 30")
    flipped = [(k, round(6 - x, 2), y, (180 - f) % 360) for k, x, y, f in placed(lay_out(original, True))]
    assert placed(lay_out(mirrored(original), True)) == sorted(flipped)


def test_people_sit_lie_and_stand_where_they_can():
    plan = lay_out(layout(north="sofa", east="bed", middle="table 0 0, rug -2 -1"), True)
    assert sorted(seat.at.x for seat in seats(plan)) == [2.38, 3, 3.62]
    assert [bed.facing for bed in beds(plan)] == [180]
    assert [top.height for top in surfaces(plan)] == [0.75]
    assert [is_clear(plan, Point(x=x, y=y)) for x, y in ((3, 2), (1, 1), (-1, 1))] == [False, True, False]
    assert is_clear(plan, plan.centre_of_action)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"width": 0}, "from 1.2 to 200"),
        ({"depth": float("nan")}, "from 1.2 to 200"),
        ({"north": "sofa sofa sofa sofa"}, "takes 8.0 m"),
        ({"east": "table:-1"}, "above 0"),
        ({"middle": "table 5 0"}, "outside the set"),
        ({"middle": "table"}, "must be a fixture, x, y"),
        ({"middle": "table nan 0"}, "not a number"),
        ({"middle": "block:6x4 0 0"}, "no clear floor"),
        ({"middle": f"stool {'1/' * 5000}1 {'1/' * 5000}1"}, "150 pieces at most"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_layout_that_cannot_be_built_says_why(fields, reason):
    with pytest.raises(ValueError, match=reason):
        lay_out(layout(**fields), True)


def test_two_bedrooms_differ_and_one_bedroom_does_not():
    assert plan_for("NORA'S BEDROOM", True) == plan_for("Nora's bedroom.", True) != plan_for("TOM'S BEDROOM", True)


def test_the_first_seat_of_a_car_is_behind_the_wheel():
    plan = plan_for("TAXI", True)
    (wheel,) = (each for each in plan.fixtures if each.kind == "steering_wheel")
    assert seats(plan)[0].at.x == wheel.at.x
