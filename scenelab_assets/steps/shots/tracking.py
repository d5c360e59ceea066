"""Following people through a segment: who is there, how they are placed, and what they hold."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.bodies import ANIMALS
from scenelab_assets.film.cues import Cue, cues_in, named_in
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.shots import Pose
from scenelab_assets.records import CharacterId, LineId, PropId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.passages import Article, Passage, Person, Sentence, passages, unique

POSTURES: dict[str, Pose] = {
    "sits": "sitting", "lies": "lying", "falls": "lying", "seated": "sitting", "steers": "sitting", "lying": "lying",
    "kneels": "kneeling", "asleep": "lying", "stands": "standing",
    "rises": "standing", "walks": "standing", "runs": "standing", "enters": "standing", "exits": "standing",
}  # fmt: skip
_TOGETHER = {"follows": "walks", "chases": "runs"}
_NEVER_HELD = ("screen", "clock", "laptop")
_MOST_IN_COMPANY = 8
_OPENING_LINES = 14
_JOINED = re.compile(r"\s*(?:,|,? ?and|&|와|과|랑|이랑)\s*")
_ALONG = re.compile(r" (?:\w+ )?(?:with|across from|opposite|alongside) ")
_NEW_CLAUSE = re.compile(r"\b(?:and|then|but|before|while)\b|[,;]")
_DESCRIBES_NEXT_WORD = re.compile(r"\S*(?: ?있)?(?:는|은|던|운|든|진|선|온|인)\s+|\s+")
_KOREAN_SUBJECT = re.compile(r"(?:이|가|은|는|도|이가|이는)(?!\w)|\s*,")


@dataclass(frozen=True, slots=True)
class Bearing:
    pose: Pose = "standing"
    holds: PropId | None = None
    on_phone: bool = False
    asleep: bool = False
    fallen: bool = False
    abed: bool = False
    """Lying down, or sitting up where they lay."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A segment as one of its lines leaves it."""

    company: tuple[CharacterId, ...]
    """Who is there, the last to speak or act first."""
    bearings: Mapping[CharacterId, Bearing]
    """Of the company, and of anyone who leaves in this line."""
    listener: CharacterId | None


def deeds(sentence: Sentence, people: Mapping[CharacterId, Person]) -> Iterator[tuple[CharacterId | None, str]]:
    """Each cue of an action or a parenthetical, with whom it is said of. None is everyone there."""
    if sentence.kind in ("dialogue", "transition") or sentence.voice or not (cues := cues_in(sentence.text)):
        return
    yield from ((person, _TOGETHER[cue.name]) for cue in cues if cue.name in _TOGETHER for person in sentence.seen)
    if len(sentence.seen) < 2:
        doers: Sequence[CharacterId | None] = sentence.seen or [None] * (cues[0].name == "everyone")
        yield from ((doer, cue.name) for cue in cues for doer in doers)
        return
    text = sentence.text.lower()
    spans = sorted((*span, person) for person in sentence.seen if (span := _span_of(people[person].name, text)))
    for cue in cues:
        along = [span[2] for span in spans if cue.name in POSTURES and _ALONG.fullmatch(text, cue.end, span[0])]
        for doer in (*(_doers(cue, spans, text) or (sentence.seen[:1] if spans else sentence.seen)), *along):
            yield doer, cue.name


def _span_of(name: str, text: str) -> tuple[int, int] | None:
    name = name.lower()
    for form in (name, *reversed(name.split()), *([] if name.isascii() or len(name) < 3 else [name[1:]])):
        if (start := text.find(form)) >= 0:
            return start, start + len(form)
    return None


def _doers(cue: Cue, spans: list[tuple[int, int, CharacterId]], text: str) -> list[CharacterId]:
    before = [span for span in spans if span[1] <= cue.start]
    if not text[cue.start].isascii():
        after = spans[len(before) :]
        if after and _DESCRIBES_NEXT_WORD.fullmatch(text, cue.end, after[0][0]):
            return _joined(after, text)
        while before and not _KOREAN_SUBJECT.match(text, before[-1][1]):
            before.pop()
    elif before:
        gap = text[before[-1][1] : cue.start]
        if gap.startswith(("'s", "’s")) or (_NEW_CLAUSE.search(gap) and not re.fullmatch(r", (?:who )?(?:is )?", gap)):
            return _joined(before, text)
    return _joined(before[::-1], text)


def _joined(spans: list[tuple[int, int, CharacterId]], text: str) -> list[CharacterId]:
    """The first of these names, and those that `and` joins to it."""
    group = spans[:1]
    for span in spans[1:]:
        left, right = sorted((group[-1], span))
        if not _JOINED.fullmatch(text, left[1], right[0]):
            break
        group.append(span)
    return [person for _, _, person in group]


def _opening(
    passage: Passage, done: Sequence[list[tuple[CharacterId | None, str]]], abed: frozenset[CharacterId]
) -> dict[CharacterId, Bearing]:
    """Those who are there from the start, placed as the first thing said of them implies."""
    seated = passage.interior and "seated_place" in named_in([passage.segment.setting.place])
    first: dict[CharacterId, str] = {}
    arrives: dict[CharacterId, bool] = {}
    for sentence, its_deeds in zip(passage.sentences, done, strict=True):
        for person in sentence.seen:
            arrives.setdefault(person, (person, "enters") in its_deeds)
        for doer, cue in its_deeds:
            if doer and (cue in POSTURES or cue == "wakes"):
                first.setdefault(doer, cue)
    calling = passage.segment.kind == "intercut" or any(each.voice == "phone" for each in passage.sentences)
    speakers = unique(each.speaker for each in passage.sentences if not each.voice)
    opening = {}
    for person in (person for person, late in arrives.items() if not late):
        cue = first.get(person, "")
        sits = cue in ("rises", "seated") or (
            seated and cue not in ("stands", "walks", "runs") and (person in speakers or not speakers)
        )
        lies = cue in ("wakes", "lying") or (person in abed and cue in ("", "lies", "asleep", "sits", "seated"))
        pose: Pose = "lying" if lies else "sitting" if sits else "standing"
        opening[person] = Bearing(pose, on_phone=calling and speakers == (person,), abed=lies)
    return opening


