"""The places in a set that a line, or a person's trade, puts them in, judged on the whole floor plan."""

import pytest

from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.floor import opening_of, to_the_walls
from scenelab_assets.film.sets.spots import inside, seats
from scenelab_assets.film.sets.tables import party_places, table_before
from scenelab_tests.steps.shots.boards import frame_with, full_board, shot_with
from scenelab_tests.steps.shots.seeing import faces, figure, fixture, has_behind

ADA, BRAM = "ADA, a tall woman,", "BRAM, a thin man,"
SPEECHES = ("ADA\nWell?", "BRAM\nNothing yet.")
WHEELED = (f"{BRAM} sits in a wheelchair.", f"{ADA} pushes the wheelchair.")


def seen(heading, *lines, at=None):
    """The frame of the last line, or of the words `at`, and the set before any camera has cleared it."""
    workshop = full_board(heading, *lines, *SPEECHES)
    staging = workshop["shot_staging"][shot_with(workshop, at or lines[-1][-14:]).id]
    return staging.frame, workshop["floor_plan_prompt"].plans[staging.floor_plan]


def all_of(plan, *kinds):
    return [each for each in plan.fixtures if each.kind in kinds]


def looks_at_one(person, fixtures, within):
    return any(
        covers(each, step(person.at, person.facing, far / 10)) for each in fixtures for far in range(within * 10)
    )


def to_a_corner(plan, at):
    return sum(sorted(to_the_walls(plan, at).values())[:2])


def test_a_corner_table_is_nearer_a_corner_than_the_usual_one():
    (usual, _), (frame, plan) = (
        seen("INT. RESTAURANT", f"{ADA} sits at a {its} table.") for its in ("small", "corner")
    )
    assert to_a_corner(plan, figure(frame, "Ada").at) < to_a_corner(plan, figure(usual, "Ada").at) - 0.5


def test_the_aisle_is_between_two_who_sit_across_it():
    frame, plan = seen("INT. BUS", f"{ADA} sits.", f"{BRAM} sits across the aisle.", at="Well?")
    ada, bram = (figure(frame, name).at.x - plan.width / 2 for name in ("Ada", "Bram"))
    assert ada * bram < 0


@pytest.mark.parametrize("heading", ["INT. BUS", "INT. CLASSROOM"])
def test_nobody_could_sit_behind_the_back_row(heading):
    frame, plan = seen(heading, f"{ADA} sits in the back row.")
    ada = figure(frame, "Ada")
    assert any(gap(each.at, ada.at) < 0.1 for each in seats(plan))
    assert not any(abs(turn(ada.facing, bearing(ada.at, each.at))) > 110 for each in seats(plan) if each.at != ada.at)


@pytest.mark.parametrize("heading", ["INT. BEDROOM", "INT. HOSPITAL ROOM"])
def test_a_visitor_sits_facing_the_bed_and_not_on_it(heading):
    frame, plan = seen(heading, f"{BRAM} lies in bed.", f"{ADA} sits by the bed.")
    ada, beds = figure(frame, "Ada"), all_of(plan, "bed", "hospital_bed")
    assert ada.pose == "sitting"
    assert looks_at_one(ada, beds, 1)
    assert not any(covers(each, ada.at) for each in beds)


def test_someone_on_the_rim_of_a_bath_is_not_in_it():
    frame, plan = seen("INT. BATHROOM", f"{ADA} sits on the edge of the tub.")
    ada, bath = figure(frame, "Ada"), all_of(plan, "bathtub")[0]
    assert covers(bath, ada.at, 0.15)
    assert not covers(bath, ada.at, -0.1)
    assert not faces(ada, bath)


def test_a_second_bather_climbs_in_from_the_rim():
    lines = (f"{BRAM} sits in the tub.", f"{ADA} sits on the edge of the tub.", "Ada gets into the tub.")
    frame, plan = seen("INT. BATHROOM", *lines, at="Well?")
    assert all(covers(all_of(plan, "bathtub")[0], figure(frame, name).at, -0.1) for name in ("Ada", "Bram"))


def test_someone_against_a_wall_has_their_back_to_it():
    frame, plan = seen("INT. WAREHOUSE", f"{ADA} sits against the wall.")
    ada = figure(frame, "Ada")
    assert min(to_the_walls(plan, step(ada.at, ada.facing, -0.5)).values()) < 0


def test_a_queue_faces_the_counter():
    frame, plan = seen("INT. SHOP", f"{ADA} waits in line.")
    ada = figure(frame, "Ada")
    assert looks_at_one(ada, all_of(plan, "checkout"), 3)
    assert not looks_at_one(ada, all_of(plan, "checkout"), 1)


def test_someone_at_the_entrance_is_in_the_doorway():
    frame, plan = seen("INT. OFFICE", f"{ADA} stands at the entrance.")
    assert gap(figure(frame, "Ada").at, inside(plan, opening_of(plan, "door"), 0)) < 0.6


def test_those_who_flank_a_gate_face_it():
    frame, plan = seen("EXT. SCRAPYARD", "POLICEMEN flank the gate.")
    assert any(faces(figure(frame, "Policemen"), each) for each in all_of(plan, "gate"))


