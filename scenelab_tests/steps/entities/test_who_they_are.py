import pytest

from scenelab_assets.drawing.figures.costumes import TEENAGE, TEENAGE_BOYS, builds_of
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.spaces import Point
from scenelab_assets.steps.shots.reading.read_through import passages
from scenelab_assets.steps.shots.reading.teenagers import teenagers_by_segment
from scenelab_tests.steps.entities.reading import mentions
from scenelab_tests.steps.entities.scenes import SHOP, YARD, last_line
from scenelab_tests.workshop import Workshop


def read(script):
    shop = Workshop(script).run("entity_extractor")
    return shop.value("scene_segment"), shop.value("entity_extractor")


def builds(script):
    return {each.name: each.build for each in read(script)[1].characters.values()}


def speeches(*speakers):
    return "".join(f"{speaker}\nGo on.\n\n" for speaker in speakers)


@pytest.mark.parametrize(
    ("action", "name", "build"),
    [
        ("SAM locks up. She yawns. Sam drops her keys.", "SAM", "woman"),
        ("SAM locks up.", "SAM", "man"),
        ("Nora sings, TWIG taps her foot.", "TWIG", "woman"),
        ("Ivan's sister TWIG comes out.", "TWIG", "woman"),
        ("Two small boys, PIP and MOTH, dig.", "MOTH", "boy"),
        ("Glaring at his wife, TWIG leaves.", "TWIG", "adult"),
        ("A NURSE comes out.", "NURSE", "woman"),
        ("A NURSE wipes his hands.", "NURSE", "man"),
    ],
)
def test_the_action_tells_sex_and_age(action, name, build):
    assert builds(f"{YARD}{action}\n\n{speeches(name)}")[name] == build


@pytest.mark.parametrize(("action", "name"), [("유정이 웃는다.", "유정"), ("도담의 치마가 젖었다.", "도담")])
def test_a_korean_woman_is_known_by_her_name_or_her_things(action, name):
    assert builds(f"{SHOP}{action}\n{name} : 안녕.\n{name} : 가자.\n")[name] == "woman"


@pytest.mark.parametrize(
    ("script", "people"),
    [
        (YARD + "Ivan creeps in, like some cartoon burglar.", ["IVAN"]),
        (YARD + speeches("COP 1", "COP 2") + "The cops spread out.", ["COP 1", "COP 2"]),
        (YARD + speeches("COP 1", "COP 2") + "The tired cop sits.", ["COP 2"]),
        (YARD + speeches("ROSA", "ADA") + "The girls laugh.", ["NORA", "ROSA", "ADA"]),
        (YARD + speeches("GRANDPA") + "INT. WARD - NIGHT\n\nGrandpa lies in bed.", ["GRANDPA"]),
        (YARD + "Mom irons a shirt.", ["MOM"]),
        (YARD + "Nurse enters.", ["NURSE"]),
        (YARD + "Police cars pass.", []),
        (YARD + "Heads turn to none other than Ivan.", ["IVAN"]),
        (YARD + "A tall MAN waits.\n\nOTTO\nHi.\n\nThis is Otto. The man sits.", ["OTTO"]),
        (SHOP + "민수가 아이에게 간다. 아이의 얼굴에서 피가 난다. 손수건을 꺼낸다.", ["민수"]),
        (SHOP + "민수하고 수아가 나간다.", ["민수", "수아"]),
        (SHOP + "그때 손님하나가 들어온다.", ["손님"]),
        (SHOP + "겁먹은 여자 벌벌 떤다.", ["여자"]),
        (SHOP + "한형사 : 누구요?\n오형사 : 나와요.\n고개를 젓는 두 형사.", ["한형사", "오형사"]),
        (SHOP + "\nS# 2. 방 / 밤\n\n벽에 걸린 수아의 사진. 민수가 수아를 바라본다.", ["민수"]),
        (SHOP + "전경 : 정지!\n\nS# 2. 강 / 낮\n\n마을의 전경이 보인다.", []),
        (SHOP + "한형사 : 누구요?\n한수아 형사가 앉는다.\n한수아가 웃는다.\n수아가 나간다.", ["한형사"]),
    ],
)
def test_a_word_means_those_of_the_cast(script, people):
    assert last_line(script) == people


def test_a_voice_that_the_action_announces_stays_a_voice():
    script = SHOP + "\nS# 2. 방 / 밤\n\n민수가 눕는다. 수아의 목소리가 들린다.\n수아 : 일어나.\n민수 : 싫어.\n"
    spoken = [each for each in list(passages(*read(script)))[-1].sentences if each.spoken]
    assert [each.voice for each in spoken] == ["off", None]


def a_gang(leader="NORA"):
    scene = "EXT. LANE {} - DAY\n\nThe gang rests.\n\n" + speeches(leader, "IVAN", "OTTO")
    return "".join(map(scene.format, "ABCD")) + "EXT. HILL - DAY\n\nThe gang climbs. They wave."


def test_the_gang_is_the_cast_that_keeps_being_found_with_it():
    assert list(mentions(Workshop(a_gang())).values())[-2:] == [["NORA", "IVAN", "OTTO"]] * 2


def test_a_gang_with_a_leader_of_its_own_is_a_crowd():
    assert "GANG" in builds(a_gang("GANG LEADER").replace("The gang", "The GANG"))


@pytest.mark.parametrize(("room", "ages"), [("교실", {TEENAGE_BOYS}), ("초등학교 교실", set()), ("가게", set())])
def test_the_classmates_of_teenagers_are_teenagers(room, ages):
    scene = "S# {}. {} / 낮\n\n떠드는 아이들.\n민수 : 야.\n철호 : 왜.\n동식 : 가자.\n\n"
    script = "".join(scene.format(number, room) for number in (1, 2, 3))
    assert {age for _, found in teenagers_by_segment(*read(script)) for age in found.values()} == ages


@pytest.mark.parametrize(("age", "drawn"), [("", {"girl"}), (TEENAGE, {"woman"}), (TEENAGE_BOYS, {"woman"})])
def test_teenage_girls_are_of_full_height(age, drawn):
    crowd = Figure(name="GIRLS", tone=1, build="crowd", at=Point(x=0, y=0), facing=0, wearing=age)
    assert set(builds_of(crowd)) == drawn


def test_a_group_word_may_bring_to_mind_someone_who_is_only_spoken_of():
    chase = "민수를 쫓아오는 군인들.\n민수가 핸들을 꺾는다.\n골목으로 들어간다.\n군인1의 총이 보인다.\n민수가 웃는다."
    assert last_line(f"{SHOP}군인1 : 정지!\n\nS# 2. 택시 안 / 낮\n\n{chase}") == ["민수"]
