import pytest

from scenelab_tests.workshop import Workshop

CITY = ("BUSY STREET", "ALLEY", "TOWER BLOCK", "FOOTBRIDGE")


def last_set(*places):
    script = "".join(f"EXT. {place} - DAY\n\nANN waits.\n\n" for place in places)
    plans = Workshop(script.encode(), ".fountain").run("floor_plan_prompt").value("floor_plan_prompt").plans
    return list(plans.values())[-1].kind


@pytest.mark.parametrize(
    ("places", "kind"),
    [
        ((*CITY, "ROAD"), "city_road"),
        ((*CITY, "ANN'S HOUSE"), "town_house"),
        ((*CITY, "COUNTRY ROAD"), "road"),
        ((*CITY, "FARM", "FOREST", "ROAD"), "road"),
        (("ALLEY", "ROAD"), "road"),
    ],
)
def test_a_bare_road_or_house_is_a_citys_only_in_a_story_set_there(places, kind):
    assert last_set(*places) == kind
