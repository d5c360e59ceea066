"""Who is in a shot besides those whom its lines name, and who is not there yet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from scenelab_assets.film.shots import WIDE_FRAMINGS, Shot
from scenelab_assets.film.words import names
from scenelab_assets.film.words.gestures import gestures, gestures_of
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.continuity.bearings import STANDING, Bearing
from scenelab_assets.steps.shots.continuity.riders import outsiders
from scenelab_assets.steps.shots.continuity.riding_words import is_a_ride
from scenelab_assets.steps.shots.continuity.tracking import Moment
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, directions, seen_in, unique

_OPENING_SENTENCES = 24
"""Whoever is first seen later than this may have come unremarked."""
_MOST_SUBJECTS = 5
WHOLE_CAR = (*WIDE_FRAMINGS, "medium_wide", "medium")
_LOOSE = (*WHOLE_CAR, "full")
_SIDE_BY_SIDE = "support"
_BODILY = ("hands", "feet", "touches", "fights")
_Framed = tuple[tuple[CharacterId, ...], dict[CharacterId, Bearing]]
"""A shot's subjects, and the bearing of everyone who is there."""


def with_those_in_view(
    shot: Shot,
    subjects: tuple[CharacterId, ...],
    bearings: Mapping[CharacterId, Bearing],
    passage: Passage,
    moments: Mapping[LineId, Moment],
) -> _Framed:
    """The subjects and bearings, with whoever else the shot would see, and without those yet to come."""
    placed = dict(bearings)
    if not subjects or shot.role == "insert":
        return subjects, placed
    whole_car = is_a_ride(passage) and shot.size in WHOLE_CAR and shot.role != "over_the_shoulder"
    if shot.role == "master" or whole_car:
        subjects, placed = _as_it_opens(shot, subjects, placed, passage, moments, whole_car=whole_car)
    elif shot.role == "action" and shot.size == "full":
        # It would show their bed, and that empty.
        subjects = unique((*subjects, *(who for who, each in placed.items() if each.abed)))
    if shot.role in ("single", "action") and shot.size in _LOOSE and len(subjects) < _MOST_SUBJECTS:
        lines = [each for each in passage.sentences if each.id in shot.covers]
        subjects = unique((*subjects, *_concerned(lines, placed, passage)))[:_MOST_SUBJECTS]
    if is_a_ride(passage):
        subjects, placed = _in_one_car(subjects, placed, passage)
    return _with_their_twins(subjects, placed, passage)


def _as_it_opens(
    shot: Shot,
    subjects: tuple[CharacterId, ...],
    placed: dict[CharacterId, Bearing],
    passage: Passage,
    moments: Mapping[LineId, Moment],
    *,
    whole_car: bool,
) -> _Framed:
    """A view of the whole place is without those yet to come, and with those whom later lines find there."""
    opening = passage.sentences[:_OPENING_SENTENCES]
    end = max((at for at, each in enumerate(opening) if each.id in shot.covers), default=_OPENING_SENTENCES)
    before, after = opening[: end + 1], opening[end + 1 :]
    # Nobody boards a moving car while the film looks at it from outside.
    after = tuple(each.but(resumes=False) for each in after) if is_a_ride(passage) else after
    to_come = {who for who in (*subjects, *placed) if _is_yet_to_come(who, before, after)}
    subjects = tuple(who for who in subjects if who not in to_come)
    placed = {who: each for who, each in placed.items() if who not in to_come}
    outside = outsiders(passage)
    addressing = len(subjects) == 1 and any(each.seen and each.spoken for each in before)
    addressing = addressing and not whole_car and not placed.get(subjects[0], STANDING).on_phone
    for who, line in _first_sights(opening) if outside.isdisjoint(subjects) else ():
        awaited = line in after and not _is_yet_to_come(who, before, after)
        addressed = addressing and len(subjects) == 1 and not passage.people[who].is_animal
        addressed = addressed or _is_implied(who, subjects, before, passage)
        if who not in outside and (awaited or who in placed) and (_was_there(line) or (awaited and addressed)):
            subjects = unique((*subjects, who))[:_MOST_SUBJECTS]
            placed.setdefault(who, _as_found(moments[line.id].bearings.get(who, STANDING)))
    return subjects, placed


