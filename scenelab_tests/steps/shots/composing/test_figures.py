"""How big, and how many, a character is drawn."""

import pytest

from scenelab_assets.drawing.figures.costumes import builds_in
from scenelab_assets.film.people.bodies import head_of
from scenelab_tests.steps.shots.boards import frame_with
from scenelab_tests.steps.shots.seeing import figure
from scenelab_tests.workshop import Workshop


def test_a_giant_stands_over_everyone():
    frame = frame_with(Workshop("EXT. FIELD - DAY\n\nNORA faces a GIANT.\n\nGIANT\nHello.\n"), "faces")
    assert head_of(figure(frame, "Giant"))[2] > head_of(figure(frame, "Nora"))[2] + 0.6


@pytest.mark.parametrize(("name", "count"), [("TWINS", 2), ("THREE NURSES", 3), ("경찰 두 명", 2), ("CROWD", 9)])
def test_a_crowd_is_as_many_as_its_name_says(name, count):
    assert len(builds_in(name)) == count
