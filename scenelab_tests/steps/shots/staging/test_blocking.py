"""Where people stand, sit and lie, and that the camera sees them there."""

import pytest

from scenelab_assets.film.camera.projection import in_frame, project
from scenelab_assets.film.camera.sightlines import hidden_faces
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.traffic import as_obstacle
from scenelab_tests.drawing import frames as drawn
from scenelab_tests.steps.shots.boards import frame_with, frames, full_board
from scenelab_tests.steps.shots.scripts import FOUR, script_of
from scenelab_tests.steps.shots.seeing import figure, fixture
from scenelab_tests.workshop import Workshop


def test_a_shopkeeper_stays_behind_the_counter_and_the_customer_comes_to_it():
    workshop = full_board(
        "INT. SHOP", "ADA stands behind the counter.", "BRAM waits.", "BRAM\nStamps.", "ADA\nNone left."
    )
    first, later = frame_with(workshop, "behind"), frame_with(workshop, "Stamps")
    counter = fixture(first, "checkout")
    assert figure(first, "Ada").at == figure(later, "Ada").at
    assert figure(later, "Bram").at.y < counter.at.y < figure(later, "Ada").at.y < counter.at.y + 1


def test_someone_sits_on_what_the_line_names():
    frame = frame_with(full_board("INT. BEDROOM", "ADA sits on the bed."), "sits")
    assert covers(fixture(frame, "bed"), figure(frame, "Ada").at)


def test_the_table_is_not_struck_from_before_someone_who_sits_at_it():
    frame = frame_with(full_board("INT. KITCHEN", "ADA sits at the table."), "sits")
    assert gap(fixture(frame, "dining_table").at, figure(frame, "Ada").at) < 1


@pytest.mark.parametrize("heading", ["INT. KITCHEN", "INT. HALLWAY", "EXT. STREET"])
def test_no_face_of_a_group_is_behind_another(heading):
    frame = frame_with(full_board(heading, *FOUR), "wait too")
    assert len(frame.figures) > 1
    assert not hidden_faces(frame.camera, frame.aspect, frame.figures, frame.plan, len(frame.figures))


def test_a_face_behind_another_s_head_counts_as_hidden():
    frame = drawn.staged(drawn.person(), drawn.person(y=-0.8), size="full")
    assert hidden_faces(frame.camera, frame.aspect, frame.figures, frame.plan, 2) == 1


@pytest.mark.parametrize(
    ("at", "added"),
    [
        (1, "EDDA, a woman, sits down."),
        (1, "EDDA\nHello."),
        (1, "CLEO\nHello."),
        (3, "EDDA\nHello."),
        (4, "EDDA enters."),
    ],
)
def test_a_new_person_or_speech_moves_nobody_else(at, added):
    def marks():
        return {(each.name, each.at) for frame in frames(workshop).values() for each in frame.figures}

    workshop = full_board("INT. KITCHEN", *FOUR)
    before = marks()
    workshop.redraft(script_of("INT. KITCHEN", *FOUR[:at], added, *FOUR[at:]))
    assert {mark for mark in marks() if mark[0].casefold() != "edda"} == before


def test_a_bus_keeps_out_of_its_shelter_and_is_in_frame():
    frame = frame_with(full_board("EXT. BUS STOP", "ADA waits.", "ADA\nLate.", "A bus pulls away."), "pulls")
    (bus,) = frame.things
    assert not covers(as_obstacle(bus), fixture(frame, "bus_shelter").at, 0.6)
    assert in_frame(frame.camera, frame.aspect, (bus.at.x, bus.at.y, 1.5))
    assert project(frame.camera, frame.aspect, (bus.moves_to.x, bus.moves_to.y, 0))[0] > 0.5


def test_a_point_of_view_leaves_its_owner_out_and_meets_the_other_s_eyes():
    workshop = full_board("INT. OFFICE", "ADA and BRAM wait.", "ADA\nWell?", "ADA'S POV - Bram smiles.")
    frame = frame_with(workshop, "POV")
    (bram,) = frame.figures
    assert (frame.seen_by.casefold(), bram.name.casefold()) == ("ada", "bram")
    assert abs(turn(bram.facing, bearing(bram.at, frame.camera.at))) < 15
    assert in_frame(frame.camera, frame.aspect, head_of(bram))


def test_a_stock_set_gains_the_piano_that_is_played_and_an_old_plan_is_questioned():
    playing = ("ADA stands at the piano.", "ADA\nListen.", "Ada returns to the piano.")
    assert fixture(frame_with(full_board("INT. CLASSROOM", *playing), "stands"), "piano")
    workshop = full_board("INT. CLASSROOM", "ADA waits.")
    frames(workshop)
    workshop.redraft(script_of("INT. CLASSROOM", *playing))
    workshop["floor_plan_prompt"]
    assert "uses a piano" in " ".join(workshop.checkpoints["floor_plan_prompt"].header.flagged.values())


def test_a_dog_follows_two_who_walk_abreast():
    workshop = full_board("EXT. PARK", "ADA and BRAM walk along.", "A DOG trots after Ada and Bram.")
    frame = frame_with(workshop, "trots")
    across = {each.name.casefold(): project(frame.camera, frame.aspect, head_of(each))[0] for each in frame.figures}
    assert across["dog"] == min(across.values()) < max(across.values())
    assert len({each.facing for each in frame_with(workshop, "along").figures}) == 1


@pytest.mark.parametrize(
    ("action", "pose"), [("A DOG sleeps.", "lying"), ("A DOG sits.", "sitting"), ("A DOG waits.", "standing")]
)
def test_an_animal_sits_or_lies_as_its_line_says(action, pose):
    (dog,) = frame_with(full_board("EXT. PARK", action), "DOG").figures
    assert dog.pose == pose


def test_an_upright_frame_sees_a_cars_front_and_back_seats_from_ahead():
    script = "INT. TAXI - DAY\n\nIVAN drives. MARA sits in the back seat.\n"
    workshop = Workshop(script, aspect="9:16")
    workshop.run("shot_staging")
    frame = frame_with(workshop, "drives")
    assert len(frame.figures) == 2
    assert abs(turn(frame.figures[0].facing, frame.camera.heading)) > 160
