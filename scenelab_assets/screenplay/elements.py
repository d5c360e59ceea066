"""What every reader returns: the script as typed elements, free of page furniture."""

from typing import Literal

from scenelab_assets.records import Record

ElementKind = Literal["heading", "action", "speaker", "parenthetical", "dialogue", "transition"]
Language = Literal["en", "ko"]


class Element(Record):
    """One paragraph, with its wrapped lines rejoined."""

    kind: ElementKind
    text: str
    """A heading's has no scene number; a speaker's is the bare name."""
    page: int = 1
    speaker: str | None = None
    """On a speaker, and on the parentheticals and dialogue under it. No extension."""
    extension: str = ""
    """Beside `speaker`, as written but without brackets or CONT'D: `V.O.`, `O.S.`, `E`, `N`."""
    label: str | None = None
    """On a heading: the script's own scene number, such as `12A`."""
    dual: bool = False
    """Spoken at the same time as the speech before."""


class Screenplay(Record):
    title: str = ""
    author: str = ""
    language: Language = "en"
    """`ko` for Korean; `en` for any other."""
    pages: int = 1
    elements: tuple[Element, ...]
    episode_starts: tuple[int, ...] = ()
    """Where a file holds several television episodes, the index of each one's first element."""
    doubts: tuple[str, ...] = ()
    """What the reader had to guess, for the writer to check."""
