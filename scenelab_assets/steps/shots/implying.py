"""What a line implies of people's bearing, and does not say."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.words import names
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import signs_in, states
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.bearings import Bearing, after
from scenelab_assets.steps.shots.doers import Deed
from scenelab_assets.steps.shots.lapsing import Lapsing
from scenelab_assets.steps.shots.passages import Passage, Sentence

_PARAGRAPHS_IN_TEARS = 4
_TAKEN_WITHIN = range(3, 13)
"""Sentences after an offer. Any sooner, and it is simply handed over."""
_TIED = {"to_a_post": "tied_to_a_post", "to_a_door": "tied_to_a_door"}


class Implying(Lapsing):
    def __init__(self, passage: Passage, done: Sequence[Sequence[Deed]], found: dict[CharacterId, Bearing]) -> None:
        super().__init__(passage, done, found)
        self._asked_to_sit: CharacterId | None = None
        self._places = {each.id: at for at, each in enumerate(passage.sentences)}

    def _take_as_read(
        self, sentence: Sentence, done: Sequence[Deed], signs: frozenset[str], company: Sequence[CharacterId]
    ) -> None:
        if self._asked_to_sit and any(cue == "nod" for _, cue in done):
            self._set(self._asked_to_sit, "pose", after(self.of(self._asked_to_sit), "sits"))
        if "shaded" in signs and company:
            self._take_up(company[0], "shade_eyes")
        if not (doer := next(iter(sentence.seen), None)):
            return
        self._asked_to_sit = doer if "may_sit" in signs else None
        others = [each for each in company if each != doer and self._is_human(each)]
        self._of_the_doer(doer, sentence, signs, others)
        self._of_the_others(doer, sentence, done, signs, others)
        self._kept_at(sentence, done, signs)

    def _take_up(self, person: CharacterId, gesture: str, partner: CharacterId | None = None) -> None:
        self._set(person, "gesture", replace(self.of(person).at_rest(), gesture=gesture, partner=partner))

    def _of_the_doer(
        self, doer: CharacterId, sentence: Sentence, signs: frozenset[str], others: Sequence[CharacterId]
    ) -> None:
        bearing = self.of(doer)
        if "nurses" in signs and bearing.down:
            self._set(doer, "pose", replace(bearing.at_rest(), pose="sitting", fallen=True))
        if "dries_tears" in signs and (doer, "tearful") not in self._began:
            for other in [each for each in others if self._lately(each, "tearful", _PARAGRAPHS_IN_TEARS)][:1]:
                self._take_up(doer, "stroke", other)
        if "back_turned" in signs and bearing.gesture in states().lasts:
            self._began[doer, "back_turned"] = self._paragraph
        elif "turns_round" in signs and self._began.pop((doer, "back_turned"), None) is not None:
            self._bearings[doer] = bearing.at_rest()
        if sentence.spoken and not bearing.gesture and self._is_a_bit_part(doer):
            # One of a crowd that is hard at work speaks without leaving off.
            crowds = (self.of(each) for each in others[:1] if self._passage.people[each].build == "crowd")
            for work in (each.gesture for each in crowds if each.gesture and gestures()[each.gesture].afoot):
                self._take_up(doer, work)

    def _of_the_others(
        self,
        doer: CharacterId,
        sentence: Sentence,
        done: Sequence[Deed],
        signs: frozenset[str],
        others: Sequence[CharacterId],
    ) -> None:
        named = [each for each in others if each in sentence.seen]
        for gesture in (gesture for sign, gesture in _TIED.items() if signs >= {"binds", sign}):
            binder = next((who for who, cue in done if who and cue in ("works", "grab")), doer)
            for captive in [each for each in (doer, *others) if each != binder][:1]:
                self._take_up(captive, gesture)
        if "dragged" in signs and self.of(doer).down:
            self._bearings.update({each: self.of(each).got_up() for each in named if not self.of(each).down})
        if "each_other" in signs and (doer, "kneels") in done:
            for other in others[:1]:
                self._set(other, "pose", after(self.of(other), "kneels"))
        if "motionless" in signs and self.of(limp := sentence.seen[-1]).gesture in ("bathe", "submerge"):
            self._take_up(limp, "afloat")
        if any(cue in states().props_up for _, cue in done):
            for patient in (doer, *(named or others[: sentence.spoken])):
                if self.of(patient).abed and not self.of(patient).asleep:
                    self._bearings[patient] = replace(self.of(patient), pose="sitting")

    def _kept_at(self, sentence: Sentence, done: Sequence[Deed], signs: frozenset[str]) -> None:
        for who, cue in done:
            kept = self._is_taken_later(sentence) if cue == "offer" else "keeps_at" in signs
            if who and kept and cue in states().kept_up and not (bearing := self.of(who)).gesture:
                # Nobody strains at a thing from a chair.
                strains = gestures()[cue].afoot and bearing.pose == "sitting" and not (bearing.fallen or bearing.abed)
                bearing = bearing.got_up() if strains else bearing
                self._set(who, "gesture", replace(bearing, gesture=cue, features=features_in(sentence.text)))
        if "accepts" in signs:
            self._bearings.update({who: b.at_rest() for who, b in self._bearings.items() if b.gesture == "offer"})

    def _is_taken_later(self, offer: Sentence) -> bool:
        at = self._places[offer.id]
        later = enumerate(self._passage.sentences[at : at + _TAKEN_WITHIN.stop])
        taken = (n for n, each in later if each.kind != "dialogue" and "accepts" in signs_in(each.text))
        return next(taken, 0) in _TAKEN_WITHIN

    def _is_a_bit_part(self, person: CharacterId) -> bool:
        return names.is_common(self._passage.people[person].name)
