"""How people are found as a segment opens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from scenelab_assets.film.sets.recognising import recognise
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.words.cues import cues_in, named_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import signs_in
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.continuity.bearings import Bearing, sat_at_in
from scenelab_assets.steps.shots.reading.doers import ON_FOOT, POSTURES, Deed
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique

OPENING_LINES = 14
_SHORT_LINE = 30
_SCENE_SETTING = 3
"""The first few sentences, which describe the place."""


@dataclass(frozen=True)
class Legacy:
    """What earlier segments leave for this one."""

    abed: frozenset[CharacterId] = frozenset()
    left: Mapping[CharacterId, Bearing] = field(default_factory=dict)
    """As they were a moment ago."""
    ringing: frozenset[CharacterId] = frozenset()
    """Those who were on the phone as the one before ended."""


def place_cues(passage: Passage) -> list[str]:
    name = passage.place
    cues = named_in([name, recognise(name, True).replace("_", " ")]) if passage.interior else []
    if "passing_place" in cues:
        return []
    return [*cues, "bed_place"] if "sickroom" in cues else cues


def is_a_time_cut(sentence: Sentence) -> bool:
    opening = sentence.text.partition("..")[0]
    return sentence.kind != "dialogue" and len(opening) < _SHORT_LINE and "time_passes" in signs_in(opening)


def at_the_opening(passage: Passage, done: Sequence[Sequence[Deed]], legacy: Legacy) -> dict[CharacterId, Bearing]:
    """Those who are there from the start: as they were left a moment ago, or as the first thing said implies."""
    opening = _Opening(passage, done, legacy.abed)
    found = {person: opening.bearing_of(person) for person in opening.people}
    return {who: _as_left(each, legacy.left[who]) if who in legacy.left else each for who, each in found.items()}


class _Opening:
    """What a segment's place and first lines imply of the people in it."""

    def __init__(self, passage: Passage, done: Sequence[Sequence[Deed]], abed: frozenset[CharacterId]) -> None:
        self._passage, self._done, self._speakers = passage, done, passage.speakers
        place, scene_setting = place_cues(passage), passage.sentences[:_SCENE_SETTING]
        self._signs = {sign for each in scene_setting if not each.spoken for sign in signs_in(each.text)}
        self._place = [*place, "seated_place"] if passage.interior and "meal" in self._signs else place
        self._first = _first_postures(passage, done, in_bed="bed_place" in place)
        self._on_the_floor = _found_on_the_floor(passage, done)
        self._calling = passage.is_intercut or _opens_on_a_call(passage)
        self._in_class = "lessons" in place and any(_is_at_work(each.name, place) for each in passage.cast)
        got_up = "sickroom" not in place and not self._speakers and len(passage.seen) == 1 and _is_busy(done)
        self._abed = frozenset() if got_up else abed
        self._patients = [person for person in passage.people if person in self._abed and "sickroom" in place]

    @property
    def people(self) -> list[CharacterId]:
        """The patients, and whoever is not first seen coming in."""
        arrives: dict[CharacterId, bool] = {}
        for sentence, its_deeds in zip(self._passage.sentences, self._done, strict=True):
            for person in sentence.seen:
                arrives.setdefault(person, (person, "enters") in its_deeds)
        there = (person for person in unique((*self._patients, *arrives)) if not arrives.get(person))
        return [person for person in there if not self._passage.people[person].is_animal]

    def bearing_of(self, person: CharacterId) -> Bearing:
        name, place, first = self._passage.people[person].name, self._place, self._first.get(person, "")
        talks = "coach" in place or self._in_class or person in (self._speakers or self._passage.seen)
        visits = self._patients and person not in self._patients and "tends" not in named_in([name])
        here = [*place, "seated_place"] if visits and not first else place
        pose = _pose_found(person, first, here, self._abed, talks=talks and not _is_at_work(name, place))
        on_phone, low = self._calling and self._speakers == (person,), pose == "sitting" and "low_table" in self._signs
        found = Bearing(pose, on_phone=on_phone, abed=pose == "lying", fallen=low)
        found = _as_first_seen(found, person, self._passage, self._done)
        if "bath_place" in place and not first:
            found = replace(found, pose="sitting", gesture="bathe")
        return replace(found, pose="sitting", fallen=True, abed=False) if person in self._on_the_floor else found


