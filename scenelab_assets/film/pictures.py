"""Stored pictures, and the references that an image model is shown."""

from typing import Annotated, Literal

from pydantic import SerializationInfo, SerializerFunctionWrapHandler, model_serializer

from scenelab_assets.records import LATER, UNLESS_EMPTY, Record, is_fingerprint

ReferenceKind = Literal["background", "character", "prop", "previous_shot", "style", "sketch"]


class Picture(Record):
    path: str
    """In the file store, named by content hash. Empty in a forecast, for a picture that is yet to be made."""
    basis: str
    """What it counts as in a fingerprint. For a drawing by code that is its subject, so that a better pen in a later
    release makes no paid picture stale; for any other, its content."""
    makeshift: Annotated[bool, UNLESS_EMPTY, LATER] = False
    """Whether it stands in for a picture that the next run is likely to get, so that none is bought from it."""

    @property
    def is_drawn_by_code(self) -> bool:
        return not self.path.startswith(self.basis)

    @model_serializer(mode="wrap")
    def _as_basis(self, whole: SerializerFunctionWrapHandler, info: SerializationInfo):  # type: ignore[no-untyped-def]
        # A return annotation would replace the record's own schema.
        return self.basis if is_fingerprint(info) else whole(self)


class Reference(Record):
    kind: ReferenceKind
    label: str
    """What the prompt calls it: `MINSU, in a grey suit`."""
    picture: Picture
