import pytest

from scenelab_assets.screenplay.segmenting import FRONT_MATTER
from scenelab_tests.screenplay.drafts import OFFICE, PIER
from scenelab_tests.workshop import Workshop

CAST = "Characters:\n\nNora runs the ferry office.\n\nOtto mends nets.\n\nNora kicks the stove.\n"


PROSE = "Opening night is near, and a clerk who has never left her island must decide whom to trust. " * 10 + "\n"
OPENINGS = ("FADE IN:\n\nA gull hangs in the wind.\n", "OVER BLACK\n\nA bell rings.\n", "NORA (V.O.)\nI never left.\n")


@pytest.mark.parametrize("above", [f"!A play for two\n\n{CAST}", PROSE])
def test_front_matter_is_printed_under_one_short_panel_and_an_omitted_scene_has_no_shot(above):
    workshop = Workshop("\n".join((above, OFFICE, ".OMITTED\n", PIER)))
    front, _, omitted, _ = workshop["storyboard"].board.scenes
    assert (omitted.omitted, omitted.shots) == (True, ())
    [panel] = front.shots
    assert panel.selected and panel.camera.duration < 5 and not panel.characters
    assert " ".join(each.text for each in front.captions).split() == above.lstrip("!").split()
    assert FRONT_MATTER in workshop["scene_segment"].warnings
    assert not [each for each in workshop["scene_verify"].findings if each.rule == "uncovered_line"]


@pytest.mark.parametrize("above", [CAST, PROSE, ""])
@pytest.mark.parametrize("opening", OPENINGS)
def test_an_opening_before_the_first_heading_is_filmed(above, opening):
    workshop = Workshop("\n".join((above, opening, OFFICE)))
    scenes = workshop["scene_segment"].scenes
    assert [each.label for each in scenes] == (["0", "0.1", "1"] if above else ["0", "1"])
    assert scenes[-2].lines[-1].text == opening.splitlines()[-1]
    assert {shot.scene for shot in workshop["shot_extract"].shots} == {each.id for each in scenes}


def test_a_long_opening_and_a_title_card_in_it_are_no_front_matter():
    scenes = Workshop("\n".join(("FADE IN:\n", PROSE, "!제목: 막배\n", OFFICE)))["scene_segment"].scenes
    assert [each.front_matter for each in scenes] == [False, False]


def test_an_omitted_scene_is_no_place():
    workshop = Workshop("\n".join((OFFICE, ".OMITTED\n", PIER)))
    assert [place.name for place in workshop["entity_extractor"].locations.values()] == ["FERRY OFFICE", "PIER"]
