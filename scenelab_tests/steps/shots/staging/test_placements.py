"""Who is beside, behind or far from whom."""

import pytest

from scenelab_assets.film.geometry import bearing, gap, turn
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.words.placements import placement_words
from scenelab_tests.steps.shots.boards import after_a_wait, frame_with, full_board, last_frame, pair
from scenelab_tests.steps.shots.scripts import ADA_AND_BRAM, BARN
from scenelab_tests.steps.shots.seeing import faces, figure, fixture, has_behind


@pytest.mark.parametrize("line", ["Ada and Bram stand side by side.", "나란히 서 있는 미정과 태호."])
def test_two_who_stand_side_by_side_face_one_way(line):
    ada, bram = pair(line)
    assert ada.facing == bram.facing
    assert gap(ada.at, bram.at) < 0.9


@pytest.mark.parametrize(
    "line",
    [
        "Ada stands behind Bram.",
        "Ada follows Bram.",
        "Bram leads Ada along the path.",
        "Ada twists his arm.",
        "태호 뒤에 서 있는 미정.",
        "태호를 따라가는 미정.",
        "미정, 태호의 팔을 꺾는다.",
    ],
)
def test_one_is_behind_the_other(line):
    ada, bram = pair(line)
    assert faces(ada, bram)
    assert has_behind(bram, ada)


@pytest.mark.parametrize(
    "line", ["Ada walks away from Bram.", "Ada turns her back on Bram.", "미정, 태호를 뒤로 하고 뛰어간다."]
)
def test_one_turns_from_the_other(line):
    assert has_behind(*pair(line))


@pytest.mark.parametrize("line", ["Ada watches Bram from a distance.", "멀찍이 서서 태호를 보는 미정."])
def test_one_keeps_far_from_the_other(line):
    ada, bram = pair(line)
    assert gap(ada.at, bram.at) > 4


def test_side_by_side_holds_through_the_talk_and_ends_when_one_moves():
    lines = ("Ada and Bram stand side by side.", "ADA\nCold.", "Bram paces.", "Bram looks at Ada.")
    workshop = full_board("EXT. PARK", *ADA_AND_BRAM, *lines)
    assert figure(frame_with(workshop, "Cold"), "Ada").at == figure(frame_with(workshop, "side by"), "Ada").at
    assert faces(*(figure(frame_with(workshop, "looks at"), name) for name in ("Bram", "Ada")))


def test_someone_who_goes_inside_walks_at_the_house_and_away_from_the_lens():
    frame = frame_with(full_board("EXT. HOUSE", *ADA_AND_BRAM, "Ada goes back inside."), "inside")
    ada = figure(frame, "Ada")
    houses = [each for each in frame.plan.fixtures if each.kind in placement_words().buildings]
    assert any(faces(ada, each) and gap(ada.at, each.at) < 7 for each in houses)
    assert abs(turn(ada.facing, frame.camera.heading)) < 90


@pytest.mark.parametrize(
    ("line", "upwards"), [("Ada lies face down.", -1), ("Ada lies on her side.", 0), ("Ada lies down.", 1)]
)
def test_someone_lies_the_way_up_that_the_line_says(line, upwards):
    frame = last_frame("EXT. FIELD", *ADA_AND_BRAM, line)
    assert round(skeleton(figure(frame, "Ada"), frame.plan).hips.towards(1, 0, 0)[2]) == upwards


@pytest.mark.parametrize(
    ("line", "gesture"),
    [
        ("Ada backs away from Bram.", "step_back"),
        ("Ada blocks his way, glaring at Bram.", "block"),
        ("Ada strangles Bram.", "choke"),
        ("Ada rests her head on his shoulder.", "nestle"),
        ("Ada drags Bram along.", "drag"),
        ("미정, 태호를 가로막는다.", "block"),
        ("미정이 태호 어깨에 기댄다.", "nestle"),
        ("태호 옆에 쪼그려 앉는 미정.", "squat"),
        ("미정, 태호를 두고 계단을 내려간다.", "step_down"),
    ],
)
def test_the_whole_body_does_what_the_line_says(line, gesture):
    assert pair(line)[0].gesture == gesture


def test_someone_who_sits_up_in_bed_stays_under_the_covers():
    frame = frame_with(
        full_board("INT. BEDROOM", "ADA lies in bed.", "ADA\nWhat time is it?", "Ada sits up."), "sits up"
    )
    ada = figure(frame, "Ada")
    assert ada.propped
    assert covers(fixture(frame, "bed"), ada.at)


def test_those_who_sit_together_are_within_reach():
    frame = frame_with(
        full_board("INT. CAFE", "ADA, BRAM and CLEO sit.", "ADA\nTea?", "BRAM\nYes.", "CLEO\nNo."), "sit"
    )
    assert len(frame.figures) == 3
    assert all(gap(one.at, other.at) < 2.3 for one in frame.figures for other in frame.figures)


def test_nobody_finds_a_stool_in_a_field():
    assert figure(frame_with(full_board("EXT. FIELD", "ADA sits down."), "sits"), "Ada").on_floor


def test_someone_who_sits_at_a_desk_has_one_in_a_room_without():
    frame = frame_with(full_board("INT. HALLWAY", "ADA sits at her desk.", "ADA\nNext."), "sits")
    assert faces(figure(frame, "Ada"), fixture(frame, "desk"))


def test_a_cashier_is_found_behind_the_counter():
    frame = frame_with(full_board("INT. SHOP", "ADA nods to the CASHIER.", "CASHIER\nYes?", "ADA\nStamps."), "nods")
    assert figure(frame, "Cashier").at.y > fixture(frame, "checkout").at.y


def test_a_crowd_surrounds_whom_the_line_says():
    frame = frame_with(full_board("EXT. PARK", "ADA is surrounded by REPORTERS.", "ADA\nNo comment."), "surrounded")
    assert gap(*(each.at for each in frame.figures)) < 1


def test_a_piggyback_is_on_the_back():
    frame = frame_with(after_a_wait(BARN, "OWEN\nHop on.", "Owen piggybacks Nora."), "piggybacks")
    owen, nora = figure(frame, "Owen"), figure(frame, "Nora")
    assert abs(turn(owen.facing, bearing(owen.at, nora.at))) > 170


@pytest.mark.parametrize("line", ["CLEO follows Ada and Bram.", "Ada and Bram walk on. CLEO follows them."])
def test_whoever_follows_two_is_behind_both(line):
    board = full_board("EXT. PARK", *ADA_AND_BRAM, "CLEO\nWait.", "Ada and Bram stroll down the path together.", line)
    frame = frame_with(board, "CLEO follows")
    assert all(has_behind(figure(frame, each), figure(frame, "Cleo")) for each in ("Ada", "Bram"))
