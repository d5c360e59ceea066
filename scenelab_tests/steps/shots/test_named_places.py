import pytest

from scenelab_assets.film.geometry import gap, turn
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.floor import to_the_walls
from scenelab_assets.film.sets.tables import table_before
from scenelab_tests.steps.shots.scripts import figure, frame_with
from scenelab_tests.steps.shots.test_blocking import fixture, staged
from scenelab_tests.steps.shots.test_placements import TALK, faces, has_behind, pair
from scenelab_tests.workshop import Workshop


def framed(heading, *lines):
    """The frame of the last."""
    if heading.isascii():
        return frame_with(staged(heading, *lines), lines[-1])
    return frame_with(Workshop("\n\n".join((f"S#1. {heading} / 낮", *lines)), density="full"), lines[-1])


@pytest.mark.parametrize(
    ("heading", "line"), [("INT. BUS", "ADA and BRAM sit in the back row."), ("버스 안", "뒷자리에 앉은 노인.")]
)
def test_the_back_row_has_no_seat_behind_it(heading, line):
    frame = framed(heading, line)
    last = max(each.at.y for each in frame.plan.fixtures if each.kind == "coach_seat")
    assert {each.at.y for each in frame.figures} == {last}


@pytest.mark.parametrize(("name", "other"), [("Ada", "Bram"), ("Bram", "Ada")])
def test_a_window_seat_is_the_outer_one(name, other):
    frame = framed("INT. AIRPLANE", *TALK, f"{name} has the window seat, and smiles at {other}.")
    outer, inner = (min(to_the_walls(frame.plan, figure(frame, each).at).values()) for each in (name, other))
    assert outer < inner


def test_two_at_opposite_ends_have_the_table_between_them():
    frame = framed("INT. DINING ROOM", *TALK, "Ada and Bram sit at opposite ends of the table.")
    ada, bram = frame.figures
    assert gap(ada.at, bram.at) > fixture(frame, "dining_table").width
    assert faces(ada, bram)


def test_the_floor_of_a_yard_is_its_veranda():
    frame = framed("한옥 안마당", "노인이 마루에 앉아 있다.")
    assert covers(fixture(frame, "maru"), frame.figures[0].at)
    assert not frame.figures[0].on_floor


def test_an_owner_is_found_behind_the_counter():
    frame = framed("INT. SHOP", "The OWNER nods to ADA.", "OWNER\nYes?", "ADA\nStamps.", "The owner frowns at Ada.")
    counter = fixture(frame, "checkout")
    assert figure(frame, "Owner").at.y > counter.at.y > figure(frame, "Ada").at.y


def test_a_crowd_in_a_restaurant_sits_at_a_table():
    frame = framed("INT. RESTAURANT", "A CROWD chatters.")
    assert frame.figures[0].pose == "sitting"
    assert table_before(frame.plan, frame.figures[0].at, frame.figures[0].facing)


def test_an_audience_faces_the_stage_and_is_seen_from_behind():
    frame = framed("INT. THEATRE", "A CROWD sits waiting.")
    assert frame.figures[0].facing == 90
    assert abs(turn(90, frame.camera.heading)) < 60


def test_a_view_is_looked_at_from_the_parapet():
    frame = framed("EXT. ROOFTOP", "ADA gazes out over the city.")
    assert min(to_the_walls(frame.plan, frame.figures[0].at).values()) < 1


def test_whoever_is_on_the_bank_is_clear_of_the_wader():
    ada, bram = pair("Ada wades in the river while Bram watches.", "EXT. RIVER")
    assert gap(ada.at, bram.at) > 3.5


@pytest.mark.parametrize("line", ["Bram crosses the lawn with Ada in tow.", "미정이 태호 뒤를 졸졸."])
def test_a_phrase_with_no_verb_sets_a_follower_going(line):
    ada, bram = pair(line)
    assert ada.moves_to
    assert has_behind(bram, ada)


def test_a_newcomer_who_makes_someone_turn_has_called_from_behind():
    workshop = staged("EXT. PARK", "ADA waits.", "BRAM\nOver here.", "Ada turns to see Bram.")
    ada, bram = (figure(frame_with(workshop, "Over here"), each) for each in ("Ada", "Bram"))
    assert has_behind(ada, bram)


def test_a_roof_is_left_by_its_stairs():
    frame = framed("EXT. ROOFTOP", *TALK, "Ada walks away from Bram.")
    assert faces(figure(frame, "Ada"), fixture(frame, "stairhead"))
