import pytest

from scenelab_assets.film.words.phrases import Phrases, Senses

PHRASES = Phrases({"rises": ("gets up", "일어"), "gets": ("gets",), "up": ("up to",), "watches": ("TV를 보",)})


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("He GETS UP to go.", [("rises", "GETS UP")]),
        ("It gets upsetting, up to a point.", [("gets", "gets"), ("up", "up to")]),
        ("She forgets.", []),
        ("벌떡 일어난다.", [("rises", "일어")]),
        ("독일어를 한다.", []),
        ("tv를 보다가 일어선다.", [("watches", "tv를 보"), ("rises", "일어")]),
        ("", []),
    ],
)
def test_the_longest_phrase_is_found_at_the_start_of_a_word(text, found):
    assert [(meaning, hit.written) for meaning, hit in PHRASES.find(text)] == found


def test_a_phrase_listed_twice_keeps_all_its_senses_but_only_its_last_meaning():
    assert Senses([("stands", "rises"), ("stands", "stops")]).meanings("She stands.") == ["rises", "stops"]
    assert Phrases({"rises": ("stands",), "stops": ("stands",)}).meanings("She stands.") == ["stops"]
