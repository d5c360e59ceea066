from collections import Counter

import pytest
from PIL import Image

from scenelab_assets.engine import forecast
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.services import boards
from scenelab_tests.commands import (
    EPISODE,
    FERRY,
    board,
    decisions,
    draft,
    not_current,
    panels,
    photograph,
    pictures,
    scenelab,
    shot,
    shot_saying,
    shots,
)

pytestmark = pytest.mark.usefixtures("ferry")


def test_decisions_survive_force_and_a_redraft_and_can_be_undone():
    before = pictures()
    dropped, framed, pinned = map(shot_saying, ("Sit down", "Eleven years", "She laughs"))
    assert "storyboard" in shot("select", dropped, "--off")["invalidated_steps"]
    shot("edit", framed, "--size", "wide", "--lens", 18, "--description", "Mara, tiny in the cafe")
    shot("pin", pinned, "--picture", photograph())
    assert framed in not_current()

    scenelab("run", EPISODE, "--force")
    board(FERRY.replace("trots after", "limps after"))
    now = shots()
    assert not now[dropped]["selected"]
    assert (now[framed]["camera"]["lens"], now[framed]["description"]) == (18, "Mara, tiny in the cafe")
    assert now[pinned]["image_state"] == "pinned"
    assert Image.open(now[pinned]["image"]).size == (889, 500)
    assert {each["state"] for each in decisions()} == {"applied"}

    scenelab("decisions", EPISODE, *(word for each in decisions() for word in ("--undo", each["id"])))
    board(FERRY)
    assert (pictures(), decisions()) == (before, [])


def test_a_decision_is_flagged_when_its_lines_change_and_kept_when_they_are_cut():
    laughing = shot_saying("She laughs")
    shot("pin", laughing)
    picture = pictures()[laughing]
    board(FERRY.replace("She laughs", "She weeps"))
    assert [each["state"] for each in decisions()] == ["flagged"]
    assert (pictures()[laughing], bool(panels()[laughing]["reason"])) == (picture, True)
    scenelab("decisions", EPISODE, "--confirm", decisions()[0]["id"])
    assert [each["state"] for each in decisions()] == ["applied"]

    board(FERRY.partition("EXT. BEACH")[0])
    assert [each["state"] for each in decisions()] == ["orphaned"]
    board(FERRY)
    assert panels()[laughing]["image_state"] == "pinned"


def test_shots_can_be_inserted_split_merged_and_moved():
    speech = shot_saying("I have a ticket")
    shot("split", speech)
    second = shot_saying("I have a job")
    assert second != speech
    shot("merge", speech, second)
    assert shot_saying("I have a job") == speech

    known = set(shots())
    shot("insert", speech, "The clock on the wall", "--size", "insert")
    (new,) = shots().keys() - known
    shot("move", new, "--before", speech)
    scenelab("run", EPISODE)
    order = list(panels())
    assert order[order.index(speech) - 1] == new
    assert {each["state"] for each in decisions()} == {"applied"}


def test_an_earlier_take_can_be_chosen_again():
    framed = shot_saying("Eleven years")
    first = pictures()[framed]
    shot("edit", framed, "--mark", "Mara=1,1,90,kneeling")
    scenelab("run", EPISODE)
    assert [take["shown"] for take in shot("takes", framed)["takes"]] == [False, True]
    shot("pin", framed, "--take", 1)
    assert pictures()[framed] == first
    shot("pin", framed, "--off")
    assert pictures()[framed] != first


@pytest.mark.parametrize(
    "arguments",
    [
        ("edit", "S99_Shot1", "--lens", 50),
        ("edit", "1.1", "--size", "huge"),
        ("edit", "1.1", "--mark", "Finn=1,1"),
        ("edit", "2.1", "--mark", "Otto=400,1"),
        ("split", "1.1", "--at", 40),
        ("merge", "1.1", "5.1"),
        ("pin", "1.1", "--picture", __file__),
    ],
)
def test_a_decision_that_cannot_apply_is_refused(arguments):
    shot(*arguments, status=2)
    assert decisions() == []


def test_a_panel_is_stale_for_another_model_and_says_so():
    scenelab("config", "ferry", "images=gemini")
    assert {panel["reason"] for panel in panels().values()} == {"The model or the style has changed."}


@pytest.mark.parametrize(
    "command",
    [
        ("shot", "select", EPISODE, "1.1", "1.2", "2.1"),
        ("shot", "edit", EPISODE, "1.1", "--lens", "85"),
        ("shot", "insert", EPISODE, "1.1", "A gull lands."),
        ("entity", "edit", EPISODE, "C01", "--look", "Tall."),
        ("entity", "merge", EPISODE, "C02", "C01"),
    ],
    ids=" ".join,
)
def test_a_decision_under_a_new_draft_reads_that_draft_once(ferry, monkeypatch, command):
    async def counting(step, *given):
        built = await build(step, *given)
        made[step.id] += built.changed
        return built

    draft(FERRY.replace("runs down", "crawls down"))
    boards._slot_for.cache_clear()
    open_home().forecast_file(open_home().episode(EPISODE)).unlink()
    made, build = Counter(), forecast.build
    monkeypatch.setattr(forecast, "build", counting)
    scenelab(*command)
    assert made["scene_segment"] == made["entity_extractor"] == 1
