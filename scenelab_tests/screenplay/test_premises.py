import pytest

from scenelab_tests.screenplay.drafts import segment_of
from scenelab_tests.screenplay.segmented import korean, places, script


@pytest.mark.parametrize(
    ("heading", "opening", "place"),
    [
        ("태호 집", "트럭이 집 앞에 멈춘다.", ("태호 집", False)),
        ("태호 집", "마당 가득 널린 고추.", ("태호 집 - 마당", False)),
        ("중학교", "텅 빈 운동장.", ("중학교", False)),
        ("태호 집", "창밖으로 마당이 보인다.", ("태호 집", True)),
        ("태호 집", "소파에 누워 마당을 본다.", ("태호 집", True)),
    ],
)
def test_the_opening_lines_may_put_a_scene_outside_its_building(heading, opening, place):
    assert places(korean(f"#{heading}. 낮", opening), opening) == [place]


def test_a_scene_follows_people_from_room_to_room():
    lines = ("빨래를 개는 미정.", "태호가 욕실로 들어간다.", "부엌으로 가려다 만다.", "다시 조용해진 거실.")
    found = places(korean("#미정 집. 거실. 밤", *lines), *lines)
    assert [place for place, _ in found] == ["미정 집 - 거실", "미정 집 - 욕실", "미정 집 - 욕실", "미정 집 - 거실"]


def test_a_heading_of_two_places_plays_in_each_as_it_is_named():
    lines = ("칠판을 닦는 미정.", "버스 안의 태호, 졸고 있다.", "교실에 불이 꺼진다.")
    found = places(korean("#교실 / 버스 안. 낮", *lines), *lines)
    assert [place for place, _ in found] == ["교실", "버스 안", "교실"]


def test_outside_a_room_is_still_indoors():
    scenes = korean("#병원 수술실. 밤", "불이 켜진다.", "수술실 밖.", "기다리는 미정.")
    assert places(scenes, "기다리는") == [("병원 - 수술실 밖", True)]


def test_a_car_is_seen_from_the_road_before_its_driver_is():
    lines = ("빗길을 달리는 트럭.", "하품하는 태호.")
    assert [inside for _, inside in places(korean("#차 안. 밤", *lines), *lines)] == [False, True]


def test_whoever_drives_under_a_road_heading_is_in_the_car():
    assert places(script("EXT. COAST ROAD - DAY|Nora drives, humming."), "Nora drives") == [("CAR", True)]


def test_a_black_screen_is_no_place_and_the_scene_goes_on_after_it():
    scenes = script("INT. FERRY OFFICE - NIGHT|Nora dozes.|.BLACK|A bell rings.|.THE MOTH|lands on her hand.")
    assert [place for place, _ in places(scenes, "A bell", "lands")] == ["BLACK", "FERRY OFFICE"]


@pytest.mark.parametrize(
    ("heading", "line", "place"),
    [
        ("태호 집", "골조만 올라간 실내를 둘러보는 태호.", ("태호 집 - 공사장", True)),
        ("태호 집", "마루에 앉아 마당을 내다보는 태호.", ("태호 집 - 안마당", False)),
        ("병원 사무실", "건물 밖으로 나서는 태호.", ("병원", False)),
        ("종로 거리", "골목으로 뛰어드는 태호.", ("종로 거리 - 골목", False)),
        ("강변도로", "핸들을 놓친 태호, 가로수를 들이받는다.", ("강변도로", False)),
    ],
)
def test_the_action_says_what_part_of_the_place_it_is_in(heading, line, place):
    assert places(korean(f"#{heading}. 낮", "바람이 분다.", line), line) == [place]


def test_a_flash_of_memory_is_where_its_speaker_was():
    earlier = ".식당. 낮|@미정\n꼭 와."
    scenes = script(f"{earlier}|.공원. 밤|짧게 스치는 플래시백.|@미정\n기다릴게.|멈춰 서는 태호.")
    assert segment_of(scenes, "기다릴게").kind == "flashback"
    assert [place for place, _ in places(scenes, "기다릴게", "멈춰")] == ["식당", "공원"]
