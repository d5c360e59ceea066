import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.drawing.vehicles.coachwork import body_of
from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.frame import Thing
from scenelab_assets.film.geometry import gap, turn
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.sets.fixtures import entrance_of, fixture_kinds
from scenelab_assets.film.sets.happenings import happenings_in
from scenelab_assets.film.sets.traffic import carries
from scenelab_tests.steps.shots.scripts import after_a_wait, figure, frame_with, of_kind

ROAD, ROOM = "EXT. ROAD - DAY", "INT. LIVING ROOM - DAY"


def shown(heading, line):
    return frame_with(after_a_wait(heading, line), line)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("트럭이 우회전한다.", {"right"}),
        ("태호가 열심히 열쇠를 찾는다.", set()),
        ("The door opens.", {"reveals", "opens"}),
        ("She waits at a traffic light.", set()),
    ],
)
def test_a_sentence_says_what_is_happening(text, said):
    assert happenings_in(text).keys() == said


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("She runs from the burning house.", ("burning_house",)),
        ("The flame of a candle.", ()),
        ("태호가 창을 닦는다.", ("window",)),
        ("피아노 학원 간판.", ()),
    ],
)
def test_a_word_that_only_describes_another_thing_brings_nothing(text, found):
    assert features_in(text) == found


@pytest.mark.parametrize(
    ("name", "shape", "body"),
    [("squad car", "car", "police"), ("택시", "car", "taxi"), ("견인차", "truck", "tow"), ("caravan", "car", "")],
)
def test_a_vehicles_name_gives_it_a_body(name, shape, body):
    assert body_of(Thing(name=name, shape=shape)) == body


def test_every_kind_that_opens_has_a_kind_to_become():
    assert {each.opened for each in fixture_kinds().values()} - {"", *fixture_kinds()} == set()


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
    frame = shown(ROAD, line)
    vehicle = frame.things[0]
    assert state in vehicle.state
    assert in_frame(frame.camera, frame.aspect, (vehicle.at.x, vehicle.at.y, vehicle.height + 0.7))
    assert sketch(frame) != sketch(frame.model_copy(update={"things": (vehicle.model_copy(update={"state": ()}),)}))


def test_a_car_that_recedes_is_seen_from_behind():
    frame = shown(ROAD, "The car drives away and disappears.")
    assert abs(turn(frame.camera.heading, frame.things[0].facing)) < 45


def test_a_plane_in_the_sky_is_off_the_ground():
    frame = shown("EXT. FIELD - DAY", "A plane flies overhead.")
    (plane,) = frame.things
    assert plane.height > 5
    assert in_frame(frame.camera, frame.aspect, (plane.at.x, plane.at.y, plane.height))


def test_whoever_drives_off_has_a_car_that_goes():
    frame = shown(ROAD, "Nora drives off.")
    assert frame.things[0].moves_to
    assert all(carries(frame.things[0], each) for each in frame.figures)


def test_traffic_fills_the_road():
    assert len(shown(ROAD, "Nora runs through the traffic.").things) > 1


def test_a_body_in_a_boot_is_not_on_the_road_as_well():
    frame = shown(ROAD, "Nora stares at the corpse in the trunk of the car.")
    assert "laden" in frame.things[0].state
    assert not of_kind(frame, "shrouded_body")


def test_whoever_leans_in_at_a_window_has_a_car_to_lean_on():
    frame = shown(ROAD, "Nora leans in the passenger window.")
    assert gap(frame.things[0].at, frame.figures[0].at) < 2
    assert not carries(frame.things[0], frame.figures[0])


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Nora opens the door.", "door_ajar"),
        ("Nora opens the coffin.", "open_coffin"),
        ("Nora opens the fridge.", "open_fridge"),
        ("Nora peers into the vent.", "open_vent"),
        ("The door comes off its hinges.", "broken_door"),
    ],
)
def test_what_a_line_opens_is_drawn_open(line, kind):
    assert of_kind(shown(ROOM, line), kind)


@pytest.mark.parametrize("line", ["Nora turns as the door opens, revealing OWEN.", "OWEN stands in the doorway."])
def test_whoever_a_door_reveals_stands_in_it(line):
    frame = frame_with(after_a_wait(ROOM, line, "OWEN\nSorry."), line)
    assert gap(figure(frame, "Owen").at, of_kind(frame, "open_door")[0].at) < 0.4


def test_a_house_is_entered_by_its_own_door():
    frame = shown("EXT. HOUSE - DAY", "Nora knocks on the door.")
    assert not of_kind(frame, "doorway")
    assert min(gap(door.at, frame.figures[0].at) for door in filter(None, map(entrance_of, frame.plan.fixtures))) < 1


def test_a_coffin_stays_open_through_a_speech_and_then_lapses():
    later = [f"Nora counts to {number}." for number in range(8)]
    workshop = after_a_wait(ROOM, "Nora opens the coffin.", "NORA\nForgive me.", *later, "Nora waves.")
    assert of_kind(frame_with(workshop, "Forgive"), "open_coffin")
    assert not [each for each in frame_with(workshop, "waves").plan.fixtures if "coffin" in each.kind]


def test_a_line_that_points_back_takes_someone_to_what_was_named():
    frame = frame_with(after_a_wait(ROOM, "A strongbox.", "Nora stands in front of it."), "in front of it")
    assert gap(frame.figures[0].at, of_kind(frame, "safe")[0].at) < 1.6


def test_a_pianist_sits_at_the_piano():
    frame = shown(ROOM, "Nora plays the piano.")
    assert frame.figures[0].pose == "sitting"
    assert gap(frame.figures[0].at, of_kind(frame, "piano")[0].at) < 1.2
