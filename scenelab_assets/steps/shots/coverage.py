"""The rules of coverage: the shots that an editor expects of one beat."""

from collections.abc import Iterator
from typing import get_args

from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import features_in, size_to_show
from scenelab_assets.film.shots import CLOSE_FRAMINGS, WIDE_FRAMINGS, Expression, Role, Size
from scenelab_assets.film.words.gestures import Gesture, gestures, gestures_of
from scenelab_assets.film.words.terms import HANGUL
from scenelab_assets.records import CharacterId, LineId, Prose, Record
from scenelab_assets.steps.shots.beat_extract import Tension
from scenelab_assets.steps.shots.cutting import MOST_WORDS, asked_size, length, runs_of
from scenelab_assets.steps.shots.doers import POSTURES, deeds
from scenelab_assets.steps.shots.passages import Article, Person, Sentence, directions, paragraphs, unique

MOST_SUBJECTS = 5
_PARAGRAPHS_AHEAD = 4
_FEELINGS = set(get_args(Expression)) - {"asleep"}
_TRAVEL = {"walks", "runs", "enters", "exits", "drives", "follows", "chases"}
_WHOLE_BODY = {*POSTURES, "fights", "throws", "at_door", "at_window"} - _TRAVEL
_LADDER: dict[Tension, tuple[tuple[Role, Size], ...]] = {
    "low": (("over_the_shoulder", "medium"), ("over_the_shoulder", "medium_close_up")),
    "rising": (("over_the_shoulder", "medium_close_up"), ("single", "medium_close_up")),
    "high": (("single", "medium_close_up"), ("single", "close_up")),
}
"""How a speech is shot in the first half of a beat, and in the second."""


class BeatText(Record):
    place: Prose
    interior: bool
    opens: bool = False
    """Whether it is the first beat in this place."""
    tension: Tension = "low"
    people: tuple[Person, ...] = ()
    company: tuple[CharacterId, ...] = ()
    """Who is there as it begins."""
    props: tuple[Article, ...] = ()
    lines: tuple[Sentence, ...]


class Planned(Record):
    first_line: LineId
    role: Role
    size: Size
    importance: int
    """1 to 5."""
    subjects: tuple[CharacterId, ...]
    """Who is in frame, the main one first."""
    moment: Prose
    """The one drawable moment, in a few words."""


class Coverage(Record):
    shots: tuple[Planned, ...]
    """Each runs until the next one's first line."""
    extras: tuple[Planned, ...]
    """Masters, reactions and inserts, over lines that a shot already has."""


def cover(beat: BeatText) -> Coverage:
    runs = list(runs_of(beat.lines))
    shots: list[Planned] = []
    extras: list[Planned] = []
    company = beat.company
    talked = False
    met = set() if beat.opens else set(company)
    for at, run in enumerate(runs):
        lead = next((each for each in run if each.kind != "transition" and not _is_label(each)), run[0])
        company = unique((*(person for each in run for person in each.seen), *company))
        if lead.spoken and lead.seen:
            listener = lead.to
            shot = _speech(beat, run, listener, late=at >= max(2, len(runs) / 2), first=not talked)
            talked = True
            if listener and length(run) > MOST_WORDS and beat.tension != "low":
                extras.append(_planned(run, "reaction", "close_up", 2, (listener,)))
        else:
            shot = _action(beat, run, company, opening=beat.opens and not shots)
            if shot.role == "action" and not met.issuperset(shot.subjects[:1]) and _is_introduced(beat, run, shot):
                shot = shot.model_copy(update={"importance": max(4, shot.importance)})
            extras += _inserts(beat, run, shot)
            if "exits" in directions(run):
                company = tuple(person for person in company if person not in shot.subjects[:1])
        met.update(shot.subjects)
        shots.append(shot)
    if beat.opens and shots[0].size not in WIDE_FRAMINGS and len(runs) > 1:
        extras.insert(0, _opening(beat, runs[0]))
    return Coverage(shots=tuple(shots), extras=tuple(extras))


def _is_label(sentence: Sentence) -> bool:
    return sentence.kind == "subheading" and not (sentence.seen or sentence.props or sentence.shows)


def _is_introduced(beat: BeatText, run: list[Sentence], shot: Planned) -> bool:
    """A script brings someone on in capitals, or with their age in brackets."""
    names = (person.name for person in beat.people if person.id == shot.subjects[0])
    return any((name if name.isascii() else f"{name}(") in each.text for name in names for each in run)


