"""The vocabulary of gestures."""

import pytest

from scenelab_assets.film.people.stances import is_known
from scenelab_assets.film.words.cues import gesture_in, named_in
from scenelab_assets.film.words.exact import made_exact, variants
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.inflection import korean_forms


def test_every_gesture_has_a_stance_and_names_only_gestures():
    named = {name for each in gestures().values() for name in (each.answer, each.to_someone, each.to_a_prop) if name}
    assert named <= gestures().keys()
    assert [name for name in gestures() if not is_known(name) and name != "ride"] == []


@pytest.mark.parametrize(("verb", "meant"), [("drink", "drink"), ("Sips tea", "drink"), ("ruminate", ""), ("", "")])
def test_a_models_own_verb_finds_its_gesture(verb, meant):
    assert gesture_in(verb) == meant


@pytest.mark.parametrize(
    ("stem", "forms"),
    [
        ("가리키-", "가리킨 가리켜 가리켰"),
        ("흔들-", "흔든 흔드는"),
        ("누르-", "누른 눌러"),
        ("설명하-", "설명한 설명해"),
        ("돌아보-", "돌아본 돌아봐"),
    ],
)
def test_a_korean_stem_is_conjugated(stem, forms):
    assert {stem[:-1], *forms.split()} <= set(korean_forms(stem))


def test_a_gesture_also_gives_its_broad_cue():
    assert named_in(["She slaps him."]) == ["fights", "slap"]


def test_every_variant_can_be_drawn():
    assert [each.gesture for each in variants() if not is_known(each.gesture)] == []


def test_what_one_does_alone_takes_two_only_when_two_are_named():
    line = "She wipes her hands on a jacket."
    assert [made_exact("wipe", line, people) for people in (1, 2)] == ["wipe", "wipe_on"]