def followed(scenes: Scenes, entities: Entities) -> Iterator[tuple[Passage, dict[LineId, Moment]]]:
    """Each segment and its moments. Someone left lying in a room is found lying there, as a patient is."""
    abed: dict[tuple[str, str], frozenset[CharacterId]] = {}
    for passage in passages(scenes, entities):
        presence = entities.segments[passage.segment.id]
        room = presence.location, presence.space
        lying = abed.get(room, frozenset())
        moments = _follow(passage, lying)
        if passage.interior:
            poses = {person: each.abed for moment in moments.values() for person, each in moment.bearings.items()}
            abed[room] = frozenset(person for person in {*lying, *poses} if poses.get(person, True))
        yield passage, moments


def _follow(passage: Passage, abed: frozenset[CharacterId]) -> dict[LineId, Moment]:
    done = [list(deeds(sentence, passage.people)) for sentence in passage.sentences]
    bearings = _opening(passage, done, abed)
    early = [each for each in passage.sentences[:_OPENING_LINES] if each.seen]
    # Those who will speak are there to be seen. Others appear when the action names them.
    known = unique(person for each in early if each.speaker or each is early[0] for person in each.seen)
    company = tuple(person for person in known if person in bearings)[:_MOST_IN_COMPANY]
    replies = _replies(passage.sentences)
    moments = {}
    last_prop = None
    last_speakers: tuple[CharacterId, ...] = ()
    for sentence, its_deeds in zip(passage.sentences, done, strict=True):
        company = unique((*sentence.seen, *company))[:_MOST_IN_COMPANY]
        leaving = []
        prop = portable(passage.articles[each] for each in sentence.props)
        last_prop = prop or last_prop
        for doer, cue in its_deeds:
            for person in (doer,) if doer else company:
                if passage.people[person].build not in ANIMALS:
                    bearings[person] = _after(
                        bearings.get(person, Bearing()), cue, last_prop if cue == "takes_it" else prop
                    )
                if cue == "exits":
                    leaving.append(person)
                elif cue == "gives" and prop:
                    for taker in [other for other in company if other != person][:1]:
                        bearings[taker] = replace(bearings.get(taker, Bearing()), holds=prop)
        humans = [person for person in company if passage.people[person].build not in ANIMALS]
        others = [sentence.to, *last_speakers, replies.get(sentence.id), *humans] if sentence.speaker else humans
        listener = next((p for p in others if p in company and p not in (sentence.speaker, *sentence.seen[:1])), None)
        if sentence.speaker and not sentence.voice:
            if listener in last_speakers[:1] and not sentence.continues and passage.segment.kind != "intercut":
                bearings[sentence.speaker] = replace(bearings.get(sentence.speaker, Bearing()), on_phone=False)
            last_speakers = unique((sentence.speaker, *last_speakers))[:2]
        placed = {person: bearings.get(person, Bearing()) for person in (*company, *sentence.seen)}
        company = tuple(person for person in company if person not in leaving)
        moments[sentence.id] = Moment(company, placed, listener)
    return moments


def _replies(sentences: Sequence[Sentence]) -> dict[LineId, CharacterId]:
    """The next other person to speak after each line of speech."""
    replies = {}
    coming: tuple[CharacterId, ...] = ()
    for sentence in reversed(sentences):
        if sentence.speaker and not sentence.voice:
            coming = unique((sentence.speaker, *coming))[:2]
            if len(coming) > 1:
                replies[sentence.id] = coming[1]
    return replies


def portable(articles: Iterable[Article]) -> PropId | None:
    """The first that can be held in a hand."""
    return next((each.id for each in articles if not is_vehicle(each.shape) and each.shape not in _NEVER_HELD), None)


def _after(bearing: Bearing, cue: str, prop: PropId | None) -> Bearing:
    if cue == "asleep":
        return Bearing(
            "sitting" if bearing.pose == "sitting" else "lying",
            asleep=True,
            abed=bearing.abed or bearing.pose != "sitting",
        )
    if cue in ("lies", "lying", "falls"):
        fallen = (cue == "falls" and not bearing.abed) or bearing.fallen
        return replace(bearing, pose="lying", holds=None, fallen=fallen, abed=not fallen)
    if cue in POSTURES:
        return Bearing(POSTURES[cue], bearing.holds, bearing.on_phone, abed=bearing.abed and POSTURES[cue] == "sitting")
    if cue == "fights" and not bearing.abed:
        return Bearing(holds=bearing.holds)
    if cue == "wakes":
        return replace(bearing, asleep=False)
    if cue in ("phones", "hangs_up"):
        return replace(bearing, on_phone=cue == "phones", holds=None)
    if cue in ("takes", "takes_it", "written"):
        return replace(bearing, holds=prop or bearing.holds)
    if cue == "touches" or (cue in ("drops", "throws", "gives") and prop in (None, bearing.holds)):
        return replace(bearing, holds=None)
    return bearing