def _planned(
    run: list[Sentence], role: Role, size: Size, importance: int, subjects: tuple[CharacterId, ...]
) -> Planned:
    acted = [each for each in run if each.kind == "action" and not run[0].spoken]
    moment = next((each.text for each in (*(each for each in acted if each.seen), *acted)), "")
    return Planned(
        first_line=run[0].id,
        role=role,
        size=size,
        importance=min(5, importance),
        subjects=subjects[:MOST_SUBJECTS],
        moment=moment,
    )


def _speech(beat: BeatText, run: list[Sentence], listener: CharacterId | None, *, late: bool, first: bool) -> Planned:
    speaker = next(each.seen for each in run if each.seen)
    felt = not _FEELINGS.isdisjoint(directions(run))
    role, size = _LADDER[beat.tension][late]
    importance = 2 + felt + (beat.tension == "high" and late)
    if (gesture := _telling(beat, run)) and gesture.kind != "head":
        with_them = (listener,) if listener and gesture.answer is not None else ()
        return _planned(run, "two_shot" if with_them else "single", gesture.size, importance, (*speaker, *with_them))
    if _is_crowd(beat, speaker[0]):
        return _planned(run, "single", "full", importance, speaker)
    odd = any(p.build in (*ANIMALS, "crowd", "baby") for p in beat.people if p.id in (*speaker, listener))
    if listener and first and beat.tension == "low":
        return _planned(run, "two_shot", "medium_wide" if odd else "medium", 3, (*speaker, listener))
    if listener and role == "over_the_shoulder" and not odd:
        return _planned(run, role, size, importance, (*speaker, listener))
    return _planned(run, "single", size, importance, speaker)


def _telling(beat: BeatText, run: list[Sentence]) -> Gesture | None:
    """The gesture that the picture must have room for."""
    people = {person.id: person for person in beat.people}
    names = gestures_of(cue for each in run for _, cue in deeds(each, people))
    return gestures()[names[0]] if names else None


def _is_crowd(beat: BeatText, character: CharacterId) -> bool:
    return any(person.id == character and person.build == "crowd" for person in beat.people)


def _opening(beat: BeatText, run: list[Sentence]) -> Planned:
    if subjects := _found_there(beat, run):
        return _planned(run, "master", "wide", 5, subjects)
    return _planned(run, "establishing", "wide" if beat.interior else "extreme_wide", 5, ())


def _found_there(beat: BeatText, run: list[Sentence]) -> tuple[CharacterId, ...]:
    """Those whom the first lines name, and those who next speak or are seen at rest, and so must have been there."""
    found = unique(person for each in run for person in each.seen)
    cues = directions(run)
    vehicles = {prop.id for prop in beat.props if is_vehicle(prop.shape) and not beat.interior}
    if "empty" in cues or (not found and any(vehicles.intersection(each.props) for each in run)):
        return found
    on_the_move = bool(found) and not _TRAVEL.isdisjoint(cues)
    later = set[CharacterId]()
    for paragraph in paragraphs(each for each in beat.lines if each not in run)[:_PARAGRAPHS_AHEAD]:
        seen = unique(person for each in paragraph for person in each.seen)
        if paragraph[0].spoken or not (found or later or _TRAVEL.intersection(directions(paragraph))):
            found = unique((*found, *(person for person in seen if person in beat.company and person not in later)))
        elif on_the_move:
            break
        later.update(seen)
    return found


