"""How much a file may hold. Past these it is refused at once; below them time and memory are linear."""

from scenelab_resources.errors import BadInput, TooLarge

MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_CHARACTERS = 5_000_000
MAX_LINES = 250_000
MAX_PAGES = 2_000
MAX_NESTING = 100
MAX_NODES = 2_000_000


def within(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise TooLarge(
            f"It has more than the limit of {limit:,} {what}.", "Split it, or save a copy with the script's text alone."
        )


def damaged(kind: str) -> BadInput:
    remedy = "Open it in the program that made it and save it again, or ask for another copy."
    return BadInput(f"It is a damaged or incomplete {kind}.", remedy, code="damaged_file")


def locked() -> BadInput:
    return BadInput("It is locked with a password.", "Save a copy without the password.", code="locked_file")


def unsupported(
    kind: str, way_out: str = "Export the script as PDF, Fountain, FDX, DOCX, HWP, HWPX or text."
) -> BadInput:
    return BadInput(f"It is {kind}, which is not a supported format.", way_out, code="unsupported_format")
