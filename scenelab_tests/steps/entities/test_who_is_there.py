import pytest

from scenelab_assets.drawing.figures.costumes import builds_in, species_of
from scenelab_assets.film.people.physiques import physique_of
from scenelab_assets.steps.shots.reading.read_through import passages
from scenelab_tests.steps.entities.reading import cast, mentions
from scenelab_tests.steps.entities.scenes import SHOP, YARD, last_line
from scenelab_tests.workshop import Workshop


@pytest.mark.parametrize(
    ("action", "people"),
    [
        ("Ivan leads a muddy pig.", ["IVAN", "PIG"]),
        ("Ivan drops a stuffed lion.", ["IVAN"]),
        ("Nora lifts the baby.", ["NORA", "BABY"]),
        ("Three PORTERS shrug.", ["THREE PORTERS"]),
        ("A gang of SAILORS follows Ivan.", ["SAILORS", "IVAN"]),
        ("Nora leans on the Baker's shoulder.", ["NORA", "BAKER"]),
        ("The yard is crowded.", ["CROWD"]),
        ("The yard is not crowded.", []),
        ("Ivan smooths her hair.", ["IVAN", "NORA"]),
        ("The family sits down.", ["NORA", "IVAN"]),
        ("As GUARDS search the lane, Nora hides.", ["NORA", "GUARDS"]),
        ("A guard stops Ivan. The two men scuffle.", ["IVAN", "GUARD"]),
        ("Ivan's got the ladder.", ["IVAN"]),
        ("A woman opens the gate. It's Rosa Quill.\n\nROSA QUILL\nHello.\n\nThe woman sits.", ["ROSA QUILL"]),
        ("Ivan leaps\n\nEXT. RIVER - DAY\n\n...into the water.", ["IVAN"]),
    ],
)
def test_an_english_line_has_those_who_are_there(action, people):
    assert last_line(YARD + action) == people


@pytest.mark.parametrize(
    ("action", "people"),
    [
        ("경찰 서넛이 들이닥친다.", ["경찰들"]),
        ("손님으로 북적이는 가게.", ["사람들"]),
        ("수아가 민수의 잔을 채운다.", ["수아", "민수"]),
        ("\nS# 2. 사무실 / 낮\n\n민수 책상 위 편지를 보는 수아.", ["수아"]),
        ("환자 등을 쓸어주는 수아.", ["수아", "환자"]),
        ("수아가 그린 그림을 벽에 붙인다.", ["민수"]),
        ("한 여인(민수 엄마)이 들어온다.\n엄마 : 얘.\n여인이 앉는다.", ["엄마"]),
        ("어머니 시신 곁에 서는 수아.", ["수아"]),
    ],
)
def test_a_korean_line_has_those_who_are_there(action, people):
    assert last_line(SHOP + action) == people


CHILDHOOD = """INT. OFFICE - DAY

NORA, 40, signs a letter.

NORA
Done.

EXT. ORCHARD - NIGHT

NORA, 9, climbs with OTTO, also 9.

NORA
Higher!

OTTO
No.

EXT. BARN - NIGHT

Nora pulls Otto inside.

"""


@pytest.mark.parametrize(
    ("ending", "name"),
    [
        ("INT. LOFT - NIGHT\n\nNora sleeps.", "YOUNG NORA"),
        ("INT. OFFICE - NIGHT\n\nNora sleeps.", "NORA"),
        ("INT. LOFT - NIGHT - YEARS LATER\n\nNora sleeps.", "NORA"),
        ("INT. SHOP - DAY\n\nNora sleeps.", "NORA"),
    ],
)
def test_a_child_stays_one_until_the_story_moves_on(ending, name):
    found = mentions(Workshop(CHILDHOOD + ending))
    assert (found["Nora pulls Otto inside."], found["Nora sleeps."]) == (["YOUNG NORA", "OTTO"], [name])


@pytest.mark.parametrize(
    ("action", "name", "build"),
    [
        ("OTTO, also 9, waves.", "OTTO", "boy"),
        ("A CUB SCOUT salutes.", "CUB SCOUT", "boy"),
        ("Ivan watches his SON play in the mud.", "SON", "boy"),
        ("Ivan greets a LAWYER. She is late.", "LAWYER", "woman"),
    ],
)
def test_an_entrance_tells_a_build(action, name, build):
    assert cast(Workshop(YARD + action))[name].build == build


def test_a_patient_is_in_the_sickroom_that_a_visitor_comes_back_to():
    ward = "INT. HOSPITAL ROOM - DAY\n\n"
    script = (
        f"{ward}IVAN lies in bed.\n\nNORA\nRest.\n\nIVAN\nYes.\n\nEXT. ROAD - DAY\n\nNora walks.\n\n{ward}Nora reads."
    )
    entities = Workshop(script)["entity_extractor"]
    assert [entities.name_of(id_) for id_ in list(entities.segments.values())[-1].characters] == ["NORA", "IVAN"]


def test_a_last_speech_by_someone_of_the_next_scene_is_only_heard():
    script = YARD + "Ivan digs. Nora sighs. Rain falls.\n\nJUDGE\nAll rise.\n\nINT. COURT - DAY\n\nJUDGE\nBe seated."
    workshop = Workshop(script)
    yard, court = passages(workshop["scene_segment"], workshop["entity_extractor"])
    assert (yard.sentences[-1].voice, court.sentences[-1].voice) == ("over", None)


@pytest.mark.parametrize(("name", "count"), [("THREE PORTERS", 3), ("형사들", 4), ("SOLDIERS", 9), ("CROWD", 9)])
def test_a_crowd_is_as_large_as_its_name_suggests(name, count):
    assert len(builds_in(name)) == count


def test_sisters_are_women_and_a_ewe_is_a_sheep():
    assert (set(builds_in("SISTERS")), species_of("TWO EWES")) == ({"woman"}, "sheep")


def test_someone_said_to_be_very_short_is_drawn_so():
    staged = Workshop("INT. TENT - DAY\n\nOTTO, 50, four feet tall, bows.\n\nOTTO\nWelcome.")["shot_staging"]
    heights = {physique_of(figure).stature for each in staged.values() for figure in each.frame.figures}
    assert heights
    assert max(heights) < 1.4


def test_whoever_replies_to_a_phone_that_rang_is_at_its_far_end():
    workshop = Workshop("INT. SHED - DAY\n\nThe phone rings. NORA grabs it.\n\nNORA\nYes?\n\nIVAN\nCome home.")
    (shed,) = passages(workshop["scene_segment"], workshop["entity_extractor"])
    assert [each.voice for each in shed.sentences[-2:]] == [None, "phone"]
