"""What a series bible or planning document says. Whatever it does not say is empty."""

from scenelab_assets.records import Prose, Record


class Entry(Record):
    name: str
    """As the document spells it."""
    description: Prose
    """What a camera would see."""


class Bible(Record):
    period: Prose = ""
    region: Prose = ""
    tone: Prose = ""
    """Genre, mood and look."""
    never: tuple[Prose, ...] = ()
    """What must never be shown."""
    people: tuple[Entry, ...] = ()
    places: tuple[Entry, ...] = ()
