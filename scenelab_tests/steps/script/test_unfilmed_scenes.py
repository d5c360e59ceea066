from scenelab_tests.screenplay.drafts import OFFICE, PIER
from scenelab_tests.workshop import Workshop

CAST = "Characters:\n\nNora runs the ferry office.\n\nOtto mends nets.\n\nNora kicks the stove.\n"


def test_front_matter_is_one_shot_and_an_omitted_scene_is_none():
    workshop = Workshop("\n".join(("!A play for two\n", CAST, OFFICE, ".OMITTED\n", PIER)))
    front, _, omitted, _ = workshop["storyboard"].board.scenes
    assert (len(front.shots), omitted.omitted, omitted.shots) == (1, True, ())
    assert workshop["shot_extract"].shots[0].lines == tuple(
        line.id for line in workshop["scene_segment"].scenes[0].lines
    )


def test_an_omitted_scene_is_no_place():
    workshop = Workshop("\n".join((OFFICE, ".OMITTED\n", PIER)))
    assert [place.name for place in workshop["entity_extractor"].locations.values()] == ["FERRY OFFICE", "PIER"]
