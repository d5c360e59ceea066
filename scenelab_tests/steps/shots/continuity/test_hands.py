"""Props, followed from hand to hand."""

import pytest

from scenelab_assets.drawing.figures.handling import scenery_for, shape_in_hand
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.words.cues import cues_in
from scenelab_assets.film.words.objects import object_of
from scenelab_tests.drawing.acting import acted, part
from scenelab_tests.steps.shots.boards import frame_after_a_talk, frame_after_a_wait, shown_after_a_talk
from scenelab_tests.steps.shots.scripts import BARN
from scenelab_tests.steps.shots.seeing import figure, handiwork, in_the_hands


@pytest.mark.parametrize(
    ("lines", "name", "gesture", "drawn"),
    [
        ("Nora throws the thing at the wall.", "NORA", "throw", []),
        ("Nora picks up a book.\n\nOWEN\nMine.\n\nNora throws it.", "NORA", "throw", ["book"]),
        ("Owen picks up a book.\n\nOwen hands it to Nora.\n\nNora drops it.", "NORA", "drop", ["book"]),
        ("Nora lifts a cup and eats an apple.", "NORA", "bite", ["fruit"]),
        ("Nora, holding a bag, reads a letter.", "NORA", "read", ["letter"]),
        ("Nora reads the notice board.", "NORA", "peer", []),
        ("Nora opens a diary.\n\nOWEN\nWell?\n\nNora reads on.", "NORA", "read", ["book"]),
        ("Nora wears a helmet.", "NORA", "", []),
        ("Nora gives a thin smile.", "NORA", "", []),
        ("Nora reaches for a pen. She signs a cheque.", "NORA", "write", ["pen"]),
        ("Nora hands over her passport.", "NORA", "offer", ["card"]),
        ("Owen collapses.\n\nNora aims the pistol at Owen.", "NORA", "aim_low", ["gun"]),
        ("Nora checks the hinges.", "NORA", "peer", []),
        ("Nora chops down the pine.", "NORA", "chop", ["axe"]),
        ("Nora waters the beans.", "NORA", "water", ["hose"]),
        ("Nora turns on the light.", "NORA", "switch", []),
        ("Nora pours him a drink.", "OWEN", "hold_glass", ["tumbler"]),
        ("Nora bandages Owen.", "OWEN", "tended", []),
        ("미정, 인형을 든다.\n\n태호: 뭐야.\n\n미정, 주먹을 움켜쥔다.", "미정", "clench", []),
        ("태호 손에 우산.", "태호", "", ["umbrella"]),
        ("태호, 총을 꺼내 확인한다.", "태호", "check_gun", ["gun"]),
        ("미정, 돈을 세고 있다.", "미정", "count", ["money"]),
        ("태호, 핸드폰을 꺼내 전화를 건다.", "태호", "", []),
    ],
)
def test_a_hand_has_what_the_lines_give_it_and_nothing_else(lines, name, gesture, drawn):
    assert handiwork(frame_after_a_talk(lines), name) == (gesture, drawn)


@pytest.mark.parametrize("line", ["Nora and Owen check their pistols.", "Nora and Owen wait. Each carries a pistol."])
def test_people_who_do_the_same_have_one_each(line):
    frame = frame_after_a_talk(line)
    assert [in_the_hands(each, frame.plan) for each in frame.figures] == [["gun"], ["gun"]]


def test_what_a_gesture_draws_is_not_also_left_lying_about():
    assert frame_after_a_talk("Nora types on a laptop.").things == ()


def test_a_backpack_is_on_the_back():
    frame = frame_after_a_talk("Nora wears a backpack.")
    nora = figure(frame, "NORA")
    assert in_the_hands(nora, frame.plan) == []
    assert any(ahead < 0 for piece in scenery_for(nora, frame.plan)[1] for ahead, _, _ in piece.points)


def test_someone_in_bed_reaches_out_and_not_for_the_ceiling():
    frame = acted(part("reach", pose="lying"), place="bedroom")
    bones = skeleton(frame.figures[0], frame.plan)
    shoulder, *_, tips = bones.arms[max(bones.lead, 0)]
    assert abs(tips[2] - shoulder[2]) < 0.25


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Nora throws them away.", "it"),
        ("Nora hands him the ledger.", "named"),
        ("Nora throws.", "unsaid"),
        ("미정, 덮개를 힘껏 던진다.", "named"),
        ("미정, 힘껏 던진다.", "unsaid"),
    ],
)
def test_a_verb_names_its_object_or_leaves_it_to_what_went_before(line, expected):
    assert object_of(line, cues_in(line)[-1]) == expected


def test_a_covered_phone_is_off_the_ear():
    assert not figure(frame_after_a_talk("Nora is on the phone.\n\nNora covers the mouthpiece."), "NORA").on_phone


def test_a_suitcase_hangs_at_the_side():
    frame = frame_after_a_talk("Nora holds a suitcase.")
    bones = skeleton(figure(frame, "NORA"), frame.plan)
    assert bones.arms[max(bones.holder, 0)][2][2] < 0.95


@pytest.mark.parametrize(
    "line",
    [
        "Nora snaps.", "Nora throws him a look.", "Nora raises her voice.", "Nora waits, in a baseball cap.",
        "미정, 마당을 벗어난다.", "미정, 겁을 먹고 있다.", "도망치는 미정.", "미정, 모자와 마스크를 쓴 채 서 있다.",
    ],
)  # fmt: skip
def test_a_word_in_another_sense_puts_nothing_in_a_hand(line):
    frame = frame_after_a_talk(line)
    assert not any(in_the_hands(each, frame.plan) for each in frame.figures)


def test_a_prop_does_not_go_to_the_subject_of_an_earlier_clause():
    frame = frame_after_a_talk("미정, 전원을 켜는 순간 저만치서 태호가 도끼를 들고 다가온다.")
    assert [each.name for each in frame.figures if each.holds] == ["태호"]


@pytest.mark.parametrize(("between", "gesture"), [("", "aim"), ("Nora sits down.\n\n", "")])
def test_a_gun_stays_aimed_through_the_talk_until_its_holder_moves(between, gesture):
    frame = frame_after_a_talk(f"Nora aims a pistol at Owen.\n\nOWEN\nEasy.\n\n{between}NORA\nBack away from it.")
    assert figure(frame, "NORA").gesture == gesture


@pytest.mark.parametrize(("line", "shape"), [("Nora slips her ring off.", "ring"), ("Nora hands it over.", "trinket")])
def test_a_small_thing_that_is_handled_is_drawn_in_the_hand(line, shape):
    nora = frame_after_a_wait(BARN, line).figures[0]
    bones = skeleton(nora)
    assert shape_in_hand(nora, bones, bones.holder) == shape


@pytest.mark.parametrize(("line", "held"), [("Nora picks up a map.", True), ("Nora pours ink onto a map.", False)])
def test_a_prop_is_in_hand_only_if_it_is_handled(line, held):
    assert bool(shown_after_a_talk(line)["NORA"].holds) == held
