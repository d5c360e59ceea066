import json
from collections.abc import Iterator

import pytest

from scenelab_assets.engine.catalog import Catalog
from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.items import Item
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.step import code_step, text_step
from scenelab_assets.records import CharacterId, LineId, Prose, Record
from scenelab_assets.steps import catalog
from scenelab_tests.commands import FERRY
from scenelab_tests.workshop import Workshop


class Said(Record):
    line: LineId
    by: CharacterId
    text: Prose


class Blame(Record):
    who: CharacterId


@text_step(answer=Blame)
def blame() -> Iterator[Item[Said]]:
    yield from ()


def question(line, by, text):
    return Question(blame, Item(line, Said(line=line, by=by, text=text)))


def test_twin_items_share_an_answer_but_not_its_pointers():
    one, twin = question("S1_L1", "C01", "Run, now!"), question("S9_L4", "C07", "run  NOW")
    assert one.fingerprint == twin.fingerprint != question("S1_L1", "C01", "Run later").fingerprint
    assert twin.resolved(one.localised(Blame(who="C01"))) == Blame(who="C07")


@pytest.mark.parametrize("pointer", ["C01", "char2", "line1", ""])
def test_an_answer_may_point_only_at_a_handle_of_the_right_kind(pointer):
    with pytest.raises(ValueError, match="this item has: char1"):
        question("S1_L1", "C01", "Run").resolved(json.dumps({"who": pointer}))


def test_a_faulty_declaration_is_an_error_at_once():
    def reader(nothing_makes_this: int) -> int: ...

    with pytest.raises(ValueError, match="unknown applicability"):
        code_step(applicability="if_tuesday")(reader)
    with pytest.raises(ValueError, match="nothing_makes_this"):
        Catalog([code_step()(reader)])
    with pytest.raises(ValueError, match="no offline rules"):
        Catalog([blame])


def test_every_step_follows_what_it_reads_and_every_model_step_has_a_prompt():
    order = list(catalog())
    for step in order:
        assert all(order.index(parent) < order.index(step) for parent in catalog().parents(step))
        assert step.description
        assert step.by not in ("text", "image") or step.prompt


def test_an_editorial_step_may_modify_only_what_it_declares(monkeypatch):
    monkeypatch.setattr(catalog()["t2i_review"], "modifies_checkpoints", ("entity_t2i",))
    with pytest.raises(ValueError, match="may not modify scene_detail"):
        Workshop("INT. SHED - DAY\n\nNORA stabs the naked corpse, and blood gushes.\n").run("t2i_review")


def test_a_manifest_is_plain_json_and_any_change_to_it_is_noticed():
    checkpoint = Workshop(FERRY).run("scene_segment").checkpoints["scene_segment"]
    manifest = checkpoint.as_manifest()
    assert json.loads(manifest)["data"]["title"] == "The Night Ferry"
    assert Checkpoint.from_manifest(checkpoint.step, manifest).result == checkpoint.result
    for spoilt in (manifest[:-9], manifest.replace(b"Mara", b"Kara"), b"", b"{}"):
        with pytest.raises(ValueError, match="checksum"):
            Checkpoint.from_manifest(checkpoint.step, spoilt)
