"""The steps, in an order in which each follows all that it reads."""

from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter

from scenelab_assets.engine.step import Step
from scenelab_resources.errors import NotFound

_STAGES = ("script", "entities", "shots", "sets", "images")


class Catalog:
    def __init__(self, steps: Iterable[Step]) -> None:
        rank = {stage: place for place, stage in enumerate(_STAGES)}
        steps = sorted(
            (step for step in steps if step.lifecycle != "removed"),
            key=lambda step: (rank.get(step.stage, len(rank)), step.id),
        )
        self._makers = {asset: step for step in steps for asset in step.assets}
        if len(self._makers) != sum(len(step.assets) for step in steps):
            raise ValueError("Two steps make assets of one name")
        for step in steps:
            if unknown := {*step.reads, *step.modifies_checkpoints} - self._makers.keys():
                raise ValueError(f"{step.id} names {', '.join(sorted(unknown))}, which no step makes")
            if step.fan_out and not step.rules:
                raise ValueError(f"{step.id} has no offline rules")
        # Raises for a ring of steps.
        TopologicalSorter({step: self.parents(step) for step in steps}).prepare()
        self._steps: dict[str, Step] = {}
        for step in steps:
            self._place(step)

    def _place(self, step: Step) -> None:
        if step.id not in self._steps:
            for parent in self.parents(step):
                self._place(parent)
            self._steps[step.id] = step

    def __iter__(self) -> Iterator[Step]:
        return iter(self._steps.values())

    def __getitem__(self, name: str) -> Step:
        """By its id, or by the name of one of its assets."""
        if step := self._steps.get(name) or self._makers.get(name):
            return step
        raise NotFound(f"There is no step {name!r}.", "`scenelab steps` lists them.")

    def parents(self, step: Step) -> list[Step]:
        return list(dict.fromkeys(self._makers[asset] for asset in step.reads))

    def with_ancestors(self, steps: Iterable[Step]) -> list[Step]:
        found = set(steps)
        for step in reversed(self._steps.values()):
            if step in found:
                found.update(self.parents(step))
        return [step for step in self if step in found]

    def with_descendants(self, steps: Iterable[Step]) -> list[Step]:
        found = set(steps)
        for step in self:
            if not found.isdisjoint(self.parents(step)):
                found.add(step)
        return [step for step in self if step in found]
