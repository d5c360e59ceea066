import pytest

from scenelab_assets.film.words.cues import named_in
from scenelab_tests.steps.shots.scripts import SHED, YARD, shot_with, shown
from scenelab_tests.steps.shots.test_what_goes_on import KOREAN_TALK, LANE, TALK, figure
from scenelab_tests.workshop import Workshop

WARD = "INT. HOSPITAL ROOM - DAY\n\nOWEN lies in bed. NORA waits.\n\n"
CHAT = TALK.replace("Marked", "Hm")


def owen(script):
    return figure(script, *(("Marked", "OWEN") if "Marked" in script else ("표시", "태호")))


@pytest.mark.parametrize(
    ("script", "gesture"),
    [
        (SHED + "Nora handcuffs Owen to the radiator." + CHAT * 3 + TALK, "tied_to_a_post"),
        (SHED + "Nora handcuffs Owen to the radiator.\n\nNora uncuffs him." + CHAT + TALK, ""),
        (YARD + "미정, 문고리에 태호의 손목을 묶어버린다." + KOREAN_TALK, "tied_to_a_door"),
        (SHED + "With his back to her, Owen plays the piano." + CHAT * 5 + TALK, "type"),
        (SHED + "With his back to her, Owen plays the piano.\n\nOwen turns." + TALK, ""),
        (SHED + "Owen reads a sign." + TALK, ""),
        (SHED + "Owen stands up behind a bush." + TALK, ""),
        (WARD + "Owen eats." + CHAT + TALK, "sat_up"),
        (YARD + "머리를 맞대고 지도를 읽는 미정과 태호." + KOREAN_TALK, "confer"),
    ],
)
def test_what_someone_is_left_in_the_midst_of(script, gesture):
    assert owen(script).gesture == gesture


@pytest.mark.parametrize(
    ("script", "pose"),
    [
        (LANE + "NORA and OWEN walk home." + TALK, "walking"),
        (YARD + "미정과 태호가 걷고 있다. 미정 뒤를 태호가 졸졸 쫓는다." + KOREAN_TALK, "walking"),
        (YARD + "태호, 평상에 앉는다.\n\n태호, 손님과 맞절한다." + KOREAN_TALK, "standing"),
        (YARD + "태호가 책상 앞에서 발표 중이다." + KOREAN_TALK, "standing"),
        (YARD + "태호의 뒷모습은 무릎을 꿇고 있다." + KOREAN_TALK, "kneeling"),
        (YARD + "미정, 침대 밑으로 서로 손을 뻗는다." + KOREAN_TALK, "kneeling"),
        ("INT. DEN - DAY\n\nOWEN whittles.\n\nNORA sits on the floor next to him." + TALK, "sitting"),
        ("1. 회의실. 낮\n\n미정: 시작하죠.\n태호: 네.\n\n화면 바뀌면, 웃는 태호." + KOREAN_TALK, "sitting"),
        (SHED + "Owen points to the gate, where his friend is sitting." + TALK, "standing"),
        (WARD + "Owen sees the storm approaching." + TALK, "lying"),
    ],
)
def test_the_pose_that_a_line_implies(script, pose):
    assert owen(script).pose == pose


def test_whoever_answers_a_ring_is_on_the_phone():
    assert owen(YARD + "따르릉.\n\n태호, 받는다.\n\n태호: 표시.").on_phone


def test_a_key_that_turns_takes_nobody_anywhere():
    line = "태호, 열쇠를 꽂아 돌리면 철컥 돌아간다."
    assert figure(YARD + line, line, "태호").passage == "stays"


def test_a_kiss_that_is_an_inch_off_is_not_returned():
    line = "Nora is an inch from kissing him."
    assert figure(SHED + line, line, "NORA").gesture == "almost_kiss"


@pytest.mark.parametrize(("text", "cue"), [("물을 마시세요.>", "drink"), ("The choir has stopped singing.", "sing")])
def test_a_notice_or_what_is_over_is_no_deed(text, cue):
    assert cue not in named_in([text])


def test_a_body_is_shrouded_by_the_undertaker_and_not_the_family():
    line = "흰 천으로 감싸지는 시신."
    workshop = Workshop(f"1. 안치실. 밤\n\n{line}\n\n미정: 아빠.\n장례지도사: 끝났습니다.", density="full")
    assert next(iter(shown(workshop, line))) == "장례지도사"


@pytest.mark.parametrize(("line", "there"), [("There are no humming monitors.", False), ("It is very late.", True)])
def test_a_set_lacks_what_its_lines_deny(line, there):
    workshop = Workshop(f"INT. HOSPITAL ROOM - DAY\n\nOWEN lies in bed. {line}", density="full")
    plan = workshop["shot_staging"][shot_with(workshop, line).id].frame.plan
    assert any(each.kind == "monitor" for each in plan.fixtures) == there
