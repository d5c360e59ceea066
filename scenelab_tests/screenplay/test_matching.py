from scenelab_assets.screenplay import matching
from scenelab_tests.screenplay.drafts import BAKERY, CHAPEL, OFFICE, PIER, all_ids, draft, line, lines, scene_ids

FIRST = (OFFICE, PIER, BAKERY)
TWIN = "INT. STAIRS - NIGHT\n\nNora climbs.\n"


def test_scenes_keep_their_ids_through_an_insert_a_cut_and_a_move():
    assert scene_ids(draft(CHAPEL, BAKERY, OFFICE, after=draft(*FIRST))) == ["S4", "S3", "S1"]


def test_a_scenes_number_is_not_its_identity():
    first = draft(OFFICE.replace("NIGHT", "NIGHT #1#"), PIER.replace("DAWN", "DAWN #2#"))
    assert scene_ids(draft(PIER.replace("DAWN", "DAWN #1#"), after=first)) == ["S2"]


def test_a_changed_heading_keeps_every_id():
    first = draft(*FIRST)
    assert all_ids(draft(OFFICE, PIER.replace("EXT. PIER - DAWN", "INT. SHED - DAY"), BAKERY, after=first)) == all_ids(
        first
    )


def test_a_reworded_line_keeps_its_id_and_a_different_one_does_not():
    first = draft(*FIRST)
    edited = OFFICE.replace("a green ledger", "her old ledger").replace("A moth circles the lamp.", "Rain drums.")
    second = draft(edited, PIER, BAKERY, after=first)
    assert line(second, "She writes").id == line(first, "She writes").id
    assert line(second, "Rain").id == "S1_L7"


def test_a_scene_rewritten_where_it_stood_keeps_its_id():
    rewritten = "EXT. PIER - DAY\n\nNobody comes.\n"
    assert scene_ids(draft(OFFICE, rewritten, BAKERY, after=draft(*FIRST))) == ["S1", "S2", "S3"]


def test_another_scene_in_the_place_of_a_cut_one_is_new():
    assert scene_ids(draft(OFFICE, CHAPEL, BAKERY, after=draft(*FIRST))) == ["S1", "S4", "S3"]


def test_a_split_or_a_merge_keeps_every_lines_id_and_the_larger_part_keeps_the_scenes():
    first = draft(*FIRST)
    split = draft(OFFICE.replace("OTTO\n", "INT. BACK ROOM - NIGHT\n\nOTTO\n"), PIER, BAKERY, after=first)
    merged = draft(OFFICE, PIER + BAKERY.partition("\n")[2], after=first)
    assert (scene_ids(split), scene_ids(merged)) == (["S1", "S4", "S2", "S3"], ["S1", "S2"])
    for second in (split, merged):
        assert [each.id for each in lines(second)] == [each.id for each in lines(first)]
        assert all_ids(draft(*FIRST, after=second)) == all_ids(first)


def test_a_line_that_is_in_two_scenes_has_its_id_in_one():
    both = PIER + BAKERY.partition("\n")[2]
    merged = draft(OFFICE, both, after=draft(*FIRST))
    ids = [each.id for each in lines(draft(OFFICE, both, BAKERY, after=merged))]
    assert ids[-4:] == ["S3_L1", "S3_L2", "S3_L3", "S3_L4"]


def test_a_stock_line_cut_here_and_added_there_is_another_line():
    first = draft(OFFICE + "\nA pause.\n", PIER)
    assert line(draft(OFFICE, PIER + "\nA pause.\n", after=first), "A pause").id == "S2_L4"


def test_a_renamed_character_keeps_every_id():
    scenes = (*FIRST, "INT. HUT - DAY\n\nOtto!\n\nOTTO\nYes.\n\nNORA\nYes.\n")
    first = draft(*scenes)
    renamed = (each.replace("OTTO", "BARNABY").replace("Otto", "Barnaby") for each in scenes)
    assert all_ids(draft(*renamed, after=first)) == all_ids(first)


def test_twins_are_told_apart_by_their_neighbours():
    first = draft(OFFICE, TWIN, PIER, TWIN, BAKERY)
    assert scene_ids(draft(OFFICE, PIER, TWIN, BAKERY, after=first)) == ["S1", "S3", "S4", "S5"]
    assert scene_ids(draft(TWIN, OFFICE, TWIN, PIER, TWIN, BAKERY, after=first)) == ["S6", *scene_ids(first)]
    assert scene_ids(draft(OFFICE, TWIN + "\nShe rests.\n", PIER, TWIN, BAKERY, after=first)) == scene_ids(first)


def test_a_change_of_file_format_keeps_every_id():
    typed = """
          INT. FERRY OFFICE - NIGHT

          Nora counts the day’s tickets.  A moth circles the lamp.  She
          writes the total in a green ledger.

                              NORA
                    Forty short.  That makes three
                    weeks running.

                              OTTO
                    Count them again.
"""
    assert all_ids(draft(typed, name="draft.txt", after=draft(OFFICE))) == all_ids(draft(OFFICE))


def test_layout_case_and_punctuation_keep_the_old_division_into_lines():
    first = draft(OFFICE)
    second = draft(
        OFFICE.replace("tickets. A moth circles the lamp. ", "tickets; a MOTH circles the lamp.\n\n"), after=first
    )
    assert all_ids(second) == all_ids(first)
    assert [each.text for each in lines(second)[:2]] == ["Nora counts the day's tickets;", "a MOTH circles the lamp."]


def test_a_segment_keeps_its_id_when_another_is_put_before_it():
    scene = "INT. HUT - DAY\n\n{}Otto waits.\n\nINSERT: A red ticket.\n"
    first = draft(scene.format(""))
    second = draft(scene.format("FLASHBACK: A boat sinks.\n\n"), after=first)
    assert [each.id for each in second.scenes[0].segments] == ["S1_G3", "S1_G1", "S1_G2"]


def test_what_was_cut_or_rewritten_gets_its_ids_back():
    first = draft(*FIRST)
    second = draft(OFFICE.replace("A moth circles the lamp. ", ""), "INT. BAKERY - DAY\n\nShut.\n", after=first)
    third = draft(CHAPEL, after=second)
    assert all_ids(draft(*FIRST, after=third)) == all_ids(first)


def test_a_cut_scene_that_returns_edited_gets_its_id_back():
    second = draft(OFFICE, BAKERY, after=draft(*FIRST))
    assert scene_ids(draft(OFFICE, BAKERY, PIER.replace("wet", "frayed"), after=second)) == ["S1", "S3", "S2"]


def test_old_versions_are_forgotten_but_their_serials_are_not(monkeypatch):
    monkeypatch.setattr(matching, "RETIRED_LINES", 0)
    latest = draft(*FIRST)
    for scene in (CHAPEL, TWIN, "EXT. MOOR - DAY\n\nWind.\n"):
        latest = draft(scene, after=latest)
    assert [scene.id for scene in latest.retired] == ["S5"]
    assert scene_ids(draft(OFFICE, after=latest)) == ["S7"]


def test_matching_the_same_draft_again_changes_nothing():
    second = draft(CHAPEL, OFFICE.replace("green", "red"), after=draft(*FIRST))
    assert draft(CHAPEL, OFFICE.replace("green", "red"), after=second) == second
