import pytest

from scenelab_assets.screenplay.segmenting import NO_HEADINGS
from scenelab_tests.screenplay.drafts import BAKERY, OFFICE, PIER, draft, line, lines, segment_of
from scenelab_tests.screenplay.segmented import korean, script


def where(scenes, start):
    found = segment_of(scenes, start)
    return found.kind, found.setting.place, found.setting.phase


def test_lines_are_sentences_and_a_speech_is_one_paragraph():
    first, second = line(draft(OFFICE), "Forty"), line(draft(OFFICE), "That makes")
    assert (first.id, second.id, second.speaker, second.kind) == ("S1_L4", "S1_L5", "NORA", "dialogue")
    assert first.paragraph == second.paragraph != line(draft(OFFICE), "Count").paragraph


def test_a_scene_that_runs_on_inherits_time_period_and_weather():
    scenes = script("EXT. PIER - NIGHT (1962) - RAIN|One.|INT. HUT - CONTINUOUS|Two.|INT. BANK - TWO DAYS LATER|Three.")
    hut, bank = segment_of(scenes, "Two").setting, segment_of(scenes, "Three").setting
    assert (hut.phase, hut.period, hut.weather) == ("night", "1962", "RAIN")
    assert (bank.phase, bank.period, bank.weather) == ("day", "", "")


def test_a_subheading_inherits_its_place_and_is_itself_a_line():
    scenes = script("INT. FERRY OFFICE - NIGHT|Nora dozes.|.THE MOTH|lands on her hand.")
    assert where(scenes, "lands") == ("main", "FERRY OFFICE", "night")
    assert line(scenes, "THE MOTH").kind == "subheading"


def test_back_in_a_place_is_the_earlier_place_that_it_names():
    scenes = script("INT. NORA'S FLAT - DUSK|One.|EXT. STREET - SAME|Two.|.BACK IN THE FLAT|Three.|.OUTSIDE|Four.")
    assert segment_of(scenes, "Three").setting == segment_of(scenes, "One").setting
    assert (segment_of(scenes, "Four").setting.place, segment_of(scenes, "Four").setting.interior) == (
        "NORA'S FLAT",
        False,
    )


def test_a_room_named_in_mid_scene_is_in_the_same_building():
    scenes = script("INT. LUND HOUSE - HALL - DAY|One.|IN THE KITCHEN|Two.|LATER THAT NIGHT|Three.")
    assert where(scenes, "Two") == ("main", "LUND HOUSE - KITCHEN", "day")
    assert where(scenes, "Three") == ("main", "LUND HOUSE - KITCHEN", "night")


def test_a_lapse_under_a_heading_keeps_its_hour():
    assert where(script("INT. HUT - NIGHT|Six months later.|Otto snores."), "Otto") == ("main", "HUT", "night")


CALL = "NORA\nWhere are you?|OTTO\nNowhere much.|Nora taps the ledger.|Otto spits."


@pytest.mark.parametrize(
    "lead",
    [
        "INT. OFFICE - NIGHT|Nora dials.|INTERCUT WITH:|EXT. PIER - NIGHT|Otto answers.",
        "INT. OFFICE - NIGHT|Nora dials.|EXT. PIER - NIGHT|Otto answers.|INTERCUT - PHONE CONVERSATION",
        "EXT. PIER - NIGHT|Otto answers.|INTERCUT WITH INT. OFFICE - NIGHT",
        "INT. OFFICE / PIER - NIGHT (INTERCUT)|Nora dials.",
    ],
)
def test_each_end_of_a_call_is_in_its_own_place(lead):
    scenes = script(f"{lead}|{CALL}")
    assert where(scenes, "Where") == where(scenes, "Nora taps") == ("intercut", "OFFICE", "night")
    assert where(scenes, "Nowhere") == where(scenes, "Otto spits") == ("intercut", "PIER", "night")


def test_a_subheading_after_a_call_is_at_the_end_that_showed_its_subject():
    lead = "INT. OFFICE - NIGHT|Nora dials under a lamp.|INTERCUT WITH:|EXT. PIER - NIGHT|Otto answers."
    scenes = script(f"{lead}|{CALL}|.THE LAMP|goes out.|.OTTO|walks off.")
    assert (where(scenes, "goes")[1], where(scenes, "walks")[1]) == ("OFFICE", "PIER")


def test_each_item_of_a_montage_has_the_place_that_it_names():
    items = "-- EXT. PIER - DAWN - Ropes fly.|-- Nora queues at the post office.|-- Coins pile up."
    scenes = script(f"INT. HUT - DAY|Before.|MONTAGE - THE SEARCH|{items}|END MONTAGE|After.")
    assert where(scenes, "-- EXT") == ("montage", "PIER", "dawn")
    assert where(scenes, "-- Nora")[:2] == where(scenes, "-- Coins")[:2] == ("montage", "POST OFFICE")
    assert segment_of(scenes, "After") == segment_of(scenes, "Before")


