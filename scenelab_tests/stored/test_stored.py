import json
import os
import shutil
from pathlib import Path

import pytest

from scenelab_tests.commands import EPISODE, not_current, panels, scenelab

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
    assert {id_: label for id_, (label, _) in then.items()}.items() <= {
        id_: label for label, (id_, _) in now.items()
    }.items()
    (pinned, first), (_, second) = now["1.1"], now["2.1"]
    assert (first["image_state"], Path(first["image"]).name) == ("pinned", then[pinned][1])
    assert (second["camera"]["lens"], not_current()) == (135, set())
    assert len(scenelab("decisions", EPISODE)["decisions"]) == 4
    assert "a bald giant" in [each["look"]["prompt"] for each in scenelab("entity", "list", EPISODE)["entities"]]
    assert [draft["number"] for draft in scenelab("draft", EPISODE)["drafts"]] == [1, 2]
    assert scenelab("snapshot", "restore", EPISODE, "locked")["warnings"] == []
