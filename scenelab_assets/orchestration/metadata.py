"""What the Dagster UI shows about a step and its result."""

from collections import Counter
from typing import Any

from pydantic import BaseModel

from scenelab_assets.engine.building import Built
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.run import Run


def declared_metadata(step: Step) -> dict[str, Any]:
    return {"category": step.category, "step_type": step.step_type, "applicability": step.applicability}


def result_metadata(run: Run, step: Step, built: Built | None, seconds: float) -> dict[str, Any]:
    if not built:
        return {"state": "not_applicable"}
    header, result = built.checkpoint.header, built.checkpoint.result
    fields = dict(result) if isinstance(result, BaseModel) else {}
    return {
        "redone": built.changed,
        "seconds": round(seconds, 2),
        "model": header.configuration.model,
        "items": len(header.takes),
        "manifest": str(run.home.manifests(run.episode).path(step.id)),
        **Counter(each.standing for each in built.answers.values()),
        **{name: value for name, value in fields.items() if name.endswith("_hash")},
    }
