"""Who is found standing, sitting or lying, and for how long they stay so."""

import pytest

from scenelab_tests.steps.shots.boards import frame_with, full_board, marked_speaker, performance, shown
from scenelab_tests.steps.shots.scripts import CHAT, KOREAN_MARKED, LANE, MARKED, SHED, WARD, YARD
from scenelab_tests.steps.shots.seeing import figure

OWEN_IN_BED = WARD + "OWEN lies in bed. NORA waits.\n\n"


@pytest.mark.parametrize(
    ("script", "pose"),
    [
        (LANE + "NORA and OWEN walk along the hedge." + MARKED, "walking"),
        (LANE + "NORA and OWEN walk along the hedge.\n\nNora stops." + MARKED, "standing"),
        (SHED + "Nora swings a plank, knocking Owen down." + MARKED, "lying"),
        (SHED + "A crate hits Owen, knocking him to the floor." + MARKED, "lying"),
        (SHED + "Nora could knock him down." + MARKED, "standing"),
        (SHED + "Nora decks Owen." + MARKED, "lying"),
        (SHED + "Nora eases Owen into a chair." + MARKED, "sitting"),
        (SHED + "Owen collapses." + CHAT * 9 + MARKED + "\n\nOwen gets up.", "lying"),
        (SHED + "Owen sits.\n\nINT. PACKING SHED - CONTINUOUS" + MARKED, "sitting"),
        (SHED + "Owen sits.\n\nINT. PACKING SHED - NIGHT" + MARKED, "standing"),
        ("INT. HOSPITAL ROOM - DAY" + MARKED + "\n\nINT. HOSPITAL ROOM - NIGHT\n\nOwen lies in bed.", "lying"),
        (SHED + "Nora sits down beside him." + MARKED, "sitting"),
        (SHED + "Owen runs.\n\nA bang. Owen is motionless." + MARKED + "\n\nOwen gets up.", "lying"),
        (YARD + "미정, 태호를 평상에 앉힌다." + KOREAN_MARKED, "sitting"),
        (YARD + "미정이 태호를 넘어뜨린다." + KOREAN_MARKED, "lying"),
        (YARD + "태호, 눕는다.\n\n화면 바뀌면.\n\n국수를 먹고 있는 두 사람." + KOREAN_MARKED, "sitting"),
        (YARD + "미정과 태호가 논두렁을 걷고 있다." + KOREAN_MARKED, "walking"),
    ],
)
def test_a_pose_is_kept_through_the_talk_until_something_ends_it(script, pose):
    assert marked_speaker(script).pose == pose


def test_a_pupil_who_says_nothing_is_seated_during_a_lesson():
    script = "INT. CLASSROOM - DAY\n\nTEACHER\nPage nine.\n\nNORA looks around."
    assert performance(script, "looks around", "NORA").pose == "sitting"


@pytest.mark.parametrize(
    ("place", "name", "pose"),
    [("DINER", "WAITRESS", "standing"), ("CLASSROOM", "TEACHER", "standing"), ("DINER", "TEACHER", "sitting")],
)
def test_those_at_work_take_no_seat(place, name, pose):
    workshop = full_board(f"INT. {place} - DAY\n\n{name}\nReady?\n\nNORA\nNearly.\n")
    assert figure(frame_with(workshop, "Ready"), name).pose == pose


def test_someone_who_fell_long_ago_and_talks_on_has_got_up():
    script = SHED + "Owen collapses.\n\nOWEN\nOw.\n\n" + "NORA\nWell?\n\nOWEN\nWait.\n\n" * 7 + "OWEN\nBetter."
    workshop = full_board(script)
    assert [shown(workshop, words)["OWEN"].pose for words in ("Ow.", "Better")] == ["lying", "standing"]


@pytest.mark.parametrize("script", [SHED + "Owen sits on the floor.", YARD + "바닥에 앉는 태호."])
def test_someone_can_sit_on_the_floor(script):
    (sitter,) = shown(full_board(script), script.rpartition("\n")[2]).values()
    assert (sitter.pose, sitter.on_floor) == ("sitting", True)


@pytest.mark.parametrize(
    ("script", "pose"),
    [
        (LANE + "NORA and OWEN walk home." + MARKED, "walking"),
        (YARD + "미정과 태호가 걷고 있다. 미정 뒤를 태호가 졸졸 쫓는다." + KOREAN_MARKED, "walking"),
        (YARD + "태호, 평상에 앉는다.\n\n태호, 손님과 맞절한다." + KOREAN_MARKED, "standing"),
        (YARD + "태호가 책상 앞에서 발표 중이다." + KOREAN_MARKED, "standing"),
        (YARD + "태호의 뒷모습은 무릎을 꿇고 있다." + KOREAN_MARKED, "kneeling"),
        (YARD + "미정, 침대 밑으로 서로 손을 뻗는다." + KOREAN_MARKED, "kneeling"),
        ("INT. DEN - DAY\n\nOWEN whittles.\n\nNORA sits on the floor next to him." + MARKED, "sitting"),
        ("1. 회의실. 낮\n\n미정: 시작하죠.\n태호: 네.\n\n화면 바뀌면, 웃는 태호." + KOREAN_MARKED, "sitting"),
        (SHED + "Owen points to the gate, where his friend is sitting." + MARKED, "standing"),
        (OWEN_IN_BED + "Owen sees the storm approaching." + MARKED, "lying"),
    ],
)
def test_someone_speaks_in_the_pose_that_a_line_implies(script, pose):
    assert marked_speaker(script).pose == pose


@pytest.mark.parametrize(
    ("script", "pose", "gesture"),
    [
        (SHED + "Owen is tied up." + MARKED, "standing", "bound"),
        (SHED + "Owen is tied up.\n\nNora unties him." + MARKED, "standing", ""),
        (
            SHED + "Owen sits.\n\nEXT. BEACH - DAY (FLASHBACK)\n\nGulls.\n\n" + SHED.split("\n")[0] + MARKED,
            "sitting",
            "",
        ),
        (YARD + "태호가 정신을 잃는다." + KOREAN_MARKED, "lying", ""),
        (YARD + "태호가 쓰러진다.\n\n(cut to)" + KOREAN_MARKED, "standing", ""),
    ],
)
def test_a_state_lasts_as_long_as_the_story_says(script, pose, gesture):
    speaker = marked_speaker(script)
    assert (speaker.pose, speaker.gesture) == (pose, gesture)


@pytest.mark.parametrize(("then", "pose"), [("", "running"), (" They stop.", "standing")])
def test_those_who_race_along_talk_as_they_run(then, pose):
    assert marked_speaker(f"EXT. LANE - DAY\n\nNORA and OWEN race along the hedge.{then}{MARKED}").pose == pose
