"""Prompt templates. Users' text enters one only as a value, so it is never run as a template."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from scenelab_assets.engine.step import Step

if TYPE_CHECKING:
    from jinja2 import Template


@cache
def _template(source: str) -> "Template":
    from jinja2 import StrictUndefined, Template

    template: Template = Template(source, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return template


@cache
def own_prompt(name: str) -> str:
    return Path(__file__).with_name(f"{name}.md").read_text(encoding="utf-8")


@cache
def instructions(step: Step) -> str:
    """For a text step. What every step shares comes first, where a vendor's prefix cache finds it."""
    return f"{own_prompt('protocol')}\n{_template(step.prompt).render(step.vocabulary)}"


def picture_prompt(step: Step, subject: object, style: str, *, softened: bool = False) -> str:
    return _template(step.prompt).render(step.vocabulary, subject=subject, style=style, softened=softened).strip()
