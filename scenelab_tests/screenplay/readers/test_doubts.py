"""What could be misread without anyone noticing is read rightly, or named in a doubt."""

import pytest

from scenelab_assets.screenplay.outline import outline
from scenelab_assets.screenplay.readers import split_episodes
from scenelab_tests.screenplay.readers.files import KOREAN, read, texts

SHED = "INT. SHED - DAY\n\nOda oils a saw.\n\nODA\nThere.\n\n"


def labels(text, name="script.txt"):
    return [each.label for each in read(text, name).elements if each.kind == "heading"]


@pytest.mark.parametrize("name", ["script.txt", "script.fountain"])
@pytest.mark.parametrize("label", ["A102", "105pt1", "1/3", "1.106"])
def test_televisions_scene_numbers_are_labels(label, name):
    assert labels(f"{SHED}{label} EXT. QUAY - DAWN\n\nA gull lands.", name) == [None, label]


def test_an_omitted_scene_keeps_its_number_in_fountain_and_as_a_range():
    assert labels(f"{SHED}OMITTED #3#\n\n{SHED}", "script.fountain") == [None, "3", None]
    assert labels(f"{SHED}102-104  OMITTED  102-104\n\n{SHED}") == [None, "102-104", None]


@pytest.mark.parametrize("line", ["Sc.XIV EXT. QUAY - DAWN", "## EXT. QUAY - DAWN"])
def test_a_heading_that_is_not_taken_for_one_is_a_doubt(line):
    (doubt,) = read(f"{SHED}{line}\n\nA gull lands.", "script.fountain").doubts
    assert line in doubt


def test_a_section_that_names_the_scene_under_it_is_no_doubt():
    assert read(f"## INT. SHED\n\n{SHED}", "script.fountain").doubts == ()


def test_names_that_found_no_speech_are_a_doubt():
    (doubt,) = read((SHED * 2).replace("ODA\n", "ODA\n\n"), "script.fountain").doubts
    assert doubt.startswith("No dialogue") and "ODA" in doubt


def test_a_heading_typed_in_full_width_is_a_heading():
    assert labels(KOREAN.replace("S#1.", "Ｓ＃１．").replace("S#2.", "Ｓ＃２．")) == ["1", "2"]


def test_a_cast_list_of_two_has_no_speeches():
    script = KOREAN.replace("\t", " : ")
    listed = "등장인물\n미루 : 세탁소 주인\n온유 : 단골 손님\n\n" + script
    assert texts(listed, "dialogue") == texts(script, "dialogue")


@pytest.mark.parametrize("numbers", [("1", "2"), ('ONE: "PILOT"', 'TWO: "RAIN"')])
def test_the_titles_of_episodes_and_acts_make_no_scene_and_no_action(numbers):
    acts = f"COLD OPEN\n\n{SHED}END OF COLD OPEN\n\nACT ONE\n\n{SHED}END OF EPISODE\n\n"
    episodes = split_episodes(read("".join(f"EPISODE {number}\n\n{acts}" for number in numbers)))
    assert [[scene.label for scene in outline(each).scenes] for each in episodes] == [["1", "2"], ["1", "2"]]
    assert {e.text for each in episodes for e in each.elements if e.kind == "action"} == {"Oda oils a saw."}
