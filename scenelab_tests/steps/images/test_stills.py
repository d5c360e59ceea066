import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.engine.decisions import Edit
from scenelab_assets.engine.items import Item
from scenelab_assets.engine.question import Question
from scenelab_assets.film.cards import check_references
from scenelab_assets.film.shots import CLOSE_FRAMINGS
from scenelab_assets.steps.images.shot_sketch import shot_sketch
from scenelab_assets.steps.shots.scene_detail import Prompt
from scenelab_resources.errors import ScenelabError, Waiting
from scenelab_tests.steps.entities.reading import Studio
from scenelab_tests.workshop import Workshop

SCRIPT = """INT. FERRY OFFICE - DAY

MARIA, 34, counts tickets. TOM, 40, walks in.

TOM
The boat is late.

MARIA
It always is, in the winter months.

Maria opens a LETTER. The letter is blank.

EXT. PIER - NIGHT

Tom, in a yellow raincoat and soaked, waits.

EXT. BEACH - DAY

A corpse lies in the sand. PETER, 60, walks past.
"""
STILLS = "scene_image_pipeline"


@pytest.fixture(scope="module")
def offline():
    return Workshop(SCRIPT, density="full")


def paid(**settings):
    studio = Studio()
    workshop = Workshop(SCRIPT, models=studio, density="full", images="openai", **settings)
    return workshop, studio, workshop[STILLS]


def redrawn(workshop, before):
    return {shot for shot, still in workshop[STILLS].items() if shot in before and still != before[shot]}


def test_cards_are_stamped_with_the_versions_of_the_master_plan(offline):
    cards, versions = offline["scene_detail"], offline.checkpoints["background_master_plan"].header.versions
    assert cards.consumed_bg_catalog_hash == versions["bg_catalog"]
    assert cards.consumed_shot_binding_hash == versions["shot_binding"]
    assert tuple(cards.cards) == offline["shot_selection"].selected


def test_a_close_framing_keeps_its_binding_and_forbids_its_plate(offline):
    cameras, binding, kinds = offline["shot_cinematography"], offline["shot_binding"], set()
    for shot, card in offline["scene_detail"].cards.items():
        close = cameras[shot].size in CLOSE_FRAMINGS
        kinds.add(close)
        assert card.background_binding.bg_id == binding[shot]
        assert card.needs("background") == ([] if close else [binding[shot]])
        assert [each.id for each in card.asset_requirements.forbidden_refs] == ([binding[shot]] if close else [])
        assert card.readiness_policy == ("skipped_by_policy" if close else "required")
    assert kinds == {True, False}


def test_appearances_count_the_prompts_that_name_an_entity(offline):
    cards = offline["scene_detail"]
    for id_, character in offline["entity_extractor"].characters.items():
        shown = [card for card in cards.cards.values() if id_ in card.visible_entities]
        assert cards.t2i_appearance_count[id_] == len(shown) > 0
        assert all(character.name in card.prompt for card in shown)


def test_the_review_corrects_only_flagged_prompts_and_leaves_the_originals(offline):
    cards, review = offline["scene_detail"], offline["t2i_review"]
    grim = {shot for shot, card in cards.cards.items() if "corpse" in card.prompt}
    assert grim and grim <= review.of_cards.keys() < cards.cards.keys()
    assert not any("corpse" in card.prompt for card in review.cards(cards).values())
    assert review.modified == ("scene_detail",)


def test_offline_a_still_is_its_sketch_and_only_needed_sheets_are_drawn(offline):
    assert {shot: still.picture for shot, still in offline[STILLS].items()} == offline["shot_sketch"]
    name = offline["entity_extractor"].name_of
    assert set(map(name, offline["ref_image_gen"])) == {"MARIA", "TOM", "PETER", "letter"}
    (composite,) = offline["composite_image_gen"]
    assert name(composite.partition("/")[0]) == "TOM"
    assert list(offline["character_state_variant"]) == [f"{composite}/soaked"]


@pytest.mark.parametrize(
    ("script", "name"),
    [("EXT. PIER - DAY\n\nThe tide is out.", "PAN RIGHT"), ("S#1. 부두 (낮)\n\n물이 빠져 있다.", "우로 팬")],
)
def test_a_camera_move_is_named_in_the_language_of_the_script_at_no_cost_in_stills(script, name):
    workshop = Workshop(script, ".txt", density="full")
    shot, *_ = workshop["shot_staging"]
    workshop.decide("shot_cinematography", shot, Edit(values={"movement": "pan_right"}))
    frame, picture = workshop["shot_staging"][shot].frame, workshop["shot_sketch"][shot]
    assert workshop.memory.read(picture.path) == sketch(frame, name) != sketch(frame, "TILT")
    assert picture.basis == Question(shot_sketch, Item(shot, frame)).fingerprint


