"""How long each of a segment's people has been as they are, and what lapses unremarked."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import signs_in, states
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.continuity.as_found import is_a_time_cut, place_cues
from scenelab_assets.steps.shots.continuity.bearings import STANDING, Bearing, lifespan
from scenelab_assets.steps.shots.reading.doers import POSTURES, Deed
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

_PARAGRAPHS_DOWN = {"acting": 4, "speaking": 12}
"""Someone who fell or knelt so long ago has got up unremarked, unless a later line has them do so."""
_LETTERS_IN_A_MARKER = 11
_PARAGRAPHS_WALKING = 30
_PARAGRAPHS_RUNNING = 4
_PARAGRAPHS_ON_HOLD = 8
_PARAGRAPHS_ABSORBED = 20


class Lapsing:
    """The bottom layer of `Troupe`: everyone's bearing, since when, and what lapses with time."""

    def __init__(self, passage: Passage, done: Sequence[Sequence[Deed]], found: dict[CharacterId, Bearing]) -> None:
        self._passage, self._bearings = passage, found
        self._to_come: dict[CharacterId, list[str]] = {}
        """Each person's postures, the next one last."""
        for doer, cue in reversed([deed for deeds in done for deed in deeds]):
            if doer and cue in POSTURES:
                self._to_come.setdefault(doer, []).append(cue)
        self._paragraph = 0
        self._began: dict[tuple[CharacterId, str], int] = {}
        """The paragraph that last gave someone a pose, a gesture, a walk or a word on the phone."""
        self._last_words = {each.speaker: each.id for each in passage.sentences if each.speaker}
        """The last line of each person who has yet to say it."""

    def of(self, person: CharacterId) -> Bearing:
        return self._bearings.get(person, STANDING)

    def phone(self, person: CharacterId, *, on: bool) -> None:
        self._set(person, "call", replace(self.of(person), on_phone=on))

    def has_just_picked_up(self, person: CharacterId) -> bool:
        return self.of(person).on_phone and self._lately(person, "phones", 1)

    def _has_rung_off(self, person: CharacterId, leaving: Sentence) -> bool:
        """Whether someone who goes has ended their call: they say no more, and the line has no word of it."""
        goes_on = self._passage.names_a_phone(leaving) or not {"phones", "talks"}.isdisjoint(leaving.cues)
        return not (goes_on or person in self._last_words or self._lately(person, "phones", 0))

    def hang_up(self) -> None:
        for person in [person for person, each in self._bearings.items() if each.on_phone]:
            self.phone(person, on=False)

    def _is_human(self, person: CharacterId) -> bool:
        return not self._passage.people[person].is_animal

    def _set(self, person: CharacterId, state: str, bearing: Bearing) -> None:
        self._bearings[person], self._began[person, state] = bearing, self._paragraph

    def _since(self, person: CharacterId, state: str) -> int:
        return self._paragraph - self._began.get((person, state), 0)

    def _lately(self, person: CharacterId, cue: str, paragraphs: int) -> bool:
        return (person, cue) in self._began and self._since(person, cue) <= paragraphs

    def _catch_up(self, sentence: Sentence) -> None:
        """Apply what has happened while the film was elsewhere, or across a cut in time."""
        if is_a_time_cut(sentence):
            seated = (who for who, each in self._bearings.items() if each.pose == "sitting")
            at_table = "seated_place" in place_cues(self._passage)
            self._bearings = {who: Bearing("sitting") for who in seated if at_table or who not in sentence.seen}
        if (
            sentence.kind != "dialogue"
            and len(sentence.text) < _LETTERS_IN_A_MARKER
            and "jump_cut" in signs_in(sentence.text)
        ):
            self._bearings = {who: b.got_up() if b.down and not b.asleep else b for who, b in self._bearings.items()}
        if sentence.resumes and not self._passage.is_intercut:
            for who in (who for who in self._last_words if self.of(who).down and not self._will_rise(who)):
                self._bearings[who] = self.of(who).got_up() if self.of(who).pose == "lying" else self.of(who)
        if sentence.speaker and self._last_words.get(sentence.speaker) == sentence.id:
            del self._last_words[sentence.speaker]

    def _lapsed(self, person: CharacterId, sentence: Sentence, cues: Sequence[str]) -> Bearing:
        """Their bearing without what a script does not trouble to end: sleep, a fall, a gesture, a call or a walk."""
        bearing, speaks = self.of(person), sentence.spoken and sentence.seen == (person,)
        acts = any(cue in gestures() or cue == "looks" for cue in cues)
        if bearing.asleep and (speaks or acts) and not sentence.continues:
            bearing = replace(bearing, asleep=False)
        if speaks and not sentence.continues:
            bearing = bearing.speaking()
        if bearing.down and sentence.characters[:1] == (person,) and "still_down" in signs_in(sentence.text):
            self._began[person, "pose"] = self._paragraph
        if bearing.down and (speaks or acts) and self._has_got_up(person, "speaking" if sentence.spoken else "acting"):
            bearing = bearing.got_up()
        talked_over = bearing.gesture == "shout" and not (speaks or sentence.continues)
        absorbed = self._lately(person, "back_turned", _PARAGRAPHS_ABSORBED)
        absorbed = absorbed or (bearing.asleep and bearing.gesture in states().dozing)
        if talked_over or (self._since(person, "gesture") > lifespan(bearing.gesture) and not absorbed):
            bearing = bearing.at_rest()
        if speaks or "phones" in cues:
            self._began[person, "call"] = self._paragraph
        elif bearing.on_phone and self._since(person, "call") > _PARAGRAPHS_ON_HOLD:
            bearing = replace(bearing, on_phone=False)
        goes_on = _PARAGRAPHS_WALKING if not bearing.running else 0 if acts and not speaks else _PARAGRAPHS_RUNNING
        if bearing.walking and self._since(person, "walk") > goes_on:
            bearing = replace(bearing, walking=False)
        return bearing

    def _will_rise(self, person: CharacterId) -> bool:
        return self._to_come.get(person, [])[-1:] == ["rises"]

    def _has_got_up(self, person: CharacterId, while_: str) -> bool:
        waits = self._will_rise(person) or self.of(person).gesture in ("squat", "prone", "on_elbows")
        return not waits and self._since(person, "pose") > _PARAGRAPHS_DOWN[while_]
