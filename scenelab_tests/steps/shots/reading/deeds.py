"""What the rules read in a sentence, with no script around it."""

from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Person, Sentence

PEOPLE = {name: Person(id=name, name=name) for name in ("nora", "owen", "미정", "태호")}


def done(text, **fields):
    named = tuple(name for name in PEOPLE if name in text.lower())
    return set(deeds(Sentence(id="1", text=text, **(fields or {"characters": named})), PEOPLE))
