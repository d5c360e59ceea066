"""Expected failures. Each has a code for programs, and a cause and a remedy for people."""

from collections.abc import Mapping
from typing import ClassVar


class ScenelabError(Exception):
    """Something that was asked for could not be done."""

    code = "failed"
    exit_status: ClassVar[int] = 1
    http_status: ClassVar[int] = 409

    def __init__(self, cause: str, remedy: str = "", *, code: str = "", details: Mapping[str, object] | None = None):
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy
        self.code = code or self.code
        self.details = dict(details or {})

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}".strip()

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, "message": str(self), **self.details}


class BadInput(ScenelabError):
    """A file, value or command is at fault, and nothing was changed."""

    code = "bad_input"
    exit_status = 2
    http_status = 400


class NotFound(BadInput):
    code = "not_found"
    http_status = 404


class TooLarge(BadInput):
    code = "too_large"
    http_status = 413


class Conflict(ScenelabError):
    """Someone else got there first."""

    code = "conflict"


class Waiting(ScenelabError):
    """The work is stale, blocked, or needs consent to spend: a person must choose."""

    code = "waiting"
    exit_status = 3
    http_status = 422
