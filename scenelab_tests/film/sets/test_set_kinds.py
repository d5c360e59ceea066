import pytest

from scenelab_assets.film.sets.recognising import fuller_name, recognise
from scenelab_assets.film.sets.set_kinds import set_kinds
from scenelab_assets.film.words.sites import place_of


@pytest.mark.parametrize(
    ("place", "interior", "space", "kind"),
    [
        ("HALE HOUSE - KITCHEN", True, "main", "kitchen"),
        ("HALE HOUSE", True, "main", "living_room"),
        ("HALE HOUSE", False, "main", "house_front"),
        ("HALE HOUSE", True, "bathroom", "bathroom"),
        ("HALE HOUSE - GATE", False, "entrance", "house_front"),
        ("NORA'S ROOM", True, "room", "bedroom"),
        ("HOSPITAL ROOM", True, "main", "hospital_room"),
        ("HOSPITAL CORRIDOR", True, "main", "hallway"),
        ("MR FIELD'S COTTAGE", False, "main", "house_front"),
        ("ROAD BY THE LAKE", False, "main", "road"),
        ("BEACH HOUSE", True, "main", "living_room"),
        ("TOM'S CAR", False, "main", "road"),
        ("MAIN STREET - TOM'S CAR", False, "main", "small_town"),
        ("ROAD IN THE WOODS", False, "main", "dirt_road"),
        ("LIQUOR STORE", True, "main", "grocery"),
        ("BRIDAL SHOP", True, "main", "bridal_shop"),
        ("HARDWARE STORE", True, "main", "shop"),
        ("옷가게", True, "main", "clothes_shop"),
        ("ABANDONED HOUSE", True, "main", "empty_room"),
        ("DOCKS", False, "main", "deck"),
        ("CARPET LOFT", True, "main", "living_room"),
        ("민수의 방", True, "main", "bedroom"),
        ("식당 주방", True, "main", "kitchen"),
        ("달리는 택시안", True, "main", "car"),
        ("병원 앞", False, "main", "hospital_front"),
        ("학교 운동장", False, "yard", "school_yard"),
        ("한강대교 아래", False, "main", "underpass"),
        ("북한산", False, "main", "mountain"),
        ("부산", False, "main", "street"),
        ("", True, "main", "room"),
        ("ZORBLAX " * 5000, False, "main", "outdoors"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_name_means_a_kind_of_set(place, interior, space, kind):
    assert recognise(place, interior, space) == kind


def test_every_interior_has_an_exterior():
    kinds = set_kinds()
    assert [name for name, kind in kinds.items() if kind.interior and kinds[kind.outside].interior] == []


@pytest.mark.parametrize(
    ("place", "interior", "action", "kind"),
    [
        ("프롤로그", False, "안개 낀 저수지.", "river"),
        ("OUTSIDE LUIGI'S", False, "They argue on the sidewalk.", "street"),
        ("THE EDGE", False, "She parks, and cannot bridge the silence.", "outdoors"),
        ("ORCHARD", False, "They argue on the sidewalk.", "forest"),
        ("미정 집 - 화장실", True, "", "bathroom"),
        ("아파트 복도", True, "", "hallway"),
        ("BEHIND THE MILLER HOUSE", False, "", "yard"),
        ("ON STAGE", False, "", "open_stage"),
    ],
)
def test_the_action_decides_only_where_the_name_says_nothing(place, interior, action, kind):
    assert recognise(place, interior, "main", action) == kind


def test_a_bare_name_is_what_another_heading_calls_it():
    others = ["TOWN OF ELMIRA", "EDGE OF TOWN"]
    assert [fuller_name(place, others) for place in ("ELMIRA", "TOWN")] == ["TOWN OF ELMIRA", "TOWN"]


@pytest.mark.parametrize(
    ("place", "interior", "action", "kind"),
    [
        ("HOTEL - ROOM 214", True, "", "bedroom"),
        ("SUBWAY - CAR", True, "", "train"),
        ("BACK OF THE DELIVERY VAN", True, "", "van_back"),
        ("CAR TRUNK", True, "", "tight_space"),
        ("AMBULANCE", True, "A paramedic cuts the sleeve away.", "ambulance"),
        ("AMBULANCE", True, "Ann drives.", "car"),
        ("회복 실", True, "", "shared_ward"),
        ("포장마차 안", True, "", "street_stall"),
        ("곱창 집", True, "", "grill_house"),
        ("동네 약국", True, "", "pharmacy"),
        ("학교 창고", True, "", "storeroom"),
        ("HOSPITAL - NORA'S ROOM", True, "", "hospital_room"),
        ("SCHOOL GATES", False, "", "school_yard"),
        ("DINER - PATIO", False, "", "cafe_front"),
        ("TENTH FLOOR", True, "", "hallway"),
        ("FOOTBRIDGE", False, "", "walkway"),
        ("ESTATE", False, "Tower blocks in the rain.", "housing_estate"),
        ("ESTATE", False, "Peacocks strut.", "house_front"),
        ("ROAD", False, "She waits at the traffic lights.", "city_road"),
        ("DESERT HIGHWAY", False, "", "desert_road"),
        ("COURTHOUSE STEPS", False, "", "civic_front"),
        ("아파트 단지 안 길", False, "", "housing_estate"),
        ("NIGHT SKY", False, "", "starfield"),
    ],
)
def test_a_compound_name_or_its_first_lines_choose_a_finer_set(place, interior, action, kind):
    assert recognise(place, interior, "main", action) == kind


@pytest.mark.parametrize(
    ("place", "interior"),
    [
        ("병원 야외 휴게실", False),
        ("별장 정원 연못가", False),
        ("해변 화장실 앞", False),
        ("민수 집 - 창고 밖", False),
        ("학교 화장실 앞", True),
        ("부동산", True),
    ],
)
def test_a_room_in_the_grounds_is_out_of_doors(place, interior):
    assert place_of(place, None).interior is interior
