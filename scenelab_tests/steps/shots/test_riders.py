import pytest

from scenelab_assets.drawing.sketch import panel
from scenelab_assets.film.geometry import gap, turn
from scenelab_assets.film.people.skeleton import wheel_before
from scenelab_assets.film.sets.traffic import carries
from scenelab_tests.steps.shots.scripts import figure, frame_with, frames
from scenelab_tests.workshop import Workshop


def boarded(*paragraphs):
    text = "\n\n".join(paragraphs) + "\n"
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
    workshop = boarded(heading, action, "ADA\nLeft here.", "BRAM\nI know.")
    assert (seat(workshop, "ADA"), seat(workshop, "BRAM")) == seats


def test_korean_gives_a_seat_to_whom_it_describes():
    workshop = boarded(
        "S#1. 차 안. 낮", "조수석에 앉은 수아, 운전하는 민호를 본다.", "수아 : 멀었어?", "민호 : 다 왔어."
    )
    assert (seat(workshop, "수아"), seat(workshop, "민호")) == ("front", "wheel")


def test_someone_at_the_window_stands_outside_the_car():
    workshop = boarded(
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
    workshop = boarded(
        "EXT. FARM - DAY", "A car pulls up beside BRAM.", "ADA\nNeed a lift?", "BRAM\nNo.", "Ada gets out of the car."
    )
    inside, out = frame_with(workshop, "lift"), frame_with(workshop, "gets out")
    ada = figure(inside, "ADA")
    assert carries(inside.things[0], ada)
    nameless = [each.model_copy(update={"name": ""}) for each in inside.figures]
    ridden, empty = (
        panel(inside.model_copy(update={"figures": tuple(each for each in nameless if all_ or each.at != ada.at)}))
        for all_ in (True, False)
    )
    assert ridden.tobytes() != empty.tobytes()
    assert gap(figure(out, "ADA").moves_to, out.things[0].at) > gap(figure(out, "ADA").at, out.things[0].at)


def test_whoever_gets_in_walks_to_the_door():
    frame = frame_with(boarded("EXT. FARM - DAY", "ADA waves.", "ADA\nBye.", "Ada climbs into her car."), "climbs")
    ada, car = figure(frame, "ADA"), frame.things[0]
    assert gap(ada.moves_to, car.at) < 1.3 < gap(ada.at, car.at)


def test_a_crash_brings_two_vehicles_together():
    frame = frame_with(boarded("EXT. JUNCTION - DAY", "A truck crashes into a taxi."), "crashes")
    one, other = frame.things
    assert abs(turn(one.facing, other.facing)) > 90
    assert [each.kind for each in frame.plan.fixtures].count("impact") == 1


def test_a_car_that_reverses_goes_tail_first():
    (car,) = frame_with(boarded("S#1. 공터. 낮", "승용차가 천천히 후진하여 빠져나간다."), "후진").things
    assert (car.moves_to.x > car.at.x) == (car.facing == 180)


def test_rain_is_seen_on_a_window_from_indoors():
    frame = frame_with(boarded("INT. CAR - DAY", "ADA drives through the rain."), "rain")
    assert frame.weather == "rain"
    assert panel(frame).tobytes() != panel(frame.model_copy(update={"weather": "clear"})).tobytes()


def test_a_driver_who_is_named_late_is_at_the_wheel_from_the_start():
    workshop = boarded("INT. CAR - DAY", "ADA\nFaster!", "The road narrows.", "BRAM, a man in a hat, brakes.")
    first = next(iter(frames(workshop).values()))
    assert wheel_before(figure(first, "BRAM"), first.plan)


def test_a_rider_is_drawn_looking_back_at_someone_who_is_not_in_the_car():
    ride = ("INT. 차 안 - 낮", "미정, 운전한다.", "미정\n늦었네.", "미정\n또 늦었어.", "미정, 한숨을 쉰다.")
    street = ("EXT. 길 - 낮", "태호\n안녕.", "미정\n안녕.")
    frame = frame_with(boarded(*ride, "미정, 나가려다 말고 태호를 본다.", *street), "나가려다")
    assert [(each.name, each.gesture) for each in frame.figures] == [("미정", "look_back")]
