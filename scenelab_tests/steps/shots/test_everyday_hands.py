import pytest

from scenelab_assets.steps.shots.composing.likeness import likeness
from scenelab_tests.steps.shots.scripts import shot_with
from scenelab_tests.steps.shots.test_hands import HALL, figure_in, frame_of, in_the_hands
from scenelab_tests.workshop import Workshop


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
    frame = frame_of(lines)
    figure = figure_in(frame, name)
    assert (figure.gesture, in_the_hands(figure, frame.plan)) == (gesture, drawn)


@pytest.mark.parametrize(
    "line",
    [
        "Nora snaps.", "Nora throws him a look.", "Nora raises her voice.", "Nora waits, in a baseball cap.",
        "미정, 마당을 벗어난다.", "미정, 겁을 먹고 있다.", "도망치는 미정.", "미정, 모자와 마스크를 쓴 채 서 있다.",
    ],
)  # fmt: skip
def test_a_word_in_another_sense_puts_nothing_in_a_hand(line):
    frame = frame_of(line)
    assert not any(in_the_hands(figure, frame.plan) for figure in frame.figures)


def test_a_prop_does_not_go_to_the_subject_of_an_earlier_clause():
    frame = frame_of("미정, 전원을 켜는 순간 저만치서 태호가 도끼를 들고 다가온다.")
    assert [figure.name for figure in frame.figures if figure.holds] == ["태호"]


@pytest.mark.parametrize(("between", "gesture"), [("", "aim"), ("Nora sits down.\n\n", "")])
def test_a_gun_stays_aimed_through_the_talk_until_its_holder_moves(between, gesture):
    script = f"{HALL}Nora aims a pistol at Owen.\n\nOWEN\nEasy.\n\n{between}NORA\nBack away from it."
    workshop = Workshop(script, density="full")
    frame = workshop["shot_staging"][shot_with(workshop, "Back away").id].frame
    assert figure_in(frame, "NORA").gesture == gesture


@pytest.mark.parametrize(
    ("name", "shape", "said", "form"),
    [
        ("bottle", "bottle", "He hurls the bottle, which shatters.", ""),
        ("bottle", "bottle", "The bottle shatters.", "shards"),
        ("우산", "umbrella", "우산을 펼친다.", "open_umbrella"),
        ("그릇", "food", "그릇을 닦는다.", "dish"),
        ("photo", "photo", "A photo of a boy, smiling.", "portrait"),
        ("야구공", "ball", "", "small_ball"),
    ],
)
def test_a_prop_is_drawn_as_its_line_has_it(name, shape, said, form):
    assert likeness(name, shape, said).form == form
