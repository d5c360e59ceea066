"""Who is beside, behind or walking away from whom in each shot."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import Direction, Shot
from scenelab_assets.film.staging.blocking.arranging import TRAVELS, Placement
from scenelab_assets.film.words.grammar import pronouns_in
from scenelab_assets.film.words.placements import Relation, placement_words, relations_in
from scenelab_assets.film.words.terms import WORD, Hit
from scenelab_assets.records import CharacterId, LineId, ShotId
from scenelab_assets.steps.shots.continuity.apportioning import Said, apportioned
from scenelab_assets.steps.shots.continuity.whereabouts import LEAVING
from scenelab_assets.steps.shots.reading.clauses.spans import Span, joined, spans_in
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, paragraphs, seen_in, unique

_PARAGRAPHS: dict[Relation, int] = {
    "abreast": 12, "far": 3, "among": 4, "back_to": 1, "follows": 8, "leads": 8, "backwards": 12,
}  # fmt: skip
"""For how many more paragraphs each relation holds, if nobody moves."""
_OF_A_PARTY: tuple[Relation, ...] = ("close", "towards", "away", "passes", "follows", "behind", "back_to", "apart")
"""Said of several, these place them against someone else, and not against each other."""
_FEWEST_IN_A_PARTY, _MOST_NAMED = 3, 8
_PARTICLE = re.compile(r"이?(?:의|을|를|과|와|랑|하고)? ?")
_OBJECT = re.compile(r"이?[을를] ")
_SUBJECT = re.compile(r"[이가은는도] (?:\w+ ){0,2}")


def placements_by_shot(
    passages: Sequence[Passage], entities: Entities, shots: Sequence[Shot], directions: Mapping[ShotId, Direction]
) -> dict[ShotId, tuple[Placement, ...]]:
    said = _said_by_line(tuple(passages))
    crowds = frozenset(id_ for id_, character in entities.characters.items() if character.build == "crowd")

    def placed(shot: Shot) -> tuple[Placement, ...]:
        told = (each for line in shot.covers for each in said.get(line, ()))
        return apportioned([*told, *_swept_along(shot, directions[shot.id], entities)], directions[shot.id], crowds)

    return {shot.id: placed(shot) for shot in shots if shot.id in directions}


def _swept_along(shot: Shot, direction: Direction, entities: Entities) -> list[Said]:
    """In a master of a party on the move, whoever the lines say nothing of goes along with it."""
    going = [each.character for each in direction.figures if each.passage == "crosses"]
    if shot.role != "master" or len(going) < _FEWEST_IN_A_PARTY:
        return []
    named = {who for line in shot.covers if line in entities.lines for who in entities.lines[line].characters}
    unnamed = (each.character for each in direction.figures if each.character not in named)
    return [Said("along", (*going, *unnamed), None)]


@lru_cache(maxsize=1)
def _said_by_line(passages: tuple[Passage, ...]) -> Mapping[LineId, Sequence[Said]]:
    """Staging asks twice: for the marks, and then for the camera."""
    return dict(_followed(passages))


def _followed(script: Iterable[Passage]) -> Iterator[tuple[LineId, list[Said]]]:
    held: dict[Said, int] = {}
    for passage in script:
        hailing, held = dict(_hails(passage)), _chases(held)
        for sentence in passage.sentences:
            held = {each: left - (not sentence.continues) for each, left in held.items() if left or sentence.continues}
            staged = sentence.kind in ("action", "parenthetical") and not sentence.voice
            own = list(_read(sentence, passage)) if staged else []
            if staged and held and (own or not LEAVING.isdisjoint(sentence.cues)):
                held = {} if own else _chases(held)
            yield sentence.id, [*held, *own, *hailing.get(sentence.id, ())]
            held |= {each: _PARAGRAPHS[each.relation] for each in own if each.relation in _PARAGRAPHS}
            held |= {Said("leads", (), each.who[0]): 1 for each in own if each.relation == "follows" and each.who}


def _chases(held: Mapping[Said, int]) -> dict[Said, int]:
    """The held phrases that outlast a move, and a scene: whoever goes on next is ahead of their pursuer."""
    return {each: left for each, left in held.items() if each.relation == "leads" and not each.who}


def _hails(passage: Passage) -> Iterator[tuple[LineId, list[Said]]]:
    """The speech by which a newcomer makes someone turn round, or that they call out before coming over."""
    seen: set[CharacterId] = set()
    for speech, after in pairwise(paragraphs(passage.sentences)):
        speaker = speech[0].speaker
        if speaker and seen and speaker not in seen and _answers_a_hail(after[0], speaker):
            yield from ((each.id, [Said("hails", (speaker,), None)]) for each in speech if not after[0].spoken)
        seen.update(seen_in(speech))


def _answers_a_hail(sentence: Sentence, caller: CharacterId) -> bool:
    found = {each[:2] for each in relations_in(sentence.text)}
    return ("hails", "alone") in found or (("towards", "alone") in found and caller in sentence.seen)


def _read(sentence: Sentence, passage: Passage) -> Iterator[Said]:
    found = relations_in(sentence.text)
    people = [passage.people[each] for each in unique((*sentence.seen, sentence.to)) if each in passage.people]
    spans = spans_in(sentence.text.lower(), people) if found else []
    # `Ada and Bram wait at the far end` does not part them.
    unsaid = ("hails", "far") if len(joined(spans, sentence.text.lower())) == len(people) > 1 else ("hails",)
    for relation, link, hit in (each for each in found if each[0] not in unsaid):
        if link == "on_stairs":
            yield from [Said(relation, sentence.seen, None)] if _is_on_stairs(sentence, passage) else ()
            continue
        bare = link != "alone" or relation == "behind" or hit.key.startswith(placement_words().after_a_name)
        named = _named_by(hit, spans, bare=bare)
        linked = bool(named) or _has_a_pronoun(hit)
        if not _is_idle(relation, hit) and (link == "alone" or linked == (link == "linked")):
            who = tuple(each for each in _doers(hit, spans, sentence) if each != named)
            party = _party_of(who[0], spans, hit.text.lower()) if who and relation in _OF_A_PARTY else ()
            ahead = _several_ahead(hit, named, spans, passage) if relation == "follows" else ()
            who = tuple(each for each in who if each not in ahead)
            if named or not (relation == "behind" and placement_words().leaving_behind.intersection(hit.before[-5:])):
                yield Said(relation, who, named, party, ahead)


def _several_ahead(
    hit: Hit, named: CharacterId | None, spans: Sequence[Span], passage: Passage
) -> tuple[CharacterId, ...]:
    """Those who are followed together: `Ada and Bram` or, for `them` and `두 사람을`, whoever is not named."""
    if named:
        return _party_of(named, spans, hit.text.lower())
    them = hit.after[:1] == ["them"] or any(word == "them" for _, word in pronouns_in(hit.text[: hit.start]))
    followers = {each.person for each in spans}
    return tuple(each for each in passage.people if each not in followers) if them and followers else ()


def _party_of(person: CharacterId, spans: Sequence[Span], text: str) -> tuple[CharacterId, ...]:
    parties = (unique(joined(spans[at:], text)) for at in range(min(len(spans), _MOST_NAMED)))
    return next((each for each in parties if person in each and len(each) > 1), ())


def _is_on_stairs(sentence: Sentence, passage: Passage) -> bool:
    where = f"{passage.place} {sentence.text}".casefold()
    return any(word in where for word in placement_words().stairways)


def _is_idle(relation: Relation, hit: Hit) -> bool:
    """Whether the phrase places nobody: it is denied, or is said of the camera, a look, or a place that is no
    building."""
    words, last = placement_words(), "".join(hit.before[-1:])
    if last in words.idle or (relation in TRAVELS and last in words.heeding):
        return True
    if relation not in ("indoors", "outdoors"):
        return False
    elsewhere = any(each.endswith(words.whither) and not each.startswith(words.insides) for each in hit.before[-4:])
    return elsewhere if hit.korean else "".join(hit.after[:1]) in words.whither


def _named_by(hit: Hit, spans: Sequence[Span], *, bare: bool) -> CharacterId | None:
    """Whom the phrase is relative to: `behind Ada`, `수아를 따라` or, if a `bare` name will do, `수아 뒤에`."""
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
    """Whom it may be said of, likeliest first. An English subject comes before it, a Korean one often after."""
    before = [each.person for each in reversed(spans) if each.end <= hit.start]
    after = [each.person for each in spans if each.start >= hit.end and "," not in hit.text[hit.end : each.start]]
    marked = any(_SUBJECT.fullmatch(hit.text, each.end, hit.start) for each in spans)
    return unique((*(after[:1] if hit.korean and not marked else ()), *before, *sentence.seen))
