import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.sets.traffic import carries
from scenelab_tests.steps.shots.scripts import figure, of_kind
from scenelab_tests.steps.shots.test_relating import ROAD, last_frame

HALL, CAR = "INT. CORRIDOR - DAY", "INT. VAN - DAY"


@pytest.mark.parametrize(
    ("lines", "gesture"),
    [
        (["Ivan starts his old moped."], "ride_motorbike"),
        (["Ivan is on a rusty bike.", "IVAN\nKeep up."], "ride_bicycle"),
        (["Ivan is on a scooter.", "Ivan climbs off the scooter.", "IVAN\nHere we are."], ""),
        (["Ivan is on a scooter.", "Ivan walks to the fence.", "IVAN\nHere we are."], ""),
        (["Ivan leans on the bike.", "IVAN\nNice."], ""),
    ],
)
def test_a_rider_stays_in_the_saddle_until_a_line_takes_them_off(lines, gesture):
    frame = last_frame(ROAD, *lines)
    ivan = figure(frame, "IVAN")
    assert (ivan.gesture if ivan.gesture.startswith("ride") else "") == gesture
    assert not gesture or any(each.at == ivan.at for each in frame.things)


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        (ROAD, "Ivan hops into the battered jeep."),
        (ROAD, "Ivan steps from a black limo."),
        (CAR, "Ivan leaps out of the van."),
    ],
)
def test_a_door_stands_open_for_whoever_gets_in_or_out_of_any_car(heading, line):
    assert "door" in last_frame(heading, line).things[0].state


def test_whoever_works_the_wipers_is_at_the_wheel():
    frame = last_frame(ROAD, "Ivan turns on the wipers.")
    assert carries(frame.things[0], figure(frame, "IVAN"))


def test_riders_who_talk_are_seen_from_inside_the_car():
    lines = ("Ivan sits in the car.", "Nora sits in the passenger seat.", "NORA\nGo on, then.")
    assert last_frame(ROAD, *lines).plan.kind == "car"


def test_a_bus_is_driven_from_its_wheel():
    frame = last_frame("INT. BUS - DAY", "Ivan starts the engine.")
    assert sketch(frame)
    assert gap(of_kind(frame, "steering_wheel")[0].at, figure(frame, "IVAN").at) < 0.7


def test_a_driver_who_reverses_looks_back():
    assert figure(last_frame(CAR, "Ivan reverses."), "IVAN").gesture == "glance_back"


@pytest.mark.parametrize(
    ("heading", "line", "kind"),
    [
        (HALL, "The elevator doors slide open to reveal Ivan.", "open_lift_doors"),
        (HALL, "Ivan opens the fridge door.", "open_fridge"),
        (HALL, "Ivan stands at a claw machine.", "arcade_machine"),
        ("INT. RESTROOM - DAY", "Ivan stands at the urinal.", "urinals"),
        (ROAD, "Ivan stands by the police tape.", "police_tape"),
        (ROAD, "Ivan opens the dumpster.", "open_skip"),
    ],
)
def test_a_line_brings_an_everyday_thing(heading, line, kind):
    assert of_kind(last_frame(heading, line), kind)


def test_cars_drive_about_in_a_car_park():
    frame = last_frame("INT. PARKING GARAGE - DAY", "Ivan climbs out of the van.")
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
    assert state in last_frame(ROAD, line).things[0].state


def test_whoever_rode_in_the_last_scene_speeds_along_on_the_same():
    lines = ("Ivan starts his moped.", "EXT. BRIDGE - DAY", "Ivan speeds past the toll.")
    assert figure(last_frame(ROAD, *lines), "IVAN").gesture == "ride_motorbike"


def test_a_motorbike_that_goes_by_has_its_rider():
    frame = last_frame(ROAD, "Ivan starts his motorbike.", "NORA\nWait.", "The motorbike speeds off past Nora.")
    assert figure(frame, "IVAN").gesture == "ride_motorbike"
