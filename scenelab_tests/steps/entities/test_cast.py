import pytest

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.steps.entities.entity_extractor import Merge, Rename
from scenelab_tests.steps.entities.reading import Studio, cast, mentions
from scenelab_tests.workshop import Workshop

ENGLISH = """INT. FERRY OFFICE - DAY

ODILE MARSH, 34, counts coins. A loud CRASH. She drops her pen. BISCUIT, an old terrier, sleeps.

A mailman walks in. He sighs.

TOBIN
Has Perpetua called?

Odile thinks about Tobin's boat. TOBIN SHRUGS at the door.

ODILE
Not yet.

PERPETUA'S VOICE
Hello?

ODILE AND TOBIN
Go away!

EXT. PIER - DAY

YOUNG ODILE (9) skips along. Odile waves a flag.

EXT. BEACH - NIGHT

Tobin looks at a photo of Odile. Throws it away. Standing next to Odile, Tobin smiles.
"""

KOREAN = """S# 1. 세탁소 / 낮

한태식(40대, 남), 다리미를 내려놓는다. 창밖을 본다. 정적이 흐른다.
한태식 : 윤미는 어디 갔어?
보람 : 몰라요.
보람을 노려보는 태식.
경비원이 들어온다.

S# 2. 골목 / 밤

태식의 가방이 놓여 있다.
보람(E) : 아저씨!
한태식 : 왜?
보람 : 이거요.
한태식 : 고맙다.
사람들이 모여든다.
"""


@pytest.fixture(scope="module")
def english():
    return Workshop(ENGLISH)


@pytest.fixture(scope="module")
def korean():
    return Workshop(KOREAN, ".txt")


def test_the_cast_is_those_who_speak_or_are_shown_and_no_sound(english):
    assert set(cast(english)) == {"ODILE", "TOBIN", "PERPETUA", "BISCUIT", "MAILMAN", "YOUNG ODILE"}
    assert cast(english)["ODILE"].aliases == ("ODILE MARSH",)


def test_builds_come_from_ages_roles_and_pronouns(english):
    builds = {name: each.build for name, each in cast(english).items()}
    assert (builds["BISCUIT"], builds["MAILMAN"], builds["TOBIN"]) == ("dog", "man", "adult")
    assert builds["YOUNG ODILE"] in ("child", "girl")


def test_another_age_is_a_variant_who_takes_the_short_name_in_her_scene(english):
    assert cast(english)["YOUNG ODILE"].variant_of == cast(english)["ODILE"].id
    assert mentions(english)["Odile waves a flag."] == ["YOUNG ODILE"]


@pytest.mark.parametrize(
    ("line", "people"),
    [
        ("She drops her pen.", ["ODILE"]),
        ("He sighs.", ["MAILMAN"]),
        ("A loud CRASH.", []),
        ("Odile thinks about Tobin's boat.", ["ODILE"]),
        ("Tobin looks at a photo of Odile.", ["TOBIN"]),
        ("Throws it away.", ["TOBIN"]),
        ("Standing next to Odile, Tobin smiles.", ["TOBIN", "ODILE"]),
    ],
)
def test_a_line_is_about_those_who_are_there_the_doer_first(english, line, people):
    assert mentions(english)[line] == people


def test_korean_names_are_found_without_surname_and_through_particles(korean):
    builds = {name: each.build for name, each in cast(korean).items()}
    assert builds == {"한태식": "man", "보람": "woman", "경비원": "adult", "사람들": "crowd"}
    assert mentions(korean)["보람을 노려보는 태식."] == ["한태식", "보람"]
    assert mentions(korean)["태식의 가방이 놓여 있다."] == []


def test_a_dropped_korean_subject_is_the_last_doer(korean):
    assert mentions(korean)["창밖을 본다."] == ["한태식"]
    assert mentions(korean)["정적이 흐른다."] == []


def test_a_scene_that_opens_with_a_pronoun_looks_back():
    workshop = Workshop("INT. HALL - DAY\n\nMARIA, 30, runs.\n\nEXT. ROAD - DAY\n\nShe stops.")
    assert mentions(workshop)["She stops."] == ["MARIA"]


def test_two_speakers_do_not_become_one_through_a_shared_surname():
    speeches = "".join(f"{name}\nHello.\n\n" for name in ("ANN LEE", "BO LEE", "LEE", "MRS. LEE"))
    assert len(cast(Workshop(f"INT. HALL - DAY\n\n{speeches}"))) == 4


def test_props_are_nouns_and_not_verbs():
    workshop = Workshop("INT. HALL - DAY\n\nThe phone rings. Maria grabs the car keys and a GUN. She trains hard.")
    props = {each.name: each.key for each in workshop["entity_extractor"].props.values()}
    assert props == {"phone": False, "key": False, "gun": True}


