"""A director's own edits do what they say."""

import pypdfium2
import pytest

from scenelab_tests.commands import (
    EPISODE,
    EXAMPLES,
    FERRY,
    board,
    decisions,
    draft,
    printed,
    saved,
    scenelab,
    shot,
    shot_saying,
    shots,
)

CLOCK = "The clock over the counter"


def exported(form, path):
    scenelab("export", EPISODE, "--format", form, "--out", path)
    if path.suffix != ".pdf":
        return path.read_text(encoding="utf-8-sig")
    with pypdfium2.PdfDocument(path) as pages:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


@pytest.mark.parametrize(("script", "text"), [("the_night_ferry.fountain", "openai"), ("last_bus.txt", "offline")])
def test_their_words_are_printed_as_typed(script, text, simulator, tmp_path):
    board((EXAMPLES / script).read_bytes(), "--text", text, "--images", "offline", "--yes", name=script)
    shot("edit", "1.1", "--description", "a tiny figure, far off")
    shot("insert", "2.2", CLOCK, "--size", "insert")
    scenelab("run", EPISODE, "--yes")
    for form, suffix in {"pdf": "pdf", "conti": "pdf", "csv": "csv", "otio": "otio"}.items():
        words = exported(form, tmp_path / f"{form}.{suffix}")
        assert CLOCK in words, form
        assert "a tiny figure, far off" in words, form
        assert f"{CLOCK}." not in words, form


def test_an_inserted_shot_outlives_its_neighbour_and_the_draft_says_what_it_upsets(ferry):
    neighbour, rewrite = shot_saying("A DOG trots"), FERRY.replace("A DOG trots after her.\n\n", "")
    shot("insert", neighbour, "A puddle")
    shot("edit", neighbour, "--angle", "high")
    assert "1 flagged, 1 orphaned" in printed("plan", EPISODE, "--draft", saved(rewrite)).out
    assert draft(rewrite)["decisions"] == {"flagged": 1, "orphaned": 1}
    assert [each["scene_id"] for each in shots().values() if each["own_words"] == "A puddle"] == ["S1"]
    scenelab("decisions", EPISODE, "--confirm", decisions()[0]["id"])
    assert [each["state"] for each in decisions()] == ["applied", "orphaned"]
