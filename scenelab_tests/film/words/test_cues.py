import pytest

from scenelab_assets.film.words.cues import named_in, voice_of


@pytest.mark.parametrize(
    ("text", "cues"),
    [
        ("She is SITTING, then stands up.", ["seated", "rises"]),
        ("He hurries off.", ["exits"]),
        ("The leaves blow through the dining hall.", []),
        ("He runs a hand through his hair.", ["scratch_head"]),
        ("소파에 앉아 울먹인다.", ["sits", "tearful"]),
        ("She does not sit.", []),
        ("웃지 않는다.", []),
        ("배가 가라앉는다.", []),
        ("골목, 직부감으로", ["overhead"]),
        ("민수 얼굴 C.U.", ["looks", "close_up"]),
        ("전화를받는다", ["phones"]),
        ("전화를   받는다", ["phones"]),
    ],
)
def test_the_longest_phrase_decides(text, cues):
    assert named_in([text]) == cues


@pytest.mark.parametrize(
    ("note", "voice"),
    [("V.O.", "over"), ("(o.s)", "off"), ("E", "off"), ("F", "phone"), ("(tired, filtered)", "phone"), ("beat", None)],
)
def test_voices(note, voice):
    assert voice_of(note) == voice
