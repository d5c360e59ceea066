import hashlib
import json

import pytest

from scenelab_assets.film.spaces import SpaceProfile
from scenelab_assets.steps.sets.background_master_plan import as_headed
from scenelab_assets.steps.sets.intents import (
    FpLinkMismatchError,
    Intents,
    SegmentSet,
    SemanticKeyError,
    ShotAction,
    validate,
)
from scenelab_assets.steps.sets.master_plan import assemble
from scenelab_resources.errors import ScenelabError
from scenelab_tests.steps.sets.designer import SCRIPT, studio
from scenelab_tests.workshop import Workshop

STEP = "background_master_plan"
HOUSE = SpaceProfile(kind="multi_space", allowed_space_keys=("main", "kitchen"), default_space_key="main")


def data(workshop, **orders):
    workshop.run(STEP, **orders)
    return json.loads(workshop.checkpoints[STEP].as_manifest())["data"]


def keys(workshop):
    return {bg_id: background.semantic_key for bg_id, background in workshop["bg_catalog"].items()}


def stage(loc_id="L09", phase="day", profile=HOUSE, scene="S1"):
    shots = (ShotAction(id=f"{scene}_Shot1"), ShotAction(id=f"{scene}_Shot2"))
    return SegmentSet(loc_id=loc_id, place="HOUSE", space="main", space_profile=profile, time_phase=phase, shots=shots)


def raw(plans, *backgrounds):
    """Plans as handle to space; backgrounds as space, handle, state and shot numbers."""
    common = {"loc_id": "L09", "time_phase": "day", "sub_location_label": "", "state_label_raw": ""}
    return Intents(
        floor_plans=[{"fp_id": fp, "loc_id": "L09", "space_key_hint": hint} for fp, hint in plans.items()],
        backgrounds=[
            common
            | {"space_key_hint": hint, "depends_on_fp": fp, "state_class": state}
            | {"applies_to_shots": [f"S1_Shot{number}" for number in shots]}
            for hint, fp, state, shots in backgrounds
        ],
    )


def test_code_makes_ids_keys_and_links():
    catalog = Workshop(SCRIPT)["bg_catalog"]
    assert [(b.bg_id, b.semantic_key, b.depends_on_bg, b.depends_on_fp) for b in catalog.values()] == [
        ("L01B01", "L01|main|day|normal", "", "fp_l01_main"),
        ("L01B02", "L01|hallway|night|normal", "", "fp_l01_hallway"),
        ("L01B03", "L01|main|night|normal", "L01B01", "fp_l01_main"),
        ("L02B01", "L02|main|dusk|normal", "", "fp_l02_main"),
    ]


def test_the_hashes_in_the_manifest_are_the_assets_versions():
    workshop = Workshop(SCRIPT)
    manifest = data(workshop)
    assert list(manifest) == [
        "bg_catalog_version", "bg_catalog_hash", "shot_binding_hash", "background_catalog", "shot_background_map",
    ]  # fmt: skip
    unhashed = ("applies_to_shots", "sub_location_label", "state_label_raw")
    entries = manifest["background_catalog"]
    hashed = {bg_id: {k: v for k, v in entry.items() if k not in unhashed} for bg_id, entry in entries.items()}
    for asset, value in (("bg_catalog", hashed), ("shot_binding", manifest["shot_background_map"])):
        expected = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
        assert manifest[f"{asset}_hash"] == workshop.checkpoints[STEP].header.versions[asset] == expected


def test_five_forced_reruns_change_the_labels_and_no_id_or_hash():
    workshop = studio(STEP)
    runs = [data(workshop), *(data(workshop, force=frozenset([STEP])) for _ in range(5))]
    assert len({run["background_catalog"]["L01B01"]["sub_location_label"] for run in runs}) == 6
    assert len({(*run["background_catalog"], run["bg_catalog_hash"], run["shot_binding_hash"]) for run in runs}) == 1


def test_a_new_key_follows_the_highest_number_and_a_dropped_one_leaves_no_tombstone():
    workshop = Workshop(SCRIPT)
    before = keys(workshop)
    workshop.redraft("INT. HALE HOUSE - KITCHEN - DAWN\n\nNora yawns.\n\n" + SCRIPT)
    assert keys(workshop) == before | {"L01B04": "L01|main|dawn|normal"}
    workshop.redraft(SCRIPT)
    assert keys(workshop) == before
    workshop.redraft(SCRIPT + "\nINT. HALE HOUSE - KITCHEN - DUSK\n\nNora reads.\n")
    assert keys(workshop)["L01B04"] == "L01|main|dusk|normal"


