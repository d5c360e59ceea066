import pytest

from scenelab_assets.drawing.figures.handling import scenery_for, shape_in_hand
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.words.cues import cues_in
from scenelab_assets.film.words.objects import object_of
from scenelab_tests.drawing.acting import acted, part
from scenelab_tests.steps.shots.scripts import shot_with
from scenelab_tests.workshop import Workshop

HALL = "INT. HALL - DAY\n\nNORA and OWEN stand by the stairs.\n\nNORA\nReady?\n\nOWEN\nNearly.\n\n"
YARD = "S# 1. 마당 / 낮\n\n미정과 태호가 서 있다.\n\n미정: 몇 개야?\n태호: 열 개.\n\n"


def frame_of(lines):
    """That of the last line."""
    workshop = Workshop((HALL if lines.isascii() else YARD) + lines, density="full")
    return workshop["shot_staging"][shot_with(workshop, lines.rpartition("\n")[2].partition(". ")[0]).id].frame


def figure_in(frame, name):
    return next(each for each in frame.figures if each.name == name)


def in_the_hands(figure, plan):
    return [shape for side in (-1, 1) if (shape := shape_in_hand(figure, skeleton(figure, plan), side))]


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
    frame = frame_of(lines)
    figure = figure_in(frame, name)
    assert (figure.gesture, in_the_hands(figure, frame.plan)) == (gesture, drawn)


@pytest.mark.parametrize("line", ["Nora and Owen check their pistols.", "Nora and Owen wait. Each carries a pistol."])
def test_people_who_do_the_same_have_one_each(line):
    frame = frame_of(line)
    assert [in_the_hands(each, frame.plan) for each in frame.figures] == [["gun"], ["gun"]]


def test_what_a_gesture_draws_is_not_also_left_lying_about():
    assert frame_of("Nora types on a laptop.").things == ()


def test_a_backpack_is_on_the_back():
    frame = frame_of("Nora wears a backpack.")
    nora = figure_in(frame, "NORA")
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
