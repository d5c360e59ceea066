import pytest

from scenelab_tests.steps.shots.scripts import SHED, YARD, shot_with, shown
from scenelab_tests.workshop import Workshop

LANE = "EXT. LANE - DAY\n\n"
TALK = "\n\nNORA\nWell?\n\nOWEN\nMarked."
KOREAN_TALK = "\n\n미정: 어때?\n태호: 표시."


def figure(script, words, name):
    return shown(Workshop(script, density="full"), words)[name]


@pytest.mark.parametrize(
    ("script", "pose"),
    [
        (LANE + "NORA and OWEN walk along the hedge." + TALK, "walking"),
        (LANE + "NORA and OWEN walk along the hedge.\n\nNora stops." + TALK, "standing"),
        (SHED + "Nora swings a plank, knocking Owen down." + TALK, "lying"),
        (SHED + "A crate hits Owen, knocking him to the floor." + TALK, "lying"),
        (SHED + "Nora could knock him down." + TALK, "standing"),
        (SHED + "Nora decks Owen." + TALK, "lying"),
        (SHED + "Nora eases Owen into a chair." + TALK, "sitting"),
        (SHED + "Owen collapses." + TALK.replace("Marked", "Ow") * 9 + TALK + "\n\nOwen gets up.", "lying"),
        (SHED + "Owen sits.\n\nINT. PACKING SHED - CONTINUOUS" + TALK, "sitting"),
        (SHED + "Owen sits.\n\nINT. PACKING SHED - NIGHT" + TALK, "standing"),
        ("INT. HOSPITAL ROOM - DAY" + TALK + "\n\nINT. HOSPITAL ROOM - NIGHT\n\nOwen lies in bed.", "lying"),
        (SHED + "Nora sits down beside him." + TALK, "sitting"),
        (SHED + "Owen runs.\n\nA bang. Owen is motionless." + TALK + "\n\nOwen gets up.", "lying"),
        (YARD + "미정, 태호를 평상에 앉힌다." + KOREAN_TALK, "sitting"),
        (YARD + "미정이 태호를 넘어뜨린다." + KOREAN_TALK, "lying"),
        (YARD + "태호, 눕는다.\n\n화면 바뀌면.\n\n국수를 먹고 있는 두 사람." + KOREAN_TALK, "sitting"),
        (YARD + "미정과 태호가 논두렁을 걷고 있다." + KOREAN_TALK, "walking"),
    ],
)
def test_a_pose_is_kept_through_the_talk_until_something_ends_it(script, pose):
    words, name = ("Marked", "OWEN") if "Marked" in script else ("표시", "태호")
    assert figure(script, words, name).pose == pose


@pytest.mark.parametrize(
    ("action", "gesture"),
    [
        ("Owen hides behind a crate.", "hide"),
        ("Owen hugs Nora.", "embrace"),
        ("Owen hugs Nora.\n\nHe lets go.", ""),
        ("Owen lifts Nora up.\n\nOwen walks on.", "carry_person"),
        ("Owen lifts Nora up.\n\nHe sets her down.", ""),
        ("Owen plays the piano.", "type"),
        ("Owen plays the piano.\n\nHe stops playing.", ""),
        ("Owen plays the piano." + TALK.replace("Marked", "Hm") * 4, ""),
    ],
)
def test_a_gesture_goes_on_until_it_is_ended_or_lapses(action, gesture):
    assert figure(SHED + action + TALK, "Marked", "OWEN").gesture == gesture


def test_what_someone_sits_at_stays_before_them():
    workshop = Workshop(SHED + "Owen sits at the piano." + TALK.replace("Marked", "Hm") * 6 + TALK, density="full")
    assert "piano" in workshop["shot_director"][shot_with(workshop, "Marked").id].features


@pytest.mark.parametrize("line", ["Nora waits, but everyone is laughing.", "Nora does not seem very afraid."])
def test_a_feeling_that_is_denied_or_is_everyone_elses_is_not_on_her_face(line):
    assert figure(SHED + line, line, "NORA").expression == "neutral"


def test_a_pupil_who_says_nothing_is_seated_during_a_lesson():
    script = "INT. CLASSROOM - DAY\n\nTEACHER\nPage nine.\n\nNORA looks around."
    assert figure(script, "looks around", "NORA").pose == "sitting"


def test_whoever_is_found_in_a_hot_tub_is_in_the_water():
    assert figure("INT. HOT TUB - NIGHT" + TALK, "Marked", "OWEN").gesture == "bathe"


def test_a_sleeper_sleeps_on_when_she_is_only_mentioned():
    script = SHED + "Nora is asleep.\n\nNora, a picture of peace."
    assert figure(script, "of peace", "NORA").expression == "asleep"


@pytest.mark.parametrize(
    ("line", "name", "gesture"),
    [
        ("Nora is about to punch Owen.", "NORA", "guard"),
        ("Nora pulls the trigger, hitting him in the arm.", "NORA", "aim"),
        ("A fast-thinking Nora waits.", "NORA", ""),
        ("Nora waits as the applause dies.", "NORA", ""),
        ("Coming round a bend, Nora waits.", "NORA", ""),
        ("A gust catches Nora, throwing dust about.", "NORA", ""),
        ("꽃다발을 들고 선 미정.", "미정", ""),
        ("미정의 손짓을 보고도 버티는 태호.", "미정", "beckon"),
        ("Owen is slapped by Nora.", "NORA", "slap"),
        ("Nora is slung over Owen's shoulder.", "OWEN", "piggyback"),
        ("Nora resists hugging Owen.", "NORA", ""),
        ("Nora picks Owen up at the station.", "NORA", ""),
        ("미정이 태호에게 업힌다.", "태호", "piggyback"),
        ("미정에게 멱살을 잡힌 태호.", "미정", "grab"),
        ("태호, 미정을 발로 차려는데..", "태호", "draw_back_foot"),
    ],
)
def test_a_deed_is_drawn_only_as_far_as_it_is_done(line, name, gesture):
    assert figure((SHED if line.isascii() else YARD) + line, line, name).gesture == gesture


@pytest.mark.parametrize(
    ("line", "name", "pose"),
    [
        ("태호, 미정이 떨어뜨린 열쇠 쪽으로 달려간다.", "미정", "standing"),
        ("태호, 미정이 떨어뜨린 열쇠 쪽으로 달려간다.", "태호", "running"),
        ("주저앉은 태호의 딱한 모습.", "태호", "sitting"),
        ("Nora tells Owen to kneel.", "OWEN", "standing"),
        ("Nora glares at Owen, kneeling in the straw.", "NORA", "kneeling"),
        ("조심조심 붓을 놀리는 미정.", "미정", "standing"),
        ("Nora is entering dangerous waters.", "NORA", "standing"),
    ],
)
def test_a_verb_of_another_clause_or_a_figure_of_speech_moves_nobody(line, name, pose):
    assert figure((SHED if line.isascii() else YARD) + line, line, name).pose == pose


@pytest.mark.parametrize(
    ("script", "on_phone"),
    [
        (LANE + "OWEN\nMarked.\n\nOwen is on the phone.", True),
        (LANE + "A phone rings.\n\nOWEN takes it.\n\nOWEN\nMarked.", True),
        (LANE + "NORA dials.\n\nINT. BANK - DAY\n\nNORA (O.S.)\nWell?\n\nOWEN\nMarked.", True),
        (LANE + "OWEN answers the phone.\n\nOwen collapses.\n\nOWEN\nMarked.", False),
    ],
)
def test_a_call_is_known_from_what_comes_before_or_after(script, on_phone):
    assert figure(script, "Marked", "OWEN").on_phone == on_phone
