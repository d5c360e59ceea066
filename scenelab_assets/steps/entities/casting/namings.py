"""Whom each line of a script has outright: who is seen to speak it, and whose names it writes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film.entities import Character
from scenelab_assets.film.words import names
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.screenplay.scenes import Line, Scene, Scenes
from scenelab_assets.steps.entities.reading.passage import is_seen, text_of
from scenelab_assets.steps.entities.reading.presence import points_back


class Naming(NamedTuple):
    line: Line
    speakers: tuple[str, ...] = ()
    named: tuple[tuple[Hit, str], ...] = ()

    @property
    def people(self) -> tuple[str, ...]:
        return *self.speakers, *(id_ for _, id_ in self.named)


def given_names(characters: Mapping[str, Character]) -> dict[str, str]:
    """The given names that only one of the cast bears, each with that character's id."""
    known = ((names.given_name(name), each.id) for each in characters.values() for name in (each.name, *each.aliases))
    given = dict.fromkeys((short, id_) for short, id_ in known if short)
    bearers = Counter(short for short, _ in given)
    return {short: id_ for short, id_ in given if bearers[short] == 1}


def namings(
    script: Scenes,
    characters: Mapping[str, Character],
    by_name: Mapping[str, str],
    only_in: Mapping[str, Sequence[str]],
) -> Iterator[tuple[Scene, list[Naming]]]:
    meanings = given_names(characters) | dict(by_name)
    terms, scenes = Terms.of_keys(meanings), {key: frozenset(each) for key, each in only_in.items()}

    def naming(line: Line, scene: Scene) -> Naming:
        if not is_seen(line):
            keys = names.speaker_keys(line.speaker) if line.speaker and not line.extension else ()
            return Naming(line, tuple(by_name[key] for key in keys if key in by_name))
        hits = [hit for hit in terms.find(text_of(line)) if not points_back(hit)]
        meant = (h for h in hits if (scene.id in scenes[h.key] if h.key in scenes else not h.written[0].islower()))
        return Naming(line, named=tuple((hit, meanings[hit.key]) for hit in meant))

    for scene in script.scenes:
        yield scene, [naming(line, scene) for line in scene.lines]