def test_someone_who_watches_through_the_glass_is_up_against_it():
    frame, plan = seen("INT. OBSERVATION ROOM", f"{ADA} stands, watching through the glass.")
    ada, glass = figure(frame, "Ada"), all_of(plan, "one_way_mirror")[0]
    assert faces(ada, glass)
    assert gap(ada.at, glass.at) < 1.2


def test_a_side_wall_is_not_the_front():
    frame, plan = seen("EXT. HOUSE", f"{ADA} studies the side wall.")
    ada = figure(frame, "Ada")
    (house,) = (each for each in all_of(plan, "house", "cottage") if looks_at_one(ada, [each], 2))
    assert abs(turn(house.facing, ada.facing)) == 90


def test_talk_on_the_sidewalk_is_by_the_buildings():
    frame, plan = seen("EXT. STREET", f"{ADA} and {BRAM} argue on the sidewalk.")
    assert all(each.at.y > plan.depth * 0.62 for each in frame.figures)


def test_a_pianist_faces_the_keys_and_then_whoever_they_talk_to():
    lines = (f"{ADA} sits and plays the piano.", f"{BRAM} waits.", "Ada stops playing and turns to Bram.")
    playing, _ = seen("INT. LIVING ROOM", *lines, at="plays the")
    assert faces(figure(playing, "Ada"), fixture(playing, "piano"))
    later, _ = seen("INT. LIVING ROOM", *lines)
    ada = figure(later, "Ada")
    assert ada.pose == "sitting"
    assert faces(ada, figure(later, "Bram"))


def test_a_wheelchair_is_pushed_from_behind():
    frame, _ = seen("INT. HOSPITAL HALLWAY", *WHEELED, at="Nothing yet")
    ada, bram = figure(frame, "Ada"), figure(frame, "Bram")
    assert covers(fixture(frame, "wheelchair"), bram.at)
    assert (ada.gesture, ada.facing) == ("wheel", bram.facing)
    assert has_behind(bram, ada)
    assert ada.moves_to


def test_whoever_speaks_to_someone_in_a_wheelchair_does_not_take_its_handles():
    frame, _ = seen("INT. HOSPITAL HALLWAY", WHEELED[0], f"{ADA} waits.", at="Well?")
    assert figure(frame, "Ada").gesture != "wheel"


def test_a_wheelchair_comes_along_into_the_next_scene():
    frame, _ = seen("INT. HOSPITAL HALLWAY", *WHEELED, "EXT. PARK - DAY", "Bram frowns.", at="frowns")
    assert covers(fixture(frame, "wheelchair"), figure(frame, "Bram").at)


@pytest.mark.parametrize(("crowd", "on_stage"), [("SOLDIERS", False), ("DANCERS", True)])
def test_only_performers_share_a_stage(crowd, on_stage):
    frame, plan = seen("INT. THEATER", f"{ADA} nods to the {crowd}.")
    assert (figure(frame, crowd).at.y > plan.depth * 0.28) == on_stage


def test_a_runner_does_not_make_for_the_stands():
    frame, plan = seen("EXT. BASEBALL FIELD", f"The CROWD cheers as {ADA} runs.")
    crowd = figure(frame, "Crowd")
    assert any(covers(each, crowd.at, 1) for each in all_of(plan, "bleachers"))
    assert not faces(figure(frame, "Ada"), crowd)


def test_a_teacher_has_the_board_behind_and_the_class_in_its_rows():
    frame, plan = seen("INT. CLASSROOM", "STUDENTS sit before the TEACHER.", "TEACHER\nOpen your books.", at="before")
    teacher, students = figure(frame, "Teacher"), figure(frame, "Students")
    assert any(has_behind(teacher, each) and gap(teacher.at, each.at) < 1.5 for each in all_of(plan, "blackboard"))
    assert {at for at, _ in party_places(plan, students.at, students.facing)} == {each.at for each in seats(plan)}


def test_a_party_is_at_one_table():
    script = "S#1. 술집 / 밤\n\n사람들과 태호가 앉아 있다. 술판이 벌어졌다.\n\n태호: 한 잔 더.\n"
    frame = frame_with(full_board(script), "술판")
    first, second = (table_before(frame.plan, each.at, each.facing) for each in frame.figures)
    assert first
    assert first == second


def test_a_table_is_brought_for_a_meal_and_a_sleeper_leaves_the_bed_for_it():
    lines = (f"{BRAM} lies in bed.", f"{ADA} waits.", "Ada and Bram sit around the table.")
    frame, _ = seen("INT. APARTMENT", "A bedsit.", *lines)
    assert [faces(each, fixture(frame, "round_table")) for each in frame.figures] == [True, True]


def test_the_entrance_goes_to_whoever_is_described_as_at_it():
    script = "S#1. 사무실 / 낮\n\n미정, 입구에 서 있는 태호를 본다.\n\n태호: 왔어.\n\n미정: 응.\n"
    frame = frame_with(full_board(script), "왔어")
    door = inside(frame.plan, opening_of(frame.plan, "door"), 0)
    assert gap(figure(frame, "태호").at, door) < 1.2 < gap(figure(frame, "미정").at, door)


def test_a_sleeper_by_the_road_has_a_bench():
    frame, _ = seen("EXT. COUNTRY ROAD", f"{ADA} lies asleep.")
    assert any(covers(each, figure(frame, "Ada").at) for each in all_of(frame.plan, "bench"))
