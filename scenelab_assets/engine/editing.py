"""Laying a person's edits over an item's answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from scenelab_assets.engine.decisions import Decision, Edit
from scenelab_assets.engine.items import Answered
from scenelab_assets.engine.question import Question
from scenelab_assets.records import Record

MOVED = "What it shows has changed since it was edited."
PIN_MOVED = "What it shows has changed since its picture was chosen."
UNFIT = "Its edit does not fit, and is not applied:"
PIN_LOST = "Its pinned picture is lost. Pin one again, or undo the pin."


def fault_in(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:5])
    if isinstance(error, PydanticSerializationError):
        return "it names someone or something that is no longer there"
    return str(error)


def _applied(question: Question, edits: Sequence[Decision], answer: Record | None) -> Record:
    values = answer.model_dump() if answer else {}
    for edit in edits:
        values |= Edit.model_validate_json(edit.value).values
    return question.checked(question.step.answer.model_validate(values))


def pinned_path(edits: Sequence[Decision]) -> str:
    return str(Edit.model_validate_json(edits[-1].value).values.get("path", ""))


def wholly_edited(question: Question, edits: Sequence[Decision]) -> bool:
    """Whether the edits are an answer in themselves, so that nothing need be asked."""
    fields = {name for edit in edits for name in Edit.model_validate_json(edit.value).values}
    # A field that is written only when it has a value is absent from a whole answer too.
    needed = {name for name, field in question.step.answer.model_fields.items() if not field.exclude_if}
    if not edits or not fields >= needed:
        return False
    try:
        _applied(question, edits, None)
    except ValueError:
        return False
    return True


def edited(question: Question, edits: Sequence[Decision], answered: Answered[Any, Any] | None) -> Answered[Any, Any]:
    try:
        answer = _applied(question, edits, answered.answer if answered else None)
    except ValueError as error:
        assert answered, "an item is asked unless it is wholly edited"
        return replace(answered, reason=f"{UNFIT} {fault_in(error)}")
    if answered and answered.standing != "answered" and not wholly_edited(question, edits):
        return replace(answered, answer=answer)
    moved = edits[-1].seen not in ("", question.fingerprint)
    doubt = "" if not moved else PIN_MOVED if question.step.makes_pictures else MOVED
    return Answered(question.item, answer, "edited", doubt, bool(answered and answered.by_model))
