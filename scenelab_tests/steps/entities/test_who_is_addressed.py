import pytest

from scenelab_assets.drawing.figures.costumes import builds_in, costume_put_on, head_count
from scenelab_assets.steps.shots.continuity.tracking import follow
from scenelab_assets.steps.shots.reading.read_through import passages
from scenelab_tests.workshop import Workshop

YARD = "EXT. YARD - DAY\n\nNORA waits. IVAN digs. OTTO rakes.\n\nNORA\nWell?\n\nIVAN\nSoon.\n\nOTTO\nNever.\n\n"
SHOP = (
    "S# 1. 가게 / 낮\n\n"
    "민수가 들어온다.\n민수 : 왔어?\n수아 : 응.\n철호 : 앉아.\n민수 : 그래.\n수아 : 좋아.\n철호 : 자.\n"
)  # fmt: skip


def read(script):
    shop = Workshop(script).run("entity_extractor")
    return shop.value("scene_segment"), shop.value("entity_extractor")


def listener_of(script, words):
    for passage in passages(*read(script)):
        moments = follow(passage)
        for sentence in passage.sentences:
            if sentence.text == words:
                listener = moments[sentence.id].listener
                return listener and passage.people[listener].name
    raise AssertionError(words)


@pytest.mark.parametrize(
    ("script", "listener"),
    [
        (YARD + "NORA\nListen.\n\nOTTO\nNo.", "OTTO"),
        (YARD + "NORA\nListen.\n\nIVAN\nNo.", None),
        (YARD + "Ivan is by the gate.\n\nNORA\nListen.\n\nIVAN\nNo.", "IVAN"),
        (YARD + "Nora mutters to herself.\n\nNORA\nListen.", None),
        ("EXT. YARD - DAY\n\nNORA eyes a stray dog.\n\nNORA\nListen.", "DOG"),
        ("INT. CLASSROOM - DAY\n\nA TEACHER stands at the board.\n\nTEACHER\nListen.", "STUDENTS"),
    ],
)
def test_a_speech_is_for_whoever_answers_or_in_doubt_for_nobody(script, listener):
    assert listener_of(script, "Listen.") == listener


@pytest.mark.parametrize(
    ("script", "words", "people"),
    [
        (YARD + "NORA\nCome here.\n\nThey hug.\n\nIVAN\nThere.", "They hug.", ["NORA", "IVAN"]),
        (YARD + "Ivan and Otto wait. The latter coughs.", "The latter coughs.", ["OTTO"]),
        (YARD + "One chair is empty, one guest missing -- Nora.", "One chair", []),
        (YARD + "A dog trots up. Ivan kicks out.", "Ivan kicks", ["IVAN", "DOG"]),
        (YARD + "It is one of his PORTERS.", "It is", ["ONE OF THE PORTERS"]),
        (YARD + "There floats the Lady of the Lake.", "There floats", ["LAKE LADY"]),
        (YARD + "INT. CELLAR - DAY\n\nAs GUARDS comb the corridors, Nora hides.", "As GUARDS", ["NORA"]),
        (SHOP + "민수, 악수를 한다.\n수아 : 반가워.", "민수, 악수", ["민수", "수아"]),
        (SHOP + "사람들을 피해 골목으로 가는 민수.", "사람들을", ["민수"]),
        (SHOP + "문을 나서면.. 눈부신 간판.", "문을 나서면", ["철호"]),
        (SHOP + "수아 뒤돌아 문을 연다.", "수아 뒤돌아", ["수아"]),
    ],
)
def test_a_line_has_those_that_it_is_about(script, words, people):
    scenes, entities = read(script)
    line = next(line for scene in scenes.scenes for line in scene.lines if line.text.startswith(words))
    found = entities.lines[line.id].characters if line.id in entities.lines else ()
    assert [entities.name_of(each) for each in found] == people


def test_a_word_before_a_korean_role_gives_its_sex():
    _, entities = read(SHOP + "차트를 들고 들어오는 여 의사.")
    assert {each.name: each.build for each in entities.characters.values()}["의사"] == "woman"


def test_both_of_a_joint_cue_are_seen():
    passage = passages(*read(YARD + "NORA AND IVAN\nSoon."))[0]
    assert [passage.people[each].name for each in passage.sentences[-1].seen] == ["NORA", "IVAN"]


def test_a_name_says_how_many_are_drawn():
    assert (len(builds_in("ONE OF THE PORTERS")), head_count("THREE FISH")) == (1, 3)


@pytest.mark.parametrize(
    ("action", "costume"),
    [
        ("Ivan wades out, stark naked.", "bare"),
        ("Ivan reads under a naked bulb.", None),
        ("Nora twirls in a wedding dress.", "bride"),
        ("Nora folds a wedding dress.", None),
        ("Ivan pulls on a coat.", ""),
        ("군복을 입은 민수가 서 있다.", "soldier"),
    ],
)
def test_a_line_may_put_someone_in_a_costume(action, costume):
    assert costume_put_on(action) == costume


def framed(script):
    shop = Workshop(script).run("shot_director")
    entities = shop.value("entity_extractor")
    return [[entities.name_of(x.character) for x in each.figures] for each in shop.value("shot_director").values()]


@pytest.mark.parametrize(
    ("action", "people"),
    [
        (
            "NORA eats her soup, a spoonful at a time, in no hurry.\n\nAcross the table, IVAN sits reading.",
            {"NORA", "IVAN"},
        ),
        ("NORA locks the till.\n\nIVAN\nWait!\n\nIvan runs up.\n\nNORA\nWhat?", {"NORA"}),
    ],
)
def test_a_master_has_those_found_there_and_not_those_to_come(action, people):
    assert set(framed("INT. DINER - DAY\n\n" + action)[0]) == people


def test_conjoined_twins_are_never_framed_apart():
    script = "INT. TENT - DAY\n\nADA and EVA are conjoined twins.\n\nADA\nLeft.\n\nEVA\nRight.\n\nAda frowns."
    assert all(set(each) == {"ADA", "EVA"} for each in framed(script))
