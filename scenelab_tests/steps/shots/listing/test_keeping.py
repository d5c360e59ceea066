"""Shots keep their ids when scenes are split, merged and put back."""

from hypothesis import given, settings
from hypothesis import strategies as st

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.engine.items import Item, Scope
from scenelab_assets.records import Record
from scenelab_assets.steps.shots.listing.restructuring import InsertShot, SplitShot
from scenelab_assets.steps.shots.shot_selection import Toggle
from scenelab_tests.steps.shots.boards import shot_with
from scenelab_tests.steps.shots.scripts import KITCHEN, ROAD
from scenelab_tests.workshop import Workshop

SPLIT = KITCHEN.replace("Nora stands up.", "INT. FARMHOUSE KITCHEN - CONTINUOUS\n\nNora stands up.")
MERGED = KITCHEN.replace("CUT TO:\n", "") + ROAD.partition("\n\n")[2]


def by_lines(workshop):
    return {shot.lines: shot.id for shot in workshop["shot_extract"].shots if shot.lines}


def test_a_split_scene_takes_its_shots_and_what_people_decided_with_it():
    workshop = Workshop(KITCHEN)
    before, frost, leaving = by_lines(workshop), shot_with(workshop, "the frost"), shot_with(workshop, "walks out")
    workshop.decide("shot_cinematography", frost.id, Edit(values={"lens": 135}))
    workshop.decide("shot_selection", leaving.id, Toggle(selected=False))
    workshop.decide("shot_extract", frost.id, InsertShot(moment="Rime on the pane."))
    (made,) = (shot.id for shot in workshop["shot_extract"].shots if shot.planner == "person")
    workshop.decide("shot_extract", made, InsertShot(moment="A crack runs across it."))
    workshop.redraft(SPLIT)
    assert by_lines(workshop) == before
    shots = {shot.shot_id: shot for shot in workshop["storyboard"].board.scenes[1].shots}
    assert (shots[frost.id].camera.lens, shots[frost.id].scene_id, shots[leaving.id].selected) == (135, "S2", False)
    order = list(shots)
    assert order[order.index(frost.id) + 1] == made
    assert "crack" in shots[order[order.index(made) + 1]].description


def test_a_merged_scene_brings_its_shots_along():
    workshop = Workshop(f"{KITCHEN}\n{ROAD}")
    running = shot_with(workshop, "runs after")
    workshop.redraft(MERGED)
    assert (shot_with(workshop, "runs after").id, shot_with(workshop, "runs after").scene) == (running.id, "S1")


def test_a_shot_that_a_person_split_stays_split_in_its_new_scene():
    script = KITCHEN.replace("Until the frost.", "Until the frost. Not a day longer.")
    workshop = Workshop(script)
    workshop.decide("shot_extract", (whole := shot_with(workshop, "the frost")).id, SplitShot(at=whole.lines[1]))
    second = shot_with(workshop, "a day longer").id
    workshop.redraft(script.replace("Nora stands up.", "EXT. YARD - NIGHT\n\nNora stands up."))
    assert (shot_with(workshop, "a day longer").id, shot_with(workshop, "a day longer").scene) == (second, "S2")


def test_a_run_over_one_scene_takes_the_shots_that_are_there_now():
    workshop = Workshop(KITCHEN)
    frost = Item(shot_with(workshop, "the frost").id, Record())
    workshop.redraft(SPLIT)
    first, second = (Scope(frozenset([scene]), moved=workshop["shot_extract"].moved()) for scene in ("S1", "S2"))
    assert (first.needs(frost), first.names(frost)) == (False, False)
    assert (second.needs(frost), second.names(frost)) == (True, True)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(1, 16), st.sampled_from(["split", "merge", "paste", "back"])), max_size=5))
def test_no_id_is_ever_on_the_board_twice_and_every_draft_can_be_gone_back_to(edits):
    drafts = [f"{KITCHEN}\n{ROAD}".split("\n\n")]
    workshop = Workshop("\n\n".join(drafts[0]))
    first = workshop["shot_extract"].shots
    for at, edit in edits:
        paragraphs = list(drafts[at % len(drafts)] if edit == "back" else drafts[-1])
        headings = [n for n, each in enumerate(paragraphs) if n and each.startswith(("INT.", "EXT."))]
        if edit == "split":
            paragraphs.insert(at, f"INT. ROOM {at} - NIGHT")
        elif edit == "merge" and headings:
            del paragraphs[headings[at % len(headings)]]
        elif edit == "paste":
            paragraphs = [*paragraphs[:at], *paragraphs[at + 3 :], *paragraphs[at : at + 3]]
        drafts.append(paragraphs)
        workshop.redraft("\n\n".join(paragraphs))
        shots = workshop["shot_extract"].shots
        lines = [(line.id, line.segment) for scene in workshop["scene_segment"].scenes for line in scene.lines]
        assert [(line, shot.segment) for shot in shots for line in shot.lines] == lines
        assert len({shot.id for shot in shots}) == len(shots)
    workshop.redraft("\n\n".join(drafts[0]))
    assert workshop["shot_extract"].shots == first
