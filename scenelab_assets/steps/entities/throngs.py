"""The crowd that a line implies without naming one: `The bar is packed`, `왁자지껄`."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.words import names
from scenelab_assets.film.words.appearance import words
from scenelab_assets.film.words.terms import is_one_of
from scenelab_assets.records import gist
from scenelab_assets.steps.entities.passage import Extra, Involved, Passage


def implied(passage: Passage, involved: Sequence[Involved]) -> Iterator[Extra]:
    crowds = {each.id: each.name for each in passage.people if each.build == "crowd"}
    peopled = {each.line for each in involved if not crowds.keys().isdisjoint(each.people)}
    signs = [
        (sentence.line, hit)
        for sentence in passage.sentences
        if sentence.line and not sentence.speaker and sentence.line not in peopled and not _is_heard(sentence.text)
        for meaning, hit in names.signs().find(sentence.text)
        if meaning == "throngs" and not (hit.absent or hit.hearsay) and words().denials.isdisjoint(hit.before[-3:])
    ]
    if signs:
        named = (name for name in crowds.values() if " " not in name and names.roles().get(gist(name)) == "crowd")
        name = next(named, names.people().throng["ko" if signs[0][1].korean else "en"])
        yield Extra(name=name, build="crowd", lines=tuple(dict.fromkeys(line for line, _ in signs)))


def _is_heard(text: str) -> bool:
    return any(is_one_of(word, names.people().voices) or word in names.people().sounds for word in names.words_of(text))
