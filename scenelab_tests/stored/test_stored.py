import json
import os
import shutil
from pathlib import Path

import pytest

from scenelab_tests.commands import (
    EPISODE,
    FERRY,
    decisions,
    draft,
    entities,
    not_current,
    panels,
    pictures,
    scenelab,
)

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


def test_there_is_a_stored_release():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("form", ["home", "archive"])
def test_what_a_release_stored_opens_whole(release, form):
    if form == "home":
        shutil.unpack_archive(release / "home.zip", os.environ["SCENELAB_HOME"])
    else:
        scenelab("project", "import", release / "project.zip")
    then = json.loads((release / "panels.json").read_text())
    scenelab("check")
    scenelab("run", EPISODE)

    now = {panel["label"]: (id_, panel) for id_, panel in panels().items()}
    assert {(id_, label) for id_, (label, _) in then.items()} <= {(id_, label) for label, (id_, _) in now.items()}
    (pinned, first), (_, second) = now["1.1"], now["2.1"]
    assert (first["image_state"], Path(first["image"]).name) == ("pinned", then[pinned][1])
    assert (second["camera"]["lens"], not_current()) == (135, set())
    assert len(decisions()) == 4
    assert "a bald giant" in [each["look"]["prompt"] for each in entities().values()]
    assert [each["number"] for each in scenelab("draft", EPISODE)["drafts"]] == [1, 2]
    assert scenelab("snapshot", "restore", EPISODE, "locked")["warnings"] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_what_was_paid_for_under_a_release_stays_current_until_its_lines_change(release, simulator):
    scenelab("project", "import", release / "paid.zip")
    bought = pictures()
    assert bought
    assert not_current() == set()

    # Without --yes, a run that needed one call would be refused.
    scenelab("run", EPISODE)
    assert (pictures(), not_current()) == (bought, set())

    rewritten = FERRY.partition("INT. LIGHTHOUSE")[0].replace("runs down", "crawls down")
    draft(rewritten)
    assert set() < not_current() < bought.keys()


def test_what_was_paid_for_is_carried_over_under_another_name_too(simulator):
    scenelab("project", "import", RELEASES[0] / "paid.zip", "--name", "copy")
    assert pictures("copy/1")
    assert not_current("copy/1") == set()


def test_nothing_is_carried_over_if_more_than_the_release_has_changed(simulator):
    scenelab("project", "import", RELEASES[0] / "paid.zip")
    scenelab("config", "ferry", "aspect=2.39")
    assert not_current() == panels().keys()
