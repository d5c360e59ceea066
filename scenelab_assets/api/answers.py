"""What every response shares: `warnings`, one error shape, paging, and the addresses of pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Query
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

from scenelab_assets.orchestration.home import Project
from scenelab_assets.records import Record
from scenelab_assets.services.decisions import Decided
from scenelab_resources.errors import ScenelabError
from scenelab_resources.notices import gathered

T = TypeVar("T")
PREFIX = "/api/v1"
LARGEST_ID = 2**31 - 1
THUMBNAIL_WIDTH = 480
# The services word these for the command line.
_REMEDIES = {
    "consent_needed": 'Send it again with "yes": true, or give the project a standing budget.',
    "confirmation_needed": "Send it again with yes=true if that is meant, or pages=true for revised pages.",
    "blocked": "Run it with mode=keep to adopt them, or mode=force to redo them.",
    "wrapped": "Open it again first.",
}


class Answer(Record):
    warnings: tuple[str, ...] = Field(default_factory=lambda: tuple(gathered()))


class Recorded(Decided, Answer):
    version: int | None = None
    """Of the still or entity that it was about, for the next edit."""


class Fault(BaseModel):
    """Some codes bring more fields: `estimate` with `consent_needed`, the hashes with `STALE_UPSTREAM`."""

    model_config = ConfigDict(extra="allow")

    code: str
    message: str


class Refusal(Answer):
    error: Fault


def refusal(error: ScenelabError, status: int = 0, headers: Mapping[str, str] | None = None) -> JSONResponse:
    message = f"{error.cause} {_REMEDIES.get(error.code, error.remedy)}".strip().encode(errors="replace").decode()
    body = {"error": error.as_json() | {"message": message}, "warnings": gathered()}
    return JSONResponse(to_jsonable_python(body), status or error.http_status, headers)


class Page(Answer):
    total: int
    next_offset: int | None
    """None on the last page."""


@dataclass(frozen=True)
class Paging:
    offset: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0
    limit: Annotated[int, Query(ge=1, le=1000)] = 200

    def of(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.offset : self.offset + self.limit]

    def counts(self, items: Sequence[object]) -> dict[str, int | None]:
        end = self.offset + self.limit
        return {"total": len(items), "next_offset": end if end < len(items) else None}


Paged = Annotated[Paging, Depends()]


class Pictured(Record):
    image_url: str | None
    thumbnail_url: str | None


def urls(project: Project, path: str | None) -> dict[str, str | None]:
    """The fields of `Pictured`."""
    url = path and f"{PREFIX}/projects/{project.id}/pictures/{path}"
    return {"image_url": url, "thumbnail_url": url and f"{url}?width={THUMBNAIL_WIDTH}"}
