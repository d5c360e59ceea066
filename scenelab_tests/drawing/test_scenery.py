import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scenelab_assets.drawing.scenery import scenery
from scenelab_assets.drawing.scenery.shapes import solids_of
from scenelab_assets.film.sets import floor_plans
from scenelab_assets.film.sets.fixtures import fixture_kinds
from scenelab_assets.film.sets.set_kinds import set_kinds
from scenelab_assets.film.spaces import Fixture, Point


def standing(kind, facing=270):
    width, depth, height = fixture_kinds()[kind].size
    return Fixture(kind=kind, at=Point(x=0, y=0), width=width, depth=depth, height=height, facing=facing)


def test_every_fixture_can_be_drawn():
    assert [kind for kind in fixture_kinds() if not list(solids_of(standing(kind)))] == []


@pytest.mark.parametrize("name", set_kinds())
def test_every_set_leaves_room_to_play_and_is_cheap_to_paint(name, monkeypatch):
    monkeypatch.setattr(floor_plans, "recognise", lambda *_: name)
    plans = [floor_plans.plan_for(place, set_kinds()[name].interior) for place in "abcdefghijkl"]
    assert all(plan.centre_of_action == Point(x=round(plan.width / 2, 2), y=round(plan.depth / 2, 2)) for plan in plans)
    built = scenery(plans[0])
    assert len(built.shell) + sum(len(solid.faces) for solid in built.solids) < 330


def test_a_fixtures_marks_are_on_the_side_that_it_faces():
    (fridge,) = solids_of(standing("fridge", facing=0))
    assert {round(x, 2) for face in fridge.faces for mark in face.details for x, _, _ in mark.points} == {0.34}


def test_a_tree_turns_to_the_camera():
    (tree,) = solids_of(standing("tree"))
    points = [point for face in tree.seen_from((10, 0, 2)) for point in face.points]
    assert max(abs(x) for x, _, _ in points) < 1e-9
    assert max(y for _, y, _ in points) > 2


def with_vocabulary(folder, sets, fixtures):
    (folder / "sets.toml").write_text(sets, encoding="utf-8")
    (folder / "fixtures.toml").write_text(fixtures, encoding="utf-8")
    program = (
        "from scenelab_assets.drawing.scenery import scenery;"
        "from scenelab_assets.film.sets.floor_plans import plan_for;"
        "plan = plan_for('THE OLD SMITHY', True); scenery(plan); print(plan.kind, plan.fixtures[-1].kind)"
    )
    environment = os.environ | {"SCENELAB_VOCABULARY": str(folder)}
    return subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=False)


def documented():
    page = (Path(__file__).parents[2] / "docs" / "sets.md").read_text(encoding="utf-8")
    return re.findall(r"```toml\n(.*?)```", page, re.DOTALL)


def test_the_manuals_example_adds_a_set_and_a_fixture(tmp_path):
    assert with_vocabulary(tmp_path, *documented()).stdout == "forge anvil\n"


def test_a_slip_in_a_users_fixture_is_named(tmp_path):
    sets, fixtures = documented()
    assert "cannot be drawn at 'bocks" in with_vocabulary(tmp_path, sets, fixtures.replace("box", "bocks")).stderr
