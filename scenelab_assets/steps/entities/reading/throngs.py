"""The crowd that a line implies without naming one: `The bar is packed`, `왁자지껄`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from scenelab_assets.film.words import names
from scenelab_assets.film.words.appearance import is_denied
from scenelab_assets.film.words.terms import is_one_of
from scenelab_assets.records import gist
from scenelab_assets.steps.entities.reading.passage import Excerpt, Extra, Involved
from scenelab_assets.steps.entities.reading.presence import may_be_spoken_of


def implied(passage: Excerpt, involved: Sequence[Involved]) -> Iterator[Extra]:
    crowds = {each.id: each.name for each in passage.people if each.is_a_crowd}
    peopled = {each.line for each in involved if not crowds.keys().isdisjoint(each.people)}
    signs = [
        (sentence.line, meaning, hit)
        for sentence in passage.sentences
        if sentence.line and not sentence.speaker
        for meaning, hit in names.signs().find(sentence.text)
        if meaning in ("throngs", "applause") and not (hit.absent or may_be_spoken_of(hit))
        if sentence.line not in peopled or (meaning == "applause" and "to" in hit.before[-2:])
        if not is_denied(hit) and not _is_heard(sentence.text)
    ]
    if signs:
        named = (name for name in crowds.values() if " " not in name and names.roles().get(gist(name)) == "crowd")
        first, meaning, hit = signs[0]
        name = next(named, _just_named(passage, involved, first, crowds) if meaning == "applause" else None)
        name = name or names.people().throng["ko" if hit.korean else "en"]
        yield Extra(name=name, build="crowd", lines=tuple(dict.fromkeys(line for line, *_ in signs)))
    elif not crowds:
        yield from _a_class(passage, involved)


def _just_named(passage: Excerpt, involved: Sequence[Involved], line: str, crowds: Mapping[str, str]) -> str | None:
    """The applause is that of the crowd which the passage already has."""
    earlier = set(takewhile(line.__ne__, (each.line or "" for each in passage.sentences)))
    named = (crowds[id_] for each in reversed(involved) if each.line in earlier for id_ in each.people if id_ in crowds)
    return next(named, None)


def _a_class(passage: Excerpt, involved: Sequence[Involved]) -> Iterator[Extra]:
    """A teacher who alone speaks in a classroom is teaching."""
    known, speakers = names.people(), {each.speaker for each in passage.sentences if each.speaker}
    if len(speakers) == 1 and any(room in passage.place.casefold() for room in known.classrooms):
        teachers = {each.id for each in passage.people if each.id in speakers and names.addresses_a_crowd(each.name)}
        theirs = [each.line for each in involved if not teachers.isdisjoint(each.people)]
        spoken = {each.line for each in passage.sentences if each.speaker}
        for line in [line for line in theirs if line not in spoken][:1]:
            yield Extra(name=known.class_name["en" if passage.place.isascii() else "ko"], build="crowd", lines=(line,))


def _is_heard(text: str) -> bool:
    return any(is_one_of(word, names.people().voices) or word in names.people().sounds for word in names.words_of(text))
