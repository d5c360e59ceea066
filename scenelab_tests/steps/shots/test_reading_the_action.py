from pathlib import Path

import pytest

from scenelab_assets import examples
from scenelab_tests.steps.entities.reading import cast, mentions
from scenelab_tests.steps.shots.scripts import SHED, YARD, shot_with, shown
from scenelab_tests.workshop import Workshop


def poses(script, words):
    return {name: each.pose for name, each in shown(Workshop(script, density="full"), words).items()}


@pytest.mark.parametrize(
    ("scene", "line", "expected"),
    [
        (SHED, "Nora runs across the floor.", {"NORA": "running"}),
        (SHED, "A rat runs over Nora's feet.", {"NORA": "standing"}),
        (SHED, "We rush past Nora.", {"NORA": "standing"}),
        (SHED, "Nora is about to sit.", {"NORA": "standing"}),
        (SHED, "Nora starts to run.", {"NORA": "running"}),
        (SHED, "Nora glares at Owen, but he turns and kneels.", {"NORA": "standing", "OWEN": "kneeling"}),
        (SHED, "Owen lies on the sofa.", {"OWEN": "lying"}),
        (YARD, "미정, 달리는 닭을 본다.", {"미정": "standing"}),
        (YARD, "미정 앞으로 달려가는 태호.", {"태호": "running", "미정": "standing"}),
        (YARD, "태호, 항아리를 쓰러뜨린다.", {"태호": "standing"}),
    ],
)
def test_a_verb_moves_only_the_person_who_does_it(scene, line, expected):
    assert poses(scene + line, line) == expected


@pytest.mark.parametrize(
    "line", ["Nora decides to call Pryce.", "Nora finds a photo. It's Pryce.", "Nora sighs. Pryce is nowhere in sight."]
)
def test_someone_who_is_only_spoken_of_is_not_drawn(line):
    script = f"INT. BANK - DAY\n\nPRYCE\nNext.\n\n{SHED}{line}"
    assert list(poses(script, line.rpartition(". ")[2])) == ["NORA"]


def test_someone_who_calls_from_another_room_is_only_heard():
    script = f"{SHED}Owen walks out.\n\nOwen shouts from the yard.\n\nOWEN\nEleven!"
    assert "OWEN" not in poses(script, "Eleven")


def test_the_opening_shot_lacks_whoever_is_yet_to_come():
    script = "EXT. PIER - DAY\n\nNORA sits on a crate.\n\nOWEN hurries along the pier.\n\nOWEN\nLate again."
    assert list(poses(script, "on a crate")) == ["NORA"]


@pytest.mark.parametrize(("line", "held"), [("Nora picks up a map.", True), ("Nora pours ink onto a map.", False)])
def test_a_prop_is_in_hand_only_if_it_is_handled(line, held):
    assert bool(shown(Workshop(SHED + line, density="full"), line)["NORA"].holds) == held


def test_a_stranger_is_the_newcomer_who_speaks_next():
    found = mentions(Workshop("INT. BANK - DAY\n\nA man sits at the desk.\n\nOWEN\nNext."))
    assert found == {"A man sits at the desk.": ["OWEN"]}


def test_an_epithet_and_a_kinship_mean_someone_who_is_there():
    script = "EXT. HILL - DAY\n\nIvan the Giant yawns. NORA waits.\n\nIVAN\nWell?\n\nThe giant sits. His sister laughs."
    found = mentions(Workshop(script))
    assert (found["The giant sits."], found["His sister laughs."]) == (["IVAN"], ["NORA"])


def test_a_creature_is_of_the_kind_that_its_scene_speaks_of():
    workshop = Workshop("EXT. POND - DAY\n\nOWEN (V.O.)\nNo fish was ever so sly.\n\nThe Monster waits in the reeds.")
    assert cast(workshop)["MONSTER"].build == "fish"


def test_someone_is_their_younger_self_in_a_scene_that_gives_a_childs_age():
    memory = "EXT. PIER - DAY\n\nYOUNG NORA\nAgain!\n\n"
    script = f"{SHED}{memory}EXT. POND - DAY\n\nNora (6) throws a stone.\n\nNORA\nThree skips."
    assert [list(poses(script, words)) for words in ("a stone", "Three skips")] == [["YOUNG NORA"]] * 2
    assert "NORA" in poses(script, "Count them")


def test_a_korean_name_takes_its_sex_and_age_from_the_role_before_it():
    workshop = Workshop("S# 1. 마당 / 낮\n\n할머니 수현이 앉아 있다.\n\n수현: 왔구나.")
    assert cast(workshop)["수현"].build == "old_woman"


def test_a_scene_follows_someone_out_of_a_car_and_back():
    script = (
        "INT. OWEN'S CAR - DAY\n\nOWEN brakes.\n\nOwen gets out of the car.\n\nHe kicks a tyre.\n\nOwen gets back in."
    )
    (scene,) = Workshop(script)["scene_segment"].scenes
    inside = {segment.id: segment.setting.interior for segment in scene.segments}
    assert [inside[line.segment] for line in scene.lines] == [True, False, False, True]


def test_someone_who_is_waved_to_from_a_car_is_not_in_it():
    ride = "INT. CAR - DAY\n\nNORA drives.\n\nNORA\nLate. So late. Very late. Too late.\n\nNora waves to Owen."
    assert list(poses(SHED + ride, "waves to")) == ["NORA"]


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


@pytest.mark.parametrize(
    ("name", "moments"),
    [
        ("the_night_ferry.fountain", ["runs down", "It reads", "You read it", "a ticket", "CLOSE ON", "with a torch"]),
        ("last_bus.txt", ["뛰어온다", "버스가", "우산을 꺼낸다", "전화를 건다", "전화를 받는다", "강아지"]),
    ],
)
def test_each_turn_of_an_example_has_a_panel(name, moments):
    path = Path(next(iter(examples.__path__)), name)
    workshop = Workshop(path.read_bytes(), path.suffix)
    assert {shot_with(workshop, words).id for words in moments} <= set(workshop["shot_selection"].selected)
