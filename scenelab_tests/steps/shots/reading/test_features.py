"""Which large things a sentence brings into a shot, and what it says is happening."""

import pytest

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.sets.happenings import happenings_in


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("She taps the keypad by the door.", ("keypad",)), ("화장대에 앉는다.", ("dressing_table",)),
        ("He barricades the door.", ("barricaded_door",)), ("They reach a fork in the road.", ("road_fork",)),
        ("향을 피우는 민호.", ("incense",)), ("A city map covers it.", ("city_map",)),
    ],
)  # fmt: skip
def test_a_line_brings_in_a_large_thing(text, names):
    assert features_in(text) == names


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("트럭이 우회전한다.", {"right"}),
        ("태호가 열심히 열쇠를 찾는다.", set()),
        ("The door opens.", {"reveals", "opens"}),
        ("She waits at a traffic light.", set()),
    ],
)
def test_a_sentence_says_what_is_happening(text, said):
    assert happenings_in(text).keys() == said


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("She runs from the burning house.", ("burning_house",)),
        ("The flame of a candle.", ()),
        ("태호가 창을 닦는다.", ("window",)),
        ("피아노 학원 간판.", ()),
    ],
)
def test_a_word_that_only_describes_another_thing_brings_nothing(text, found):
    assert features_in(text) == found


def test_the_time_before_a_crash_shows_none():
    assert ["crash" in features_in(line) for line in ("충돌한다.", "충돌 전의 일이다.")] == [True, False]


@pytest.mark.parametrize("text", ["She nearly crashes into a van.", "헤드라이트를 끈 채 달린다.", "와장창."])
def test_what_does_not_happen_or_is_only_heard_brings_nothing(text):
    assert features_in(text) == ()
