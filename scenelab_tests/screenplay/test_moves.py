import pytest

from scenelab_assets.film.sets.recognising import fuller_name, recognise
from scenelab_assets.screenplay.headings import parse_heading
from scenelab_tests.screenplay.drafts import segment_of
from scenelab_tests.screenplay.segmented import read, script, set_of


@pytest.mark.parametrize(
    ("text", "sets"),
    [
        ("EXT. LAKE - DAY|Nora dives.|Underwater, weeds sway.|She surfaces.", "river underwater river"),
        ("EXT. LAKE - DAY|Nora dives and vanishes underwater.|Otto waits.", "river river"),
        ("INT. HOTEL ROOM - DAY|Nora packs.|She edges onto the ledge.|She climbs back in.", "bedroom ledge bedroom"),
        ("INT. NORA'S HOUSE - DAY|Otto reads at the kitchen table.|He yawns.", "kitchen kitchen"),
        ("INT. NORA'S HOUSE - DAY|Otto dozes on the sofa.|A tap drips in the kitchen.", "living_room living_room"),
        ("INT. NORA'S HOUSE - DAY|The door opens on Otto, on the porch.|They go inside.", "house_front living_room"),
        ("INT. BEDROOM - DAY|Nora wakes.|She races down the stairs.", "bedroom stairs"),
        ("EXT. OTTO HOUSE - DAY|We follow as Otto goes inside.|He sighs.", "house_front home_hall"),
        ("INT. BEDROOM - DAY|Nora wakes.|She hears Otto, who runs down the stairs.", "bedroom bedroom"),
        ("EXT. ROAD - DAY|Nora drives along, past a billboard.", "road"),
        ("#국도. 밤|고가 밑에 트럭이 서 있다.", "flyover"),
        ("#태호 집. 거실. 낮|짐을 싼다.|밖으로 나온 태호, 현관문을 잠근다.", "living_room landing"),
        ("#태호 집. 밤|불을 켠다.|방문을 열면 잠든 아이.|다시 거실로 향한다.", "living_room bedroom living_room"),
        ("#태호 집. 거실. 밤|놀라 욕실로 도망치는 태호.|문을 잠근다.", "living_room bathroom"),
        ("#태호 집. 낮|청소를 한다.|이번엔 부엌.|그릇을 닦는다.", "living_room kitchen kitchen"),
        ("#시외버스. 낮|버스 앞, 머뭇대는 태호.|결국 올라타는 태호.|눈을 감는다.", "street street bus"),
        ("#정류장. 낮|손을 흔드는 미정.|버스 안에서 졸고 있다.", "bus_stop bus"),
        ("#학교 교실. 낮|종이 울린다.|복도에서 발소리가 들린다.", "classroom classroom"),
        ("#교실 / 버스 안. 낮|칠판이 더럽다.|버스 안, 조는 태호.|칠판 앞에 선 미정.", "classroom bus classroom"),
    ],
)
def test_the_action_takes_a_scene_elsewhere(text, sets):
    scenes = read(text)
    assert [set_of(scenes, line[:12]) for line in text.split("|")[1:]] == sets.split()


def test_people_stay_in_their_own_rooms_until_they_move():
    scenes = script(
        "INT. NORA'S HOUSE - DAY|Otto folds a map.|In the kitchen, Nora fills a kettle.|OTTO\nTea?|NORA\nComing."
        "|Nora comes back with a tray.|NORA\nCareful."
    )
    found = [set_of(scenes, start) for start in ("In the", "Tea?", "Coming.", "Careful.")]
    assert found == ["kitchen", "living_room", "kitchen", "living_room"]


def test_a_slug_that_cuts_back_is_trusted_over_where_someone_was_last_named():
    scenes = script(".학교 복도. 낮|둘.|마당에서 태호가 서 있다.|다시 복도|한숨.|@태호\n미안해.")
    assert [set_of(scenes, start) for start in ("마당에서", "미안해")] == ["yard", "hallway"]


def test_action_that_trails_into_the_next_heading_is_already_there():
    scenes = script("INT. BEDROOM - NIGHT|Nora winds a clock.|Otto snores.|MATCH CUT TO:|A wheel turns. We are..."
                    "|EXT. PIER - DAY|...above the tide.")  # fmt: skip
    assert segment_of(scenes, "A wheel").setting == segment_of(scenes, "...above").setting


def test_a_car_that_sank_is_still_under_water_from_within():
    scenes = script("EXT. LAKE - NIGHT|The car sinks.|INT. CAR - NIGHT|Otto tugs at his belt.")
    assert set_of(scenes, "Otto tugs") == "sunken_car"


@pytest.mark.parametrize(
    ("text", "phase"),
    [
        ("EXT. PIER|Moonlight on the planks.", "night"),
        ("EXT. PIER - DAY|A poster of a full moon.", "day"),
        ("EXT. PIER - DAY|Otto waits.|Night falls, and he lights a pipe.", "night"),
        ("EXT. PIER - DAY|Otto frowns.|INT. CELLAR - NIGHT|A rat.|BACK TO:|EXT. PIER|Otto shrugs.", "day"),
        ("#사무실. 밤|도면을 그린다.|날이 밝았다. 기지개를 켠다.", "day"),
        ("#마당. 낮 / 밤|빨래를 넌다.", "day"),
    ],
)
def test_the_hour_of_the_last_line(text, phase):
    assert segment_of(read(text), text.split("|")[-1][:6]).setting.phase == phase


@pytest.mark.parametrize("heading", ["도로. 밤. 비 온 후", "EXT. ROAD - NIGHT - AFTER THE RAIN"])
def test_rain_that_is_over_is_no_weather(heading):
    assert not parse_heading(heading).weather


@pytest.mark.parametrize(
    ("place", "interior", "action", "kind"),
    [
        ("포장마차", True, "", "street_stall"),
        ("PC방", True, "", "computer_room"),
        ("SUBWAY STATION", True, "", "subway_platform"),
        ("TOWN HALL", True, "", "great_hall"),
        ("공중전화", False, "", "street"),
        ("기찻길", False, "", "railway"),
        ("MAIN STREET", False, "", "small_town"),
        ("GRAVEYARD - ROAD", False, "", "cemetery"),
        ("GRAVEL PARKING LOT", False, "", "dirt_lot"),
        ("OTTO'S HOUSE", False, "A haunted pile.", "old_house"),
        ("OTTO'S HOUSE", False, "Alone by the marsh.", "lone_house"),
        ("HILL", False, "A cave gapes.", "cave_mouth"),
        ("HILL", False, "Otto caves in.", "hillside"),
        ("스튜디오", True, "헤드폰을 쓴 미정.", "sound_booth"),
        ("영안실", True, "조문객이 줄을 선다.", "funeral_hall"),
    ],
)
def test_the_first_lines_tell_one_set_from_its_like(place, interior, action, kind):
    assert recognise(place, interior, "main", action) == kind


def test_the_action_may_say_what_a_name_is_the_name_of():
    assert fuller_name("LUIGI'S", [], "SHE PASSES LUIGI'S BAKERY.") == "LUIGI'S BAKERY"
