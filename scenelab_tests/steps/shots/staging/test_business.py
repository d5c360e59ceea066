"""People at the doors, furniture and other large things that they use."""

import math

import pytest

from scenelab_assets.drawing.figures.handling import scenery_for
from scenelab_assets.engine.decisions import Edit
from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.people.bodies import head_of, water_round
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.spots import hung
from scenelab_tests.steps.shots.boards import after_a_wait, frame_after_a_wait, frame_with, shot_with
from scenelab_tests.steps.shots.scripts import BARN, LIVING_ROOM
from scenelab_tests.steps.shots.seeing import figure, of_kind


def nearest(kind, frame):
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
    frame = frame_after_a_wait(BARN, line)
    nora, thing = figure(frame, "Nora"), nearest(kind, frame)
    assert math.dist(nora.touches[:2], (thing.at.x, thing.at.y)) <= thing.width / 2
    assert min(math.dist(arm[3], nora.touches) for arm in skeleton(nora, frame.plan).arms) < 0.25
    assert all(in_frame(frame.camera, frame.aspect, point) for point in (nora.touches, head_of(nora)))
    assert (nora.pose == "kneeling") == (kind == "shrouded_body")


def test_a_real_gate_is_climbed_without_a_ladder():
    frame = frame_after_a_wait("EXT. FIELD - DAY", "Nora climbs the gate.")
    assert gap(frame.figures[0].at, nearest("gate", frame).at) < 1.2
    assert scenery_for(frame.figures[0], frame.plan) == ((), ())


def test_a_mark_that_was_given_is_kept():
    workshop = after_a_wait(BARN, "Nora opens the door.")
    shot = shot_with(workshop, "the door").id
    mark = {"character": "C01", "at": {"x": 3, "y": 3}, "facing": 270, "pose": "standing"}
    workshop.decide("shot_staging", shot, Edit(values={"marks": [mark]}))
    nora = frame_with(workshop, "the door").figures[0]
    assert (nora.facing, nora.touches) == (270, None)


def test_two_who_stand_over_a_coffin_look_down_at_it():
    frame = frame_with(after_a_wait(BARN, "OWEN\nSorry.", "Nora and Owen stare at the coffin."), "coffin")
    assert len(frame.figures) == 2
    for each in frame.figures:
        assert abs(turn(each.facing, bearing(each.at, nearest("coffin", frame).at))) < 45
        assert skeleton(each).head.ahead[2] < -0.03


def test_a_wheelchair_stays_under_its_sitter_until_they_rise():
    workshop = after_a_wait(BARN, "Nora sits in a wheelchair.", "Nora drinks.", "NORA\nBetter.", "Nora walks out.")

    def wheeled(words):
        frame = frame_with(workshop, words)
        return any(each.kind == "wheelchair" and covers(each, frame.figures[0].at) for each in frame.plan.fixtures)

    assert [wheeled(words) for words in ("wheelchair", "Better", "walks out")] == [True, True, False]


def test_whoever_pushes_a_wheelchair_is_behind_it():
    workshop = after_a_wait(
        BARN, "Nora sits in a wheelchair.", "OWEN\nReady?", "Owen pushes the wheelchair. Nora smiles."
    )
    frame = frame_with(workshop, "pushes")
    chair = nearest("wheelchair", frame)
    assert abs(turn(chair.facing, bearing(chair.at, figure(frame, "Owen").at))) > 170


def test_someone_who_sits_in_the_bath_is_in_its_water():
    frame = frame_after_a_wait("INT. BATHROOM - DAY", "Nora sits in the bathtub.")
    assert water_round(frame.figures[0], frame.plan)


def test_a_patient_is_propped_up_to_eat():
    workshop = after_a_wait("INT. BEDROOM - DAY", "Nora lies in bed.", "NORA\nHungry.", "Nora eats.")
    flat, propped = (frame_with(workshop, words) for words in ("lies in", "eats"))
    assert head_of(propped.figures[0], propped.plan)[2] > head_of(flat.figures[0], flat.plan)[2] + 0.3


def test_a_kick_meets_the_ball():
    frame = frame_after_a_wait("EXT. FIELD - DAY", "Nora kicks the ball.")
    (ball,) = frame.things
    assert min(math.dist(leg[3], (ball.at.x, ball.at.y, ball.height)) for leg in skeleton(frame.figures[0]).legs) < 0.4


def test_a_pianist_sits_at_the_piano():
    frame = frame_after_a_wait(LIVING_ROOM, "Nora plays the piano.")
    assert frame.figures[0].pose == "sitting"
    assert gap(frame.figures[0].at, of_kind(frame, "piano")[0].at) < 1.2
