"""Following people through a segment: who is there, how they are placed, and what they hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.bodies import ANIMALS
from scenelab_assets.film.cues import cues_in, first_of, named_in
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.gestures import gestures
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.set_kinds import recognise
from scenelab_assets.film.shots import WEATHERS, Pose, Weather
from scenelab_assets.film.succession import Succession
from scenelab_assets.film.terms import Hit, Terms, grammar
from scenelab_assets.records import CharacterId, LineId, PropId, SegmentId
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.doers import POSTURES, Deed, deeds
from scenelab_assets.steps.shots.passages import Article, Passage, Person, Sentence, passages, unique

_NEVER_HELD = ("screen", "clock", "laptop")
_KEPT_IN_HAND = ("gun", "rifle", "knife", "sword", "case", "umbrella", "torch", "stick")
_PARAGRAPHS_IN_HAND = 6
"""Anything else is put down unremarked once the action has left it alone for so long."""
_PARAGRAPHS_DOWN = 4
"""Someone who fell or knelt so long ago, and now speaks or acts, has got up unremarked."""
_HANDLING = ("takes", "gives", "drops", "throws", "works", "points", "fights", "written")
_PAPERS = ("letter", "card", "book", "newspaper", "photo", "map", "phone")
_MOST_IN_COMPANY = 8
_OPENING_LINES = 14
_SEATED_TOO = ("bow", "bend", "push", "pull", "recoil", "hide", "crouch")
_ON_THEIR_FEET = ("fights", "throws", "at_door", "at_window", "works", "gives", "drops")


@dataclass(frozen=True, slots=True)
class Bearing:
    pose: Pose = "standing"
    holds: PropId | None = None
    on_phone: bool = False
    asleep: bool = False
    fallen: bool = False
    """On the floor, lying or sitting."""
    gesture: str = ""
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
    weather: Weather | None = None
    """What the action has brought on so far, out of doors."""


def _place_cues(passage: Passage) -> list[str]:
    name = passage.segment.setting.place
    cues = named_in([name, recognise(name, True).replace("_", " ")]) if passage.interior else []
    if "passing_place" in cues:
        return []
    return [*cues, "bed_place"] if "sickroom" in cues else cues


def _opening(
    passage: Passage, done: Sequence[Sequence[Deed]], abed: frozenset[CharacterId]
) -> dict[CharacterId, Bearing]:
    """Those who are there from the start, placed as the first thing said of them implies."""
    place = _place_cues(passage)
    first: dict[CharacterId, str] = {}
    arrives: dict[CharacterId, bool] = {}
    for at, (sentence, its_deeds) in enumerate(zip(passage.sentences, done, strict=True)):
        for doer, cue in its_deeds:
            # What comes late in a scene says little of how it began.
            telling = at < _OPENING_LINES or doer not in arrives or (cue == "lying" and "bed_place" in place)
            if doer and (cue in POSTURES or cue == "wakes"):
                first.setdefault(doer, cue if telling else "")
        for person in sentence.seen:
            arrives.setdefault(person, (person, "enters") in its_deeds)
    calling = passage.segment.kind == "intercut" or any(each.voice == "phone" for each in passage.sentences)
    speakers = unique(each.speaker for each in passage.sentences if not each.voice)
    # Whoever talks alone and then hangs up has been on the phone.
    calling = calling or first_of(("phones", "hangs_up"), (cue for each in done for _, cue in each)) == "hangs_up"
    opening = {}
    for person in (
        person for person, late in arrives.items() if not late and passage.people[person].build not in ANIMALS
    ):
        cue = first.get(person, "")
        dozes = cue in ("wakes", "asleep") and ("bed_place" not in place or bool(abed - {person}))
        sits = (
            dozes
            or cue in ("rises", "seated")
            or (
                "seated_place" in place
                and cue not in ("stands", "walks", "runs", "exits")
                and person in (speakers or arrives)
            )
        )
        stays = person in abed and cue in ("", "lies", "asleep", "wakes", "sits", "seated")
        lies = stays or (cue in ("wakes", "lying") and not dozes)
        pose: Pose = "lying" if lies else "sitting" if sits else "standing"
        opening[person] = Bearing(pose, on_phone=calling and speakers == (person,), abed=lies)
    return opening


def sickroom_before(segment: SegmentId, entities: Entities, succession: Succession) -> SegmentId:
    """The segment that this one finds its room as, or nothing out of doors. Ask in story order."""
    presence = entities.segments[segment]
    return succession.before(segment, (presence.location, presence.space)) if presence.interior else ""


def followed(
    scenes: Scenes, entities: Entities, links: Mapping[SegmentId, SegmentId]
) -> Iterator[tuple[Passage, dict[LineId, Moment]]]:
    """Each segment and its moments. Someone who is left awake in bed is found there next time, as a patient is."""
    succession = Succession(links)
    left_abed: dict[SegmentId, frozenset[CharacterId]] = {}
    for passage in passages(scenes, entities):
        patients = left_abed.get(sickroom_before(passage.segment.id, entities, succession), frozenset())
        moments = follow(passage, patients)
        if "bed_place" in (place := _place_cues(passage)):
            left_abed[passage.segment.id] = _left_abed(moments.values(), patients, sickroom="sickroom" in place)
        yield passage, moments


def _left_abed(moments: Iterable[Moment], found: frozenset[CharacterId], *, sickroom: bool) -> frozenset[CharacterId]:
    bearings = [each for moment in moments for each in moment.bearings.items()]
    if sickroom:
        return found | frozenset(person for person, each in bearings if each.abed)
    last = dict(bearings)
    wakeful = {person for person, each in last.items() if each.abed and not each.asleep}
    return frozenset(wakeful | {person for person in found if person not in last or last[person].abed})


def follow(passage: Passage, abed: frozenset[CharacterId] = frozenset()) -> dict[LineId, Moment]:
    done = [deeds(sentence, passage.people) for sentence in passage.sentences]
    bearings = _opening(passage, done, abed)
    early = [each for each in passage.sentences[:_OPENING_LINES] if each.seen]
    # Those who will speak are there to be seen. Others appear when the action names them.
    known = unique(person for each in early if each.speaker or each is early[0] for person in each.seen)
    found = (person for person in known if person in bearings or passage.people[person].build in ANIMALS)
    company = tuple(found)[:_MOST_IN_COMPANY]
    riding = passage.interior and is_in_a_car(passage.segment.setting)
    replies = _replies(passage.sentences)
    moments = {}
    last_prop, weather = None, None
    last_speakers: tuple[CharacterId, ...] = ()
    paragraph, last_named, last_placed = 0, dict[PropId, int](), dict[CharacterId, int]()
    for sentence, its_deeds in zip(passage.sentences, done, strict=True):
        company = unique((*sentence.seen, *company))[:_MOST_IN_COMPANY]
        leaving = []
        prop = within_reach(sentence, passage.articles)
        last_prop = prop or last_prop
        paragraph += not sentence.continues
        last_named |= dict.fromkeys(sentence.props, paragraph)
        for person in company:
            bearing = bearings.get(person, Bearing())
            if bearing.holds and paragraph - last_named[bearing.holds] > _PARAGRAPHS_IN_HAND:
                kept = passage.articles[bearing.holds].shape in _KEPT_IN_HAND
                bearings[person] = bearing = bearing if kept else replace(bearing, holds=None)
            if bearing.asleep and sentence.seen[:1] == (person,) and not sentence.continues:
                bearings[person] = bearing = replace(bearing, asleep=False)
            down = bearing.pose == "kneeling" or (bearing.fallen and bearing.pose == "lying")
            busy = sentence.seen[:1] == (person,) and (sentence.spoken or any(d == person for d, _ in its_deeds))
            if down and busy and paragraph - last_placed.get(person, 0) > _PARAGRAPHS_DOWN:
                bearings[person] = Bearing(holds=bearing.holds)
        last_placed |= {doer: paragraph for doer, cue in its_deeds if doer and cue in POSTURES}
        for doer, cue in its_deeds:
            for person in (doer,) if doer else company:
                if passage.people[person].build not in ANIMALS:
                    meant = last_prop if cue == "takes_it" else prop
                    last_named |= {meant: paragraph} if meant else {}
                    bearings[person] = _after(bearings.get(person, Bearing()), cue, meant)
                if cue == "exits":
                    leaving.append(person)
                elif cue == "gives" and prop:
                    for taker in [other for other in company if other != person][:1]:
                        bearings[taker] = replace(bearings.get(taker, Bearing()), holds=prop)
        for doer in {doer for doer, cue in its_deeds if doer and cue == "on_floor"}:
            if bearings.get(doer, Bearing()).pose == "sitting":
                bearings[doer] = replace(bearings[doer], fallen=True)
        if any(cue == "straddle" for _, cue in its_deeds):
            bearings |= dict.fromkeys(company[1:2], Bearing("lying", fallen=True))
            last_placed |= dict.fromkeys(company[1:2], paragraph)
        if sentence.kind == "action" and not passage.interior:
            weather = first_of(WEATHERS, named_in([sentence.text])) or weather
        humans = [person for person in company if passage.people[person].build not in ANIMALS]
        others = [sentence.to, *last_speakers, replies.get(sentence.id), *humans] if sentence.speaker else humans
        listener = next((p for p in others if p in company and p not in (sentence.speaker, *sentence.seen[:1])), None)
        if sentence.speaker and not sentence.voice:
            if listener in last_speakers[:1] and not sentence.continues and passage.segment.kind != "intercut":
                bearings[sentence.speaker] = replace(bearings.get(sentence.speaker, Bearing()), on_phone=False)
            last_speakers = unique((sentence.speaker, *last_speakers))[:2]
        placed = {person: bearings.get(person, Bearing()) for person in (*company, *sentence.seen)}
        if riding:
            placed = {
                person: replace(each, pose="sitting", fallen=False, gesture="") for person, each in placed.items()
            }
        company = tuple(person for person in company if person not in leaving)
        moments[sentence.id] = Moment(company, placed, listener, weather)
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


def within_reach(sentence: Sentence, articles: Mapping[PropId, Article]) -> PropId | None:
    """The prop nearest to its last verb of handling, of those that can be held and are not just where it happens."""
    verbs = [cue.start for cue in cues_in(sentence.text) if _is_handling(cue.name)] if sentence.props else []
    near: dict[PropId, int] = {}
    for prop in map(articles.__getitem__, sentence.props):
        mentions = Terms([prop.name], plurals=True).find(sentence.text)
        if not (
            is_vehicle(prop.shape) or prop.shape in _NEVER_HELD or (mentions and all(map(_is_left_alone, mentions)))
        ):
            near[prop.id] = min((abs(hit.start - verb) for hit in mentions for verb in verbs[-1:]), default=0)
    return min(near, key=near.__getitem__, default=None)


def _is_handling(cue: str) -> bool:
    return cue in _HANDLING or (cue in gestures() and gestures()[cue].handles)


def handled(
    sentence: Sentence, articles: Mapping[PropId, Article], people: Mapping[CharacterId, Person]
) -> tuple[PropId, CharacterId] | None:
    """The prop that it puts in a hand, and whose. Of things that are only looked at, papers alone are held."""
    if not (prop := within_reach(sentence, articles)):
        return None
    done = deeds(sentence, people)
    doers = [doer for doer, cue in done if _is_handling(cue) or cue in ("takes_it", "phones", "hangs_up")]
    cues = {cue for _, cue in done}
    if not doers and "beholds" not in cues and ("looks" not in cues or articles[prop].shape in _PAPERS):
        doers = [person for person in sentence.seen[:1] if people[person].build not in (*ANIMALS, "crowd")]
    return next(((prop, doer) for doer in reversed(doers) if doer), None)


def _is_left_alone(prop: Hit) -> bool:
    """Whether it is where something happens, or in Korean is itself the subject."""
    if prop.korean:
        if not prop.after or (prop.ending in ("이", "가") and not prop.after[0].startswith("들")):
            return True
        return prop.ending in grammar().where or not (prop.ending or grammar().where.isdisjoint(prop.after[:1]))
    governing = [word for word in prop.before[-3:] if word in grammar().function_words | grammar().where]
    return not grammar().where.isdisjoint(governing[-1:])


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
        calling = bearing.on_phone and cue != "exits"
        return Bearing(POSTURES[cue], bearing.holds, calling, abed=bearing.abed and POSTURES[cue] == "sitting")
    if gesture := gestures().get(cue):
        rises = gesture.afoot and not bearing.abed and not (bearing.pose == "sitting" and cue in _SEATED_TOO)
        bearing = Bearing(holds=bearing.holds) if rises else bearing
        holds = prop if gesture.handles and prop else None if gesture.kind == "pair" else bearing.holds
        return replace(bearing, holds=holds, gesture=cue if gesture.lasts else bearing.gesture)
    if cue in _ON_THEIR_FEET and not bearing.abed and (cue == "fights" or bearing.pose == "lying"):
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