def _action(beat: BeatText, run: list[Sentence], company: tuple[CharacterId, ...], *, opening: bool) -> Planned:
    acted = [each for each in run if not each.spoken]
    cues = directions(acted)
    named = unique(person for each in acted for person in each.seen)
    subjects = named or (company if "everyone" in cues else ())
    gesture = _telling(beat, acted) if subjects else None
    if len(named) == 1 and gesture and _implies_another(gesture, acted):
        subjects = unique((*subjects, *company))[:2]
    shapes = {prop.id: prop.shape for prop in beat.props}
    props = [shapes[prop] for each in acted for prop in each.props]
    small = any(not is_vehicle(shape) for shape in props)
    shows = next((each.shows for each in run if each.shows), None)
    asked = asked_size(run)
    if (shows and shows.kind != "super") or (small and not subjects and asked and asked not in WIDE_FRAMINGS):
        return _planned(run, "insert", "insert", 4, ())
    if small and (asked == "insert" or (asked in CLOSE_FRAMINGS and _leads_with_a_prop(beat, acted))):
        return _planned(run, "insert", "insert", 4, ())
    if asked and asked != "insert" and (subjects or asked in WIDE_FRAMINGS):
        if asked in WIDE_FRAMINGS:
            shown = company if subjects else ()
            return _planned(run, "master" if shown else "establishing", asked, 4 + opening, shown)
        return _planned(run, "action", asked, 4, subjects[: 2 if asked == "medium" else 1])
    if opening and small and not subjects and _is_still_life(acted):
        return _planned(run, "insert", "insert", 4, ())
    if opening and not (len(subjects) == 1 and not _FEELINGS.isdisjoint(cues) and _TRAVEL.isdisjoint(cues)):
        return _opening(beat, run)
    if not subjects:
        if small and _is_still_life(acted):
            return _planned(run, "insert", "insert", 3, ())
        if company and not acted:
            return _planned(run, "reaction", "medium_close_up", 2, company[:1])
        if any(map(is_vehicle, props)) and not beat.interior:
            # People watch a bus go. Those who were beside a car are as likely to be in it.
            watching = () if {"car", "truck", "motorbike"}.intersection(props) else company[:2]
            return _planned(run, "cutaway", "wide", 4 if _TRAVEL.intersection(cues) else 2, watching)
        watched = "empty" not in cues and not any(features_in(each.text) for each in acted)
        return _planned(run, "cutaway", "wide", 4 if shows else 1, company[:2] if watched else ())
    size, importance = _framing(set(cues), len(subjects), handles=small, tension=beat.tension)
    if gesture:
        size, importance = min(size, gesture.size, key=get_args(Size).index), max(importance, 2 + (gesture.weight > 2))
    size = size_to_show((each for line in acted for each in features_in(line.text)), size, beat.interior)
    if _is_crowd(beat, subjects[0]) or (not beat.interior and any(map(is_vehicle, props))):
        size = "wide"
    role: Role = "reaction" if size in ("close_up", "medium_close_up") else "action"
    return _planned(run, role, size, importance + bool(shows), subjects[:1] if role == "reaction" else subjects)


def _implies_another(gesture: Gesture, acted: list[Sentence]) -> bool:
    """Korean leaves out who is handed something."""
    return gesture.takes_two or (gesture.cue == "gives" and bool(HANGUL.search(acted[0].text)))


def _is_still_life(acted: list[Sentence]) -> bool:
    return _TRAVEL.isdisjoint(directions(acted)) and length(acted) < 25


def _leads_with_a_prop(beat: BeatText, acted: list[Sentence]) -> bool:
    """`CLOSE ON a key in her hand` is of the key."""
    first = next((each for each in acted if each.props or each.seen), acted[0])
    text = first.text.lower()
    names = (word for person in beat.people if person.id in first.seen for word in person.name.lower().split())
    things = (prop.name.lower() for prop in beat.props if prop.id in first.props)
    named, shown = (
        min((text.find(each) for each in some if each in text), default=len(text)) for some in (names, things)
    )
    return shown < named and "face" not in directions([first])


def _framing(cues: set[str], count: int, *, handles: bool, tension: Tension) -> tuple[Size, int]:
    """As close as still shows what is done."""
    if count == 1 and "face" in cues and cues.isdisjoint({"walks", "runs", *_WHOLE_BODY}):
        return "close_up", 3
    if count > 2:
        return ("wide" if cues & _TRAVEL else "full"), 3
    if "fights" in cues and count > 1:
        return "full", 4
    if "touches" in cues and count > 1:
        return "medium", 4
    if cues & _TRAVEL:
        return "full", 3 + bool(cues & {"enters", "runs"} or (handles and "takes" in cues))
    if cues & _WHOLE_BODY:
        return ("full" if cues & {"falls", "kneels"} else "medium_wide"), 3
    if handles or cues & {"works", "reaches", "points"}:
        return "medium", 3 + bool(handles and cues & {"gives", "phones"})
    if count == 1 and cues & _FEELINGS:
        return ("medium_close_up" if tension == "low" else "close_up"), 3
    if count == 1 and cues & {"looks", "beholds"}:
        return "medium_close_up", 2
    # With nothing to show but someone standing there, the picture before will do.
    return ("medium_wide" if count > 1 else "medium"), 1 + bool(cues)


def _inserts(beat: BeatText, run: list[Sentence], shot: Planned) -> Iterator[Planned]:
    """One for a prop that the action dwells on: it is named here first, and is then noticed or named again."""
    if shot.role == "insert":
        return
    for prop in beat.props:
        naming = [each for each in beat.lines if prop.id in each.props]
        cues = directions(naming)
        dwelt_on = "beholds" in cues or (len(naming) > 1 and "phones" not in cues)
        if dwelt_on and naming[0] in run and not is_vehicle(prop.shape):
            yield _planned(naming[:1], "insert", "insert", 2 + ("beholds" in cues), ())
            return
