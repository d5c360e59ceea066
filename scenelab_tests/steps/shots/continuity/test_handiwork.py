"""What a line has someone's hands do, and with what."""

import pytest

from scenelab_tests.steps.shots.boards import frame_after_a_talk
from scenelab_tests.steps.shots.seeing import handiwork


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
    assert handiwork(frame_after_a_talk(lines), name) == (gesture, drawn)


@pytest.mark.parametrize(
    ("lines", "name", "gesture", "drawn"),
    [
        ("Nora hums.", "NORA", "hum", []),
        ("Nora sharpens a cleaver.", "NORA", "sharpen", ["knife"]),
        ("Nora raises her revolver.", "NORA", "aim", ["gun"]),
        ("Nora raises the trophy.", "NORA", "raise_it", ["trophy"]),
        ("Nora reloads the shotgun.", "NORA", "load", ["rifle"]),
        ("Nora lets the umbrella clatter to the tiles.", "NORA", "drop", ["umbrella"]),
        ("Nora puts on her glasses.", "NORA", "don", ["glasses"]),
        ("미정, 태호에게서 편지를 빼앗는다.", "미정", "take_from", ["letter"]),
        ("미정, 태호의 입을 틀어막는다.", "미정", "muffle", []),
        ("미정, 태호를 보고 자신의 입을 틀어막는다.", "미정", "cover_mouth", []),
        ("Nora opens her purse.", "NORA", "unfasten", ["bag"]),
        ("Nora opens her eyes.", "NORA", "", []),
        ("Nora rips up the letter.", "NORA", "tear_up", ["letter"]),
        ("Nora knocks back the whiskey.", "NORA", "swig", ["bottle"]),
        ("Nora lowers the pistol.", "NORA", "lower_weapon", ["gun"]),
        ("Nora gives a thumbs up.", "NORA", "thumbs_up", []),
        ("Nora hugs her handbag.", "NORA", "hug_it", ["bag"]),
        ("Nora takes the envelope.", "NORA", "pick_up", ["letter"]),
        ("Nora holds a knife to his throat.", "NORA", "hold_at_bay", ["knife"]),
        ("Nora offers her hand.", "NORA", "offer_hand", []),
        ("Nora hurls bricks.", "NORA", "throw", ["brick"]),
        ("Nora wipes her palms on her apron.", "NORA", "brush_off", []),
        ("미정, 찻잔에 보리차를 따른다.", "미정", "pour", ["bottle"]),
        ("미정, 공을 받는다.", "미정", "catch", ["ball"]),
        ("미정, 공중으로 공을 던진다.", "미정", "toss_up", ["ball"]),
        ("미정, 열쇠를 집어넣고 지갑을 꺼낸다.", "미정", "show", ["wallet"]),
        ("미정, 쪽지를 주머니에 집어넣는다.", "미정", "pocket", ["letter"]),
        ("미정, 반지를 문지른다.", "미정", "polish", ["ring"]),
        ("미정, 태호의 이마를 살짝 민다.", "미정", "tap_head", []),
        ("걸어가는 태호를 보고는 창가에서 지갑을 꺼내는 미정.", "미정", "show", ["wallet"]),
        ("미정, 이어폰을 뺀다.", "미정", "take_off", ["earphones"]),
    ],
)
def test_everyday_handiwork_is_drawn_with_its_prop(lines, name, gesture, drawn):
    assert handiwork(frame_after_a_talk(lines), name) == (gesture, drawn)


@pytest.mark.parametrize(
    ("lines", "name", "gesture", "drawn"),
    [
        ("Owen grabs Nora, a glove over her mouth.", "OWEN", "muffle", []),
        ("Nora grabs Owen by the scruff.", "OWEN", "collared", []),
        ("Nora holds his hands.", "NORA", "clasp", []),
        ("Nora tosses a letter at the wastebasket.", "NORA", "discard", ["letter"]),
        ("Nora checks the schedule.", "NORA", "read", ["letter"]),
        ("Nora rummages through the drawers.", "NORA", "search_drawer", []),
        ("Owen punches the counter.", "OWEN", "pound", []),
        ("Owen tips his cap.", "OWEN", "tip_hat", ["hat"]),
        ("Owen stubs out a cigarette.", "OWEN", "stub_out", []),
        ("Nora feeds the hens and then feeds the pigs.", "NORA", "feed_animals", ["bucket"]),
        ("Nora swats at a wasp.", "NORA", "swat", []),
        ("Nora shivers, a blanket around her knees and shoulders.", "NORA", "draped", []),
        ("Nora sits.\n\nNORA\nHere.\n\nNora throws a book.", "NORA", "toss_across", ["book"]),
        ("Owen collapses.\n\nNORA\nUp.\n\nOwen tugs.", "OWEN", "drag_closer", []),
        ("Nora picks up a glass of milk.\n\nNORA\nHere.\n\nOwen drinks the whole glass.", "OWEN", "drink", ["glass"]),
        ("Owen picks up a knife.\n\nOWEN\nBack.\n\nNora takes aim.", "NORA", "aim", ["gun"]),
        ("Owen picks up a key.\n\nThe key clatters down a drain.\n\nOWEN\nOh.\n\nOwen nods.", "OWEN", "nod", []),
        ("미정, 태호의 손목을 때린다.", "태호", "wrist_out", []),
        ("미정, 노트북 앞에서 보고서를 작성한다.", "미정", "type", []),
        ("태호, 면도칼 대신 커터칼로 종이를 자른다.", "태호", "cut_flat", ["pen"]),
        ("미정, 보따리 매듭을 푼다.", "미정", "untie", ["sack"]),
        ("태호, 우산과 동전을 내민다.", "태호", "offer", ["umbrella"]),
        ("미정, 핸드폰을 꺼낸다.\n\n태호: 뭔데.\n\n미정, 사진을 들여다본다.", "미정", "tap", ["phone"]),
    ],
)
def test_the_rest_of_a_sentence_says_what_the_hands_do(lines, name, gesture, drawn):
    assert handiwork(frame_after_a_talk(lines), name) == (gesture, drawn)
