import pytest

from scenelab_assets.drawing.canvas.glyphs import glyph_of, glyphs
from scenelab_assets.film.prop_mentions import may_be_a_prop
from scenelab_assets.film.props import form_for, is_vehicle, nouns, shape_for, shapes, states
from scenelab_assets.film.words.terms import Terms


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("an old REVOLVER", "gun"), ("car keys", "key"), ("box of photos", "box"), ("Ada's cell phone", "phone"),
        ("baseball bat", "bat"), ("two buses", "bus"), ("자동차 열쇠", "key"), ("결혼반지", "ring"),
        ("편지들", "letter"), ("녹차", None), ("regret", None), ("", None),
    ],
)  # fmt: skip
def test_the_head_noun_gives_the_shape(name, shape):
    assert shape_for(name) == shape


def test_every_shape_has_an_english_and_a_korean_noun():
    for english in (True, False):
        named = [(shape, form_for(noun, shape)) for noun, shape in nouns().items() if noun.isascii() == english]
        assert {each for both in named for each in both} | set(states()) == set(shapes())


def test_every_shape_but_a_vehicle_has_a_glyph():
    assert set(glyphs()) == {shape for shape in shapes() if not is_vehicle(shape)}
    assert all(glyph_of(shape).marks for shape in glyphs())


@pytest.mark.parametrize(
    ("text", "handled"),
    [
        ("Nora grabs her coat.", True), ("Nora shivers in her coat.", False), ("카메라를 꺼낸다.", True),
        ("카메라가 뒤로 빠진다.", False), ("A knife, on the sill.", True),
    ],
)  # fmt: skip
def test_some_nouns_are_props_only_in_someones_hands(text, handled):
    (hit,) = Terms(["coat", "카메라", "knife"]).find(text)
    assert may_be_a_prop(hit) == handled
