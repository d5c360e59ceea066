import pytest

from scenelab_assets.film.people.stances import is_known
from scenelab_assets.film.words.cues import gesture_in, named_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.inflection import korean_forms
from scenelab_tests.steps.entities.reading import mentions
from scenelab_tests.steps.shots.scripts import SHED, YARD, shot_with, shown
from scenelab_tests.workshop import Workshop


def made(script, words):
    return {name: each.gesture for name, each in shown(Workshop(script, density="full"), words).items()}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Nora sips her tea.", {"NORA": "drink"}),
        ("Nora kisses Owen.", {"NORA": "kiss", "OWEN": "kiss"}),
        ("Owen slaps her.", {"OWEN": "slap", "NORA": "recoil"}),
        ("Nora hands him a letter.", {"NORA": "offer", "OWEN": "reach"}),
        ("Nora pushes a barrel past Owen.", {"NORA": "push", "OWEN": ""}),
        ("Nora shoves Owen.", {"NORA": "push", "OWEN": "recoil"}),
        ("Owen carries Nora.", {"OWEN": "carry_person", "NORA": ""}),
        ("Passing Owen, Nora waves.", {"NORA": "wave", "OWEN": ""}),
        ("Nora listens as her brother Owen tells the story.", {"NORA": "", "OWEN": "explain"}),
        ("Nora wants to dance.", {"NORA": ""}),
        ("Nora has a thin slice left.", {"NORA": ""}),
        ("If Nora jumps, the roof will give.", {"NORA": "", "OWEN": ""}),
        ("미정, 물을 마신다.", {"미정": "drink"}),
        ("미정 멱살을 잡는 태호.", {"태호": "grab", "미정": ""}),
        ("미정을 향해 날아드는 태호의 주먹.", {"태호": "punch", "미정": "recoil"}),
        ("국을 끓이던 미정, 태호에게 편지를 건넨다.", {"미정": "offer", "태호": "reach"}),
        ("미정 너머로 팔짱을 끼고 서 있는 태호.", {"태호": "arms_folded", "미정": ""}),
        ("태호가 손을 흔들자 고개를 끄덕이는 미정.", {"태호": "wave", "미정": "nod"}),
        ("태호, 꼭 안아준다.", {"태호": "embrace", "미정": "embrace"}),
        ("서둘러 땅을 파기 시작한다.", {"태호": "dig"}),
    ],
)
def test_a_gesture_goes_to_whoever_makes_it(line, expected):
    assert made((SHED if line.isascii() else YARD) + line, line) == expected


@pytest.mark.parametrize(
    ("line", "size"), [("Nora nods.", "medium_close_up"), ("Nora salutes.", "medium"), ("Nora bows.", "full")]
)
def test_a_shot_is_wide_enough_for_its_gesture(line, size):
    assert shot_with(Workshop(SHED + line), line).size == size


def test_a_gesture_in_a_parenthetical_is_in_frame():
    workshop = Workshop(SHED + "NORA\n(shrugging)\nIt is all one to me.", density="full")
    assert (shot_with(workshop, "all one").size, shown(workshop, "all one")["NORA"].gesture) == ("medium", "shrug")


def test_someone_swims_until_they_get_out():
    script = "EXT. LAKE - DAY\n\nNORA swims.\n\nNORA\nIt is warm.\n\nNora walks up the bank.\n\nNORA\nIt is not."
    assert [made(script, words)["NORA"] for words in ("NORA swims", "is warm", "is not")] == ["swim", "wade", ""]


def test_someone_who_fell_long_ago_and_talks_on_has_got_up():
    script = SHED + "Owen collapses.\n\nOWEN\nOw.\n\n" + "NORA\nWell?\n\nOWEN\nWait.\n\n" * 7 + "OWEN\nBetter."
    workshop = Workshop(script, density="full")
    assert [shown(workshop, words)["OWEN"].pose for words in ("Ow.", "Better")] == ["lying", "standing"]


@pytest.mark.parametrize("script", [SHED + "Owen sits on the floor.", YARD + "바닥에 앉는 태호."])
def test_someone_can_sit_on_the_floor(script):
    (figure,) = shown(Workshop(script, density="full"), script.rpartition("\n")[2]).values()
    assert (figure.pose, figure.on_floor) == ("sitting", True)


def test_a_car_that_someone_walks_to_stays_parked():
    workshop = Workshop("EXT. STREET - DAY\n\nNORA walks to the car.\n\nThe car drives off.", density="full")
    moving = (workshop["shot_director"][shot_with(workshop, words).id].moving for words in ("walks to", "drives off"))
    assert list(map(len, moving)) == [0, 1]


def test_a_word_of_kin_means_whoever_the_script_has_said():
    family = "INT. HALL - DAY\n\nOWEN greets his father IVAN.\n\nOwen hugs his mother NORA.\n\n"
    family += "NORA\nHome.\n\nIVAN\nSo.\n\nOWEN\nYes.\n\n"
    found = mentions(Workshop(family + "EXT. PIER - DAY\n\nIvan kisses his wife.\n\nIvan thinks of his son."))
    assert (found["Ivan kisses his wife."], found["Ivan thinks of his son."]) == (["IVAN", "NORA"], ["IVAN"])


def test_the_object_of_a_verb_is_its_partner_whoever_else_is_named():
    script = SHED + "ADA\nWell?\n\nOWEN\nGo.\n\nNora kisses him, then looks at Ada."
    assert made(script, "kisses him") == {"NORA": "kiss", "OWEN": "kiss", "ADA": ""}


def test_the_two_men_are_both_who_are_there():
    assert made(SHED + "IVAN\nSo.\n\nThe two men salute.", "men salute") == {"OWEN": "salute", "IVAN": "salute"}


def test_a_role_in_the_plural_is_all_of_that_role():
    script = "S# 1. 사무실 / 낮\n\n김형사: 왔나.\n박형사: 네.\n\n일제히 경례하는 형사들."
    assert made(script, "경례") == {"김형사": "salute", "박형사": "salute"}


def test_whoever_is_overheard_through_a_door_is_not_drawn():
    script = "INT. BEDROOM - NIGHT\n\nNORA lies awake. Voices come through the wall.\n\nOWEN\nShe is asleep."
    assert list(made(script, "She is asleep")) == ["NORA"]


def test_every_gesture_has_a_stance_and_names_only_gestures():
    named = {name for each in gestures().values() for name in (each.answer, each.to_someone, each.to_a_prop) if name}
    assert named <= gestures().keys()
    assert [name for name in gestures() if not is_known(name) and name != "ride"] == []


@pytest.mark.parametrize(("verb", "meant"), [("drink", "drink"), ("Sips tea", "drink"), ("ruminate", ""), ("", "")])
def test_a_models_own_verb_finds_its_gesture(verb, meant):
    assert gesture_in(verb) == meant


@pytest.mark.parametrize(
    ("stem", "forms"),
    [
        ("가리키-", "가리킨 가리켜 가리켰"),
        ("흔들-", "흔든 흔드는"),
        ("누르-", "누른 눌러"),
        ("설명하-", "설명한 설명해"),
        ("돌아보-", "돌아본 돌아봐"),
    ],
)
def test_a_korean_stem_is_conjugated(stem, forms):
    assert {stem[:-1], *forms.split()} <= set(korean_forms(stem))


def test_a_gesture_also_gives_its_broad_cue():
    assert named_in(["She slaps him."]) == ["fights", "slap"]
