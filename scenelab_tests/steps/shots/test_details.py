import pytest

from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.geometry import turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_tests.steps.shots.scripts import after_a_talk, frame_with, shot_with, shown
from scenelab_tests.workshop import Workshop


@pytest.mark.parametrize(
    ("line", "limbs"),
    [("CLOSE ON Nora's hand as she waves.", "arms"), ("Nora's bare foot sinks into the straw.", "legs")],
)
def test_a_detail_is_of_the_hand_or_the_foot_and_not_the_face(line, limbs):
    workshop = after_a_talk(line)
    frame = frame_with(workshop, line)
    ends = [limb[-1] for limb in getattr(skeleton(frame.figures[0], frame.plan), limbs)]
    assert any(in_frame(frame.camera, frame.aspect, end) for end in ends)
    assert limbs == "arms" or not in_frame(frame.camera, frame.aspect, head_of(frame.figures[0]))
    assert (shot_with(workshop, line).role, shot_with(workshop, line).size) == ("cutaway", "close_up")
    assert not workshop["scene_verify"].findings


@pytest.mark.parametrize(
    ("line", "size", "people"),
    [
        ("CLOSE ON Nora's left eye.", "extreme_close_up", 1),
        ("CLOSE ON the fireplace.", "close_up", 0),
        ("CLOSE ON Nora, and we PULL BACK to find Owen.", "medium", 2),
    ],
)
def test_what_is_asked_for_is_framed(line, size, people):
    shot = shot_with(after_a_talk(line), line)
    assert (shot.size, len(shot.subjects)) == (size, people)


@pytest.mark.parametrize(
    ("line", "heading"), [("Nora waits, her back to us.", 30), ("Nora stares straight at us.", 180)]
)
def test_the_camera_is_on_the_side_that_the_line_asks_for(line, heading):
    frame = frame_with(after_a_talk(line), line)
    assert abs(turn(frame.figures[0].facing + heading, frame.camera.heading)) < 45


@pytest.mark.parametrize(
    ("line", "expression", "gesture"),
    [
        ("Nora grins, and then her face falls.", "sad", ""),
        ("Nora smiles, incredulous.", "happy", ""),
        ("Nora grins, bruised.", "bruised", "smile"),
        ("Nora stares at the wrench at her feet.", "neutral", "look_down"),
        ("미정, 못마땅한 말투로.", "disgusted", ""),
        ("미정, 태호를 훔쳐본다.", "neutral", "eye"),
    ],
)
def test_the_face_and_the_head_follow_the_line(line, expression, gesture):
    figure = shown(after_a_talk(line), line)["NORA" if line.isascii() else "미정"]
    assert (figure.expression, figure.gesture) == (expression, gesture)


@pytest.mark.parametrize(
    ("heading", "line"), [("EXT. ORCHARD - DAWN", "Dawn breaks."), ("INT. OFFICE - DAY", "A map on the wall.")]
)
def test_an_opening_on_a_view_or_a_thing_has_nobody_in_it(heading, line):
    workshop = Workshop(f"{heading}\n\n{line}\n\nNORA\nMorning.\n\nOWEN\nAlready?", density="full")
    assert not frame_with(workshop, line).figures


def test_a_loose_shot_of_a_table_leaves_no_seat_empty():
    script = "INT. DINER - DAY\n\nNORA, OWEN and IVY sit at a table.\n\nIVY\nWell?\n\nOWEN\nNo.\n\nNORA\nYes.\n\n"
    workshop = Workshop(script + "Nora and Owen laugh.", density="full")
    assert len(frame_with(workshop, "laugh").figures) == 3


def test_a_blow_has_its_own_shot_after_a_lesser_gesture():
    workshop = after_a_talk("Nora shrugs. Nora punches Owen.")
    assert shot_with(workshop, "shrugs") != shot_with(workshop, "punches")


def test_a_sleeper_keeps_the_next_seat():
    script = "INT. BUS - NIGHT\n\nNORA and OWEN sit together.\n\nNORA\nWake me.\n\nOWEN\nSure.\n\n"
    workshop = Workshop(script + "Nora sleeps.\n\nOwen checks his watch.", density="full")
    assert shown(workshop, "watch")["NORA"].expression == "asleep"
