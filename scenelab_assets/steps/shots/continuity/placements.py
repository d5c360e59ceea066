"""Who is beside, behind or walking away from whom in each shot."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import RESTING, Direction, Performance, Shot
from scenelab_assets.film.staging.arranging import GAITS, TRAVELS, Placement, under_way
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.placements import Relation, placement_words, relations_in
from scenelab_assets.film.words.terms import WORD, Hit
from scenelab_assets.records import CharacterId, LineId, ShotId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.continuity.whereabouts import LEAVING
from scenelab_assets.steps.shots.reading.clauses.spans import Span, spans_in
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, paragraphs, passages, unique

_PARAGRAPHS: dict[Relation, int] = {"abreast": 12, "far": 3, "among": 4, "back_to": 1}
"""For how long each holds after its own, if nobody moves."""
_OF_ONE: tuple[Relation, ...] = ("indoors", "outdoors", "bound", "downstairs")
_PARTICLE = re.compile(r"이?(?:의|을|를)? ?")
_OBJECT = re.compile(r"이?[을를] ")
_SUBJECT = re.compile(r"[이가은는도] (?:\w+ ){0,2}")


class _Said(NamedTuple):
    relation: Relation
    who: tuple[CharacterId, ...]
    """Whom it may be said of, the likeliest first."""
    of: CharacterId | None


def placements_by_shot(
    scenes: Scenes, entities: Entities, shots: Sequence[Shot], directions: Mapping[ShotId, Direction]
) -> dict[ShotId, tuple[Placement, ...]]:
    said = dict(_followed(passages(scenes, entities)))
    crowds = frozenset(id_ for id_, character in entities.characters.items() if character.build == "crowd")
    return {
        shot.id: _cast([each for line in shot.covers for each in said.get(line, ())], directions[shot.id], crowds)
        for shot in shots
        if shot.id in directions
    }


def _followed(script: Iterable[Passage]) -> Iterator[tuple[LineId, list[_Said]]]:
    held: dict[_Said, int] = {}
    for passage in script:
        hailing, held = dict(_hails(passage)), _chases(held)
        for sentence in passage.sentences:
            held = {each: left - (not sentence.continues) for each, left in held.items() if left or sentence.continues}
            staged = sentence.kind in ("action", "parenthetical") and not sentence.voice
            own = list(_read(sentence, passage)) if staged else []
            if staged and held and (own or not LEAVING.isdisjoint(named_in([sentence.text]))):
                held = {} if own else _chases(held)
            yield sentence.id, [*held, *own, *hailing.get(sentence.id, ())]
            held |= {each: _PARAGRAPHS[each.relation] for each in own if each.relation in _PARAGRAPHS}
            held |= {_Said("leads", (), each.who[0]): 1 for each in own if each.relation == "follows" and each.who}


def _chases(held: Mapping[_Said, int]) -> dict[_Said, int]:
    """Whoever goes on next does so ahead of the one who has set out after them, in the next scene too."""
    return {each: left for each, left in held.items() if each.relation == "leads"}


def _hails(passage: Passage) -> Iterator[tuple[LineId, list[_Said]]]:
    """The speech by which a newcomer makes someone turn round, or that they call out before coming over."""
    seen: set[CharacterId] = set()
    for speech, after in pairwise(paragraphs(passage.sentences)):
        speaker = speech[0].speaker
        if speaker and seen and speaker not in seen and _answers_a_hail(after[0], speaker):
            yield from ((each.id, [_Said("hails", (speaker,), None)]) for each in speech if not after[0].spoken)
        seen.update(person for each in speech for person in each.seen)


def _answers_a_hail(sentence: Sentence, caller: CharacterId) -> bool:
    found = {each[:2] for each in relations_in(sentence.text)}
    return ("hails", "alone") in found or (("towards", "alone") in found and caller in sentence.seen)


def _read(sentence: Sentence, passage: Passage) -> Iterator[_Said]:
    found = relations_in(sentence.text)
    spans = spans_in(sentence.text.lower(), [passage.people[each] for each in sentence.seen]) if found else []
    for relation, link, hit in (each for each in found if each[0] != "hails"):
        bare = link != "alone" or relation == "behind" or hit.key.startswith(placement_words().after_a_name)
        named = _named_by(hit, spans, bare=bare)
        linked = bool(named) or _has_a_pronoun(hit)
        if not _is_idle(relation, hit) and (link == "alone" or linked == (link == "linked")):
            yield _Said(relation, tuple(each for each in _doers(hit, spans, sentence) if each != named), named)


def _is_idle(relation: Relation, hit: Hit) -> bool:
    """It is denied, said of the camera, or said of some other place than a building: `골목으로 들어가는`."""
    words, last = placement_words(), "".join(hit.before[-1:])
    if last in words.idle:
        return True
    if relation not in ("indoors", "outdoors"):
        return False
    elsewhere = any(each.endswith(words.whither) and not each.startswith(words.insides) for each in hit.before[-4:])
    return elsewhere if hit.korean else "".join(hit.after[:1]) in words.whither


def _named_by(hit: Hit, spans: Sequence[Span], *, bare: bool) -> CharacterId | None:
    """The Ada of `behind Ada`, and the 수아 of `수아를 따라` or, if a `bare` name will do, of `수아 뒤에`."""
    if hit.korean:
        particle = _PARTICLE if bare else _OBJECT
        return next((each.person for each in spans if particle.fullmatch(hit.text, each.end, hit.start)), None)
    for span in (each for each in spans if each.start > hit.end and not hit.text.startswith(("'", "’"), each.end)):
        if hit.text[hit.end : span.start].strip().lower() in ("", *placement_words().articles):
            return span.person
    return None


def _has_a_pronoun(hit: Hit) -> bool:
    if hit.korean:
        return not placement_words().pronouns.isdisjoint(hit.before[-1:])
    # `behind her`, but not `behind her desk`.
    after = hit.after[:1] if hit.after[:1] != ["her"] or not WORD.match(hit.rest, len(" her ")) else []
    return not placement_words().pronouns.isdisjoint(after)


def _doers(hit: Hit, spans: Sequence[Span], sentence: Sentence) -> tuple[CharacterId, ...]:
    """An English subject comes before the phrase. A Korean one often ends the clause."""
    before = [each.person for each in reversed(spans) if each.end <= hit.start]
    after = [each.person for each in spans if each.start >= hit.end and "," not in hit.text[hit.end : each.start]]
    marked = any(_SUBJECT.fullmatch(hit.text, each.end, hit.start) for each in spans)
    return unique((*(after[:1] if hit.korean and not marked else ()), *before, *sentence.seen))


def _cast(said: Sequence[_Said], direction: Direction, crowds: frozenset[CharacterId]) -> tuple[Placement, ...]:
    """Among those in frame. Whoever goes to someone does not also leave them."""
    gaits = tuple(filter(None, (_gait(each, direction.figures) for each in said if each.relation in GAITS)))
    figures = under_way(direction.figures, gaits)
    placed = (_placement(each, figures, crowds) for each in said if each.relation not in GAITS)
    found = dict.fromkeys((*gaits, *filter(None, placed)))
    nearing = {each.who for each in found if each.relation in ("towards", "follows")}
    return tuple(each for each in found if not (each.who in nearing and each.relation in ("away", "far")))


def _gait(said: _Said, figures: Sequence[Performance]) -> Placement | None:
    """Whoever is carried goes at the pace of whoever carries them."""
    framed = {each.character: each for each in figures}
    likeliest = (*said.who, *([] if said.who else (each for each in framed if each != said.of)), said.of)
    who = next((framed[each] for each in likeliest if each in framed), None)
    carrier = next((each for each in figures if stance_of(each.gesture).meets == "carrying"), who)
    return Placement(said.relation, carrier.character, None) if who and carrier else None


def _placement(said: _Said, figures: Sequence[Performance], crowds: frozenset[CharacterId]) -> Placement | None:
    framed = {each.character: each for each in figures}
    if said.relation in ("among", "looks_on"):
        likeliest = [each for each in (said.of, *said.who, *framed) if each in framed]
        crowd, one = (next((each for each in likeliest if (each in crowds) == many), None) for many in (True, False))
        return Placement(said.relation, crowd, one) if crowd and one else None
    able = [framed[each] for each in said.who or framed if each in framed and each != said.of]
    if said.relation in TRAVELS:
        able = [each for each in able if each.passage != "stays"]
    else:
        able = [each for each in able[:1] if each.pose not in RESTING or said.relation == "apart"]
    if not able:
        return None
    who = able[0].character
    # Those who go together neither leave nor near each other.
    together = said.relation == "away" or (said.relation == "towards" and len(able) < len(framed))
    same = [each.character for each in able] if together else [who]
    others = (each for each in (*said.who, *framed, able[0].attends) if each not in same)
    of = said.of or next((each for each in others if each in framed or each == able[0].attends), None)
    if said.relation in _OF_ONE:
        return Placement(said.relation, who, None)
    return Placement(said.relation, who, of) if of and of != who else None
