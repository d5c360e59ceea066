"""Words that mean less, or something else, in the sentence that they are in."""

import pytest

from scenelab_assets.film.words.cues import named_in
from scenelab_tests.steps.shots.boards import shown_after_a_talk
from scenelab_tests.steps.shots.reading.deeds import done


@pytest.mark.parametrize(
    ("text", "cue", "found"),
    [
        ("간절하게 바라본다.", "bow", False),
        ("세 번 절한다.", "bow", True),
        ("깃발을 꺼내든다.", "takes", True),
        ("수업은 끝났다.", "piggyback", False),
        ("몸을 재빨리 숨긴다.", "hide", True),
        ("어깨를 가볍게 두드린다.", "pat", True),
        ("어깨를 가볍게 두드린다.", "knock", False),
        ("넘어질까 봐 조심한다.", "falls", False),
        ("목욕을 마친 얼굴.", "bathe", False),
        ("꽃다발을 받으며 웃는다.", "phones", False),
    ],
)
def test_a_korean_stem_counts_as_a_word_of_its_own_and_across_an_adverb(text, cue, found):
    assert (cue in named_in([text])) == found


@pytest.mark.parametrize(
    ("text", "meant", "mistaken"),
    [
        ("Nora hugs her satchel.", ("nora", "carry"), ("nora", "embrace")),
        ("Nora hugs her tight.", ("nora", "embrace"), ("nora", "carry")),
        ("Owen punches the locker.", ("owen", "thump"), ("owen", "fights")),
        ("Owen punches the guard.", ("owen", "punch"), ("owen", "thump")),
        ("Nora jumps, startled.", ("nora", "flinch"), ("nora", "jump")),
        ("Nora walks on, Owen at the back, limping.", ("owen", "stagger"), ("nora", "stagger")),
        ("Nora jumps the ditch.", ("nora", "jump"), ("nora", "flinch")),
        ("Owen hammers on the shutter.", ("owen", "knock"), ("owen", "swing")),
        ("Owen collapses on the sofa.", ("owen", "lies"), ("owen", "falls")),
        ("태호가 벽을 때린다.", ("태호", "thump"), ("태호", "punch")),
        ("태호가 미정의 입을 막는다.", ("태호", "muffle"), ("태호", "cover_mouth")),
        ("태호, 미정이 문을 닫자 달려간다.", ("태호", "runs"), ("미정", "runs")),
        ("태호, 창고에 들어가 쪼그려 앉는다.", ("태호", "squat"), ("태호", "sits")),
        ("태호, 의자에 길게 눕는다.", ("태호", "seated"), ("태호", "lies")),
    ],
)
def test_a_verb_is_taken_in_the_sense_that_its_sentence_gives_it(text, meant, mistaken):
    assert meant in done(text)
    assert mistaken not in done(text)


def test_a_key_that_turns_takes_nobody_anywhere():
    line = "태호, 열쇠를 꽂아 돌리면 철컥 돌아간다."
    assert shown_after_a_talk(line)["태호"].passage == "stays"


@pytest.mark.parametrize(("text", "cue"), [("물을 마시세요.>", "drink"), ("The choir has stopped singing.", "sing")])
def test_a_notice_or_what_is_over_is_no_deed(text, cue):
    assert cue not in named_in([text])


@pytest.mark.parametrize(
    ("line", "meant", "not_meant"),
    [
        ("Nora tears up.", "tearful", "tear_up"),
        ("창가로 몸을 옮긴다.", "walks", "carry"),
        ("겨우 정신을 차린다.", "wakes", "asleep"),
        ("멈칫.", "halts", "surprised"),
    ],
)
def test_a_phrase_keeps_its_own_sense(line, meant, not_meant):
    assert {meant, not_meant} & set(named_in([line])) == {meant}


def test_what_is_only_wondered_does_not_happen():
    assert ["wounded" in named_in([line]) for line in ("칼에 맞는다.", "칼에 맞은 걸까?")] == [True, False]
