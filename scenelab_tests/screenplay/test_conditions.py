import pytest

from scenelab_assets.film.sets.recognising import recognise
from scenelab_assets.film.words.sites import place_of
from scenelab_tests.workshop import Workshop

EMPTY = "INT. OKAFOR HOUSE - DAY\n\nIt has stood empty for years."
VISIT = "INT. OKAFOR HOUSE - DAY\n\nNora paces."


def sets_of(*scenes):
    script = Workshop("\n\n".join(scenes).encode(), ".fountain").run("scene_segment").value("scene_segment")
    settings = (segment.setting for scene in script.scenes for segment in scene.segments)
    return [recognise(each.place, bool(place_of(each.place, each.interior).interior)) for each in settings]


def test_a_derelict_house_stays_so_for_two_visits():
    assert sets_of(EMPTY, VISIT, VISIT, VISIT) == ["derelict_room"] * 3 + ["living_room"]


def test_another_house_is_not_derelict():
    assert sets_of(EMPTY, "INT. NORA'S HOUSE - DAY\n\nNora paces.") == ["derelict_room", "living_room"]


@pytest.mark.parametrize(
    ("heading", "action", "kind"),
    [
        ("EXT. HAUNTED HOUSE - NIGHT", "Nora creeps onto the porch.", "old_porch"),
        ("EXT. SUBURB - DAY", "Nora is mowing the verge.", "yard"),
        ("INT. BUS - DAY", "It plunges into a tunnel.", "bus_in_a_tunnel"),
        ("INT. 민호 집 - 낮", "민호가 대문으로 들어온다.", "yard"),
        ("EXT. 한옥 - 낮", "민호가 마루로 올라선다.", "wooden_hall"),
        ("INT. UPSTAIRS CORRIDOR - DAY", "Nora paces.", "upstairs_hall"),
        ("INT. STUDIO APARTMENT - DAY", "Nora paces.", "studio_flat"),
        ("EXT. NORA'S HOUSE - DOORSTEP - DAY", "Nora waits.", "doorstep"),
    ],
)
def test_the_action_finds_its_part_of_the_place(heading, action, kind):
    assert sets_of(f"{heading}\n\n{action}") == [kind]


@pytest.mark.parametrize(
    ("place", "interior", "action", "kind"),
    [
        ("FLAT", True, "It is unfurnished.", "unfurnished_room"),
        ("WOODS", False, "A footpath winds uphill.", "forest_path"),
        ("GARDEN", False, "Nora mows.", "lawn"),
    ],
)
def test_the_first_lines_refine_a_set(place, interior, action, kind):
    assert recognise(place, interior, action=action) == kind
