"""Which nouns are props."""

import pytest

from scenelab_assets.steps.entities.reading.passage import Candidate, Excerpt, ExcerptLine
from scenelab_assets.steps.entities.reading.things import handled
from scenelab_tests.steps.shots.scripts import SHED
from scenelab_tests.workshop import Workshop


def props_in(*texts):
    people = (Candidate(id="C01", name="Nora", called=("nora", "민호")),)
    sentences = tuple(ExcerptLine(line=f"S1_L{at}", text=text) for at, text in enumerate(texts, 1))
    return [each.name for each in handled(Excerpt(place="SHED", people=people, sentences=sentences))]


def test_a_doubtful_noun_is_a_prop_if_it_is_listed_with_one():
    assert props_in("모델과 설계도.") == ["모델", "설계도"]


def test_one_syllable_is_a_prop_before_a_verb_of_handling():
    assert props_in("민호, 칼 뽑으며 웃는다.") == ["칼"]


def test_the_cars_of_a_ride_are_no_traffic():
    assert props_in("Nora runs the fairground ride.", "One of the cars dips.") == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nora picks up a dented sextant.", ["sextant"]), ("Nora hands him an abacus, smiling.", ["abacus"]),
        ("Nora takes a metronome out of the drawer.", ["metronome"]), ("Nora sets down a stack of tiles.", ["tiles"]),
        ("Nora scrapes the ice with a squeegee.", ["squeegee"]), ("Nora waits, a kazoo in her hand.", ["kazoo"]),
        ("Nora throws her poor wilted tomato plants.", ["plant"]), ("민호, 주판을 꺼낸다.", ["주판"]),
        ("민호가 부채 하나를 건넨다.", ["부채"]), ("민호, 호미로 흙을 긁는다.", ["호미"]),
        ("귤과 복숭아 상자.", ["상자"]),
    ],
)  # fmt: skip
def test_whatever_is_handled_is_a_prop(text, names):
    assert props_in(text) == names


@pytest.mark.parametrize(
    "text",
    [
        "Nora holds her breath.", "Nora picks up the pace.", "Nora grabs his wrist.", "Nora carries the baby.",
        "Nora grabs a chair.", "Nora holds the door.", "Nora drops the pretension.", "Nora throws a punch.",
        "We hold on the ruins.", "Nora leans on the brick wall.", "Nora answers on the third ring.",
        "민호, 고개를 든다.", "민호, 질문을 던진다.", "누나가 민호를 들어 올린다.",
        "민호, 왼손을 내민다.", "민호, 소파를 들고 간다.",
    ],
)  # fmt: skip
def test_ideas_bodies_people_and_furniture_are_no_props(text):
    assert props_in(text) == []


def test_a_doubtful_noun_is_a_prop_if_it_is_then_picked_up():
    assert props_in("A rock glints.", "Nora picks it up.") == ["rock"]
    assert props_in("A rock glints.", "Nora walks on.") == []


@pytest.mark.parametrize(("line", "shoes"), [("Nora opens the boot of the car.", 0), ("Nora holds a boot.", 1)])
def test_the_boot_of_a_car_is_no_shoe(line, shoes):
    props = Workshop(SHED + line)["entity_extractor"].props
    assert sum(each.name.lower() == "boot" for each in props.values()) == shoes