def _concerned(
    lines: Sequence[Sentence], placed: Mapping[CharacterId, Bearing], passage: Passage
) -> Iterator[CharacterId]:
    """Those there whom a speaker's business names, or whose things a deed is done to."""
    there = [who for who, each in placed.items() if not each.on_phone and not passage.people[who].is_crowd]
    for line in (each for each in lines if each.seen and each.kind in ("action", "parenthetical")):
        cues, text = set(directions([line])), line.text.casefold().replace("’", "'")
        busy = line.speaker in there and bool(cues - {"looks"})
        if busy and line.to in there:
            yield line.to
        if busy or (not line.spoken and (gestures_of(cues) or cues.intersection(_BODILY))):
            owners = ((who, passage.people[who].name.casefold()) for who in there)
            yield from (who for who, name in owners if f"{name}'" in text or f"{name}의 " in text)


def _in_one_car(subjects: tuple[CharacterId, ...], placed: dict[CharacterId, Bearing], passage: Passage) -> _Framed:
    """Only the people who share a car with the first subject."""
    alone = (each for each in passage.sentences if each.kind == "action" and len(each.seen) == 1)
    apart = {each.seen[0] for each in alone if "in_another_car" in names.signs().meanings(each.text)} - {
        *passage.seen[:1]
    }
    along = {who for who in (*subjects, *placed) if not subjects or (who in apart) == (subjects[0] in apart)}
    return tuple(filter(along.__contains__, subjects)), {who: each for who, each in placed.items() if who in along}


def _is_implied(
    who: CharacterId, subjects: tuple[CharacterId, ...], before: tuple[Sentence, ...], passage: Passage
) -> bool:
    """Whether the first lines need this person there: a teacher's class, a giver's taker, or the narrator."""
    if passage.people[who].is_crowd:
        return any(names.addresses_a_crowd(passage.people[each].name) for each in subjects)
    cues = directions(each for each in before if each.kind == "action" and each.seen)
    if len(subjects) == 1 and ("gives" in cues or any(gestures()[each].takes_two for each in gestures_of(cues))):
        return True
    told = not any(each.seen for each in before)
    return told and any(each.speaker == who and each.voice == "over" for each in before)


def _first_sights(sentences: tuple[Sentence, ...]) -> Iterator[tuple[CharacterId, Sentence]]:
    first = {who: each for each in reversed(sentences) for who in each.seen}
    return ((who, first[who]) for who in seen_in(sentences))


def _was_there(line: Sentence) -> bool:
    return line.kind == "action" and not {"already_there", "throngs"}.isdisjoint(names.signs().meanings(line.text))


def _is_yet_to_come(who: CharacterId, before: tuple[Sentence, ...], after: tuple[Sentence, ...]) -> bool:
    """Whether the action first has them as they arrive, or only once the film has been elsewhere."""
    if any(who in each.seen for each in before):
        return False
    if any("breaking_in" in names.signs().meanings(each.text) for each in before if not each.spoken):
        return not any(each.seen for each in before)
    spoke = False
    for each in after:
        if each.resumes:
            return not spoke
        spoke = spoke or who in each.seen
        if who in each.seen and not each.spoken:
            arrives = "enters" in directions([each]) or "arriving" in names.signs().meanings(each.text)
            met = set(seen_in(before))
            comes = each.seen[0] == who or (not each.text.isascii() and met.issuperset(each.seen[:-1]))
            return arrives and comes and not _was_there(each)
    return False


def _as_found(bearing: Bearing) -> Bearing:
    return Bearing(bearing.pose, asleep=bearing.asleep, fallen=bearing.fallen, abed=bearing.abed)


def _reveals_twins(passage: Passage) -> bool:
    """Whether the twins are revealed here as conjoined, so that the second is unseen until a line has her."""
    return any("conjoined" in names.signs().meanings(each.text) for each in passage.sentences if not each.spoken)


def _with_their_twins(
    subjects: tuple[CharacterId, ...], placed: dict[CharacterId, Bearing], passage: Passage
) -> _Framed:
    for one, other in passage.joined:
        if (one in subjects or other in subjects) and (
            {one, other} <= {*subjects, *placed} or not _reveals_twins(passage)
        ):
            led = placed.get(one if one in subjects else other, STANDING)
            subjects = unique((*subjects, one, other))
            placed[one] = replace(placed.get(one, _as_found(led)), pose=led.pose, gesture=_SIDE_BY_SIDE, partner=other)
            placed[other] = replace(placed.get(other, _as_found(led)).at_rest(), pose=led.pose)
    return subjects, placed
