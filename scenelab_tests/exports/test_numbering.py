import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenelab_assets.exports.excerpts import excerpt
from scenelab_assets.exports.numbering import locked, numbered, with_omissions
from scenelab_resources.errors import NotFound
from scenelab_tests.exports.boards import board, export, line, pages_of, rows_of, scene, shot


def draft(scenes, after=None, name="White", labels=()):
    """`{1: "ab"}` is scene S1 with two shots. A capital is a reworded shot, and one after `-` is unselected."""
    revisions = (*after.revisions, locked(after, name, "2026-03-15")) if after else ()

    def shots(serial, letters):
        for before, letter in zip(" " + letters, letters, strict=False):
            if letter != "-":
                text = f"Line {letter.lower()} of {serial}{' again' * letter.isupper()}."
                yield shot(f"S{serial}_Shot{ord(letter.lower())}", line(text), selected=before != "-")

    own = dict(zip(scenes, labels, strict=False))
    return board(*(scene(f"S{n}", *shots(n, s), label=own.get(n, "")) for n, s in scenes.items()), revisions=revisions)


def labels(made):
    def marked(each):
        return each.label + "*" * getattr(each, "revised", False) + "x" * each.omitted

    return " ".join(marked(each) for scene in with_omissions(made).scenes for each in scene.shots or [scene])


def test_panels_count_from_one_and_unselected_shots_take_no_number():
    assert labels(draft({1: "-ab-c-de"})) == "1.0+1 1.1 1.1+1 1.1+2 1.2"


def test_locking_alone_changes_nothing():
    white = draft({1: "a-bc", 2: "a"})
    assert labels(draft({1: "a-bc", 2: "a"}, white)) == labels(white)


@pytest.mark.parametrize(
    ("scenes", "expected"),
    [
        ({1: "ab", 7: "a", 8: "a", 2: "a"}, "1.1 1.2 1A.1* 1B.1* 2.1"),
        ({7: "a", 1: "ab", 2: "a", 8: "a"}, "A1.1* 1.1 1.2 2.1 3.1*"),
        ({1: "axb", 2: "A"}, "1.1 1.1A* 1.2 2.1*"),
        ({2: "a"}, "1x 2.1"),
        ({1: "b", 2: "a"}, "1.1x 1.2 2.1"),
        ({1: "a-b", 2: "a"}, "1.1* 1.2x 2.1"),
        ({1: "ab", 7: "a"}, "1.1 1.2 2x 3.1*"),
        ({2: "a", 1: "ab"}, "2.1 1.1 1.2"),
    ],
)
def test_after_a_lock_no_number_moves(scenes, expected):
    assert labels(draft(scenes, draft({1: "ab", 2: "a"}))) == expected


def test_a_new_picture_revises_a_panel_but_the_same_one_drawn_again_does_not():
    white = locked(board(scene("S1", shot("S1_Shot1"), shot("S1_Shot2"))), "White", "2026-03-15")
    shots = shot("S1_Shot1", image="sharper.jpg"), shot("S1_Shot2", image="other.jpg", image_basis="other")
    assert labels(board(scene("S1", *shots), revisions=(white,))) == "1.1 1.2*"


def test_an_insert_keeps_its_number_and_its_place_when_the_shots_after_it_go():
    white = draft({1: "abc"})
    given = draft({1: "axbcy"}, white).given
    assert given == {"S1/S1_Shot120": "1A", "S1/S1_Shot121": "4"}
    later = numbered(draft({1: "axz"}, white).but(given=given))
    assert labels(later) == "1.1 1.1A* 1.2x 1.3x 1.5*"


def test_a_picture_that_was_locked_under_its_files_name_is_the_same_one_unpinned():
    pinned = shot("S1_Shot1", image="ab/cd.jpg", image_basis="cd")
    white = locked(board(scene("S1", pinned)), "White", "2026-03-15")
    unpinned = pinned.but(image_basis="subject")
    assert labels(board(scene("S1", unpinned), revisions=(white,))) == "1.1"


def test_the_scripts_own_number_for_a_new_scene_is_kept():
    white = draft({1: "a", 2: "a"}, labels=["10", "20"])
    assert labels(draft({1: "a", 7: "a", 2: "a"}, white, labels=["10", "15", "20"])) == "10.1 15.1* 20.1"


def test_later_locks_keep_inserts_and_omissions_and_a_scene_can_return():
    blue = draft({1: "a", 7: "a", 3: "a"}, draft({1: "a", 2: "ab", 3: "a"}))
    assert labels(blue) == "1.1 2x 2A.1* 3.1"
    pink = draft({1: "a", 2: "ab", 8: "a", 7: "a", 9: "a", 3: "a"}, blue, "Blue")
    assert labels(pink) == "1.1 2.1* 2.2* A2A.1* 2A.1 2B.1* 3.1"


shot_letters = st.lists(st.sampled_from(["a", "b", "-c", "c", "-d", "e"]), unique_by=lambda letters: letters[-1])
drafts = st.dictionaries(st.integers(1, 6), shot_letters.map("".join), min_size=1)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(drafts, min_size=2, max_size=5))
def test_a_locked_label_always_means_the_same_thing(history):
    made, meanings = None, {}
    for scenes in history:
        made = draft(scenes, made)
        now = [(scene.label, scene.scene_id) for scene in made.scenes]
        now += [(shot.label, shot.shot_id) for scene in made.scenes for shot in scene.shots if shot.selected]
        assert all(meanings.setdefault(label, id_) == id_ for label, id_ in now)
        assert len(set(meanings.values())) == len(meanings)


def test_since_gives_only_the_changes_behind_a_cover_sheet(tmp_path):
    blue = draft({1: "aB", 7: "a", 3: "a", 5: "a", 4: "a"}, draft({1: "abc", 2: "a", 3: "a", 4: "a", 5: "a"}))
    cover, page = pages_of(export(tmp_path, "pdf", blue, since="white")[0])
    assert "Changes since White (2026-03-15, draft 2)" in cover
    assert all(row in cover for row in ("1 Changed", "1.2*, 1.3 OMITTED", "2 OMITTED", "2A Added", "Moved"))
    assert all(text in page for text in ("1.2*", "Line b of 1 again.", "1.3 OMITTED", "2 OMITTED", "2A.1*"))
    assert "Line a of 1" not in page and "of 3" not in page
    rows = rows_of(export(tmp_path, "csv", blue, since="White")[0])
    assert [(row["scene"], row["shot"], row["revision"]) for row in rows] == [
        ("1", "2", "*"), ("1", "3", "OMITTED"), ("2", "", "OMITTED"), ("2A", "1", "*"),
    ]  # fmt: skip


def test_since_an_earlier_revision_includes_what_later_ones_locked():
    pink = draft({1: "Ab", 2: "A"}, draft({1: "Ab", 2: "a"}, draft({1: "ab", 2: "a"})), "Blue")
    assert [scene.label for scene in excerpt(pink, None, "Blue")[0].scenes] == ["2"]
    assert [scene.label for scene in excerpt(pink, None, "White")[0].scenes] == ["1", "2"]
    assert [scene.label for scene in excerpt(pink, ["S1"], "White")[0].scenes] == ["1"]
    with pytest.raises(NotFound, match="White, Blue"):
        excerpt(pink, None, "Green")
