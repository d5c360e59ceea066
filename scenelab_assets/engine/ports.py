"""What the engine needs from the world. Orchestration supplies each, for one project."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from scenelab_resources.models.contract import ImageRequest, TextRequest


@dataclass(frozen=True)
class StoredTake:
    """One stored answer. It is never overwritten."""

    id: str
    step_id: str
    address: str
    """Its subject's fingerprint or, for canon, its key."""
    config_hash: str
    key: str
    """Of the item that it was first made for."""
    fingerprint: str
    answer: str
    """JSON, with handles for ids."""
    pointers: str
    """JSON: the id behind each handle when it was made."""
    model: str
    by_rules: str = ""
    """For a model's text, what the rules made of the same subject: JSON, with ids. Forecasts compare with it."""


class Store(Protocol):
    def chosen(self, step_id: str, addresses: Collection[str], config_hashes: Sequence[str]) -> dict[str, StoredTake]:
        """By address, under the first of the configurations that has one."""

    def by_id(self, ids: Collection[str]) -> dict[str, StoredTake]: ...

    def add(self, takes: Sequence[StoredTake], replacing: Collection[str] = ()) -> None:
        """Choose these, in place of the takes with those ids."""

    def superseded(self) -> Collection[str]:
        """The ids of takes that are no longer chosen."""

    def count(self) -> int:
        """How many takes the project has."""

    def claim(self, step_id: str, addresses: Collection[str]) -> set[str]:
        """Lease as many as no other live run holds, and return them."""

    def release(self, step_id: str, addresses: Collection[str]) -> None: ...

    def verdicts(self) -> Mapping[tuple[str, str], Mapping[str, bool]]:
        """By step and configuration: whether the results of each earlier configuration are kept."""

    def give_verdict(self, step_id: str, config_hash: str, kept: Mapping[str, bool]) -> None: ...


class Files(Protocol):
    """Files named by their content."""

    def make(self, suffix: str, content: Callable[[], bytes]) -> str:
        """Store a file and return its path. A forecast makes nothing, and returns an empty path."""

    def read(self, path: str) -> bytes: ...

    def locate(self, path: str) -> Path | None:
        """A copy on this machine, or None if the file is gone."""

    def missing(self, paths: Collection[str]) -> set[str]: ...


class ModelPort(Protocol):
    """Paced, retried, accounted for, and within consent and budget. Failures are those of `models.contract`."""

    async def text(self, request: TextRequest) -> str: ...

    async def image(self, request: ImageRequest) -> bytes: ...


Warn = Callable[[str], None]
Invested = Callable[[str], bool]
"""Whether a scene has a decision, a paid picture or a lock."""
