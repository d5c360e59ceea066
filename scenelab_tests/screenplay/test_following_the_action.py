import pytest

from scenelab_assets.screenplay.headings import parse_heading
from scenelab_tests.screenplay.drafts import segment_of
from scenelab_tests.screenplay.segmented import places, read, set_of


@pytest.mark.parametrize(
    ("text", "sets"),
    [
        ("INT. NORA'S FLAT - DAY|Nora hurries into her kitchen.|She fills a pan.", "kitchen kitchen"),
        ("INT. NORA'S FLAT - DAY|Nora peers into the kitchen.", "living_room"),
        ("INT. NORA'S FLAT - BATHROOM/LOUNGE - DAY|Nora spits.|She pads into the lounge.", "bathroom living_room"),
        ("#태호의 방안. 밤|잠을 설친다.|부엌으로 걸어간다.|부엌 식탁에 앉아 있는 미정.", "bedroom bedroom kitchen"),
        ("#주방. 밤|물을 끓인다.|거실로 급히 들어와 불을 켠다.", "kitchen living_room"),
        ("#태호 집. 낮|소파에서 일어난다.|마당으로 내려가면 개가 짖는다.", "living_room yard"),
        ("#태호 집. 낮|수건을 세탁기에 던져 넣는다.", "balcony"),
        ("#태호 집. 낮|청소를 한다.|욕조에 누워 있는 태호.", "living_room bathroom"),
        ("#태호 집. 낮|마당을 쓴다.|집안으로 들어간다.|낫을 들고 나오는 태호.", "yard yard yard"),
        ("#호텔. 낮|어질러진 호텔방.", "bedroom"),
        ("#교실. 낮|종이 울린다.|교실 밖으로 미정을 끌고 나오는 태호.", "classroom hallway"),
        ("#수영장. 낮|물살을 가른다.|태호, 잠수하여 바닥을 짚는다.", "pool underwater"),
        ("#공원. 밤|차 속에 앉아 조는 태호.", "car"),
        ("#시골 길. 밤|트럭이 선다.|미정, 조수석에 탄다.|곧 덜컹 멈춘다.", "dirt_road car car"),
    ],
)  # fmt: skip
def test_the_scene_goes_where_its_action_does(text, sets):
    scenes = read(text)
    assert [set_of(scenes, line[:12]) for line in text.split("|")[1:]] == sets.split()


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("#교회. 낮|교회 앞에 자전거가 서 있다.", ("교회", False)),
        ("#빵집. 밤|셔터를 내리는 태호.", ("빵집", False)),
        ("#장터 / 약국 / 골목. 밤|-약국.|약을 고르는 태호.", ("약국", True)),
        ("INT. BAKERY - DAY|Nora kneads.|EXTERIOR: Rain lashes the awning.", ("BAKERY", False)),
        ("#국도. 낮|스쿠터를 운전하는 태호.", ("국도", False)),
        ("#차 안. 낮|서둘러 차에 오르는 태호.", ("차 안", True)),
        ("#사무실. 낮|서류를 덮는다.|인터컷 / 어느 침실|이불을 걷는 미정.", ("어느 침실", True)),
    ],
)
def test_the_last_line_plays_in_the_place_that_it_implies(text, place):
    assert places(read(text), text.rpartition("|")[2][:9]) == [place]


def test_a_flashback_that_names_no_place_is_where_its_people_last_met():
    scenes = read(
        "INT. BOATHOUSE - DAY|@NORA\nRow.|@OTTO\nNo.|INT. BAKERY - DAY|Nora kneads.|FLASHBACK:|Otto hands Nora an oar."
    )
    assert segment_of(scenes, "Otto hands").setting.place == "BOATHOUSE"


def test_the_letter_of_a_scene_number_is_no_place():
    assert parse_heading("B INT. BAKERY - DAY").place == "BAKERY"


def test_a_heading_that_only_titles_a_part_is_a_black_screen():
    scenes = read("INT. BAKERY - DAY|Nora kneads.|.EPILOGUE|EXT. PIER - DAY|Nora fishes.")
    assert scenes.scenes[1].segments[0].setting.place == "BLACK"
