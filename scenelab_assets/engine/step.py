"""Step declarations: the one source for Dagster, the CLI, the API and the docs.

A step's functions ask for what they need by parameter name: another step's asset, one of `GIVEN`, or one of `TOOLS`.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypedDict, TypeVar, Unpack, get_args, get_type_hints

from pydantic import TypeAdapter

from scenelab_assets.engine.items import Item
from scenelab_assets.film.pictures import Picture
from scenelab_assets.records import Record
from scenelab_resources.models.contract import Tier

By = Literal["source", "code", "text", "image", "drawing"]
"""`drawing` is code that makes a picture for each item, and so is stored item by item like `image`."""
Applicability = Literal[
    "always", "on_demand", "disabled", "if_planning_doc", "if_has_outlooks", "if_set_design_enabled"
]
Lifecycle = Literal["active", "deprecated", "removed"]

GIVEN = ("draft", "planning_upload", "density", "aspect", "style", "edited")
"""Values from outside the graph. A step that reads one is stale when it changes.

`edited` are the shots that a person has edited or pinned."""
TOOLS = ("answers", "previous", "decisions", "registry", "files", "warn", "invested", "forced")

F = TypeVar("F", bound=Callable[..., Any])


def parameters(function: Callable[..., object]) -> tuple[str, ...]:
    return tuple(inspect.signature(function).parameters)


@dataclass(frozen=True)
class Facet:
    """One of a step's several assets: a view of its result, with a version of its own."""

    view: Callable[[Any], object]
    ignores: tuple[str, ...] = ()
    """Inputs of the step that have no bearing on this view."""


@dataclass(eq=False)
class Step:
    function: Callable[..., Any]
    by: By
    answer: type[Record] = Picture
    tier: Tier = "cheap"
    canon: bool = False
    """Whether an item is decided once for the project, under its key. Such an answer holds no pointer."""
    stand_in: bool = True
    """Whether the offline answer may stand in for a failed item. If not, the step fails."""
    by_scene: Literal["", "items", "wholly"] = ""
    """Whether it can do without a scene in which a rule raises. With `items`, its collector still gets every scene."""
    applicability: Applicability = "always"
    lifecycle: Lifecycle = "active"
    modifies_checkpoints: tuple[str, ...] = ()
    schema_version: int = 1
    """Raised when the checkpoint's shape changes, so that an older one is not read as the newer."""
    vocabulary: dict[str, object] = field(default_factory=dict)
    """Constants for the prompt's template."""

    rules: Callable[[Any], Any] | None = field(default=None, init=False)
    checker: Callable[[Any, Any], None] | None = field(default=None, init=False)
    doubter: Callable[[Any, Any], str | None] | None = field(default=None, init=False)
    collector: Callable[..., Any] | None = field(default=None, init=False)
    facets: dict[str, Facet] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        if self.applicability not in get_args(Applicability):
            raise ValueError(f"{self.id}: unknown applicability {self.applicability!r}")

    def offline(self, rules: F) -> F:
        """Declare `rules(subject) -> answer`. For a picture, it returns JPEG bytes or a `Picture` of its subject."""
        self.rules = rules
        return rules

    def check(self, checker: F) -> F:
        """Declare `checker(subject, answer)`, which raises `BadAnswer`. Pointers and enums are checked already."""
        self.checker = checker
        return checker

    def contradiction(self, doubter: F) -> F:
        """For canon, declare `doubter(subject, answer)`: how today's lines contradict the old answer, or None."""
        self.doubter = doubter
        return doubter

    def collect(self, collector: F) -> F:
        """Declare how `answers` become the step's result. Without it, the result is the answers by key."""
        self.collector = collector
        return collector

    def asset(self, name: str, ignores: tuple[str, ...] = ()) -> Callable[[F], F]:
        """Declare `view(result)` as an asset. A step that declares any has no other."""

        def declare(view: F) -> F:
            self.facets[name] = Facet(view, ignores)
            return view

        return declare

    @property
    def id(self) -> str:
        return self.function.__name__

    @property
    def label(self) -> str:
        return self.id.replace("_", " ").capitalize()

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def file(self) -> Path:
        return Path(self.function.__code__.co_filename)

    @property
    def stage(self) -> str:
        return self.file.parent.name

    @property
    def assets(self) -> tuple[str, ...]:
        return tuple(self.facets) or (self.id,)

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        functions = filter(None, (self.function, self.collector))
        return tuple(dict.fromkeys(name for function in functions for name in parameters(function)))

    @cached_property
    def reads(self) -> tuple[str, ...]:
        return tuple(name for name in self.parameters if name not in GIVEN + TOOLS)

    @property
    def fan_out(self) -> bool:
        return self.by not in ("source", "code")

    @property
    def can_ask_a_model(self) -> bool:
        return self.by in ("text", "image")

    @property
    def runs_by_default(self) -> bool:
        return self.applicability != "on_demand"

    @property
    def makes_pictures(self) -> bool:
        return self.by in ("image", "drawing")

    @property
    def resume_sensitive(self) -> bool:
        return "previous" in self.parameters

    @property
    def category(self) -> Literal["analysis", "image", "auxiliary"]:
        if self.by == "source":
            return "auxiliary"
        return "image" if self.by == "image" or self.stage == "images" else "analysis"

    @property
    def step_type(self) -> Literal["transform", "asset", "editorial"]:
        return "editorial" if self.modifies_checkpoints else "asset" if self.makes_pictures else "transform"

    @cached_property
    def prompt(self) -> str:
        """The template beside the step's module."""
        return self.file.with_name(f"{self.id}.md").read_text(encoding="utf-8")

    @cached_property
    def subject(self) -> type[Record]:
        (item,) = get_args(get_type_hints(self.function)["return"])
        subject: type[Record] = get_args(item)[0]
        return subject

    @cached_property
    def result(self) -> TypeAdapter[Any]:
        if self.fan_out and not self.collector:
            return TypeAdapter(dict[str, self.answer])  # type: ignore[name-defined]
        return TypeAdapter(get_type_hints(self.collector or self.function, include_extras=True)["return"])


class StepOptions(TypedDict, total=False):
    tier: Tier
    canon: bool
    stand_in: bool
    by_scene: Literal["items", "wholly"]
    applicability: Applicability
    lifecycle: Lifecycle
    modifies_checkpoints: tuple[str, ...]
    schema_version: int
    vocabulary: dict[str, object]


Items = Callable[..., Iterable[Item[Any]]]


def source_step(**options: Unpack[StepOptions]) -> Callable[[Callable[..., object]], Step]:
    return lambda function: Step(function, "source", **options)


def code_step(**options: Unpack[StepOptions]) -> Callable[[Callable[..., object]], Step]:
    """A function from its inputs to its result."""
    return lambda function: Step(function, "code", **options)


def text_step(answer: type[Record], **options: Unpack[StepOptions]) -> Callable[[Items], Step]:
    """A function that yields items, each answered by the offline rules or by a model given `<step>.md`."""
    return lambda function: Step(function, "text", answer, **options)


def image_step(**options: Unpack[StepOptions]) -> Callable[[Items], Step]:
    """The same for pictures. Subjects are `Brief`s, and `<step>.md` is given `subject`, `style` and `softened`."""
    return lambda function: Step(function, "image", **options)


def drawing_step(**options: Unpack[StepOptions]) -> Callable[[Items], Step]:
    """A function that yields items, each drawn by the offline rules alone."""
    return lambda function: Step(function, "drawing", **options)
