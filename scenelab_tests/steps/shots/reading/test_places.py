"""The set that the action puts a scene in, whatever its heading says."""

import pytest

from scenelab_assets.film.sets.recognising import recognise
from scenelab_tests.steps.shots.boards import frames, frames_around, full_board
from scenelab_tests.workshop import Workshop


def sets_of(script):
    return list(dict.fromkeys(each.plan.kind for each in frames(full_board(script)).values()))


@pytest.mark.parametrize(
    ("heading", "sets"),
    [
        ("EXT. APPROACHING THE HOUSE", ["old_house"]), ("EXT. AT THE GATE - NIGHT", ["old_house"]),
        ("EXT. AT THE GATE - DAY", ["old_house", "house_front"]),
    ],
)  # fmt: skip
def test_a_gate_belongs_to_the_house_just_seen_at_that_hour(heading, sets):
    assert sets_of(f"EXT. A HAUNTED HOUSE - NIGHT\n\nNORA waits.\n\n{heading}\n\nNora walks.\n") == sets


@pytest.mark.parametrize(
    ("heading", "action", "kind"),
    [
        ("INT. BANK CORRIDOR - DAY", "Nora steps into the vault.", "vault"),
        ("INT. LIVING ROOM - DAY", "Nora coughs. Nobody has lived here for years.", "derelict_room"),
        ("EXT. STREET - DAY", "Nora peers through the glass at the people eating inside.\n\nNora nods.", "restaurant"),
    ],
)
def test_the_action_takes_the_scene_elsewhere(heading, action, kind):
    assert kind in {each.plan.kind for each in frames_around(heading, action)}


@pytest.mark.parametrize(
    ("place", "interior", "action", "kind"),
    [
        ("ROAD", False, "It winds along the river.", "river_road"), ("금고실", True, "텅 빈 선반.", "bare_vault"),
        ("MIDAIR", False, "Her parachute opens.", "under_a_parachute"), ("민호의 오피스텔", True, "", "studio_flat"),
    ],
)  # fmt: skip
def test_first_lines_refine_a_set(place, interior, action, kind):
    assert recognise(place, interior, "main", action) == kind


def test_a_scene_follows_someone_out_of_a_car_and_back():
    script = (
        "INT. OWEN'S CAR - DAY\n\nOWEN brakes.\n\nOwen gets out of the car.\n\nHe kicks a tyre.\n\nOwen gets back in."
    )
    (scene,) = Workshop(script)["scene_segment"].scenes
    inside = {segment.id: segment.setting.interior for segment in scene.segments}
    assert [inside[line.segment] for line in scene.lines] == [True, False, False, True]


@pytest.mark.parametrize("script", ["INT. WOODS - DAY\n\nNORA waits.", "S# 1. 중학교 / 낮\n\n운동장에 서 있는 태호."])
def test_woods_and_playing_fields_are_out_of_doors_whatever_the_heading_says(script):
    (presence,) = Workshop(script)["entity_extractor"].segments.values()
    assert not presence.interior


def test_talk_at_the_wheel_is_inside_the_car_though_the_heading_is_a_road():
    script = (
        "S# 1. 국도 / 낮\n\n운전 중인 태호.\n\n태호: 다 왔다.\n\n트럭이 앞지른다.\n\n태호: 저런.\n\n차를 세우는 태호.\n"
    )
    (scene,) = Workshop(script)["scene_segment"].scenes
    places = {segment.id: segment.setting.place for segment in scene.segments}
    assert [places[line.segment] for line in scene.lines] == ["차 안", "차 안", "국도", "차 안", "국도"]
