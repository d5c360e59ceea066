"""What people decided. Each decision is addressed to one step, which applies it on every run."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import JsonValue

from scenelab_assets.engine.items import digest
from scenelab_assets.records import Record

R = TypeVar("R", bound=Record)


class Edit(Record):
    """Fields that override one item's answer. The engine applies it, in any step that has items."""

    values: dict[str, JsonValue]


@dataclass(frozen=True)
class Decision:
    id: int
    step_id: str
    key: str
    """The item, shot or entity that it is about."""
    kind: str
    """The name of the record that `value` holds."""
    value: str
    seen: str = ""
    """The fingerprint of its subject when it was made."""


class StepDecisions:
    """Those addressed to one step, oldest first."""

    def __init__(self, decisions: Iterable[Decision] = ()) -> None:
        self.all = tuple(decisions)

    def of(self, kind: type[R]) -> list[tuple[str, R]]:
        """Each one's key and value."""
        return [(each.key, kind.model_validate_json(each.value)) for each in self.all if each.kind == kind.__name__]

    def edits(self) -> dict[str, list[Decision]]:
        edits: dict[str, list[Decision]] = {}
        for each in self.all:
            if each.kind == Edit.__name__:
                edits.setdefault(each.key, []).append(each)
        return edits

    def version(self, keys: Collection[str]) -> str:
        """Of the slice that an episode reads: an edit of an item that it lacks does not count."""
        read = [each for each in self.all if each.kind != Edit.__name__ or each.key in keys]
        return digest(repr([(each.key, each.kind, each.value, each.seen) for each in read])) if read else ""
