from scenelab_tests.steps.entities.reading import Studio, cast
from scenelab_tests.workshop import Workshop

DAYS = """INT. OFFICE - DAY

MARIA, 34, red-haired and tall, types.

INT. SHOP - DAY

Maria looks at a blue coat. Maria puts on a green dress. Maria twirls.

EXT. STREET - NIGHT

Maria, soaked and bruised, runs.

INT. BAR - NIGHT

Maria drinks.

INT. OFFICE - MORNING

Maria types again.

INT. HALL - DAY

Maria, in her dress, waits.
"""


def dressed(workshop):
    wardrobe = workshop["outlook_phase3"]
    worn = [each["C01"] for each in wardrobe.worn.values()]
    return [(wardrobe.outfits[each.outfit].description, each.state) for each in worn]


def test_an_outfit_and_a_wound_last_from_their_evidence_to_the_end_of_the_day():
    assert dressed(Workshop(DAYS)) == [
        ("everyday clothes", "normal"),
        ("green dress", "normal"),
        ("green dress", "wounded"),
        ("green dress", "wounded"),
        ("everyday clothes", "normal"),
        ("green dress", "normal"),
    ]


def test_a_change_of_clothes_holds_from_its_line():
    workshop = Workshop(DAYS)
    shop, wardrobe = workshop["scene_segment"].scenes[1], workshop["outlook_phase3"]
    order = {line.id: place for place, line in enumerate(shop.lines)}
    worn = wardrobe.worn[shop.segments[0].id]["C01"]
    assert [wardrobe.outfits[worn.at(line, order).outfit].on_sheet for line in order] == [True, False, False]


def test_pyjamas_stay_at_home():
    script = "INT. BEDROOM - DAY\n\nMARIA, in pyjamas, yawns.\n\nEXT. ROAD - DAY\n\nMaria walks."
    assert [outfit for outfit, _ in dressed(Workshop(script))] == ["pyjamas", "everyday clothes"]


def test_korean_clothes_wounds_and_looks_are_given_in_english():
    script = "S# 1. 골목 / 밤\n\n백발의 태식(70대, 남), 걷는다. "
    script += "검은 양복을 입은 태식, 피투성이다.\n태식 : 가자.\n태식 : 어서.\n"
    workshop = Workshop(script, ".txt")
    assert dressed(workshop) == [("black suit", "bloodied")]
    assert workshop["entity_t2i"]["C01"].prompt == "elderly man, about 75 years old, grey hair"


def test_a_later_outfit_leaves_an_earlier_one_its_id_and_its_words():
    workshop = Workshop(DAYS, models=Studio(), text="openai")
    before = workshop["outlook_phase3"].outfits
    workshop.redraft(DAYS.replace("Maria types again.", "Maria types, wearing a grey suit."))
    after = workshop["outlook_phase3"].outfits
    assert before.items() < after.items()
    workshop.run("outlook_phase3", force=frozenset({"outlook_phase2"}))
    reworded = workshop["outlook_phase3"].outfits
    assert reworded.keys() == after.keys() and reworded != after


def test_a_script_without_costumes_has_no_outlooks():
    assert Workshop("INT. HALL - DAY\n\nMARIA, 30, waits.")["outlook_phase3"].establishes == ()
    assert Workshop(DAYS)["outlook_phase3"].establishes == ("has_outlooks",)


def test_a_look_is_kept_and_flagged_when_a_draft_contradicts_it():
    workshop = Workshop(DAYS)
    look = workshop["entity_t2i"]["C01"]
    assert (look.build, look.traits[-2:]) == ("woman", ("tall", "red hair"))
    workshop.redraft(DAYS.replace("types.", "types fast."))
    assert workshop["entity_t2i"]["C01"] == look and not workshop.checkpoints["entity_t2i"].header.flagged
    workshop.redraft(DAYS.replace("red-haired", "blonde"))
    assert workshop["entity_t2i"]["C01"] == look
    assert "blond hair" in workshop.checkpoints["entity_t2i"].header.flagged["C01"]


def test_the_bible_adds_to_a_look():
    workshop = Workshop(DAYS, planning="Characters\n\nMARIA: A clerk with a scar and freckles.\n")
    assert "a scar" in workshop["entity_t2i"]["C01"].traits


def test_relations_have_their_participants_and_evidence():
    script = (
        "INT. HALL - DAY\n\nTOM, 20, waits. NORA, Tom's mother, enters. Tom raises his GUN. Nora lifts a cup.\n\n"
        "EXT. YARD - DAY\n\nYOUNG TOM (6) runs. PETER, 50, waves."
    )
    workshop = Workshop(script)
    name, facts = workshop["entity_extractor"].name_of, workshop["entity_relation"].facts
    assert {(fact.kind, *map(name, fact.participants), fact.label, fact.evidence) for fact in facts} == {
        ("kinship", "TOM", "NORA", "mother", ("S1_L2",)),
        ("ownership", "TOM", "gun", "gun", ("S1_L3",)),
        ("other_age", "TOM", "YOUNG TOM", "YOUNG TOM", ("S2_L1",)),
    }
    assert cast(workshop)["PETER"].id not in workshop.checkpoints["entity_relation"].header.takes


def test_a_scene_may_change_costume_hundreds_of_times():
    workshop = Workshop("INT. HALL - DAY\n\nTOM, 30, waits.\n\n" + "Tom puts on a suit. Tom puts on a robe.\n\n" * 200)
    assert len(workshop["outlook_phase3"].worn["S1_G1"]["C01"].earlier) == 400


def test_clothes_in_an_introduction_are_the_named_persons():
    assert dressed(Workshop("EXT. ROAD - DAY\n\nMARIA (30s), a woman in a red coat, runs.")) == [("red coat", "normal")]
