import math

import pytest

from scenelab_assets.drawing.figures.costumes import builds_in
from scenelab_assets.drawing.figures.handling import scenery_for, shape_in_hand
from scenelab_assets.engine.decisions import Edit
from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.people.bodies import head_of, water_round
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.spots import hung
from scenelab_tests.steps.shots.scripts import after_a_wait, figure, frame_with, shot_with
from scenelab_tests.workshop import Workshop


def boarded(*lines, heading="INT. BARN - DAY"):
    return after_a_wait(heading, *lines)


def shown(line, **where):
    return frame_with(boarded(line, **where), line)


def the(kind, frame):
    plan = frame.plan
    found = [each for each in plan.fixtures if each.kind == kind]
    found += [hung(plan, each) for each in plan.openings if each.kind == kind]
    return min(found, key=lambda each: gap(each.at, frame.figures[0].at))


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Nora opens the door.", "door"),
        ("Nora wipes the coffin.", "coffin"),
        ("Nora pushes the pram.", "pram"),
        ("Nora unbuttons the corpse.", "shrouded_body"),
    ],
)
def test_a_hand_is_on_the_thing_and_both_are_in_frame(line, kind):
    frame = shown(line)
    nora, thing = figure(frame, "Nora"), the(kind, frame)
    assert math.dist(nora.touches[:2], (thing.at.x, thing.at.y)) <= thing.width / 2
    assert min(math.dist(arm[3], nora.touches) for arm in skeleton(nora, frame.plan).arms) < 0.25
    assert all(in_frame(frame.camera, frame.aspect, point) for point in (nora.touches, head_of(nora)))
    assert (nora.pose == "kneeling") == (kind == "shrouded_body")


def test_a_real_gate_is_climbed_without_a_ladder():
    frame = shown("Nora climbs the gate.", heading="EXT. FIELD - DAY")
    assert gap(frame.figures[0].at, the("gate", frame).at) < 1.2
    assert scenery_for(frame.figures[0], frame.plan) == ((), ())


def test_a_mark_that_was_given_is_kept():
    workshop = boarded("Nora opens the door.")
    shot = shot_with(workshop, "the door").id
    mark = {"character": "C01", "at": {"x": 3, "y": 3}, "facing": 270, "pose": "standing"}
    workshop.decide("shot_staging", shot, Edit(values={"marks": [mark]}))
    nora = frame_with(workshop, "the door").figures[0]
    assert (nora.facing, nora.touches) == (270, None)


def test_two_who_stand_over_a_coffin_look_down_at_it():
    frame = frame_with(boarded("OWEN\nSorry.", "Nora and Owen stare at the coffin."), "coffin")
    assert len(frame.figures) == 2
    for each in frame.figures:
        assert abs(turn(each.facing, bearing(each.at, the("coffin", frame).at))) < 45
        assert skeleton(each).head.ahead[2] < -0.03


def test_a_wheelchair_stays_under_its_sitter_until_they_rise():
    workshop = boarded("Nora sits in a wheelchair.", "Nora drinks.", "NORA\nBetter.", "Nora walks out.")

    def wheeled(words):
        frame = frame_with(workshop, words)
        return any(each.kind == "wheelchair" and covers(each, frame.figures[0].at) for each in frame.plan.fixtures)

    assert [wheeled(words) for words in ("wheelchair", "Better", "walks out")] == [True, True, False]


def test_whoever_pushes_a_wheelchair_is_behind_it():
    workshop = boarded("Nora sits in a wheelchair.", "OWEN\nReady?", "Owen pushes the wheelchair. Nora smiles.")
    frame = frame_with(workshop, "pushes")
    chair = the("wheelchair", frame)
    assert abs(turn(chair.facing, bearing(chair.at, figure(frame, "Owen").at))) > 170


def test_someone_who_sits_in_the_bath_is_in_its_water():
    frame = shown("Nora sits in the bathtub.", heading="INT. BATHROOM - DAY")
    assert water_round(frame.figures[0], frame.plan)


def test_a_patient_is_propped_up_to_eat():
    workshop = boarded("Nora lies in bed.", "NORA\nHungry.", "Nora eats.", heading="INT. BEDROOM - DAY")
    flat, propped = (frame_with(workshop, words) for words in ("lies in", "eats"))
    assert head_of(propped.figures[0], propped.plan)[2] > head_of(flat.figures[0], flat.plan)[2] + 0.3


def test_a_kick_meets_the_ball():
    frame = shown("Nora kicks the ball.", heading="EXT. FIELD - DAY")
    (ball,) = frame.things
    assert min(math.dist(leg[3], (ball.at.x, ball.at.y, ball.height)) for leg in skeleton(frame.figures[0]).legs) < 0.4


@pytest.mark.parametrize(("line", "shape"), [("Nora slips her ring off.", "ring"), ("Nora hands it over.", "trinket")])
def test_what_is_in_the_hand(line, shape):
    nora = shown(line).figures[0]
    bones = skeleton(nora)
    assert shape_in_hand(nora, bones, bones.holder) == shape


def test_a_piggyback_is_on_the_back():
    frame = frame_with(boarded("OWEN\nHop on.", "Owen piggybacks Nora."), "piggybacks")
    owen, nora = figure(frame, "Owen"), figure(frame, "Nora")
    assert abs(turn(owen.facing, bearing(owen.at, nora.at))) > 170


def test_a_giant_stands_over_everyone():
    frame = frame_with(Workshop("EXT. FIELD - DAY\n\nNORA faces a GIANT.\n\nGIANT\nHello.\n"), "faces")
    assert head_of(figure(frame, "Giant"))[2] > head_of(figure(frame, "Nora"))[2] + 0.6


@pytest.mark.parametrize(("name", "count"), [("TWINS", 2), ("THREE NURSES", 3), ("경찰 두 명", 2), ("CROWD", 9)])
def test_a_crowd_is_as_many_as_its_name_says(name, count):
    assert len(builds_in(name)) == count


@pytest.mark.parametrize(
    ("place", "name", "pose"),
    [("DINER", "WAITRESS", "standing"), ("CLASSROOM", "TEACHER", "standing"), ("DINER", "TEACHER", "sitting")],
)
def test_those_at_work_take_no_seat(place, name, pose):
    workshop = Workshop(f"INT. {place} - DAY\n\n{name}\nReady?\n\nNORA\nNearly.\n", density="full")
    assert figure(frame_with(workshop, "Ready"), name).pose == pose
