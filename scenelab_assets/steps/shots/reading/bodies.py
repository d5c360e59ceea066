"""Who is there in the flesh, and who is joined to whom."""

from collections.abc import Iterator

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.terms import WORD
from scenelab_assets.records import CharacterId
from scenelab_assets.screenplay.scenes import Line, Scenes
from scenelab_assets.steps.shots.reading.passages import Joined
from scenelab_assets.steps.shots.reading.voice_overs import mentions_of


def conjoined(scenes: Scenes, entities: Entities) -> Joined:
    """Twins who are never seen apart."""
    action = (line for line in scenes.lines_by_id().values() if line.kind == "action")
    named = ((line, mentions_of(line, entities).characters) for line in action)
    twos = (who for line, who in named if len(who) == 2 and "conjoined" in names.signs().meanings(line.text))
    pairs: list[tuple[CharacterId, CharacterId]] = []
    for one, other in twos:
        if not any(one in pair or other in pair for pair in pairs):
            pairs.append((one, other))
    return tuple(pairs)


def in_the_flesh(line: Line, entities: Entities) -> Iterator[CharacterId]:
    """Those whom a line shows to be there, as `Ada's letter` does not and `Ada's face` does."""
    mentions = mentions_of(line, entities)
    if line.speaker is not None:
        yield from filter(None, [mentions.speaker])
        return
    text = line.text.lower().replace("’", "'")
    for person in mentions.characters:
        name = entities.characters[person].name.lower()
        owns = sum(map(_is_an_owner, text.split(name)[1:]))
        if not owns or owns < text.count(name) or not {"face", "body"}.isdisjoint(named_in([line.text])):
            yield person


def _is_an_owner(rest: str) -> bool:
    """Whether the text after a name makes it a mere possessive. `Ada's gone` and `Ada's help` both have her there."""
    word = "".join(WORD.findall(rest[2:24])[:1])
    in_person = word.endswith("ing") or word in grammar().participles or word in names.people().shows_presence
    return rest.startswith(("'s ", "의 ")) and not in_person
