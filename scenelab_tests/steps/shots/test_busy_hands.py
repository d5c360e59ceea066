import pytest

from scenelab_assets.film.people.skeleton import skeleton
from scenelab_tests.steps.shots.test_hands import figure_in, frame_of, in_the_hands


@pytest.mark.parametrize(
    ("lines", "name", "gesture", "drawn"),
    [
        ("Nora dials a number.\n\nNora covers the mouthpiece.", "NORA", "cover_phone", ["phone"]),
        ("미정, 휴대폰을 꽂아 본다.", "미정", "plug_in", ["phone"]),
        ("Nora points in the direction of the lake.", "NORA", "point_the_way", []),
        ("Nora picks up a knife.\n\nOWEN\nEasy.\n\nNora waves it about.", "NORA", "brandish", ["knife"]),
        ("Nora hands Owen the pistol.", "NORA", "offer_gun", ["gun"]),
        ("Nora inspects the pistol.", "NORA", "check_gun", ["gun"]),
        ("Nora turns on the tap.", "NORA", "turn_tap", []),
        ("Nora shakes the gate.", "NORA", "rattle", []),
        ("Nora empties the drawer.", "NORA", "tip_out", []),
        ("Nora flicks her cigarette.", "NORA", "flick_away", []),
        ("Nora puts the cup on the floor.", "NORA", "set_down", ["cup"]),
        ("태호, 담배를 물고 뭔가 끄적인다.", "태호", "write_smoking", ["pen"]),
        ("태호, 허리춤을 더듬는다.", "태호", "pat_hip", []),
        ("태호, 한참을 낑낑댄다.", "태호", "strain", []),
        ("미정, 커튼 천을 고르고 있다.", "미정", "choose", []),
        ("미정, 한 사람을 지목한다.", "미정", "point", []),
        ("Nora picks up an apple. She holds it up.\n\nNORA\nLook at that.", "NORA", "hold_out", ["fruit"]),
        (
            "Nora offers Owen a book.\n\nOWEN\nNo.\n\nNORA\nGo on.\n\nOwen takes it.\n\nNORA\nThere.",
            "NORA",
            "",
            [],
        ),
    ],
)
def test_busy_hands_are_drawn_at_what_they_do(lines, name, gesture, drawn):
    frame = frame_of(lines)
    figure = figure_in(frame, name)
    assert (figure.gesture, in_the_hands(figure, frame.plan)) == (gesture, drawn)


def test_a_covered_phone_is_off_the_ear():
    assert not figure_in(frame_of("Nora is on the phone.\n\nNora covers the mouthpiece."), "NORA").on_phone


def test_a_suitcase_hangs_at_the_side():
    frame = frame_of("Nora holds a suitcase.")
    bones = skeleton(figure_in(frame, "NORA"), frame.plan)
    assert bones.arms[max(bones.holder, 0)][2][2] < 0.95
