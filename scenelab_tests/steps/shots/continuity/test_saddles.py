"""Who is on a bicycle or a motorbike."""

import pytest

from scenelab_tests.steps.shots.boards import frame_after_a_meeting
from scenelab_tests.steps.shots.scripts import ROADSIDE
from scenelab_tests.steps.shots.seeing import figure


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
    frame = frame_after_a_meeting(ROADSIDE, *lines)
    ivan = figure(frame, "IVAN")
    assert (ivan.gesture if ivan.gesture.startswith("ride") else "") == gesture
    assert not gesture or any(each.at == ivan.at for each in frame.things)


def test_whoever_rode_in_the_last_scene_speeds_along_on_the_same():
    lines = ("Ivan starts his moped.", "EXT. BRIDGE - DAY", "Ivan speeds past the toll.")
    assert figure(frame_after_a_meeting(ROADSIDE, *lines), "IVAN").gesture == "ride_motorbike"


def test_a_motorbike_that_goes_by_has_its_rider():
    frame = frame_after_a_meeting(
        ROADSIDE, "Ivan starts his motorbike.", "NORA\nWait.", "The motorbike speeds off past Nora."
    )
    assert figure(frame, "IVAN").gesture == "ride_motorbike"
