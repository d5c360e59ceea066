"""Everyone's bearing through a segment: what a line begins, what it ends, and what lapses unremarked."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.sets.features import features, features_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import signs_in, states
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.as_found import is_a_time_cut
from scenelab_assets.steps.shots.bearings import TRAVELS, Bearing, after, lifespan
from scenelab_assets.steps.shots.doers import ACTED_ON, POSTURES, Deed
from scenelab_assets.steps.shots.passages import Passage, Sentence, unique

_PARAGRAPHS_DOWN = {"acting": 4, "speaking": 12}
"""Someone who fell or knelt so long ago has got up unremarked, unless a later line has them do so."""
_PARAGRAPHS_WALKING = 30
_PARAGRAPHS_ON_HOLD = 8
_AS_EQUALS = ("embrace", "kiss", "handshake")
_PARAGRAPHS_IN_TEARS = 4
_REMEMBERED = ("phones", "enters", "tearful")


class Troupe:
    def __init__(self, passage: Passage, done: Sequence[Sequence[Deed]], found: dict[CharacterId, Bearing]) -> None:
        self._passage, self._bearings = passage, found
        self._to_come: dict[CharacterId, list[str]] = {}
        """Each person's postures, the next one last."""
        for doer, cue in reversed([deed for deeds in done for deed in deeds]):
            if doer and cue in POSTURES:
                self._to_come.setdefault(doer, []).append(cue)
        self._falling: list[CharacterId] = []
        """Those who are seen to reel in this paragraph, and are down in the next."""
        self._paragraph = 0
        self._began: dict[tuple[CharacterId, str], int] = {}
        """The paragraph that last gave someone a pose, a gesture, a walk or a word on the phone."""
        self._asked_to_sit: CharacterId | None = None
        self._last_words = {each.speaker: each.id for each in passage.sentences if each.speaker}
        """The last line of each who has more to say."""

    def of(self, person: CharacterId) -> Bearing:
        return self._bearings.get(person, Bearing())

    def phone(self, person: CharacterId, *, on: bool) -> None:
        self._set(person, "call", replace(self.of(person), on_phone=on))

    def has_just_picked_up(self, person: CharacterId) -> bool:
        return self.of(person).on_phone and self._lately(person, "phones", 1)

    def hang_up(self) -> None:
        for person in [person for person, each in self._bearings.items() if each.on_phone]:
            self.phone(person, on=False)

    def play(self, sentence: Sentence, done: Sequence[Deed], company: Sequence[CharacterId]) -> None:
        if not sentence.continues:
            self._paragraph += 1
            while self._falling:
                self._do(self._falling.pop(), "falls", None, sentence)
        signs = frozenset() if sentence.kind == "dialogue" else signs_in(sentence.text)
        self._catch_up(sentence)
        for person in company:
            self._bearings[person] = self._lapsed(person, sentence, [cue for doer, cue in done if doer == person])
        self._end(sentence, signs)
        # Where someone sits may come before the verb, as it does in Korean, and whom they bend over comes after.
        for doer, cue in sorted(done, key=lambda deed: deed[1] in ("on_floor", "bend")):
            if doer and cue in POSTURES:
                self._to_come[doer].pop()
            if doer and cue in _REMEMBERED:
                self._began[doer, cue] = self._paragraph
            if cue == "rises":
                self._falling = [each for each in self._falling if each != doer]
            if doer and cue == "falls" and (doer, "flung") in done and self._is_human(doer):
                self._falling.append(doer)
                continue
            for person in filter(self._is_human, (doer,) if doer else company):
                if cue == "walks" and self.of(person).abed and any(each == "follows" for _, each in done):
                    continue
                if not doer and cue in ("bathe", "seated") and self._lately(person, "enters", 2):
                    continue
                acted_on = (who for who, its in done if who and its == ACTED_ON)
                others = (each for each in (*acted_on, *sentence.seen, *company) if each != person)
                self._do(person, cue, next(filter(self._is_human, others), None), sentence)
        if "motionless" in signs and any(map(self._will_rise, sentence.seen)):
            for person in (each for each in sentence.seen if self.of(each).pose == "standing"):
                self._do(person, "falls", None, sentence)
        if signs:
            self._begin(done, signs, unique((*sentence.seen, *company)))
        self._take_as_read(sentence, done, signs, company)

    def _catch_up(self, sentence: Sentence) -> None:
        """With what has happened while the film was elsewhere, or across a cut in time."""
        if is_a_time_cut(sentence):
            seated = (who for who, each in self._bearings.items() if each.pose == "sitting")
            self._bearings = {who: Bearing("sitting") for who in seated if who not in sentence.seen}
        if sentence.resumes and self._passage.segment.kind != "intercut":
            for who in (who for who in self._last_words if self.of(who).down and not self._will_rise(who)):
                self._bearings[who] = self.of(who).got_up() if self.of(who).pose == "lying" else self.of(who)
        if sentence.speaker and self._last_words.get(sentence.speaker) == sentence.id:
            del self._last_words[sentence.speaker]

    def _take_as_read(
        self, sentence: Sentence, done: Sequence[Deed], signs: frozenset[str], company: Sequence[CharacterId]
    ) -> None:
        """What a line implies and does not say."""
        if self._asked_to_sit and any(cue == "nod" for _, cue in done):
            self._do(self._asked_to_sit, "sits", None, sentence)
        if not (doer := next(iter(sentence.seen), None)):
            return
        self._asked_to_sit, bearing = doer if "may_sit" in signs else None, self.of(doer)
        if "nurses" in signs and bearing.down:
            self._set(doer, "pose", replace(bearing.at_rest(), pose="sitting", fallen=True))
        if "dries_tears" in signs and (doer, "tearful") not in self._began:
            for other in [each for each in company if self._lately(each, "tearful", _PARAGRAPHS_IN_TEARS)][:1]:
                self._set(doer, "gesture", replace(bearing, gesture="stroke", partner=other))
        for who, cue in done if "keeps_at" in signs else ():
            if who and cue in states().kept_up and not self.of(who).gesture:
                self._set(who, "gesture", replace(self.of(who), gesture=cue, features=features_in(sentence.text)))

    def _lately(self, person: CharacterId, cue: str, paragraphs: int) -> bool:
        return (person, cue) in self._began and self._since(person, cue) <= paragraphs

    def _is_human(self, person: CharacterId) -> bool:
        return self._passage.people[person].build not in ANIMALS

    def _since(self, person: CharacterId, state: str) -> int:
        return self._paragraph - self._began.get((person, state), 0)

    def _set(self, person: CharacterId, state: str, bearing: Bearing) -> None:
        self._bearings[person], self._began[person, state] = bearing, self._paragraph

    def _lapsed(self, person: CharacterId, sentence: Sentence, cues: Sequence[str]) -> Bearing:
        """What a script does not trouble to end."""
        bearing, speaks = self.of(person), sentence.spoken and sentence.seen == (person,)
        acts = any(cue in gestures() or cue == "looks" for cue in cues)
        if bearing.asleep and (speaks or acts) and not sentence.continues:
            bearing = replace(bearing, asleep=False)
        if speaks and not sentence.continues:
            bearing = bearing.speaking()
        if bearing.down and (speaks or acts) and self._has_got_up(person, "speaking" if sentence.spoken else "acting"):
            bearing = bearing.got_up()
        talked_over = bearing.gesture == "shout" and not (speaks or sentence.continues)
        if talked_over or self._since(person, "gesture") > lifespan(bearing.gesture):
            bearing = bearing.at_rest()
        if speaks or "phones" in cues:
            self._began[person, "call"] = self._paragraph
        elif bearing.on_phone and self._since(person, "call") > _PARAGRAPHS_ON_HOLD:
            bearing = replace(bearing, on_phone=False)
        if bearing.walking and self._since(person, "walk") > _PARAGRAPHS_WALKING:
            bearing = replace(bearing, walking=False)
        return bearing

    def _will_rise(self, person: CharacterId) -> bool:
        return self._to_come.get(person, [])[-1:] == ["rises"]

    def _has_got_up(self, person: CharacterId, while_: str) -> bool:
        waits = self._will_rise(person) or self.of(person).gesture in ("squat", "prone", "on_elbows")
        return not waits and self._since(person, "pose") > _PARAGRAPHS_DOWN[while_]

    def _end(self, sentence: Sentence, signs: frozenset[str]) -> None:
        for person, bearing in self._bearings.items() if {"stops", "lets_go"} & signs else ():
            theirs = not sentence.seen or not {person, bearing.partner}.isdisjoint(sentence.seen)
            held = bearing.gesture in states().bearing
            ends = ("lets_go" in signs and bearing.partner) or ("stops" in signs and not held)
            bearing = bearing.at_rest() if theirs and ends and bearing.gesture in states().lasts else bearing
            self._bearings[person] = replace(bearing, walking=bearing.walking and "stops" not in signs)

    def _do(self, person: CharacterId, cue: str, other: CharacterId | None, sentence: Sentence) -> None:
        if cue in ("phones", "hangs_up") and self._passage.segment.kind != "intercut":
            self.hang_up()
        was = self.of(person)
        if cue in _AS_EQUALS and was.pose == "kneeling" and other and self.of(other).pose == "standing":
            was = was.got_up()
        if (
            other
            and cue in states().stooping
            and was.pose == "standing"
            and self._is_on_the_ground(other, cue, sentence)
        ):
            self._set(person, "pose", was := replace(was.at_rest(), pose="kneeling", walking=False))
        self._bearings[person] = now = after(was, cue)
        if now.gesture == cue:
            paired = gestures()[cue].kind == "pair" or gestures()[cue].answer == cue
            partner = other if gestures()[cue].kind == "pair" or (paired and other in sentence.seen) else None
            now = replace(now, partner=partner, features=features_in(sentence.text))
            self._set(person, "gesture", now if partner or gestures()[cue].kind != "pair" else now.at_rest())
            if other and cue in states().bearing:
                self._bearings[other] = self.of(other).at_rest()
        if cue == "rises" and was.fallen and was.pose == "lying":
            self._set(person, "gesture", replace(now, gesture="get_up"))
        if cue in POSTURES:
            self._moved(person, cue, was)
            before_them = tuple(name for name in features_in(sentence.text) if features()[name].sat_at)
            if before_them and now.pose == "sitting":
                self._bearings[person] = replace(self.of(person), sat_at=before_them)
        elif cue == "straddle" and other:
            self._set(other, "pose", after(self.of(other), "falls"))

    def _is_on_the_ground(self, other: CharacterId, cue: str, sentence: Sentence) -> bool:
        """And is the one to whom this is done, but not to help them up."""
        meant = other in sentence.seen or gestures()[cue].takes_two
        return meant and self.of(other).fallen and not (cue == "support" and self.of(other).pose == "lying")

    def _moved(self, person: CharacterId, cue: str, was: Bearing) -> None:
        """Whoever walked with them, or held them, does so no longer."""
        self._began[person, "pose"] = self._paragraph
        stirs = cue in TRAVELS or self.of(person).pose != was.pose
        for who, each in self._bearings.items():
            led = cue in TRAVELS and each.gesture in states().on_the_move and each.gesture not in states().bearing
            each = each.at_rest() if each.partner == person and stirs and not led else each
            self._bearings[who] = replace(each, walking=False) if was.walking and cue != "walks" else each

    def _begin(self, done: Sequence[Deed], signs: frozenset[str], company: Sequence[CharacterId]) -> None:
        def those(*cues: str) -> list[CharacterId]:
            doers = (who for doer, cue in done if cue in cues for who in ((doer,) if doer else company))
            return list(filter(self._is_human, dict.fromkeys(doers)))

        if "strolls" in signs and "stops" not in signs and len(walkers := those("walks")) > 1:
            for person in walkers:
                self._set(person, "walk", replace(self.of(person), walking=self.of(person).pose == "standing"))
        if "together" in signs and len(sitters := those("sits", "seated")) == 1:
            other = next((each for each in company if each not in sitters and self._is_human(each)), None)
            if other and other not in those(*POSTURES) and self.of(other).pose == "standing":
                self._bearings[other] = replace(self.of(other), pose="sitting", fallen=self.of(sitters[0]).fallen)
