"""A step's result with the record of how it was made, and its form as `manifest.json`.

The manifest is one JSON object in two lines, the header and then `data`, so that staleness is read without parsing
the result.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field

from scenelab_assets.engine.configuration import Configuration
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.step import Step
from scenelab_assets.records import UNLESS_EMPTY, Record, json_hash

NOT_APPLICABLE = "not_applicable"
"""The data version of a step that does not apply."""
_DATA = b',\n"data":'
_SEAL = b',\n"checksum":"'


class Header(Record):
    step_id: str
    schema_version: int
    configuration: Configuration
    release: Annotated[str, UNLESS_EMPTY] = ""
    inputs: dict[str, str]
    """The version of everything that it read."""
    versions: dict[str, str]
    """Of each of its assets."""
    takes: dict[str, str] = Field(default_factory=dict)
    """By item key; empty for an item without one. A deferred text item has that of its last answer."""
    paid: int = 0
    """How many of those a model made."""
    files: tuple[str, ...] = ()
    failed: dict[str, str] = Field(default_factory=dict)
    deferred: tuple[str, ...] = ()
    left_out: Annotated[tuple[str, ...], UNLESS_EMPTY] = ()
    """The scenes in which a rule raised, in this step or one before it."""
    held: Annotated[str, UNLESS_EMPTY] = ""
    """As JSON, what its previous result had for those scenes, so that they come back as they were."""
    flagged: dict[str, str] = Field(default_factory=dict)
    """Canon and edits that a person should look at again, with the reason."""
    establishes: tuple[str, ...] = ()
    """Facts for applicability rules, from the result's attribute of this name."""
    warnings: tuple[str, ...] = ()


def versions_of(step: Step, result: object, data: bytes, left_out: Sequence[str]) -> dict[str, str]:
    if not step.facets:
        return {step.id: digest(data + " ".join(left_out).encode())}
    return {name: json_hash(facet.view(result)) for name, facet in step.facets.items()}


class Checkpoint:
    def __init__(self, step: Step, header: Header, data: bytes) -> None:
        self.step = step
        self.header = header
        self.data = data

    @cached_property
    def result(self) -> Any:
        return self.step.result.validate_json(self.data)

    @property
    def as_previous(self) -> Any:
        return self.step.result.validate_json(self.header.held) | self.result if self.header.held else self.result

    @property
    def readable(self) -> bool:
        return self.header.schema_version == self.step.schema_version

    def view(self, asset: str) -> Any:
        return self.step.facets[asset].view(self.result) if self.step.facets else self.result

    def as_manifest(self) -> bytes:
        body = self.header.model_dump_json().encode()[:-1] + _DATA + self.data
        return body + _SEAL + digest(body).encode() + b'"}\n'

    @classmethod
    def from_manifest(cls, step: Step, manifest: bytes) -> Self:
        """Raises `ValueError` for a manifest that is not as it was written."""
        body, _, seal = manifest.rpartition(_SEAL)
        if seal != digest(body).encode() + b'"}\n':
            raise ValueError("its checksum is wrong")
        header, _, data = body.partition(_DATA)
        return cls(step, Header.model_validate_json(header + b"}"), data)
