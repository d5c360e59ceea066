"""A rule that raises. It costs its own scene or picture, and the rest of the board is made."""

import logging
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from scenelab_assets.engine.items import Scope
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.film.shots import Shots
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_resources.errors import ScenelabError
from scenelab_resources.patience import is_outage

T = TypeVar("T")

FAULT = "Scenelab's rules broke down"
"""How the reason for such a failure begins."""
log = logging.getLogger("scenelab.rules")


@dataclass(frozen=True)
class RuleFault:
    """An exception as text, which can come back from another process."""

    cause: str
    trace: str

    @classmethod
    def of(cls, error: Exception) -> Self:
        """Raises any error that is no fault of the rules."""
        if isinstance(error, ScenelabError | MemoryError) or is_outage(error):
            raise error
        return cls(f"{type(error).__name__}: {str(error)[:200]}", "".join(traceback.format_exception(error)))

    def report(self, step: Step, where: str) -> str:
        """Log it, and return the reason to show."""
        reason = f"{FAULT} at {where}, in {step.id}: {self.cause}"
        log.error("%s\n%s", reason, self.trace)
        return reason


class Sparing:
    """The scenes that a `by_scene` step goes without: those in which its rules raise, or a parent's did."""

    def __init__(self, step: Step, situation: Situation) -> None:
        self._step = step
        reads = step.reads if step.by_scene else ()
        parents = (situation.checkpoints[situation.catalog[asset].id] for asset in reads)
        self.left_out = {scene for parent in parents for scene in parent.header.left_out}
        self.failed: dict[str, str] = {}
        """By scene, why this step's own rules gave it up."""
        values = [situation.value(asset) for asset in reads]
        self._labels = {scene.id: scene.label for each in values if isinstance(each, Scenes) for scene in each.scenes}
        self._scope = Scope(moved=next((each.moved() for each in values if isinstance(each, Shots)), {}))

    def scene_of(self, key: str) -> str:
        return self._scope.scene_of(key.partition("/")[0])

    @contextmanager
    def risking(self, scene: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if scene not in self.left_out:
                self.failed[scene] = RuleFault.of(error).report(self._step, f"scene {self._labels[scene]}")
                self.left_out.add(scene)

    def run(self, work: Callable[..., T], arguments: dict[str, Any]) -> T:
        """Call it for all scenes at once, since each carries over into the next. If it raises, try each alone."""

        def without(scenes: Collection[str]) -> T:
            return work(**{name: self._without(scenes, name, value) for name, value in arguments.items()})

        try:
            return without(self.left_out)
        except Exception as error:
            if not self._labels:
                raise
            first, suspects = error, [each for each in self._labels if each not in self.left_out]
        # An error that comes with no scene at all is none of theirs.
        without(self._labels)
        for scene in suspects:
            with self.risking(scene):
                without(self._labels.keys() - {scene})
        if self.left_out.isdisjoint(suspects):
            raise first
        return without(self.left_out)

    def _without(self, scenes: Collection[str], name: str, value: Any) -> object:
        if not scenes or name == "previous":
            return value
        if isinstance(value, Scenes):
            return value.but(scenes=tuple(each for each in value.scenes if each.id not in scenes))
        if isinstance(value, Shots):
            return value.but(shots=tuple(each for each in value.shots if each.scene not in scenes))
        if name == "answers":
            return {key: each for key, each in value.items() if self.scene_of(key) not in scenes}
        return value
