import pytest

from scenelab_assets.film.sets.features import feature_named, features, features_in, size_to_show, surface_for
from scenelab_assets.film.sets.fixtures import fixture_kinds


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Nora unchains the gate and walks to the old well.", ("gate", "well")),
        ("The shed explodes.", ("explosion",)),
        ("태호가 문을 열고 관 속을 들여다본다.", ("door", "coffin")),
        ("창고가 불타고 있다.", ("fire",)),
        ("Owen wades in after it.", ("wading",)),
        ("A fire crackles.", ("fireplace",)),
        ("He takes the news well.", ()),
        ("The sentry fires, and the doors swing.", ("door",)),
        ("She slams the car door.", ()),
        ("It booms like a cannon.", ()),
        ("We hear a piano.", ()),
        ("문 여는 소리.", ()),
        ("새벽. 질문을 던진다.", ()),
    ],
)
def test_a_sentence_puts_in_view_only_what_is_there(text, found):
    assert features_in(text) == found


@pytest.mark.parametrize(("noun", "name"), [("iron gates", "gate"), ("phone_booth", "phone_booth"), ("regret", None)])
def test_a_models_noun_is_read_by_the_same_words(noun, name):
    assert feature_named(noun) == name


def test_every_feature_names_fixtures_that_exist():
    named = {kind for each in features().values() for kind in (*each.fixtures, each.indoors, each.outdoors) if kind}
    assert named - fixture_kinds().keys() == set()


def test_a_shot_widens_for_what_is_low_and_a_close_up_does_not():
    sizes = [size_to_show([noun], size, False) for noun, size in (("hole", "medium"), ("gate", "medium"))]
    assert sizes == ["full", "medium_wide"]
    assert size_to_show(["hole"], "close_up", False) == "close_up"


def test_a_prop_is_on_what_its_line_names_and_else_on_a_table_or_the_ground():
    assert [surface_for(nouns, True) for nouns in (["floor"], ["door"], ["fire"])] == ["floor", "wall", "table"]
    assert [surface_for(nouns, False) for nouns in ([], ["bench"])] == ["floor", "table"]