def test_the_reference_contract(offline):
    shot, card = next((shot, card) for shot, card in offline["scene_detail"].cards.items() if card.needs("background"))
    close = next(card for card in offline["scene_detail"].cards.values() if not card.needs("background"))
    rendered = offline["bg_catalog"]

    def required(card):
        return [(each.kind, each.id) for each in card.asset_requirements.required_refs]

    check_references(shot, card, required(card), rendered)
    breaches = {
        "missing": (card, required(card)[1:]),
        "unasked": (card, [*required(card), ("character", "C77")]),
        "forbidden": (close, [*required(close), ("background", close.background_binding.bg_id)]),
    }
    for fault, (each, attached) in breaches.items():
        with pytest.raises(ScenelabError, match=fault) as raised:
            check_references(shot, each, attached, rendered)
        assert raised.value.code == "ref_contract.violation"
    with pytest.raises(Waiting) as raised:
        check_references(shot, card, required(card), ())
    assert raised.value.as_json()["code"] == "STALE_UPSTREAM"
    assert raised.value.details["missing_in_render"] == card.needs("background")


def test_a_still_is_given_its_cards_references_in_order_and_no_spoken_words():
    workshop, studio, _ = paid()
    asked = sorted([each.kind for each in request.attachments] for request in studio.drawn(STILLS))
    cards = workshop["scene_detail"].cards.values()
    assert asked == sorted([each.kind for each in card.asset_requirements.required_refs] for card in cards)
    assert any("now wearing yellow raincoat; soaked" in request.prompt for request in studio.drawn(STILLS))
    assert not any("boat is late" in request.prompt for request in studio.pictures)


@pytest.mark.parametrize("text", ["offline", "openai"])
def test_a_reworded_speech_and_an_inserted_scene_redraw_no_other_panel(text):
    workshop, studio, before = paid(text=text)
    studio.pictures.clear()
    workshop.redraft(SCRIPT.replace("It always is", "It often is"))
    assert workshop[STILLS] == before and not studio.pictures
    workshop.redraft(f"INT. FERRY OFFICE - ATTIC - DAY\n\nNORA, 70, hands Peter a TICKET.\n\n{SCRIPT}")
    assert not redrawn(workshop, before) and workshop[STILLS].keys() > before.keys()


def test_a_changed_look_redraws_exactly_the_panels_that_show_it():
    workshop, _, before = paid()
    (maria,) = (id_ for id_, each in workshop["entity_extractor"].characters.items() if each.name == "MARIA")
    workshop.decide("entity_t2i", maria, Edit(values={"prompt": "a woman with a silver plait"}))
    cards = workshop["scene_detail"].cards
    assert redrawn(workshop, before) == {shot for shot, card in cards.items() if maria in card.visible_entities}


def test_a_persons_prompt_redraws_one_panel_and_is_flagged_when_the_shot_changes():
    workshop, studio, before = paid()
    shot, card = next((shot, card) for shot, card in workshop["scene_detail"].cards.items() if shot.startswith("S2"))
    workshop.decide("scene_detail", shot, Prompt(text=f"{card.guises[0].character} {{{{ 1 }}}}", replaces=card.prompt))
    assert redrawn(workshop, before) == {shot}
    assert "TOM {{ 1 }}" in studio.pictures[-1].prompt and not workshop[STILLS][shot].reason
    workshop.redraft(SCRIPT.replace("PIER - NIGHT", "PIER - DAWN"))
    assert "changed" in workshop[STILLS][shot].reason


def test_a_custom_prompt_is_given_no_plate_previous_shot_or_state():
    workshop, studio, before = paid()
    shot = next(shot for shot in before if shot.startswith("S2"))
    workshop.decide("scene_detail", shot, Prompt(text="A man on a pier.", custom=True))
    assert redrawn(workshop, before) == {shot}
    assert [each.kind for each in studio.pictures[-1].attachments] == ["sketch", "character", "style"]
    assert "soaked" not in studio.pictures[-1].prompt


def test_a_refused_picture_is_softened_and_then_stands_in_as_its_sketch():
    studio = Studio()
    studio.refuses = lambda request: "all ages" not in request.prompt or "BEACH" in request.prompt
    workshop = Workshop(SCRIPT, models=studio, images="openai", llm_config={"background_render": "offline"})
    stills, sketches = workshop[STILLS], workshop["shot_sketch"]
    for shot, still in stills.items():
        refused = shot.startswith("S3")
        assert (still.standing == "failed") == (still.picture == sketches[shot]) == refused
    sheets = ("world_guide", "ref_image_gen", "composite_image_gen", "character_state_variant")
    assert not any(workshop.checkpoints[step].header.failed for step in sheets)
