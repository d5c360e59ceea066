import pytest

from scenelab_assets.film.people.stances import is_known
from scenelab_assets.film.words.exact import made_exact, variants
from scenelab_tests.steps.shots.test_hands import figure_in, frame_of, in_the_hands


def test_every_variant_can_be_drawn():
    assert [each.gesture for each in variants() if not is_known(each.gesture)] == []


def test_what_one_does_alone_takes_two_only_when_two_are_named():
    line = "She wipes her hands on a jacket."
    assert [made_exact("wipe", line, people) for people in (1, 2)] == ["wipe", "wipe_on"]


@pytest.mark.parametrize(
    ("lines", "name", "gesture", "drawn"),
    [
        ("Owen grabs Nora, a glove over her mouth.", "OWEN", "muffle", []),
        ("Nora grabs Owen by the scruff.", "OWEN", "collared", []),
        ("Nora holds his hands.", "NORA", "clasp", []),
        ("Nora tosses a letter at the wastebasket.", "NORA", "discard", ["letter"]),
        ("Nora checks the schedule.", "NORA", "read", ["letter"]),
        ("Nora rummages through the drawers.", "NORA", "search_drawer", []),
        ("Owen punches the counter.", "OWEN", "pound", []),
        ("Owen tips his cap.", "OWEN", "tip_hat", ["hat"]),
        ("Owen stubs out a cigarette.", "OWEN", "stub_out", []),
        ("Nora feeds the hens and then feeds the pigs.", "NORA", "feed_animals", ["bucket"]),
        ("Nora swats at a wasp.", "NORA", "swat", []),
        ("Nora shivers, a blanket around her knees and shoulders.", "NORA", "draped", []),
        ("Nora sits.\n\nNORA\nHere.\n\nNora throws a book.", "NORA", "toss_across", ["book"]),
        ("Owen collapses.\n\nNORA\nUp.\n\nOwen tugs.", "OWEN", "drag_closer", []),
        ("Nora picks up a glass of milk.\n\nNORA\nHere.\n\nOwen drinks the whole glass.", "OWEN", "drink", ["glass"]),
        ("Owen picks up a knife.\n\nOWEN\nBack.\n\nNora takes aim.", "NORA", "aim", ["gun"]),
        ("Owen picks up a key.\n\nThe key clatters down a drain.\n\nOWEN\nOh.\n\nOwen nods.", "OWEN", "nod", []),
        ("미정, 태호의 손목을 때린다.", "태호", "wrist_out", []),
        ("미정, 노트북 앞에서 보고서를 작성한다.", "미정", "type", []),
        ("태호, 면도칼 대신 커터칼로 종이를 자른다.", "태호", "cut_flat", ["pen"]),
        ("미정, 보따리 매듭을 푼다.", "미정", "untie", ["sack"]),
        ("태호, 우산과 동전을 내민다.", "태호", "offer", ["umbrella"]),
        ("미정, 핸드폰을 꺼낸다.\n\n태호: 뭔데.\n\n미정, 사진을 들여다본다.", "미정", "tap", ["phone"]),
    ],
)
def test_the_rest_of_a_sentence_says_what_the_hands_do(lines, name, gesture, drawn):
    frame = frame_of(lines)
    figure = figure_in(frame, name)
    assert (figure.gesture, in_the_hands(figure, frame.plan)) == (gesture, drawn)