@pytest.mark.parametrize(
    ("aside", "kind"),
    [
        ("INSERT - THE LEDGER|Red ink.|More of it.|BACK TO SCENE", "insert"),
        ("INSERT - THE LEDGER|Red ink.", "insert"),
        ("FLASHBACK:|Red ink.|END FLASHBACK", "flashback"),
        ("DREAM SEQUENCE|Red ink.|END OF DREAM", "dream"),
    ],
)
def test_an_aside_is_a_segment_and_the_scene_resumes_after_it(aside, kind):
    scenes = script(f"INT. HUT - DAY|Before.|{aside}|After.")
    assert segment_of(scenes, "Red").kind == kind
    assert segment_of(scenes, "After") == segment_of(scenes, "Before")


@pytest.mark.parametrize("action", ["DREAM GIRL enters.", "Insert the key, he thinks.", "Later trains are full."])
def test_action_that_only_looks_like_a_cue_is_action(action):
    (scene,) = script(f"INT. HUT - DAY|Before.|{action}|After.").scenes
    assert len(scene.segments) == 1
    assert {each.kind for each in scene.lines} == {"action"}


def test_a_flashback_covers_scenes_up_to_its_end_and_leaves_the_present_as_it_was():
    past = "EXT. PIER - DAY|Two.|INT. BOAT - DAY|Three.|END FLASHBACK"
    scenes = script(f"INT. HUT - NIGHT|One.|FLASHBACK TO:|{past}|INT. HUT - CONTINUOUS|Four.")
    assert [segment_of(scenes, each).kind for each in ("One", "Two", "Three")] == ["main", "flashback", "flashback"]
    assert where(scenes, "Four") == ("main", "HUT", "night")


def test_korean_slugs_inserts_and_montage_items_have_their_own_places():
    scenes = korean(
        *(
            "#세탁소 / 밤",
            "다림질하는 미자.",
            "- 복도",
            "불이 깜빡인다.",
            "INS. 새벽. 조용한 골목.",
            "가방.",
            "문이 닫힌다.",
        ),
        *(
            "#몽타주",
            "1. 학교 운동장",
            "달리는 아이.",
            "붐비는 시장에서 값을 깎는 미자.",
            "#동 장소. 시간경과",
            "해가 진다.",
        ),
    )
    assert where(scenes, "불이") == where(scenes, "문이") == ("main", "세탁소 - 복도", "night")
    assert where(scenes, "조용한") == ("insert", "골목", "dawn")
    assert [where(scenes, each)[1] for each in ("달리는", "붐비는", "해가")] == ["학교 운동장", "시장", "시장"]


def test_a_cast_list_is_kept_as_front_matter():
    front, first = korean("[등장인물]", "미자 (50대) 세탁소 주인.", "#세탁소 / 밤", "다림질하는 미자.").scenes
    assert (front.front_matter, front.label, front.eighths, first.front_matter, first.label) == (
        True,
        "0",
        0,
        False,
        "1",
    )
    assert front.lines[-1].text.startswith("미자")


def test_a_lone_fade_in_is_no_scene():
    (scene,) = draft("FADE IN:\n", OFFICE).scenes
    assert (scene.label, scene.lines[0].kind) == ("1", "transition")


def test_an_omitted_scene_holds_its_number_and_nothing_inherits_from_it():
    scenes = script("INT. HUT - NIGHT #7#|One.|.OMITTED #8#|.THE MOTH|lands.|INT. BANK - DAY #9#|Three.")
    assert [(scene.label, scene.omitted) for scene in scenes.scenes] == [
        ("7", False),
        ("8", True),
        ("8.1", False),
        ("9", False),
    ]
    assert where(scenes, "lands") == ("main", "HUT", "night")


def test_a_treatment_is_split_at_its_paragraphs_with_a_warning():
    scenes = script("Nora counts tickets in the office.|She finds that forty are gone.|Otto waits on the pier.")
    assert [scene.segments[0].setting.place for scene in scenes.scenes] == ["OFFICE", "OFFICE", "PIER"]
    assert NO_HEADINGS in scenes.warnings


def test_a_page_is_eight_eighths():
    page = "INT. HUT - DAY\n\n" + "Otto mends a net.\n\n" * 26
    assert [scene.eighths for scene in draft(page, BAKERY).scenes] == [8, 1]


def test_every_word_of_action_and_speech_is_in_a_line():
    written = [row for row in (OFFICE + PIER).splitlines() if row and not row.isupper()]
    assert " ".join(each.text for each in lines(draft(OFFICE, PIER))) == " ".join(written)
