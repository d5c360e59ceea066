from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from scenelab_assets.engine.asking import reply_shape
from scenelab_assets.records import LineId, PropId
from scenelab_assets.steps import catalog
from scenelab_resources.errors import BadInput
from scenelab_resources.models.contract import Model
from scenelab_resources.models.prices import choose_model
from scenelab_resources.models.schemas import strict_schema
from scenelab_resources.models.usage import estimate
from scenelab_tests.models.requests import image, reference, text
from scenelab_tests.simulator import openai_api

pytestmark = pytest.mark.usefixtures("home")


def test_a_provider_alone_chooses_by_tier():
    cheap, strong = (choose_model("openai", "text", tier) for tier in ("cheap", "strong"))
    assert estimate(text(str(cheap))) < estimate(text(str(strong)))
    assert choose_model("local:qwen3:8b", "text", "cheap") == Model("local", "qwen3:8b")


@pytest.mark.parametrize(
    ("choice", "kind"),
    [("opneai", "text"), ("", "text"), ("local", "image"), ("fal", "image"), ("offline:x", "text"),
     ("openai:gpt-6-luna", "image"), ("gemini:gemini-3-pro-image", "text"), ("gemini:a b", "text")],
)  # fmt: skip
def test_an_impossible_choice_is_bad_input(choice, kind):
    with pytest.raises(BadInput):
        choose_model(choice, kind, "cheap")


def test_only_the_references_that_are_sent_are_estimated():
    four, nine = (estimate(image(attachments=[reference()] * count)) for count in (4, 9))
    assert estimate(image()) < four == nine


def test_a_users_file_is_laid_over_the_price_list(home):
    before = estimate(image())
    (home / "prices.toml").write_text(
        '[defaults.openai]\ncheap = "mine"\n[models."gemini:gemini-nano-banana-2.1"]\npicture = 1.034'
    )
    assert estimate(image()) == pytest.approx(before + 1)
    assert choose_model("openai", "text", "cheap").name == "mine"
    assert estimate(text("openai:mine")) is None


@pytest.mark.parametrize(
    "content", ["[models", '[models."a:b"]\ninput = -1', '[models."a:b"]\ninptu = 1', "models = 3"]
)
def test_a_faulty_price_file_is_named(home, content):
    (home / "prices.toml").write_text(content)
    with pytest.raises(BadInput, match=r"prices\.toml"):
        choose_model("openai", "text", "cheap")


def test_a_schema_keeps_its_meaning_in_the_form_that_vendors_take():
    class Point(BaseModel):
        at: tuple[float, float]
        kind: Literal["mark"] = "mark"

    class Plan(BaseModel):
        title: Annotated[str, Field(pattern="^a", max_length=9)]
        door: Annotated[Point, Field(description="The way in.")]
        marks: Annotated[list[Point], Field(max_length=50)] = []

    schema = strict_schema(Plan)
    assert schema["required"] == ["title", "door", "marks"]
    assert schema["properties"]["title"] == {"type": "string"}
    assert schema["properties"]["marks"] == {"type": "array", "items": {"$ref": "#/$defs/Point"}}
    assert schema["$defs"]["Point"]["properties"] == {
        "at": {"type": "array", "minItems": 2, "maxItems": 2, "items": {"type": "number"}},
        "kind": {"type": "string", "enum": ["mark"]},
    }


def test_a_local_model_can_point_only_at_the_handles_that_it_was_given():
    class Frame(BaseModel):
        line: LineId
        holds: PropId | None
        props: list[PropId]
        notes: list[str]

    assert strict_schema(Frame)["properties"]["line"] == {"type": "string", "description": "lineN"}
    line, holds, props, notes = strict_schema(Frame, ("line1", "char1", "line2"))["properties"].values()
    assert (line["enum"], holds["anyOf"], props["maxItems"]) == (["line1", "line2"], [{"type": "null"}], 0)
    assert notes["maxItems"] > 3


def test_every_steps_answer_has_a_strict_schema():
    for step in (step for step in catalog() if step.by == "text"):
        assert openai_api.strict({"name": step.id, "schema": strict_schema(reply_shape(step)), "strict": True})
