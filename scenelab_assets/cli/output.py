"""What every command shares: common parameters, and its two ways of answering."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scenelab_resources.errors import ScenelabError
from scenelab_resources.notices import gathered
from scenelab_resources.patience import is_outage

if TYPE_CHECKING:
    from pydantic import BaseModel

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
EpisodeKey = Annotated[str, typer.Argument(metavar="EPISODE", help="As project/episode.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Go ahead without asking.")]
SceneRange = Annotated[str, typer.Option("--scenes", help="Only these scenes, by label: 1-5,12A.")]
Budget = Annotated[float | None, typer.Option(min=0, metavar="USD", help="The most that this run may spend.")]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where to write the board. By default, boards in the home folder.")
]

_CONTROLS = dict.fromkeys([*range(9), *range(11, 32), *range(127, 160)])


def say(text: str = "", *, aside: bool = False) -> None:
    """Print text as text, without the control characters that a terminal would obey. An aside goes to stderr."""
    typer.echo(text.translate(_CONTROLS), err=aside)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns that line up, Korean included. The last one runs on."""
    from rich.cells import cell_len, set_cell_size

    lines = [[" ".join(str(cell).split()) for cell in row] for row in (headings, *rows)]
    widths = [max(cell_len(line[column]) for line in lines) for column in range(len(headings) - 1)]
    say("\n".join("  ".join([*map(set_cell_size, line, widths), line[-1]]).rstrip() for line in lines))


def _print_json(fields: Mapping[str, object]) -> None:
    from pydantic_core import to_jsonable_python

    whole = {**fields, "warnings": gathered()}
    typer.echo(json.dumps(whole, ensure_ascii=False, default=to_jsonable_python).encode(errors="replace"))


def _print_warnings() -> None:
    for warning in gathered():
        say(f"Warning: {warning}", aside=True)


def answer(result: "BaseModel | Mapping[str, object]", as_json: bool, for_people: Callable[[], None] | str) -> None:
    """End a command: its result as one JSON object, or as words. Warnings come from `notices.warn`."""
    if as_json:
        _print_json(result if isinstance(result, Mapping) else result.model_dump(mode="json"))
        return
    _print_warnings()
    if isinstance(for_people, str):
        say(for_people)
    else:
        for_people()


def _expected(error: Exception) -> ScenelabError | None:
    if isinstance(error, ScenelabError):
        return error
    if isinstance(error, OSError):
        where = f": {error.filename}" if error.filename else ""
        return ScenelabError(f"{error.strerror or error}{where}.", code="storage_failed")
    if "sqlalchemy" in sys.modules and isinstance(error, sys.modules["sqlalchemy"].exc.DatabaseError):
        return ScenelabError(f"The database cannot be used: {error.orig}", code="database_unavailable")
    if is_outage(error):
        return ScenelabError(f"The store cannot be reached: {error}", code="storage_failed")
    return None


@contextmanager
def failures_as_one_line(*, as_json: bool) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not (failure := _expected(error)):
            raise
        if as_json:
            _print_json({"error": failure.as_json()})
        else:
            _print_warnings()
        say(f"Error: {' '.join(str(failure).split())}", aside=True)
        sys.exit(failure.exit_status)
