"""A vehicle is drawn doing what its line says."""

import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.drawing.vehicles.coachwork import body_of
from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.frame import Thing
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.sets.traffic import carries
from scenelab_tests.steps.shots.boards import frame_after_a_meeting, frame_after_a_wait, full_board, shot_with
from scenelab_tests.steps.shots.scripts import ROADSIDE
from scenelab_tests.steps.shots.seeing import of_kind


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        (ROADSIDE, "Ivan hops into the battered jeep."),
        (ROADSIDE, "Ivan steps from a black limo."),
        ("INT. VAN - DAY", "Ivan leaps out of the van."),
    ],
)
def test_a_door_stands_open_for_whoever_gets_in_or_out_of_any_car(heading, line):
    assert "door" in frame_after_a_meeting(heading, line).things[0].state


def test_cars_drive_about_in_a_car_park():
    frame = frame_after_a_meeting("INT. PARKING GARAGE - DAY", "Ivan climbs out of the van.")
    assert frame.plan.kind == "car_park"
    assert "door" in frame.things[0].state


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("Ivan opens the passenger door of the car.", "door"),
        ("Ivan slams the trunk of the car, but it won't close.", "boot"),
    ],
)
def test_what_is_opened_on_a_car_stands_open(line, state):
    assert state in frame_after_a_meeting(ROADSIDE, line).things[0].state


@pytest.mark.parametrize(
    ("name", "shape", "body"),
    [("squad car", "car", "police"), ("택시", "car", "taxi"), ("견인차", "truck", "tow"), ("caravan", "car", "")],
)
def test_a_vehicles_name_gives_it_a_body(name, shape, body):
    assert body_of(Thing(name=name, shape=shape)) == body


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("A police car turns left.", "left"),
        ("A van reverses.", "reversing"),
        ("A taxi swerves.", "weaving"),
        ("The truck drives away and disappears.", "receding"),
        ("A crumpled sedan.", "wrecked"),
        ("A car is winched from the mud.", "hoisted"),
        ("Nora opens the trunk of the car.", "boot"),
        ("Nora gets out of the car.", "door"),
    ],
)
def test_a_vehicle_is_drawn_doing_what_its_line_says(line, state):
    frame = frame_after_a_wait(ROADSIDE, line)
    vehicle = frame.things[0]
    assert state in vehicle.state
    assert in_frame(frame.camera, frame.aspect, (vehicle.at.x, vehicle.at.y, vehicle.height + 0.7))
    assert sketch(frame) != sketch(frame.but(things=(vehicle.but(state=()),)))


def test_a_car_that_recedes_is_seen_from_behind():
    frame = frame_after_a_wait(ROADSIDE, "The car drives away and disappears.")
    assert abs(turn(frame.camera.heading, frame.things[0].facing)) < 45


def test_a_plane_in_the_sky_is_off_the_ground():
    frame = frame_after_a_wait("EXT. FIELD - DAY", "A plane flies overhead.")
    (plane,) = frame.things
    assert plane.height > 5
    assert in_frame(frame.camera, frame.aspect, (plane.at.x, plane.at.y, plane.height))


def test_whoever_drives_off_has_a_car_that_goes():
    frame = frame_after_a_wait(ROADSIDE, "Nora drives off.")
    assert frame.things[0].moves_to
    assert all(carries(frame.things[0], each) for each in frame.figures)


def test_traffic_fills_the_road():
    assert len(frame_after_a_wait(ROADSIDE, "Nora runs through the traffic.").things) > 1


def test_a_body_in_a_boot_is_not_on_the_road_as_well():
    frame = frame_after_a_wait(ROADSIDE, "Nora stares at the corpse in the trunk of the car.")
    assert "laden" in frame.things[0].state
    assert not of_kind(frame, "shrouded_body")


def test_whoever_leans_in_at_a_window_has_a_car_to_lean_on():
    frame = frame_after_a_wait(ROADSIDE, "Nora leans in the passenger window.")
    assert gap(frame.things[0].at, frame.figures[0].at) < 2
    assert not carries(frame.things[0], frame.figures[0])


def test_someone_who_drives_along_a_road_is_in_a_car():
    frame = frame_after_a_wait(ROADSIDE, "Nora drives down the hill, humming.")
    assert frame.plan.kind == "car" or carries(frame.things[0], frame.figures[0])


def test_a_car_that_is_followed_is_ahead_and_goes_the_same_way():
    ours, theirs = frame_after_a_wait("INT. CAR - DAY", "Nora drives on, keeping two cars back.").things
    assert ours.facing == theirs.facing
    assert abs(turn(ours.facing, bearing(ours.at, theirs.at))) < 30


def test_a_car_that_someone_walks_to_stays_parked():
    workshop = full_board("EXT. STREET - DAY\n\nNORA walks to the car.\n\nThe car drives off.")
    moving = (workshop["shot_director"][shot_with(workshop, words).id].moving for words in ("walks to", "drives off"))
    assert list(map(len, moving)) == [0, 1]


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("Nora climbs out of her car.", "door"),
        ("A car screeches to a halt.", "braking"),
        ("The van plunges into the lake.", "plunging"),
        ("A flatbed truck goes by.", "pickup"),
    ],
)
def test_a_vehicle_shows_what_is_said_of_it(line, state):
    assert state in frame_after_a_meeting(ROADSIDE, line).things[0].state
