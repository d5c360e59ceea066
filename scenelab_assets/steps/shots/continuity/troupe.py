"""Everyone's bearing through a segment: what a line begins, and what it ends."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import signs_in, states
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.continuity.bearings import Bearing, after, sat_at_in
from scenelab_assets.steps.shots.continuity.implying import IN_BONDS, Implying
from scenelab_assets.steps.shots.reading.doers import ACTED_ON, ON_FOOT, POSTURES, Deed
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique

_AS_EQUALS = ("embrace", "kiss", "handshake")
_REMEMBERED = ("phones", "enters", "tearful")


class Troupe(Implying):
    """Everyone's bearing. It applies a sentence's deeds, on top of what lapses and what is implied."""

    def __init__(self, passage: Passage, done: Sequence[Sequence[Deed]], found: dict[CharacterId, Bearing]) -> None:
        super().__init__(passage, done, found)
        self._falling: list[CharacterId] = []
        """Those who are seen to reel in this paragraph, and are down in the next."""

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
            self._deed(doer, cue, sentence, done, company)
        if "motionless" in signs and any(map(self._will_rise, sentence.seen)):
            for person in (each for each in sentence.seen if self.of(each).pose == "standing"):
                self._do(person, "falls", None, sentence)
        if signs:
            self._begin(done, signs, unique((*sentence.seen, *company)))
        self._take_as_read(sentence, done, signs, company)

    def _deed(
        self,
        doer: CharacterId | None,
        cue: str,
        sentence: Sentence,
        done: Sequence[Deed],
        company: Sequence[CharacterId],
    ) -> None:
        if doer and cue in POSTURES:
            self._to_come[doer].pop()
        if doer and cue in _REMEMBERED:
            self._began[doer, cue] = self._paragraph
        if cue == "rises":
            self._falling = [each for each in self._falling if each != doer]
        if doer and cue == "falls" and (doer, "flung") in done and self._is_human(doer):
            self._falling.append(doer)
            return
        if doer and not self._is_human(doer):
            self._settle_animal(doer, cue)
        for person in filter(self._is_human, (doer,) if doer else company):
            if self._is_excepted(person, cue, done, by_name=bool(doer)):
                continue
            acted_on = (who for who, its in done if who and its == ACTED_ON)
            others = (each for each in (*acted_on, *sentence.seen, *company) if each != person)
            beasts = sentence.seen if cue in states().lasts else ()
            other = next((each for each in others if self._is_human(each) or each in beasts), None)
            self._do(person, cue, other, sentence)

    def _settle_animal(self, animal: CharacterId, cue: str) -> None:
        """An animal sits, lies and sleeps, and keeps nothing else that a person would."""
        if cue == "wakes" or (cue in POSTURES and cue != "kneels"):
            pose = POSTURES.get(cue, self.of(animal).pose)
            self._bearings[animal] = Bearing(pose, asleep=cue == "asleep", fallen=pose != "standing")

    def _is_excepted(self, person: CharacterId, cue: str, done: Sequence[Deed], *, by_name: bool) -> bool:
        """Whether a deed passes them by: a patient stays in bed, and a newcomer is not yet in the water with the
        others."""
        cues = {each for _, each in done}
        if self.of(person).abed and (
            (cue == "walks" and "follows" in cues) or (cue == "seated" and "everyone" in cues)
        ):
            return True
        if cue == "falls" and (person, "prone") in done and self.of(person).in_a_seat:
            # It is onto the desk.
            return True
        if cue == "read" and not cues.isdisjoint(("sign", "screen")):
            # What is read where it stands is not then carried about.
            return True
        return not by_name and cue in ("bathe", "seated") and self._lately(person, "enters", 2)

    def _end(self, sentence: Sentence, signs: frozenset[str]) -> None:
        """End the gestures and walks that the sentence stops or lets go of."""
        for person, bearing in self._bearings.items() if {"stops", "lets_go"} & signs else ():
            theirs = not sentence.seen or not {person, bearing.partner}.isdisjoint(sentence.seen)
            held = bearing.gesture in states().bearing or bearing.gesture in IN_BONDS
            ends = ("lets_go" in signs and bearing.partner) or ("stops" in signs and not held)
            bearing = bearing.at_rest() if theirs and ends and bearing.gesture in states().lasts else bearing
            self._bearings[person] = replace(bearing, walking=bearing.walking and "stops" not in signs)

    def _do(self, person: CharacterId, cue: str, other: CharacterId | None, sentence: Sentence) -> None:
        """Apply one deed to its doer. `other` is whom it is most likely done to."""
        own_call = cue == "phones" and (self._is_a_bit_part(person) or self._passage.people[person].is_crowd)
        if cue in ("phones", "hangs_up") and not self._passage.is_intercut and not own_call:
            self.hang_up()
        if cue == "exits" and self._has_rung_off(person, sentence):
            self.phone(person, on=False)
        was = self.of(person)
        cue = "slump" if cue == "prone" and was.in_a_seat else cue
        if cue in ("fights", "grapple", "kick") and was.down and self._fights_on_the_ground(was, other, sentence):
            self._began.update({(each, "pose"): self._paragraph for each in (person, other) if each})
            return
        if cue in states().outlasts.get(was.gesture, ()):
            self._began[person, "gesture"] = self._paragraph
        if cue in _AS_EQUALS and was.pose == "kneeling" and other and self.of(other).pose == "standing":
            was = was.got_up()
        stoops = cue in states().stooping and was.pose == "standing"
        if stoops and other and self._is_on_the_ground(other, cue, sentence):
            self._set(person, "pose", was := replace(was.at_rest(), pose="kneeling", walking=False))
            cue = "lean_over" if cue == "bend" else cue
        self._bearings[person] = now = after(was, cue)
        if now.gesture == cue:
            now = self._keep_up(person, now, other, sentence)
        if cue == "rises" and was.fallen and was.pose == "lying":
            self._set(person, "gesture", replace(now, gesture="get_up"))
        if cue in POSTURES:
            self._moved(person, cue, was)
            if now.pose == "sitting" and (before_them := sat_at_in(sentence.text)):
                self._bearings[person] = replace(self.of(person), sat_at=before_them)
        elif cue == "straddle" and other:
            self._set(other, "pose", after(self.of(other), "falls"))

    def _keep_up(self, person: CharacterId, bearing: Bearing, other: CharacterId | None, sentence: Sentence) -> Bearing:
        """Give a lasting gesture its partner and its features. One that needs a partner lapses without one."""
        name, gesture = bearing.gesture, gestures()[bearing.gesture]
        partner = other if gesture.kind == "pair" or (gesture.answer == name and other in sentence.seen) else None
        bearing = replace(bearing, partner=partner, features=features_in(sentence.text))
        self._set(person, "gesture", bearing if partner or gesture.kind != "pair" else bearing.at_rest())
        if other and name in states().bearing:
            self._bearings[other] = self.of(other).at_rest()
        return bearing

    def _fights_on_the_ground(self, bearing: Bearing, other: CharacterId | None, sentence: Sentence) -> bool:
        kicks_out = bearing.pose == "lying" and "kick" in sentence.cues
        return kicks_out or bool(other and self.of(other).down)

    def _is_on_the_ground(self, other: CharacterId, cue: str, sentence: Sentence) -> bool:
        """Whether the deed is done to someone who has fallen, other than to help them up."""
        meant = other in sentence.seen or gestures()[cue].takes_two
        return meant and self.of(other).fallen and not (cue == "support" and self.of(other).pose == "lying")

    def _moved(self, person: CharacterId, cue: str, was: Bearing) -> None:
        """Note a change of posture. Whoever walked with them, or held them, does so no longer."""
        self._began[person, "pose"] = self._paragraph
        stirs = cue in ON_FOOT or self.of(person).pose != was.pose
        for who, each in self._bearings.items():
            led = cue in ON_FOOT and each.gesture in states().on_the_move and each.gesture not in states().bearing
            each = each.at_rest() if each.partner == person and stirs and not led else each
            self._bearings[who] = replace(each, walking=False) if was.walking and cue != "walks" else each

    def _begin(self, done: Sequence[Deed], signs: frozenset[str], company: Sequence[CharacterId]) -> None:
        """Begin the strolls, runs and sitting together that go on through later lines."""

        def those(*cues: str) -> list[CharacterId]:
            doers = (who for doer, cue in done if cue in cues for who in ((doer,) if doer else company))
            return list(filter(self._is_human, dict.fromkeys(doers)))

        if "strolls" in signs and "stops" not in signs and len(walkers := those("walks")) > 1:
            for person in walkers:
                afoot = self.of(person).pose == "standing"
                self._set(person, "walk", replace(self.of(person), walking=afoot, running=False))
        if "at_a_run" in signs and "stops" not in signs and not self._passage.interior:
            for person in (each for each in those("runs") if self.of(each).pose == "standing"):
                self._set(person, "walk", replace(self.of(person), walking=True, running=True))
        if "together" in signs and len(sitters := those("sits", "seated")) == 1:
            other = next((each for each in company if each not in sitters and self._is_human(each)), None)
            if other and other not in those(*POSTURES) and self.of(other).pose == "standing":
                self._bearings[other] = replace(self.of(other), pose="sitting", fallen=self.of(sitters[0]).fallen)
