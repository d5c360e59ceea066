import pytest

from scenelab_assets.screenplay.headings import parse_heading


@pytest.mark.parametrize(
    ("heading", "interior", "place", "time", "phase"),
    [
        ("INT. FERRY - ENGINE ROOM - NIGHT", True, "FERRY - ENGINE ROOM", "NIGHT", "night"),
        ("ext. half-sunk barge -- early morning", False, "half-sunk barge", "early morning", "morning"),
        ("INT./EXT. TRUCK (MOVING) - DUSK", True, "TRUCK", "DUSK", "dusk"),
        ("INT HALL, TOWN MUSEUM, A MOMENT LATER", True, "HALL, TOWN MUSEUM", "A MOMENT LATER", None),
        ("INT. DR. OKAFOR'S SURGERY. NIGHT.", True, "DR. OKAFOR'S SURGERY", "NIGHT", "night"),
        ("INT. NIGHT CLUB - DAY", True, "NIGHT CLUB", "DAY", "day"),
        ("EXT. SUNSET BOULEVARD", False, "SUNSET BOULEVARD", "", None),
        ("INT. KITCHEN NIGHT", True, "KITCHEN", "NIGHT", "night"),
        ("INT. ROOM 1408 - 11:40 PM", True, "ROOM 1408", "11:40 PM", "night"),
        ("EXT. FIELD - PRE-DAWN", False, "FIELD", "PRE-DAWN", "dawn"),
        ("INT. INTERVIEW ROOM - DAY", True, "INTERVIEW ROOM", "DAY", "day"),
        ("FLASHBACK - INT. VAN", True, "VAN", "", None),
        ("부엌 / 밤", None, "부엌", "밤", "night"),
        ("부엌(밤)", None, "부엌", "밤", "night"),
        ("# 부엌 (늦은 오후)", None, "부엌", "늦은 오후", "day"),
        ("세탁소. 뒷방. 새벽.", None, "세탁소 - 뒷방", "새벽", "dawn"),
        ("집 : 부엌 / 밤 / 비", None, "집 - 부엌", "밤", "night"),
        ("나루터 앞-실외/해질 무렵", False, "나루터 앞", "해질 무렵", "dusk"),
        ("세탁소 복도 밤", None, "세탁소 복도", "밤", "night"),
        ("낮은 언덕 / 아침", None, "낮은 언덕", "아침", "morning"),
        ("손님1(미자)의 방 (N)", None, "손님1(미자)의 방", "N", "night"),
    ],
)
def test_a_heading_gives_its_side_place_and_time(heading, interior, place, time, phase):
    said = parse_heading(heading)
    assert (said.interior, said.place, said.time, said.phase) == (interior, place, time, phase)


@pytest.mark.parametrize(
    ("heading", "period", "weather", "kind"),
    [
        ("EXT. PIER - NIGHT (1962)", "1962", "", "main"),
        ("EXT. PIER - DAY - HEAVY RAIN", "", "RAIN", "main"),
        ("EXT. PIER - DAY - NORA'S DREAM", "", "", "dream"),
        ("EXT. PIER - DAY [FLASHBACK] - TEN YEARS EARLIER", "TEN YEARS EARLIER", "", "flashback"),
        ("과거. 나루터. 낮. 눈", "과거", "눈", "main"),
        ("나루터 (회상, 1987년)", "1987년", "", "flashback"),
    ],
)
def test_period_weather_and_kind_are_no_part_of_the_place(heading, period, weather, kind):
    said = parse_heading(heading)
    assert said.place in ("PIER", "나루터")
    assert (said.period, said.weather, said.kind) == (period, weather, kind)
