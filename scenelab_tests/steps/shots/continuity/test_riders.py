"""Who is in a car and in which seat, and who is outside it."""

import pytest

from scenelab_assets.drawing.sketch import panel, sketch
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.people.skeleton import wheel_before
from scenelab_assets.film.sets.traffic import carries
from scenelab_tests.steps.shots.boards import frame_after_a_meeting, frame_with, frames, full_board
from scenelab_tests.steps.shots.scripts import ROADSIDE, script_of
from scenelab_tests.steps.shots.seeing import figure, of_kind
from scenelab_tests.workshop import Workshop


def verified(*paragraphs):
    text = script_of(*paragraphs)
    workshop = Workshop(text, ".fountain" if text.isascii() else ".txt", density="full")
    workshop.run("scene_verify")
    return workshop


def seat(workshop, name):
    frame, sitter = next(
        (frame, each) for frame in frames(workshop).values() for each in frame.figures if each.name == name
    )
    return "wheel" if wheel_before(sitter, frame.plan) else "back" if sitter.at.y > frame.plan.depth / 2 else "front"


@pytest.mark.parametrize(
    ("heading", "action", "seats"),
    [
        ("INT. CAR - DAY", "ADA sits in the passenger seat. BRAM yawns.", ("front", "wheel")),
        ("INT. CAR - DAY", "ADA is in the back seat. BRAM yawns.", ("back", "wheel")),
        ("INT. CAR - DAY", "ADA throws her bag in the back seat. BRAM yawns.", ("wheel", "front")),
        ("INT. BRAM'S CAR - DAY", "ADA and BRAM look ahead.", ("front", "wheel")),
        ("INT. BRAM'S CAR - DAY", "BRAM yawns. ADA drives.", ("wheel", "front")),
        ("INT. TAXI - DAY", "ADA and BRAM look ahead.", ("back", "back")),
    ],
)
def test_each_rider_has_the_seat_that_the_script_implies(heading, action, seats):
    workshop = verified(heading, action, "ADA\nLeft here.", "BRAM\nI know.")
    assert (seat(workshop, "ADA"), seat(workshop, "BRAM")) == seats


def test_korean_gives_a_seat_to_whom_it_describes():
    workshop = verified(
        "S#1. 차 안. 낮", "조수석에 앉은 수아, 운전하는 민호를 본다.", "수아 : 멀었어?", "민호 : 다 왔어."
    )
    assert (seat(workshop, "수아"), seat(workshop, "민호")) == ("front", "wheel")


def test_someone_at_the_window_stands_outside_the_car():
    workshop = verified(
        "INT. CAR - NIGHT",
        "ADA drives.",
        "ADA\nOh no.",
        "She rolls down the window.",
        "OFFICER\nLicence.",
        "ADA\nHere.",
    )
    frame = frame_with(workshop, "Licence")
    (car,) = frame.things
    officer = figure(frame, "OFFICER")
    assert not frame.plan.interior
    assert officer.pose == "standing"
    assert 1 < gap(officer.at, car.at) < 2
    assert not workshop["scene_verify"].findings


def test_whoever_gets_out_spoke_from_the_car_and_is_seen_through_its_window():
    workshop = verified(
        "EXT. FARM - DAY", "A car pulls up beside BRAM.", "ADA\nNeed a lift?", "BRAM\nNo.", "Ada gets out of the car."
    )
    inside, out = frame_with(workshop, "lift"), frame_with(workshop, "gets out")
    ada = figure(inside, "ADA")
    assert carries(inside.things[0], ada)
    nameless = [each.but(name="") for each in inside.figures]
    ridden, empty = (
        panel(inside.but(figures=tuple(each for each in nameless if all_ or each.at != ada.at)))
        for all_ in (True, False)
    )
    assert ridden.tobytes() != empty.tobytes()
    assert gap(figure(out, "ADA").moves_to, out.things[0].at) > gap(figure(out, "ADA").at, out.things[0].at)


def test_whoever_gets_in_walks_to_the_door():
    frame = frame_with(verified("EXT. FARM - DAY", "ADA waves.", "ADA\nBye.", "Ada climbs into her car."), "climbs")
    ada, car = figure(frame, "ADA"), frame.things[0]
    assert gap(ada.moves_to, car.at) < 1.3 < gap(ada.at, car.at)


def test_a_crash_brings_two_vehicles_together():
    frame = frame_with(verified("EXT. JUNCTION - DAY", "A truck crashes into a taxi."), "crashes")
    one, other = frame.things
    assert abs(turn(one.facing, other.facing)) > 90
    assert [each.kind for each in frame.plan.fixtures].count("impact") == 1


def test_a_car_that_reverses_goes_tail_first():
    (car,) = frame_with(verified("S#1. 공터. 낮", "승용차가 천천히 후진하여 빠져나간다."), "후진").things
    assert (car.moves_to.x > car.at.x) == (car.facing == 180)


def test_rain_is_seen_on_a_window_from_indoors():
    frame = frame_with(verified("INT. CAR - DAY", "ADA drives through the rain."), "rain")
    assert frame.weather == "rain"
    assert panel(frame).tobytes() != panel(frame.but(weather="clear")).tobytes()


def test_a_driver_who_is_named_late_is_at_the_wheel_from_the_start():
    workshop = verified("INT. CAR - DAY", "ADA\nFaster!", "The road narrows.", "BRAM, a man in a hat, brakes.")
    first = next(iter(frames(workshop).values()))
    assert wheel_before(figure(first, "BRAM"), first.plan)


def test_a_rider_is_drawn_looking_back_at_someone_who_is_not_in_the_car():
    ride = ("INT. 차 안 - 낮", "미정, 운전한다.", "미정\n늦었네.", "미정\n또 늦었어.", "미정, 한숨을 쉰다.")
    street = ("EXT. 길 - 낮", "태호\n안녕.", "미정\n안녕.")
    frame = frame_with(verified(*ride, "미정, 나가려다 말고 태호를 본다.", *street), "나가려다")
    assert [(each.name, each.gesture) for each in frame.figures] == [("미정", "look_back")]


def test_a_passenger_looks_out_of_their_own_window():
    script = "INT. CAR - DAY\n\nOWEN drives. NORA sits beside him.\n\nOWEN\nCold?\n\nNORA\nNo.\n\n"
    workshop = full_board(script + "Nora stares out the window.")
    nora, owen = figure(frame_with(workshop, "stares"), "NORA"), figure(frame_with(workshop, "drives"), "OWEN")
    assert abs(turn(bearing(nora.at, nora.looks_at), bearing(nora.at, owen.at))) > 120


def test_whoever_works_the_wipers_is_at_the_wheel():
    frame = frame_after_a_meeting(ROADSIDE, "Ivan turns on the wipers.")
    assert carries(frame.things[0], figure(frame, "IVAN"))


def test_riders_who_talk_are_seen_from_inside_the_car():
    lines = ("Ivan sits in the car.", "Nora sits in the passenger seat.", "NORA\nGo on, then.")
    assert frame_after_a_meeting(ROADSIDE, *lines).plan.kind == "car"


def test_a_bus_is_driven_from_its_wheel():
    frame = frame_after_a_meeting("INT. BUS - DAY", "Ivan starts the engine.")
    assert sketch(frame)
    assert gap(of_kind(frame, "steering_wheel")[0].at, figure(frame, "IVAN").at) < 0.7


def test_a_driver_who_reverses_looks_back():
    assert figure(frame_after_a_meeting("INT. VAN - DAY", "Ivan reverses."), "IVAN").gesture == "glance_back"
