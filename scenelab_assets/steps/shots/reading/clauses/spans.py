"""Where in a sentence its people are named."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film.entities import Build
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import determiners, pronouns_in
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.reading.passages import Person, Sentence

_JOINED = re.compile(
    r"\s*(?:,|,? ?and|&|와|과|랑|이랑|이?하고)\s*|[와과] (?!달리 )(?:그의 |그녀의 )?\w{1,3}[^\W은는던한된을를에서고며] "
)
_JOINED_TO_A_ROLE = re.compile(rf"{_JOINED.pattern}| and (?:his|her|the|an?) (?:\w+ )?")
PRONOUN_SEXES: dict[str, Build] = {"he": "man", "she": "woman"}
APOSTROPHE_S = ("'s", "’s")
ENGLISH_OWNS = ("'s ", "’s ")
KOREAN_OWNS = ("의 ", "이의 ", " ")
"""What stands between a name and what is theirs."""
_THEIR_OWN = ("의 얼굴", "의 모습", "의 뒷모습", "의 표정", "의 눈")
_MOST_MENTIONS = 4


class Span(NamedTuple):
    start: int
    end: int
    person: CharacterId
    pronoun: bool = False


def spans_in(text: str, people: Sequence[Person]) -> list[Span]:
    """Where lower-case text refers to each: by name, by pronoun, or by a role such as `his mother`."""
    spans = [Span(*span, person.id) for person in people for span in _by_name(person.name, text)]
    unnamed = [person for person in people if all(span.person != person.id for span in spans)]
    for hit in names.roles_in(text) if unnamed else ():
        build = names.roles()[hit.key]
        fitting = [each for each in unnamed if fits(each, build)]
        # In `he looks at his father` the first of them is `he`.
        taken = len(fitting) > 1 and any(at < hit.start and word in PRONOUN_SEXES for at, word in pronouns_in(text))
        several = [each for each in unnamed if each in fitting or each.is_crowd] or unnamed
        meant = several if hit.plural or build == "crowd" else fitting[taken:][:1]
        # The only one who is seen is not the man of `남자의 팔을 잡는다`.
        beside = hit.case == "possessive" or hit.ending in ("와", "과")
        acted_on = hit.korean and beside and len(people) == 1 and not text.startswith(_THEIR_OWN, hit.end)
        # Nobody is a place: `침대위에` holds no 대위.
        another = hit.absent or acted_on or hit.ending == "에"
        if not another and not any(span.start < hit.end and hit.start < span.end for span in spans):
            spans += [Span(hit.start, hit.end + len(hit.ending) * hit.plural, each.id) for each in meant]
    unnamed = [person for person in unnamed if all(span.person != person.id for span in spans)]
    for at, pronoun in pronouns_in(text)[:_MOST_MENTIONS]:
        if pronoun == "they":
            end = at + (len(pronoun) if text[at].isascii() else len(re.split(r"(?<!두)\s|[은이.,]", text[at:])[0]))
            spans += [Span(at, end, each.id, True) for each in (unnamed if len(unnamed) > 1 else people)]
        elif pronoun in PRONOUN_SEXES and text[at].isascii():
            fitting = [each for each in (*unnamed, *people) if fits(each, PRONOUN_SEXES[pronoun])]
            spans += [Span(at, at + len(pronoun), each.id, True) for each in fitting][:1]
    return sorted(spans, key=lambda span: span.start)


def spans_of(sentence: Sentence, people: Mapping[CharacterId, Person]) -> list[Span]:
    """Where a sentence refers to those whom it puts in the picture."""
    return spans_in(sentence.text.lower(), [people[person] for person in sentence.seen])


def fits(person: Person, build: Build) -> bool:
    """Whether a word for someone of that build could mean this person."""
    sexes = {names.sex_of(build), names.sex_of(person.build)}
    return not person.is_crowd and len(sexes - {None}) < 2


def _by_name(name: str, text: str) -> Iterator[tuple[int, int]]:
    name = name.lower()
    words = [word for word in reversed(name.split()) if word not in determiners()]
    forms = (name, *words, *([] if name.isascii() or len(name) < 3 else [name[1:], name[-3:]]))
    form = next((form for form in forms if form in text), None)
    return (found.span() for found in list(re.finditer(re.escape(form), text))[:_MOST_MENTIONS]) if form else iter(())


def _are_joined(left: Span, right: Span, text: str) -> bool:
    """`Ada and her father` are one subject only where they begin a clause."""
    opens = not left.start or text.endswith((", ", "as ", "while "), 0, left.start)
    return bool((_JOINED_TO_A_ROLE if opens else _JOINED).fullmatch(text, left.end, right.start))


def joined(spans: Sequence[Span], text: str) -> list[CharacterId]:
    """The first of these, and those that `and` joins to it or that the same word means."""
    group = list(spans[:1])
    for span in spans[1:]:
        left, right = sorted((group[-1], span))
        if left.start != right.start and not _are_joined(left, right, text):
            break
        group.append(span)
    return [span.person for span in group]
