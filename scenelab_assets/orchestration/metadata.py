"""What the Dagster UI shows about a step and its result."""

import base64
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import BytesIO
from itertools import islice
from textwrap import shorten
from typing import Any

import dagster as dg
from pydantic import BaseModel

from scenelab_assets.engine.building import Built
from scenelab_assets.engine.ports import Files
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.run import Run
from scenelab_resources.models.ledger import Totals, totals_by

Metadata = dict[str, str | int | float | dg.MetadataValue[Any]]
Cell = str | int | float | bool | None
_ROWS, _COLUMNS, _CHARACTERS = 10, 8, 120
_PREVIEWS, _PREVIEW_SIZE = 3, (256, 256)


def declared_metadata(step: Step) -> Metadata:
    declared: Metadata = {"category": step.category, "step_type": step.step_type, "applicability": step.applicability}
    return declared | ({"model_tier": step.tier} if step.can_ask_a_model else {})


def table(rows: Iterable[Mapping[str, Cell]], most: int = _ROWS) -> dg.TableMetadataValue:
    """A table, and not Markdown, so that a script's words are shown as they are."""
    return dg.MetadataValue.table([dg.TableRecord(dict(row)) for row in islice(rows, most)])


def _entries(view: object) -> Mapping[str, object]:
    """What an asset is a list of: itself, or the first of its fields that is one."""
    for value in dict(view).values() if isinstance(view, BaseModel) else [view]:
        if isinstance(value, Mapping):
            return value
        if isinstance(value, tuple) and value:
            return {str(number): each for number, each in enumerate(value, 1)}
    return {}


def _cell(value: object) -> Cell:
    if isinstance(value, int | float | None):
        return value
    if isinstance(value, tuple | Mapping):
        return _cell(", ".join(value)) if all(isinstance(each, str) for each in value) else f"{len(value)} of them"
    if isinstance(value, BaseModel):
        return _cell(next(iter(dict(value).values())))
    return shorten(str(value), _CHARACTERS, placeholder="…")


def _row(key: str, entry: object) -> dict[str, Cell]:
    fields = islice(entry, _COLUMNS) if isinstance(entry, BaseModel) else [("value", entry)]
    return {"key": key} | {name: _cell(value) for name, value in fields}


def _previews(files: Files, paths: Iterable[str]) -> str:
    from PIL import Image

    shown = []
    for file in filter(None, map(files.locate, islice(paths, _PREVIEWS))):
        # A damaged picture is for `scenelab check` to find, and must not fail the step that lists it.
        with suppress(OSError), Image.open(file) as picture, BytesIO() as small:
            picture.thumbnail(_PREVIEW_SIZE)
            picture.convert("RGB").save(small, "JPEG", quality=60)
            shown.append(f"![picture](data:image/jpeg;base64,{base64.b64encode(small.getvalue()).decode()})")
    return " ".join(shown)


def result_metadata(run: Run, step: Step, built: Built | None, seconds: float) -> dict[str, Metadata]:
    """By asset."""
    if not built:
        return {name: {"state": "not_applicable"} for name in step.assets}
    header, result = built.checkpoint.header, built.checkpoint.result
    spent = totals_by(run.home.database, "step_id", run_id=run.run_id).get(step.id) if header.takes else None
    spent = spent or Totals()
    shared: Metadata = {
        **{name: value for name, value in (result if isinstance(result, BaseModel) else ()) if name.endswith("_hash")},
        "redone": built.changed,
        "seconds": round(seconds, 2),
    }
    if step.fan_out:
        shared |= {"model": header.configuration.model, "items": len(header.takes)}
        shared |= {"calls": spent.text + spent.image, "cost_usd": float(spent.cost_usd)}
        shared |= Counter(str(each.standing) for each in built.answers.values() if each.standing != "answered")
    if doubts := header.failed | header.flagged:
        shared["look_at"] = table({"key": key, "reason": reason} for key, reason in doubts.items())
    if step.makes_pictures and (previews := _previews(run.situation.files, header.files)):
        shared["pictures"] = dg.MetadataValue.md(previews)

    def own(asset: str) -> Metadata:
        entries = _entries(built.checkpoint.view(asset))
        rows = (_row(key, entry) for key, entry in entries.items())
        return {"dagster/partition_row_count": len(entries), "first_rows": table(rows)} if entries else {}

    manifest = dg.MetadataValue.path(str(run.home.manifests(run.episode).path(step.id)))
    return {name: {**shared, **own(name), "manifest": manifest} for name in step.assets}
