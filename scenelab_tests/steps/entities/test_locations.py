import pytest

from scenelab_assets.film.words.sites import place_of
from scenelab_assets.steps.entities.casting import atlas
from scenelab_assets.steps.entities.entity_extractor import Merge
from scenelab_resources.errors import TooLarge
from scenelab_tests.steps.entities.reading import scenes
from scenelab_tests.workshop import Workshop

HOUSE = (
    "INT. MARSH HOUSE - KITCHEN - DAY",
    "INT. MARSH HOUSE BEDROOM - NIGHT",
    "EXT. MARSH HOUSE - DAY",
    "INT. THE MARSH HOUSE / KITCHEN - NIGHT",
)


def spaces(workshop):
    return [(each.location, each.space) for each in workshop["entity_extractor"].segments.values()]


def test_rooms_and_the_outside_are_spaces_of_one_location():
    workshop = Workshop(scenes(*HOUSE))
    assert spaces(workshop) == [("L01", "main"), ("L01", "bedroom"), ("L01", "exterior"), ("L01", "main")]
    house = workshop["entity_extractor"].locations["L01"]
    assert house.space_profile.model_dump() == {
        "kind": "multi_space",
        "allowed_space_keys": ("main", "bedroom", "exterior"),
        "default_space_key": "main",
    }
    assert (house.spaces["main"].name, house.spaces["exterior"].interior) == ("MARSH HOUSE - KITCHEN", False)


def test_one_room_is_a_single_space():
    (location,) = Workshop(scenes(HOUSE[0]))["entity_extractor"].locations.values()
    assert (location.space_profile.kind, location.space_profile.allowed_space_keys) == ("single_space", ("main",))


def test_a_room_keeps_its_key_when_scenes_come_before_it_or_go():
    workshop = Workshop(scenes(*HOUSE[:2]))
    before = spaces(workshop)
    workshop.redraft(scenes("EXT. PIER - DAY", "INT. MARSH HOUSE - ATTIC - DAY", HOUSE[1]))
    assert spaces(workshop) == [("L02", "main"), ("L01", "attic"), before[1]]


def test_different_rooms_never_share_a_space():
    rooms = ("KITCHEN", "MASTER BEDROOM", "GUEST BEDROOM", "BACK BEDROOM", "DARKROOM", "CHAPEL")
    workshop = Workshop(scenes(*(f"INT. MARSH HOUSE - {room} - DAY" for room in rooms)))
    assert len(set(spaces(workshop))) == len(rooms)


def test_merged_locations_keep_their_rooms_apart():
    workshop = Workshop(scenes("INT. ATTIC - DAY", "INT. GARAGE - DAY", HOUSE[0]))
    assert spaces(workshop)[1] == ("L02", "main")
    workshop.decide("entity_extractor", "L01", Merge(into="L03"))
    workshop.decide("entity_extractor", "L02", Merge(into="L03"))
    assert spaces(workshop) == [("L03", "attic"), ("L03", "garage"), ("L03", "main")]


def test_a_bare_room_belongs_to_the_home_before_it_and_stays_there():
    workshop = Workshop(scenes(HOUSE[0], "INT. ATTIC - DAY", "EXT. PIER - DAY", "INT. GARAGE - DAY"))
    before = spaces(workshop)
    assert before == [("L01", "main"), ("L01", "attic"), ("L02", "main"), ("L03", "main")]
    workshop.redraft(scenes(HOUSE[0], "INT. ANOTHER HOUSE - DAY", "INT. ATTIC - DAY"))
    assert spaces(workshop)[-1] == before[1]


@pytest.mark.parametrize(
    ("written", "stated", "understood"),
    [
        ("ODILE'S KITCHEN", True, ("ODILE'S HOUSE", "KITCHEN", True)),
        ("HALLWAY, GRAND HOTEL", True, ("GRAND HOTEL", "HALLWAY", True)),
        ("HOUSE OF MIRRORS", True, ("HOUSE OF MIRRORS", "", True)),
        ("COAST ROAD - TOBIN'S TRUCK - MOVING", True, ("TOBIN'S TRUCK", "", True)),
        ("국도 - 택시 안", None, ("택시", "", True)),
        ("태식의 집 (거실)", None, ("태식의 집", "거실", True)),
        ("경찰서 앞", None, ("경찰서", "", False)),
        ("병원 옥상", None, ("병원", "옥상", False)),
        ("병원 수술실 앞", None, ("병원", "수술실 앞", True)),
        ("병원복도", None, ("병원", "복도", True)),
        ("태식의 방안", None, ("태식의 집", "방", True)),
        ("음식점 앞", None, ("음식점", "", False)),
        ("뒷골목", None, ("뒷골목", "", False)),
    ],
)
def test_a_place_is_a_site_a_room_and_a_side(written, stated, understood):
    assert place_of(written, stated) == understood


def test_a_korean_home_is_one_site_however_it_is_written():
    assert len({place_of(name, None).site_key for name in ("태식의 집", "태식집", "태식네 집", "태식 방")}) == 1


def test_too_many_locations_are_refused_and_take_no_ids(monkeypatch):
    monkeypatch.setattr(atlas, "MOST_LOCATIONS", 2)
    workshop = Workshop(scenes("EXT. PIER - DAY", "EXT. BEACH - DAY", "EXT. CLIFF - DAY"))
    with pytest.raises(TooLarge, match="3 locations"):
        workshop["entity_extractor"]
    workshop.redraft(scenes("EXT. CLIFF - DAY"))
    assert spaces(workshop) == [("L01", "main")]


def test_a_place_whose_name_gives_no_side_is_indoors_if_its_first_lines_are():
    found = Workshop("S#1. 어딘가. 낮\n\n수아가 창구 앞에 선다.\n", ".txt").run("entity_extractor")
    assert found.value("entity_extractor").segments["S1_G1"].interior
