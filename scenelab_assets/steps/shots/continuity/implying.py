"""What a line implies of people's bearing, and does not say."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.words import names
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import signs_in, states
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.continuity.bearings import Bearing, after
from scenelab_assets.steps.shots.continuity.lapsing import Lapsing
from scenelab_assets.steps.shots.reading.clauses.spans import spans_in
from scenelab_assets.steps.shots.reading.doers import Deed
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

_PARAGRAPHS_IN_TEARS = 4
_PARAGRAPHS_PROPPED_UP = 16
_WHOSE = ("의 ", "을 ", "를 ", "'s ", "’s ", " to ")
TIED = {"to_a_post": "tied_to_a_post", "to_a_door": "tied_to_a_door"}
IN_BONDS = (*TIED.values(), "bound")


def _bond(signs: frozenset[str]) -> str:
    """The gesture of someone whom these signs tie up, if they do."""
    return next((gesture for sign, gesture in TIED.items() if signs >= {"binds", sign}), "")


def _tied_elsewhere(passage: Passage) -> dict[LineId, dict[CharacterId, str]]:
    """For each line that returns to this segment, who has meanwhile been tied up in another of the scene's places."""
    resuming = {each.id for each in passage.sentences if each.resumes}
    found: dict[LineId, dict[CharacterId, str]] = {}
    tied: dict[CharacterId, str] = {}
    for line in passage.scene.lines if resuming else ():
        signs = signs_in(line.text) if line.kind == "action" else frozenset()
        if line.id in resuming:
            found[line.id] = tied
        if line.segment == passage.segment.id or "unbinds" in signs:
            tied = {}
        elif gesture := _bond(signs):
            named = spans_in(line.text.lower(), passage.cast)
            tied = {span.person: gesture for span in named if line.text.startswith(_WHOSE, span.end)}
    return found


class Implying(Lapsing):
    """The middle layer of `Troupe`: the changes of bearing that a line implies."""

    def __init__(self, passage: Passage, done: Sequence[Sequence[Deed]], found: dict[CharacterId, Bearing]) -> None:
        super().__init__(passage, done, found)
        self._asked_to_sit: CharacterId | None = None
        self._tied_elsewhere = _tied_elsewhere(passage)

    def _take_as_read(
        self, sentence: Sentence, done: Sequence[Deed], signs: frozenset[str], company: Sequence[CharacterId]
    ) -> None:
        if self._asked_to_sit and any(cue == "nod" for _, cue in done):
            self._set(self._asked_to_sit, "pose", after(self.of(self._asked_to_sit), "sits"))
        for captive, gesture in self._tied_elsewhere.get(sentence.id, {}).items():
            self._take_up(captive, gesture)
        if "unbinds" in signs:
            self._bearings.update({who: b.at_rest() for who, b in self._bearings.items() if b.gesture in IN_BONDS})
        if "shaded" in signs and company:
            self._take_up(company[0], "shade_eyes")
        for doer in sentence.seen[:1]:
            self._asked_to_sit = doer if "may_sit" in signs else None
            others = [each for each in company if each != doer and self._is_human(each)]
            self._of_the_doer(doer, sentence, signs, others)
            self._of_the_others(doer, sentence, done, signs, others)
            self._kept_at(sentence, done, signs)
        if sentence.kind == "action" and not sentence.seen:
            self._go_on_to(sentence.cues, company)
        self._stay_propped_up(done, company)

    def _go_on_to(self, cues: Sequence[str], company: Sequence[CharacterId]) -> None:
        """A hold that has no subject is taken by whoever has hold of someone already."""
        for hold in (cue for cue in cues if cue in states().lasts and gestures()[cue].kind == "pair"):
            for holder in [each for each in company if self.of(each).partner][:1]:
                self._take_up(holder, hold, self.of(holder).partner)

    def _take_up(self, person: CharacterId, gesture: str, partner: CharacterId | None = None) -> None:
        at = ("door",) if gesture == TIED["to_a_door"] else ()
        self._set(person, "gesture", replace(self.of(person), gesture=gesture, partner=partner, features=at))

    def _of_the_doer(
        self, doer: CharacterId, sentence: Sentence, signs: frozenset[str], others: Sequence[CharacterId]
    ) -> None:
        bearing = self.of(doer)
        if "nurses" in signs and bearing.down:
            self._set(doer, "pose", replace(bearing.at_rest(), pose="sitting", fallen=True))
        if "dries_tears" in signs and (doer, "tearful") not in self._began:
            for other in [each for each in others if self._lately(each, "tearful", _PARAGRAPHS_IN_TEARS)][:1]:
                self._take_up(doer, "wipe_tears", other)
        if "back_turned" in signs and bearing.gesture in states().lasts:
            self._began[doer, "back_turned"] = self._paragraph
        elif "turns_round" in signs and self._began.pop((doer, "back_turned"), None) is not None:
            self._bearings[doer] = bearing.at_rest()
        if sentence.spoken and not bearing.gesture and self._is_a_bit_part(doer):
            # One of a crowd that is hard at work speaks without leaving off.
            crowds = (self.of(each) for each in others if self._passage.people[each].is_crowd)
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
        if gesture := _bond(signs):
            binder = next((who for who, cue in done if who and cue in ("works", "grab", "handcuff")), doer)
            for captive in [each for each in (doer, *others) if each != binder][:1]:
                self._take_up(captive, gesture)
        if "dragged" in signs and self.of(doer).down:
            self._bearings.update({each: self.of(each).got_up() for each in named if not self.of(each).down})
        if "each_other" in signs and (doer, "kneels") in done:
            for other in others[:1]:
                self._set(other, "pose", after(self.of(other), "kneels"))
        if "motionless" in signs and self.of(limp := sentence.seen[-1]).gesture in ("bathe", "submerge"):
            self._take_up(doer, "bathe")
            self._take_up(limp, "afloat")
        if any(cue in states().props_up for _, cue in done):
            patients = (each for each in (doer, *(named or others[: sentence.spoken])) if self.of(each).abed)
            self._began.update({(each, "sat_up"): self._paragraph for each in patients})

    def _stay_propped_up(self, done: Sequence[Deed], company: Sequence[CharacterId]) -> None:
        for person in (each for each in company if self._lately(each, "sat_up", _PARAGRAPHS_PROPPED_UP)):
            if (bearing := self.of(person)).asleep or not bearing.abed or (person, "lies") in done:
                del self._began[person, "sat_up"]
            elif bearing.pose == "lying" and not bearing.gesture:
                self._take_up(person, "sat_up")

    def _kept_at(self, sentence: Sentence, done: Sequence[Deed], signs: frozenset[str]) -> None:
        """Make a gesture last if the sentence says that they keep at it."""
        for who, cue in done if "keeps_at" in signs else ():
            if who and cue in states().kept_up and not (bearing := self.of(who)).gesture:
                # Nobody strains at a thing from a chair.
                strains = gestures()[cue].afoot and bearing.in_a_seat
                bearing = bearing.got_up() if strains else bearing
                self._set(who, "gesture", replace(bearing, gesture=cue, features=features_in(sentence.text)))

    def _is_a_bit_part(self, person: CharacterId) -> bool:
        return names.is_common(self._passage.people[person].name.rstrip("0123456789 #"))
