import pytest

from scenelab_assets.film.spaces import Point
from scenelab_assets.steps.shots.scene_verify import scene_verify
from scenelab_tests.steps.shots.boards import full_board, shot_with
from scenelab_tests.steps.shots.scripts import FARM


@pytest.fixture(scope="module")
def workshop():
    return full_board(FARM)


def rules_broken(workshop, **changed):
    situation = workshop.run("scene_verify")
    inputs = {name: situation.value(name) for name in scene_verify.reads} | changed
    return {(finding.rule, finding.shot) for finding in scene_verify.function(**inputs).findings}


def with_camera(workshop, shot, **changes):
    staging = workshop["shot_staging"][shot]
    frame = staging.frame.but(camera=staging.frame.camera.but(**changes))
    return workshop["shot_staging"] | {shot: staging.but(frame=frame)}


def test_the_rules_own_board_has_no_findings(workshop):
    assert rules_broken(workshop) == set()


def test_a_line_under_no_shot_is_found(workshop):
    shots, lost = workshop["shot_extract"], shot_with(workshop, "walks out")
    fewer = shots.but(shots=tuple(shot for shot in shots.shots if shot != lost))
    assert rules_broken(workshop, shot_extract=fewer) == {("uncovered_line", None)}


def test_a_voice_that_is_drawn_in_frame_is_found(workshop):
    shot = shot_with(workshop, "runs after")
    directions = workshop["scene_director"]
    unseen = directions[shot.segment].but(seen=(), heard=shot.subjects)
    assert ("voice_in_frame", shot.id) in rules_broken(workshop, scene_director=directions | {shot.segment: unseen})


def test_a_camera_across_the_axis_is_found(workshop):
    shot = shot_with(workshop, "You sold").id
    (start, end), camera = workshop["shot_staging"][shot].axis, workshop["shot_staging"][shot].frame.camera
    opposite = Point(x=start.x + end.x - camera.at.x, y=start.y + end.y - camera.at.y)
    stagings = with_camera(workshop, shot, at=opposite, heading=camera.heading + 180)
    assert ("crossed_axis", shot) in rules_broken(workshop, shot_staging=stagings)


def test_a_jump_cut_is_found(workshop):
    first, second = (shot_with(workshop, words).id for words in ("Which half", "never gave"))
    stagings = workshop["shot_staging"]
    assert ("jump_cut", second) in rules_broken(workshop, shot_staging=stagings | {second: stagings[first]})


def test_an_unknown_id_is_found(workshop):
    shot, directions = shot_with(workshop, "You sold").id, workshop["shot_director"]
    invented = directions | {shot: directions[shot].but(props=("P99",))}
    assert rules_broken(workshop, shot_director=invented) == {("unknown_id", shot)}


def test_a_subject_out_of_frame_is_found(workshop):
    shot = shot_with(workshop, "Saturday").id
    assert rules_broken(workshop, shot_staging=with_camera(workshop, shot, pitch=60)) == {("out_of_frame", shot)}