def test_a_new_speech_asks_for_no_name_look_or_outfit_again():
    workshop = Workshop(ENGLISH)
    for asset in ("entity_t2i", "entity_relation", "outlook_phase3"):
        workshop[asset]
    workshop.redraft(ENGLISH.replace("Not yet.\n", "Not yet.\n\nTOBIN\nI wore a red suit for her.\n"))
    for asset in ("entity_t2i", "entity_relation", "outlook_phase3"):
        workshop[asset]
    assert workshop.memory.asked == {"entity_extractor": 1}


def test_someone_keeps_their_id_when_a_later_draft_adds_a_shorter_name():
    first = "INT. HALL - DAY\n\nANN LEE\nHello.\n"
    workshop = Workshop(first)
    before = cast(workshop)["ANN LEE"].id
    workshop.redraft(f"EXT. ROAD - DAY\n\nBO\nHi.\n\nANN\nHi.\n\n{first}")
    assert (cast(workshop)["ANN LEE"].id, cast(workshop)["ANN LEE"].aliases) == (before, ("ANN",))


def test_merging_and_renaming_reach_every_line():
    workshop = Workshop(ENGLISH)
    before = cast(workshop)
    workshop.decide("entity_extractor", before["MAILMAN"].id, Merge(into=before["TOBIN"].id))
    workshop.decide("entity_extractor", before["TOBIN"].id, Merge(into=before["MAILMAN"].id))
    workshop.decide("entity_extractor", before["TOBIN"].id, Rename(name="TOBY"))
    workshop.decide("entity_extractor", before["ODILE"].id, Merge(into="C99"))
    assert mentions(workshop)["He sighs."] == ["TOBY"]
    assert "MAILMAN" in cast(workshop)["TOBY"].aliases
    assert len(cast(workshop)) == len(before) - 1


def test_a_name_can_be_struck_from_the_cast():
    workshop = Workshop(ENGLISH)
    workshop.decide("entity_character_list", "biscuit", Edit(values={"is_character": False}))
    assert "BISCUIT" not in cast(workshop)


def test_a_model_may_add_someone_whom_the_list_lacks():
    def add_a_heron(subject, answer):
        line = subject["sentences"][0]["line"]
        return answer | {"extras": [{"name": "the heron", "build": "bird", "lines": [line]}]}

    studio = Studio()
    studio.overrides["entity_extractor"] = add_a_heron
    workshop = Workshop("EXT. POND - DAY\n\nA heron lands.", models=studio, text="openai")
    assert mentions(workshop) == {"A heron lands.": ["HERON"]}
    assert cast(workshop)["HERON"].build == "bird"


def test_an_alias_that_was_not_offered_is_rejected():
    studio = Studio()
    studio.overrides["entity_character_list"] = lambda subject, answer: answer | {"same_as": "NOBODY"}
    workshop = Workshop("INT. HALL - DAY\n\nANN\nHello.\n", models=studio, text="openai")
    assert list(cast(workshop)) == ["ANN"]
    assert "lookalikes" in workshop.checkpoints["entity_character_list"].header.failed["ann"]


def test_a_cue_that_is_a_voice_keeps_its_speaker_out_of_the_picture(english):
    direction = english["scene_director"]["S1_G1"]
    assert cast(english)["PERPETUA"].id in direction.heard


def test_the_dog_is_the_named_one_where_there_is_one():
    script = "EXT. YARD - DAY\n\nTOM, 30, waits. BISCUIT, a terrier, sniffs. The dog digs.\n\nEXT. ROAD - DAY\n\n"
    found = mentions(Workshop(script + "Tom walks. The dog follows him."))
    assert (found["The dog digs."], found["The dog follows him."]) == (["BISCUIT"], ["DOG", "TOM"])


@pytest.mark.parametrize(("who", "build"), [("a stout woman in boots", "woman"), ("a thin man", "man")])
def test_someone_named_by_a_job_is_what_their_introduction_says(who, build):
    assert cast(Workshop(f"INT. HALL - DAY\n\nThe DOCTOR, {who}, waits."))["DOCTOR"].build == build


@pytest.mark.parametrize(("cue", "name"), [("İPEK", "İpek"), ("İPEK", "Ipek"), ("SELİM", "Selim"), ("IŞIK", "Işık")])
@pytest.mark.parametrize("speaks", [True, False])
def test_a_turkish_name_is_one_person_in_either_case(cue, name, speaks):
    speech = f"{cue}\nYou are late.\n\n" * speaks
    script = f"INT. KITCHEN - DAY\n\n{cue} (30s) pours tea.\n\n{speech}INT. CELLAR - NIGHT\n\n{name} lifts a lantern.\n"
    entities = Workshop(script)["entity_extractor"]
    assert [each.name for each in entities.characters.values()] == [cue]
    assert [each.characters for each in entities.segments.values()] == [("C01",), ("C01",)]


def test_someone_who_was_stored_under_a_dotted_key_keeps_their_id():
    workshop = Workshop("INT. KITCHEN - DAY\n\nİPEK\nYou are late.\n")
    workshop.memory.settle("names of C", {"İPEK".casefold(): "İPEK"})
    assert list(workshop["entity_extractor"].characters) == ["C01"]