def _found_on_the_floor(passage: Passage, done: Sequence[Sequence[Deed]]) -> set[CharacterId]:
    """Who starts out on the floor. If `Bo sits on the floor beside her` is the first that we see of him, both do."""
    seen: list[CharacterId] = []
    for sentence, its_deeds in zip(passage.sentences[:_SCENE_SETTING], done, strict=False):
        sitters = {who for who in sentence.seen if {(who, "sits"), (who, "on_floor")}.issubset(its_deeds)}
        if sitters and sitters.isdisjoint(seen) and sentence.text.isascii():
            signs = signs_in(sentence.text)
            return set() if "sits_down" in signs else {*sitters, *(seen[-1:] if "together" in signs else ())}
        if any(cue in POSTURES for _, cue in its_deeds):
            break
        seen += sentence.seen
    return set()


def _opens_on_a_call(passage: Passage) -> bool:
    """Whether the far end of a call is heard soon, and before any phone rings."""
    for sentence in passage.sentences[:OPENING_LINES]:
        if sentence.voice == "phone":
            return True
        if sentence.kind == "action" and "ringing" in signs_in(sentence.text):
            break
    return False


def _as_first_seen(found: Bearing, person: CharacterId, passage: Passage, done: Sequence[Sequence[Deed]]) -> Bearing:
    """Whoever is first seen waking has been asleep, and whoever is first seen at a piano or swimming was so."""
    for at, (sentence, its_deeds) in enumerate(zip(passage.sentences[:OPENING_LINES], done, strict=False)):
        if person in sentence.seen:
            seated = found.pose == "sitting" and (person, "seated") in its_deeds
            before_them = sat_at_in(sentence.text) if seated else ()
            still = not any(doer == person for doer, _ in its_deeds)
            if any((person, "swim") in each for each in done[at : at + 1 + still]):
                found = replace(found, gesture="swim")
            return replace(found, sat_at=before_them, asleep=(person, "wakes") in its_deeds)
    return found


def _is_busy(done: Sequence[Sequence[Deed]]) -> bool:
    """Whether the segment opens on dressing, packing or work, which shows that whoever was left in bed has got up."""
    return any(cue in ("dress", "pack", "works") for its_deeds in done[:2] for _, cue in its_deeds)


def _as_left(found: Bearing, left: Bearing) -> Bearing:
    """How they were left, except that someone who only stood about takes the pose that this segment implies."""
    left = replace(left, on_phone=left.on_phone or found.on_phone)
    return replace(left, pose=found.pose, abed=found.abed) if left.pose == "standing" and not left.gesture else left


def _first_postures(passage: Passage, done: Sequence[Sequence[Deed]], *, in_bed: bool) -> dict[CharacterId, str]:
    """Each person's first posture, or nothing if it comes too late to say how they began."""
    first: dict[CharacterId, str] = {}
    seen: set[CharacterId] = set()
    for at, (sentence, its_deeds) in enumerate(zip(passage.sentences, done, strict=True)):
        if is_a_time_cut(sentence):
            first = dict.fromkeys(seen, "") | first
        if sentence.spoken and 0 < at < OPENING_LINES and _is_an_approach(passage.sentences[at - 1]):
            first = dict.fromkeys(sentence.seen, "walks") | first
        for doer, cue in its_deeds:
            if doer and cue in gestures() and gestures()[cue].afoot and at >= OPENING_LINES:
                first.setdefault(doer, "")
            elif doer and (cue in POSTURES or cue == "wakes"):
                telling = at < OPENING_LINES or doer not in seen or cue == "rises" or (cue == "lying" and in_bed)
                upright = cue == "asleep" and "one_seat" in signs_in(sentence.text)
                first.setdefault(doer, "seated" if upright and telling else cue if telling else "")
        seen.update(sentence.seen)
    return first


def _is_an_approach(lead_in: Sentence) -> bool:
    """Whether it is a walk with no subject, such as `Crossing to the bed --`, which belongs to whoever speaks next."""
    cues = cues_in(lead_in.text) if lead_in.kind == "action" and not lead_in.seen else ()
    return any(cue.name == "walks" and not cue.start for cue in cues)


def _is_at_work(name: str, place: Sequence[str]) -> bool:
    calling = named_in([name, name[-2:]])
    return "serves" in calling or ("teaches" in calling and "lessons" in place)


def _pose_found(
    person: CharacterId, cue: str, place: Sequence[str], abed: frozenset[CharacterId], *, talks: bool
) -> Pose:
    """Someone's pose as the segment opens. `cue` is the first posture that it gives them."""
    no_bed = "seated_place" in place if cue == "asleep" else "bed_place" not in place
    dozes = cue in ("wakes", "asleep") and (no_bed or bool(abed - {person}))
    stays = person in abed and cue in ("", "lies", "asleep", "wakes", "sits", "seated")
    if stays or (cue in ("wakes", "asleep", "lying") and not dozes):
        return "lying"
    at_table = "seated_place" in place and talks and cue not in ("stands", *ON_FOOT)
    return "sitting" if dozes or at_table or cue in ("rises", "seated") else "standing"
