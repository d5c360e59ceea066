from itertools import pairwise
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenelab_assets.film.camera.projection import in_frame, project
from scenelab_assets.film.camera.solving import solve
from scenelab_assets.film.entities import Build
from scenelab_assets.film.people.bodies import extremities, head_of
from scenelab_assets.film.people.physiques import head_size
from scenelab_assets.film.sets.fixtures import with_fixtures
from scenelab_assets.film.shots import Angle, Aspect, Pose, Size
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_tests.drawing.frames import at, person

FIELD = FloorPlan(kind="field", interior=False, width=40, depth=40, height=0, centre_of_action=at(0, 0))
ROOM = FloorPlan(kind="room", interior=True, width=4, depth=4, height=2.6, centre_of_action=at(2, 2))
SHOT = {"size": "medium", "angle": "eye_level", "lens": 50, "aspect": "16:9", "heading": 90, "plan": FIELD}


def one_of(literal):
    return st.sampled_from(get_args(literal))


METRES = st.integers(-30, 30).map(lambda tenths: tenths / 10)
FIGURES = st.builds(person, build=one_of(Build), x=METRES, y=METRES, facing=st.integers(0, 359), pose=one_of(Pose))
SHOTS = st.fixed_dictionaries({
    "size": one_of(Size), "angle": one_of(Angle), "lens": st.integers(12, 300), "aspect": one_of(Aspect),
    "heading": st.integers(0, 359), "plan": st.sampled_from([FIELD, ROOM]),
})  # fmt: skip


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(FIGURES, min_size=1, max_size=4), st.none() | FIGURES, SHOTS)
def test_every_subject_is_in_frame_and_the_camera_above_ground(subjects, over, shot):
    camera = solve(subjects, over=over, **shot)
    assert camera.height > 0
    assert all(in_frame(camera, shot["aspect"], head_of(subject)) for subject in subjects)


@pytest.mark.parametrize("aspect", get_args(Aspect))
@pytest.mark.parametrize("pose", get_args(Pose))
def test_a_full_shot_holds_hands_and_feet(aspect, pose):
    figure = person(pose=pose, facing=0)
    camera = solve([figure], **SHOT | {"size": "full", "aspect": aspect})
    assert all(in_frame(camera, aspect, joint) for joint in extremities(figure))


@pytest.mark.parametrize("aspect", get_args(Aspect))
def test_each_size_shows_the_head_larger_than_the_last(aspect):
    x, y, z = head_of(figure := person())
    cameras = [solve([figure], **SHOT | {"size": size, "aspect": aspect}) for size in get_args(Size)[:-1]]
    heads = [
        project(c, aspect, (x, y, z - head_size(figure) / 2))[1] - project(c, aspect, (x, y, z))[1] for c in cameras
    ]
    assert all(closer > wider * 1.1 for wider, closer in pairwise(heads))


def test_there_is_room_on_the_side_that_someone_looks_towards():
    for facing, side in ((340, -1), (200, 1)):
        figure = person(facing=facing)
        assert (project(solve([figure], **SHOT), "16:9", head_of(figure))[0] - 0.5) * side > 0.05


def test_reverse_shoulders_keep_each_person_on_their_own_side():
    west, east = person(x=-0.7, facing=0), person(x=0.7, facing=180, build="man")
    for subject, over, heading in ((east, west, 25), (west, east, 155)):
        camera = solve([subject], over=over, **SHOT | {"heading": heading, "size": "medium_close_up"})
        assert camera.at.y < 0
        assert 0 < project(camera, "16:9", head_of(west))[0] < 0.5 < project(camera, "16:9", head_of(east))[0] < 1
        assert project(camera, "16:9", head_of(over))[2] < project(camera, "16:9", head_of(subject))[2]


def test_a_short_room_widens_the_lens():
    figure, shot = person(x=2, y=2), SHOT | {"size": "full"}
    outdoors, indoors = solve([figure], **shot), solve([figure], **shot | {"plan": ROOM})
    assert indoors.field_of_view > outdoors.field_of_view
    assert indoors.at.y > outdoors.at.y


def test_angles_put_the_camera_below_and_above_the_eyes():
    low, level, high, overhead = (
        solve([person()], **SHOT | {"angle": angle}) for angle in ("low", "eye_level", "high", "overhead")
    )
    assert low.height < level.height < high.height < overhead.height
    assert low.pitch > 10 > -20 > high.pitch > overhead.pitch


def test_someone_lying_where_a_bed_is_lies_on_it():
    bedroom = with_fixtures(ROOM, Fixture(kind="bed", at=at(2, 2), width=1, depth=2, height=0.5))
    sleeper = person(x=2, y=2, pose="lying")
    assert head_of(sleeper, bedroom)[2] == pytest.approx(head_of(sleeper, ROOM)[2] + 0.5)
