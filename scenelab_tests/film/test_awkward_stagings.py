"""Sets and stagings that are rare, and must still be boarded with the right people in them."""

import pytest

from scenelab_assets.drawing.sketch import panel
from scenelab_assets.engine.decisions import Edit
from scenelab_tests.workshop import Workshop

BARE = dict.fromkeys(("north", "east", "south", "west", "middle"), "")


def last_frame(script, **layout):
    """The last shot of a script whose set has only what `layout` gives it."""
    workshop = Workshop(script, density="full")
    (plan,) = workshop["floor_plan_prompt"].plans
    workshop.decide("floor_plan_prompt", plan, Edit(values=BARE | layout))
    *_, staging = workshop["shot_staging"].values()
    assert not workshop.checkpoints["floor_plan_prompt"].header.flagged
    return staging.frame


def test_people_at_a_car_by_a_wall_keep_their_own_identities():
    script = "EXT. STREET - DAY\n\nMARA waves as TOM, at the wheel of a car, parks against the wall."
    board = Workshop(script, density="full").run("shot_staging")
    (staging,), people = board.value("shot_staging").values(), board.value("entity_extractor").characters
    assert "high_wall" in {each.kind for each in staging.frame.plan.fixtures}
    assert [(each.name, each.pose) for each in staging.frame.figures] == [("MARA", "standing"), ("TOM", "sitting")]
    assert [people[each].name for each in staging.characters] == ["MARA", "TOM"]


def test_a_prop_that_faces_the_same_way_as_a_car_is_not_the_car_in_front():
    script = "EXT. STREET - DAY\n\nMARA gets out of the car. A BOTTLE stands on the table."
    car, bottle = last_frame(script, width=12, depth=12, middle="table -2/0/2 -2/2 180").things
    assert (car.thing.shape, bottle.thing.shape, bottle.facing) == ("car", "bottle", car.facing)


@pytest.mark.parametrize("hanging", ["drapes", "screen_curtain", "curtain"])
def test_what_hangs_in_a_doorway_is_parted_for_whoever_stands_there(hanging):
    frame = last_frame("INT. ROOM - DAY\n\nMARA stands in the doorway and draws the curtain.", north=hanging)
    (mara,) = frame.figures
    assert frame.plan.fixtures[0].kind == "open_curtain"
    assert frame.plan.depth - mara.at.y < 1


def test_a_fixture_too_thin_to_have_a_face_is_not_drawn():
    frame = last_frame("INT. ROOM - DAY\n\nMARA waits.", middle="block:1e-20x1e-20x1 1 1")
    (_,) = frame.plan.fixtures
    assert panel(frame) == panel(frame.but(plan=frame.plan.but(fixtures=())))
