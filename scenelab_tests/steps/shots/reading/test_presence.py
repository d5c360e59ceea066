"""Who is there to be drawn, and whom a phrase means."""

import pytest

from scenelab_tests.steps.entities.reading import cast, mentions
from scenelab_tests.steps.shots.boards import full_board, shown
from scenelab_tests.steps.shots.scripts import SHED
from scenelab_tests.workshop import Workshop


def calling(script, words):
    return {name: each.on_phone for name, each in shown(full_board(script), words).items()}


def gestures_shown(script, words):
    return {name: each.gesture for name, each in shown(full_board(script), words).items()}


def poses(script, words):
    return {name: each.pose for name, each in shown(full_board(script), words).items()}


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


def test_someone_who_is_waved_to_from_a_car_is_not_in_it():
    ride = "INT. CAR - DAY\n\nNORA drives.\n\nNORA\nLate. So late. Very late. Too late.\n\nNora waves to Owen."
    assert list(poses(SHED + ride, "waves to")) == ["NORA"]


def test_a_pronoun_does_not_bring_back_someone_who_has_left():
    script = SHED + "IVAN\nSo?\n\nOwen leaves.\n\nIVAN\nGood.\n\nNORA\nIs it?\n\nThey kiss."
    assert calling(script, "They kiss").keys() == {"NORA", "IVAN"}


def test_a_word_of_kin_means_whoever_the_script_has_said():
    family = "INT. HALL - DAY\n\nOWEN greets his father IVAN.\n\nOwen hugs his mother NORA.\n\n"
    family += "NORA\nHome.\n\nIVAN\nSo.\n\nOWEN\nYes.\n\n"
    found = mentions(Workshop(family + "EXT. PIER - DAY\n\nIvan kisses his wife.\n\nIvan thinks of his son."))
    assert (found["Ivan kisses his wife."], found["Ivan thinks of his son."]) == (["IVAN", "NORA"], ["IVAN"])


def test_whoever_is_overheard_through_a_door_is_not_drawn():
    script = "INT. BEDROOM - NIGHT\n\nNORA lies awake. Voices come through the wall.\n\nOWEN\nShe is asleep."
    assert list(gestures_shown(script, "She is asleep")) == ["NORA"]
