"""The lens goes where the line asks."""

import pytest

from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.geometry import turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_tests.steps.shots.boards import after_a_talk, frame_with, shot_with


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
    ("line", "heading"), [("Nora waits, her back to us.", 30), ("Nora stares straight at us.", 180)]
)
def test_the_camera_is_on_the_side_that_the_line_asks_for(line, heading):
    frame = frame_with(after_a_talk(line), line)
    assert abs(turn(frame.figures[0].facing + heading, frame.camera.heading)) < 45
