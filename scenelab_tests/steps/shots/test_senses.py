import pytest

from scenelab_assets.film.words.cues import named_in
from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Person, Sentence
from scenelab_tests.steps.shots.scripts import SHED, YARD
from scenelab_tests.steps.shots.test_what_goes_on import KOREAN_TALK, TALK, figure

PEOPLE = {name: Person(id=name, name=name) for name in ("nora", "owen", "미정", "태호")}


def done(text, **fields):
    named = tuple(name for name in PEOPLE if name in text.lower())
    return set(deeds(Sentence(id="1", text=text, **(fields or {"characters": named})), PEOPLE))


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


def test_what_a_parenthetical_says_of_another_is_not_the_speakers():
    assert done("(달려가는 태호를 보며)", kind="parenthetical", speaker="미정") == {("미정", "looks")}


@pytest.mark.parametrize(
    ("script", "pose", "gesture"),
    [
        (SHED + "Owen is tied up." + TALK, "standing", "bound"),
        (SHED + "Owen is tied up.\n\nNora unties him." + TALK, "standing", ""),
        (SHED + "Owen sits.\n\nEXT. BEACH - DAY (FLASHBACK)\n\nGulls.\n\n" + SHED.split("\n")[0] + TALK, "sitting", ""),
        (YARD + "태호가 정신을 잃는다." + KOREAN_TALK, "lying", ""),
        (YARD + "태호가 쓰러진다.\n\n(cut to)" + KOREAN_TALK, "standing", ""),
    ],
)
def test_a_state_lasts_as_long_as_the_story_says(script, pose, gesture):
    shown = figure(script, *(("Marked", "OWEN") if "Marked" in script else ("표시", "태호")))
    assert (shown.pose, shown.gesture) == (pose, gesture)


@pytest.mark.parametrize(("between", "goes_on"), [("", True), ("Owen rings off.\n\n", False)])
def test_a_call_goes_on_from_street_to_street(between, goes_on):
    script = f"EXT. LANE - DAY\n\nOwen answers his mobile.\n\nOWEN\nYes?\n\n{between}EXT. BRIDGE - DAY\n\nOWEN\nMarked."
    assert figure(script, "Marked", "OWEN").on_phone == goes_on


@pytest.mark.parametrize(("then", "pose"), [("", "running"), (" They stop.", "standing")])
def test_those_who_race_along_talk_as_they_run(then, pose):
    assert figure(f"EXT. LANE - DAY\n\nNORA and OWEN race along the hedge.{then}{TALK}", "Marked", "OWEN").pose == pose
