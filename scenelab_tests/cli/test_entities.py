"""What people decide about characters and places."""

import pytest

from scenelab_tests.commands import (
    EPISODE,
    FERRY,
    board,
    draft,
    entities,
    not_current,
    panels,
    photograph,
    saved,
    scenelab,
)

pytestmark = pytest.mark.usefixtures("ferry")
SECOND = "INT. HARBOUR CAFE - DUSK\n\nOtto wipes a table.\n\nOTTO\nNobody comes in winter.\n"


def test_a_changed_look_makes_exactly_its_panels_stale_in_every_episode_or_from_one_onward():
    board(SECOND, episode="ferry/2")

    def showing(episode):
        return {id_ for id_, panel in panels(episode).items() if "OTTO" in map(str.upper, panel["characters"])}

    scenelab("entity", "edit", "ferry/2", "Otto", "--look", "a bald giant", "--onward")
    assert (not_current(), not_current("ferry/2")) == (set(), showing("ferry/2"))
    scenelab("run", "--all")
    scenelab("entity", "edit", EPISODE, "Otto", "--look", "a bearded sailor")
    assert not_current() == showing(EPISODE) != set()
    assert not_current("ferry/2") == showing("ferry/2") != set()


def test_entities_can_be_renamed_merged_and_given_a_floor_plan_or_a_picture():
    scenelab("entity", "edit", EPISODE, "Otto", "--name", "Uncle Ott")
    scenelab("entity", "merge", EPISODE, "Finn", "Uncle Ott")
    people = {name for name, each in entities().items() if each["kind"] == "character"}
    assert people == {"MARA", "UNCLE OTT", "DOG"}
    scenelab("entity", "picture", EPISODE, "Mara", photograph())
    scenelab("run", EPISODE)

    scenelab("entity", "plan", EPISODE, "Harbour Cafe", "width=1", status=2)
    scenelab("entity", "plan", EPISODE, "Harbour Cafe", "width=14")
    assert not_current() == {id_ for id_, panel in panels().items() if "CAFE" in panel["location"].upper()}


def test_a_character_whom_a_redraft_renames_keeps_their_id_and_look():
    def boys():
        return {
            name: (each["id"], each["look"]) for name, each in entities().items() if name in ("FINN", "MILO", "TEO")
        }

    scenelab("entity", "edit", EPISODE, "Finn", "--look", "a boy in a red cap")
    finn = boys()["FINN"]
    for name in ("Milo", "Teo", "Finn"):
        draft(FERRY.replace("Finn", name).replace("FINN", name.upper()))
        scenelab("run", EPISODE, "entity_t2i")
        assert boys() == {name.upper(): finn}


def test_a_late_planning_document_flags_the_looks_that_lack_what_it_says():
    board(FERRY, "--planning-doc", saved("Characters\n\nMARA: a tall woman with red hair\n", "bible.txt"))
    assert {name for name, each in entities().items() if "planning document" in each["flag"]} == {"MARA"}
