"""How a step answers: what, if it changed, would make its old answers the wrong ones."""

import json
import os
from functools import cache
from pathlib import Path

from scenelab_assets import vocabulary
from scenelab_assets.engine.given import Settings
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.step import Step
from scenelab_assets.records import LATER, Record
from scenelab_resources.models.contract import OFFLINE

_RULE_FOLDERS = ("screenplay", "film", "drawing", "exports", "steps", "vocabulary")
_RULE_SUFFIXES = (".py", ".toml", ".typ")


def rule_files() -> list[Path]:
    """All that decides a free result. Prompts are apart, since they belong to a model's configuration."""
    package = Path(__file__).parents[1]
    found = (
        Path(parent, name) for each in _RULE_FOLDERS for parent, _, names in os.walk(package / each) for name in names
    )
    return sorted(file for file in found if file.suffix in _RULE_SUFFIXES)


@cache
def release() -> str:
    """A hash of the rules that Scenelab itself brings, whatever words a user has added."""
    return digest(b"".join(file.read_bytes() for file in rule_files()))[:12]


@cache
def code_version(step: Step) -> str:
    """Follows the source itself, so that no release can leave a free result behind by forgetting a number."""
    return digest(release() + vocabulary.version() + step.file.read_text(encoding="utf-8"))[:12]


class Configuration(Record):
    model: str = str(OFFLINE)
    prompt: str = ""
    answer_schema: str = ""
    style: str = ""
    rules: str = ""

    @property
    def hash(self) -> str:
        return digest(self.model_dump_json(exclude_defaults=True))[:16]

    def draws_like(self, other: "Configuration") -> bool:
        return (self.model, self.style) == (other.model, other.style)

    def changes_from(self, old: "Configuration") -> str:
        if old.model != self.model:
            return f"its model changed from {old.model} to {self.model}"
        changed = [name.replace("_", " ") for name, value in self if value != getattr(old, name)]
        return f"its {' and '.join(changed)} changed"


def by_rules(step: Step) -> Configuration:
    # Canon is decided once, so a later release's rules must find it where it was.
    return Configuration(rules="" if step.canon else code_version(step))


@cache
def _by_model(step: Step, model: str, style: str) -> Configuration:
    fields = (name for name, field in step.answer.model_fields.items() if LATER not in field.metadata)
    return Configuration(
        model=model,
        prompt=digest(step.prompt + json.dumps(step.vocabulary))[:12],
        answer_schema=f"{step.schema_version}:{','.join(fields)}",
        style=style,
    )


def configuration(step: Step, settings: Settings) -> Configuration:
    model = settings.model_for(step)
    if model == OFFLINE:
        return by_rules(step)
    return _by_model(step, str(model), settings.style if step.by == "image" else "")
