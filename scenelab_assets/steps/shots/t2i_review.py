"""Finding and repairing prompts that an image model would get wrong or refuse."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from scenelab_assets import vocabulary
from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.backgrounds import Background
from scenelab_assets.film.cards import Card, Cards
from scenelab_assets.film.entities import Entities, Look
from scenelab_assets.film.shots import Shots
from scenelab_assets.film.words import appearance, names
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import HANGUL, Hit, Terms
from scenelab_assets.records import EntityId, Prose, Record, ShotId, gist

_QUOTED = re.compile(r"“[^“”]*”")


class Flagged(Record):
    prompt: Prose
    korean: bool = False
    out_of_frame: tuple[str, ...] = ()
    contradiction: str = ""
    likely_refused: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    """Names that label a reference."""

    @property
    def faulty(self) -> bool:
        return bool(self.korean or self.out_of_frame or self.contradiction or self.likely_refused)


class Repair(Record):
    prompt: Prose


class Corrections(Record):
    """Prompts to read in place of the originals, which stay as they are."""

    of_looks: dict[EntityId, str]
    of_cards: dict[ShotId, str]

    @property
    def modified(self) -> tuple[str, ...]:
        return ("entity_t2i",) * bool(self.of_looks) + ("scene_detail",) * bool(self.of_cards)

    def looks(self, entity_t2i: Mapping[str, Look]) -> dict[str, Look]:
        return {
            id_: look.but(prompt=self.of_looks[id_]) if id_ in self.of_looks else look
            for id_, look in entity_t2i.items()
        }

    def cards(self, scene_detail: Cards) -> dict[str, Card]:
        return {
            id_: card.but(prompt=self.of_cards[id_]) if id_ in self.of_cards else card
            for id_, card in scene_detail.cards.items()
        }


class _ReviewWords(Record):
    daylight: tuple[str, ...]
    softer: dict[str, tuple[str, ...]]


@cache
def _risky_phrases() -> Phrases:
    """By the softer words that take their place."""
    return Phrases(vocabulary.load("prompts", _ReviewWords).softer)


@cache
def _daylight_phrases() -> Phrases:
    return Phrases({"daylight": vocabulary.load("prompts", _ReviewWords).daylight})


def _unquoted(prompt: str) -> str:
    """The prompt with quoted words blanked out, and every other word where it was."""
    return _QUOTED.sub(lambda found: "\0" * len(found[0]), prompt)


def _named(prompt: str, people: Sequence[str], keep: Sequence[str]) -> list[Hit]:
    """Where the prompt names one of the people, other than as part of a name to keep: EDWARD in YOUNG EDWARD."""
    wanted = {*map(gist, people)} - {form for name in keep for form in names.short_forms(name)}
    hits = Terms([*wanted, *keep]).find(_unquoted(prompt)) if wanted else []
    return [
        hit
        for hit in hits
        if hit.key in wanted and not (hit.written.islower() or hit.case == "possessive" or hit.absent)
    ]


def _flagged(prompt: str, keep: Sequence[str] = (), others: Sequence[str] = (), contradiction: str = "") -> Flagged:
    plain = _unquoted(prompt)
    for name in sorted((*keep, *others), key=len, reverse=True):
        plain = plain.replace(name, "")
    proper = [name for name in others if not names.is_common(name) or HANGUL.search(name)]
    return Flagged(
        prompt=prompt,
        korean=bool(HANGUL.search(plain)),
        out_of_frame=tuple(dict.fromkeys(hit.written for hit in _named(prompt, proper, keep))),
        contradiction=contradiction,
        likely_refused=tuple(dict.fromkeys(hit.key for _, hit in _risky_phrases().find(plain))),
        keep=tuple(keep),
    )


def _contradiction(card: Card, looks: Mapping[str, Look], background: Background) -> str:
    if background.time_phase == "night" and (daylight := _daylight_phrases().find(_unquoted(card.prompt))):
        return f"it is night, yet the prompt has '{daylight[0][1].key}'"
    if len(card.guises) == 1 and (stated := appearance.traits_in(_unquoted(card.prompt))):
        clash = appearance.clash(stated, appearance.traits_in(looks[card.guises[0].character].prompt))
        return "the prompt has '{}', but the character has '{}'".format(*clash) if clash else ""
    return ""


@text_step(answer=Repair, modifies_checkpoints=("entity_t2i", "scene_detail"))
def t2i_review(
    entity_extractor: Entities,
    entity_t2i: dict[str, Look],
    shot_extract: Shots,
    scene_detail: Cards,
    bg_catalog: dict[str, Background],
) -> Iterator[Item[Flagged]]:
    """Repair the prompts that have Korean left in, a name with no reference, a contradiction or a likely refusal."""
    segments = {shot.id: entity_extractor.segments[shot.segment] for shot in shot_extract.shots}
    shown: dict[str, dict[str, None]] = {}
    for shot, card in scene_detail.cards.items():
        for id_ in (*card.needs("character"), *card.needs("prop")):
            shown.setdefault(id_, {})[shot] = None
        keep = [entity_extractor.name_of(id_) for id_ in card.needs("character")]
        absent = [
            entity_extractor.name_of(id_) for id_ in segments[shot].characters if id_ not in card.visible_entities
        ]
        contradiction = _contradiction(card, entity_t2i, bg_catalog[card.background_binding.bg_id])
        if card.author == "code" and (flagged := _flagged(card.prompt, keep, absent, contradiction)).faulty:
            yield Item(shot, flagged)
    for id_, shots in shown.items():
        if (flagged := _flagged(entity_t2i[id_].prompt)).faulty:
            yield Item(id_, flagged, scenes=tuple(shots))


@t2i_review.offline
def by_substitution(flagged: Flagged) -> Repair:
    """Rules cannot translate or judge a contradiction, and leave those as they are."""
    prompt = flagged.prompt
    swaps = [(hit, softer) for softer, hit in _risky_phrases().find(_unquoted(prompt))]
    swaps += [(hit, "someone out of frame") for hit in _named(prompt, flagged.out_of_frame, flagged.keep)]
    for hit, words in sorted(swaps, key=lambda swap: -swap[0].start):
        if not hit.korean or not hit.rest[:1].isalpha():
            prompt = prompt[: hit.start] + words + prompt[hit.end :]
    return Repair(prompt=prompt)


@t2i_review.check
def keeps_the_signs(flagged: Flagged, repair: Repair) -> None:
    if not repair.prompt.strip():
        raise BadAnswer("the prompt is empty")
    for sign in _QUOTED.findall(flagged.prompt):
        if sign[1:-1].casefold() not in repair.prompt.casefold():
            raise BadAnswer(f"the quoted words {sign} must stay exactly as they are")


@t2i_review.collect
def as_corrections(answers: Answers[Flagged, Repair], scene_detail: Cards) -> Corrections:
    changed = {
        key: each.answer.prompt for key, each in answers.items() if each.answer.prompt != each.item.subject.prompt
    }
    return Corrections(
        of_looks={key: prompt for key, prompt in changed.items() if key not in scene_detail.cards},
        of_cards={key: prompt for key, prompt in changed.items() if key in scene_detail.cards},
    )
