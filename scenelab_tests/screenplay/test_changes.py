from scenelab_assets.screenplay.changes import compare
from scenelab_assets.screenplay.kinship import REDRAFT, kinship
from scenelab_tests.screenplay.drafts import BAKERY, CHAPEL, OFFICE, PIER, draft, read

FIRST = (OFFICE, PIER, BAKERY)


def changes(*scenes, first=FIRST):
    old = draft(*first)
    return compare(old, draft(*scenes, after=old))


def kinds(*scenes, first=FIRST):
    return [(change.kind, change.scene) for change in changes(*scenes, first=first)]


def test_scenes_that_are_only_renumbered_have_not_changed():
    assert kinds(CHAPEL, OFFICE, BAKERY) == [("added", "S4"), ("cut", "S2")]


def test_one_scene_moved_past_three_is_one_move():
    (move,) = changes(PIER, BAKERY, CHAPEL, OFFICE, first=(*FIRST, CHAPEL))
    assert (move.kind, move.scene, move.old_label, move.label) == ("moved", "S1", "1", "4")


def test_a_change_names_its_lines():
    edited = OFFICE.replace("green", "red").replace("A moth circles the lamp. ", "") + "\nRain drums.\n"
    (change,) = changes(edited, PIER, BAKERY)
    assert (change.lines_reworded, change.lines_cut, change.lines_added) == (("S1_L3",), ("S1_L2",), ("S1_L7",))
    assert not change.cosmetic


def test_case_and_punctuation_alone_are_cosmetic():
    (change,) = changes(OFFICE.replace("tickets. A moth", "tickets, a MOTH"), PIER, BAKERY)
    assert (change.kind, change.cosmetic, change.lines_reworded) == ("changed", True, ())


def test_a_scene_changes_with_the_time_that_it_inherits():
    following = PIER.replace("DAWN", "CONTINUOUS")
    _, change = changes(OFFICE.replace("NIGHT", "DAY"), following, first=(OFFICE, following))
    assert (change.scene, change.setting_changed, change.cosmetic) == ("S2", True, False)


def test_a_split_and_a_merge_say_where_the_text_went():
    split = changes(OFFICE.replace("NORA\n", "INT. BACK ROOM - NIGHT\n\nNORA\n"), PIER, BAKERY)
    merged = changes(OFFICE, PIER + BAKERY.partition("\n")[2])
    assert [(each.kind, each.split_from) for each in split] == [("changed", None), ("added", "S1")]
    assert [(each.kind, each.merged_into) for each in merged] == [("changed", None), ("cut", "S2")]


def test_a_scene_marked_omitted_is_cut():
    assert kinds(OFFICE, ".OMITTED\n", BAKERY) == [("cut", "S2")]


def test_a_draft_with_every_scene_edited_is_kin_and_the_next_episode_is_not():
    edited = (each.replace(" the ", " that ").replace("Nora", "Ines") for each in FIRST)
    sequel = (
        "INT. FERRY OFFICE - NIGHT\n\nNora locks the safe.\n\nOTTO\nCount them again.\n\nNORA\nNot tonight.\n",
        "EXT. PIER - DAWN\n\nOtto paints a new name on the hull while the town sleeps behind him.\n",
        "INT. BAKERY - DAY\n\nThe ovens are cold. Nora reads a notice pinned to the empty shelf.\n",
    )
    assert kinship(draft(*FIRST), read(*sequel)) < REDRAFT < kinship(draft(*FIRST), read(*edited))
