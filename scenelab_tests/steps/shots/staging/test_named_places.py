"""The parts of a set that a line names: a back row, a window seat, a veranda."""

import pytest

from scenelab_assets.film.geometry import gap, turn
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.floor import to_the_walls
from scenelab_assets.film.sets.tables import table_before
from scenelab_tests.steps.shots.boards import last_frame, pair
from scenelab_tests.steps.shots.scripts import ADA_AND_BRAM
from scenelab_tests.steps.shots.seeing import faces, figure, fixture

THREE = (
    "ADA, a tall woman, waits with BRAM, a thin man, and CLEO, a young woman.",
    "ADA\nWell?",
    "BRAM\nNo.",
    "CLEO\nYes.",
)


@pytest.mark.parametrize(
    ("heading", "line"),
    [("INT. BUS", "ADA and BRAM sit in the back row."), ("S#1. 버스 안 / 낮", "뒷자리에 앉은 노인.")],
)
def test_the_back_row_has_no_seat_behind_it(heading, line):
    frame = last_frame(heading, line)
    last = max(each.at.y for each in frame.plan.fixtures if each.kind == "coach_seat")
    assert {each.at.y for each in frame.figures} == {last}


@pytest.mark.parametrize(("name", "other"), [("Ada", "Bram"), ("Bram", "Ada")])
def test_a_window_seat_is_the_outer_one(name, other):
    frame = last_frame("INT. AIRPLANE", *ADA_AND_BRAM, f"{name} has the window seat, and smiles at {other}.")
    outer, inner = (min(to_the_walls(frame.plan, figure(frame, each).at).values()) for each in (name, other))
    assert outer < inner


def test_two_at_opposite_ends_have_the_table_between_them():
    frame = last_frame("INT. DINING ROOM", *ADA_AND_BRAM, "Ada and Bram sit at opposite ends of the table.")
    ada, bram = frame.figures
    assert gap(ada.at, bram.at) > fixture(frame, "dining_table").width
    assert faces(ada, bram)


def test_the_floor_of_a_yard_is_its_veranda():
    frame = last_frame("S#1. 한옥 안마당 / 낮", "노인이 마루에 앉아 있다.")
    assert covers(fixture(frame, "maru"), frame.figures[0].at)
    assert not frame.figures[0].on_floor


def test_an_owner_is_found_behind_the_counter():
    frame = last_frame("INT. SHOP", "The OWNER nods to ADA.", "OWNER\nYes?", "ADA\nStamps.", "The owner frowns at Ada.")
    counter = fixture(frame, "checkout")
    assert figure(frame, "Owner").at.y > counter.at.y > figure(frame, "Ada").at.y


def test_a_crowd_in_a_restaurant_sits_at_a_table():
    frame = last_frame("INT. RESTAURANT", "A CROWD chatters.")
    assert frame.figures[0].pose == "sitting"
    assert table_before(frame.plan, frame.figures[0].at, frame.figures[0].facing)


def test_an_audience_faces_the_stage_and_is_seen_from_behind():
    frame = last_frame("INT. THEATRE", "A CROWD sits waiting.")
    assert frame.figures[0].facing == 90
    assert abs(turn(90, frame.camera.heading)) < 60


def test_a_view_is_looked_at_from_the_parapet():
    frame = last_frame("EXT. ROOFTOP", "ADA gazes out over the city.")
    assert min(to_the_walls(frame.plan, frame.figures[0].at).values()) < 1


def test_whoever_is_on_the_bank_is_clear_of_the_wader():
    ada, bram = pair("Ada wades in the river while Bram watches.", "EXT. RIVER")
    assert gap(ada.at, bram.at) > 3.5


def test_all_who_sit_against_a_wall_are_on_the_floor_by_it():
    line = "Ada, Bram and Cleo sit against the wall."
    frame = last_frame("INT. WAREHOUSE", *THREE, line)
    assert len(frame.figures) == 3
    assert all(each.on_floor and min(to_the_walls(frame.plan, each.at).values()) < 0.5 for each in frame.figures)


def test_a_railing_is_leant_on_and_not_against():
    line = "ADA, a tall woman, leans on the railing."
    assert figure(last_frame("EXT. BALCONY", line), "Ada").gesture == "lean_on_a_rail"
