"""Bringing a feature or a prop into view."""

import pytest

from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.camera.sightlines import cleared
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.bringing import is_a_facade
from scenelab_assets.film.sets.features import features
from scenelab_assets.film.staging.shooting.dressing import with_feature, with_prop
from scenelab_assets.film.staging.shooting.reframing import aimed_at
from scenelab_assets.film.staging.shooting.tableau import PLAIN, Tableau
from scenelab_tests.drawing.frames import person, placed, staged, thing
from scenelab_tests.steps.shots.boards import frame_with, full_board


def picture(frame):
    return Tableau(frame.plan, frame.camera, frame.aspect, frame.figures, frame.things)


def kinds(plan):
    return [fixture.kind for fixture in plan.fixtures]


@pytest.mark.parametrize(("place", "interior"), [("warehouse", True), ("suburb", False)])
def test_every_feature_can_be_brought_into_view_without_hiding_a_face(place, interior):
    bare = picture(staged(person(), size="wide", lens=24, place=place, interior=interior))
    brought = {
        name: each for name, each in features().items() if each.brought(interior) and not is_a_facade(each, bare.plan)
    }
    shown = {name: with_feature(bare, feature) for name, feature in brought.items()}
    assert [name for name, each in shown.items() if each.shows(features()[name]) < 0.15] == []
    assert [name for name, each in shown.items() if cleared(each.plan, each.camera, each.figures) != each.plan] == []


def test_what_the_set_already_shows_is_not_brought_in_again():
    bare = picture(staged(person(), size="wide", lens=24, place="bedroom"))
    assert with_feature(bare, features()["bed"]) == bare


def test_what_was_brought_in_stays_where_it_was_for_the_next_shot():
    first, second = (picture(staged(person(), size="wide", place="field", interior=False, heading=h)) for h in (90, 99))
    well = features()["well"]
    earlier = with_feature(first, well)
    assert (
        with_feature(second, well, earlier.plan.fixtures).brought
        == earlier.brought
        != with_feature(second, well).brought
    )


def test_beside_a_car_a_door_is_the_cars():
    frame = staged(person(), size="wide", place="street", interior=False, things=[placed("car", 0, 3)])
    assert with_feature(picture(frame), features()["door"]).brought == ()


def test_a_line_brings_its_feature_into_its_own_frame_and_no_other():
    script = "INT. BARN - DAY\n\nNORA waits.\n\nNORA\nLate again.\n\nNora kneels beside the coffin.\n"
    workshop = full_board(script)
    frame = frame_with(workshop, "coffin")
    assert picture(frame).shows(features()["coffin"]) >= PLAIN
    assert in_frame(frame.camera, frame.aspect, head_of(frame.figures[0], frame.plan))
    assert "coffin" not in kinds(frame_with(workshop, "Late again").plan)


def test_an_empty_frame_becomes_a_shot_of_its_feature():
    blood = features()["blood"]
    bare = picture(staged(place="office"))
    assert aimed_at(bare, blood).shows(blood) >= PLAIN


def test_a_loose_prop_with_no_table_in_reach_is_put_in_view():
    bare = picture(staged(person(), size="full", place="field", interior=False))
    (key,) = with_prop(bare, thing("key"), "floor").things
    assert in_frame(bare.camera, bare.aspect, (key.at.x, key.at.y, 0))