def test_a_second_space_asks_about_no_other_scene_of_the_location():
    workshop = studio(STEP)
    before = keys(workshop)
    workshop.redraft(SCRIPT + "\nINT. CORNER SHOP - BASEMENT - DUSK\n\nTom lifts a crate.\n")
    assert keys(workshop) == before | {"L02B02": "L02|basement|dusk|normal"}
    assert workshop.memory.asked[STEP] == 1
    assert workshop.models.asked[-1][1]["subject"]["space_profile"]["allowed_space_keys"] == ["main", "basement"]


def test_a_reworded_speech_asks_nothing():
    workshop = studio(STEP)
    keys(workshop)
    workshop.redraft(SCRIPT.replace("rather stand", "sooner stand"))
    keys(workshop)
    assert workshop.memory.asked[STEP] == 0


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [("state_class", "unknown", "state_class"), ("space_key_hint", "cellar", "is not one of: main, hallway")],
)
def test_a_word_outside_the_vocabulary_is_retried_with_the_reason_and_then_fails_the_step(field, value, reason):
    workshop = studio(background_master_plan=lambda _, answer: answer["backgrounds"][0].update({field: value}))
    with pytest.raises(ScenelabError, match=reason):
        workshop.run(STEP)
    assert workshop.models.reasons()
    assert all(reason in each for each in workshop.models.reasons())
    assert STEP not in workshop.checkpoints


def test_a_model_that_mends_its_answer_passes():
    def careless(item, answer):
        if "rejected" not in item:
            answer["backgrounds"][0]["applies_to_shots"].pop()

    assert keys(studio(background_master_plan=careless)) == keys(Workshop(SCRIPT))


def test_a_single_space_is_main_whatever_the_hint():
    single, answer = stage(profile=SpaceProfile()), raw({"a": "porch"}, ("by the till", "a", "normal", (1, 2)))
    validate(single, answer)
    assert assemble([(single, answer)], None).background_catalog["L09B01"].semantic_key == "L09|main|day|normal"


@pytest.mark.parametrize(
    ("answer", "error", "reason"),
    [
        (
            raw({"a": "main", "b": "main"}, ("main", "a", "normal", [1]), ("main", "b", "normal", [2])),
            SemanticKeyError,
            "two floor plans",
        ),
        (
            raw({"a": "main", "b": "kitchen"}, ("main", "a", "normal", [1]), ("main", "b", "busy", [2])),
            FpLinkMismatchError,
            r"\(L09, main\).*\(L09, kitchen\)",
        ),
        (raw({"a": "main"}, ("main", "b", "normal", [1, 2])), FpLinkMismatchError, "names no floor plan"),
        (raw({"a": "kitchen"}, ("kitchen", "a", "normal", [1, 2])), SemanticKeyError, "plays in the space 'main'"),
        (raw({"Plan A": "main"}, ("main", "Plan A", "normal", [1, 2])), ValueError, "must match"),
        (raw({"a": "main"}, ("main", "a", "normal", [1, 2]), ("main", "a", "busy", [2])), ValueError, "S1_Shot2 has 2"),
    ],
)
def test_a_wrong_raw_answer_is_refused(answer, error, reason):
    with pytest.raises(error, match=reason):
        validate(stage(), answer)


def test_rightly_linked_plans_of_one_space_merge_and_ids_follow_the_shots():
    answer = raw({"a": "main", "b": "main"}, ("main", "b", "busy", [2]), ("main", "a", "normal", [1]))
    validate(stage(), answer)
    plan = assemble([(stage(), answer)], None)
    assert plan.shot_background_map == {"S1_Shot1": "L09B01", "S1_Shot2": "L09B02"}
    assert {entry.depends_on_fp for entry in plan.background_catalog.values()} == {"fp_l09_main"}


def test_numbers_grow_to_three_digits_and_no_further():
    def after(bg_id):
        day, night = stage("L113"), stage("L113", "night", scene="S2")
        old = assemble([(day, as_headed(day))], None)
        entry = old.background_catalog["L113B01"].but(bg_id=bg_id)
        old = old.but(background_catalog={bg_id: entry})
        return assemble([(night, as_headed(night)), (day, as_headed(day))], old).background_catalog

    assert after("L113B99")["L113B100"].depends_on_bg == "L113B99"
    with pytest.raises(ScenelabError, match="L113B1000 is not of the form"):
        after("L113B999")


@pytest.mark.parametrize(
    "script", ["INT. FLAT - DAY\n\nThe place is ransacked.\n", "S#1. 거실 / 낮\n\n집 안이 난장판이다.\n"]
)
def test_the_rules_read_a_state_from_the_action(script):
    assert [each.state_class for each in Workshop(script)["bg_catalog"].values()] == ["ransacked"]
