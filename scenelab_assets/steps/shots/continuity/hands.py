"""Following props from hand to hand through a segment."""

from collections.abc import Sequence

from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.words.exact import NAMED, made_exact
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.continuity.handling import (
    WEAPONS,
    Handling,
    can_be_held,
    handlings,
    is_apparel,
    is_named_in,
    of_them_all,
    stays_on,
    within_reach,
)
from scenelab_assets.steps.shots.continuity.holding_out import SHOWING, HeldOut, held_out, kept_aimed
from scenelab_assets.steps.shots.reading.doers import ACTED_ON, Deed
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique

_KEPT = (*WEAPONS, "case", "umbrella", "torch", "stick")
_FIREARMS = ("gun", "rifle")
_PARAGRAPHS_IN_HAND = 6
"""Anything else is put down unremarked once the action has left it alone for so long."""
_PARAGRAPHS_AS_IT = 2
"""For so long after a prop is named, `it` may mean that."""
_EMPTYING = ("lies", "lying", "falls", "asleep", "phones", "hangs_up", "touches")
_PARTING = ("drops", "throws", "gives")


class Hands:
    """Keeps track of who holds what. Give it a segment's sentences in order."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._held: dict[CharacterId, PropId] = {}
        self._latest: PropId | None = None
        """What `it` would mean."""
        self._last_seen: Sequence[CharacterId] = ()
        self._paragraph = 0
        self._last_named: dict[PropId, int] = {}
        self._stuck: set[PropId] = set()
        """What someone has tried in vain to take."""
        self._played = 0
        self._out: HeldOut | None = None

    def of(self, person: CharacterId) -> PropId | None:
        prop = self._held.get(person)
        if self._out and person == self._out.by:
            return self._out.prop
        return None if self._out and prop == self._out.prop else prop

    def gesture_of(self, person: CharacterId) -> str:
        """What they go on doing with a prop that they hold out or aim."""
        return self._out.gesture if self._out and person == self._out.by else ""

    def play(self, sentence: Sentence, done: Sequence[Deed], company: Sequence[CharacterId]) -> tuple[PropId, ...]:
        """The sentence's props, with the one that it means by `it` or leaves unsaid, and without mere clothes."""
        self._played += 1
        self._out = self._out if self._out and sentence.id in self._out.through else None
        self._paragraph += not sentence.continues
        fingered = (self._held[doer] for doer, cue in done if doer and doer in self._held and _is_done_to_a_part(cue))
        self._last_named |= dict.fromkeys((*sentence.props, *fingered), self._paragraph)
        self._last_seen = sentence.characters or self._last_seen
        self._lapse({doer for doer, cue in done if _empties(cue)})
        if sentence.props and not sentence.seen and "lost" in sentence.cues:
            self._held = {who: prop for who, prop in self._held.items() if prop not in sentence.props}
        if not (done or sentence.props):
            return ()
        sentence = self._with_pictures_on_phones(sentence)
        articles, done = self._passage.articles, done or of_them_all(sentence, self._last_seen)
        handled = list(handlings(sentence, articles, done))
        apparel = {prop for prop in _worn(sentence, handled) if is_apparel(articles[prop])}
        takers = [*(person for person, cue in done if person and cue == ACTED_ON), *company]
        holders = self._holders([each for each in handled if each.prop not in apparel], sentence, takers)
        made = (*(cue for _, cue in done), made_exact(NAMED, sentence.text, len(sentence.seen)))
        scenery = {shape for cue in made for shape in stance_of(cue).stands_for}
        for prop, people in holders.items():
            self._pass(prop, () if articles[prop].shape in scenery else people, {each.doer for each in handled})
        self._out = self._out if self._out and self._out.through else None
        in_vain = "in_vain" in sentence.cues
        self._stuck = self._stuck.union(holders) if in_vain else self._stuck.difference(holders)
        props = unique((*(prop for prop in sentence.props if prop not in apparel), *holders))
        holdable = (prop for prop in reversed(props) if can_be_held(articles[prop]))
        self._latest = within_reach(sentence, articles) or next(holdable, self._latest)
        return props

    def _with_pictures_on_phones(self, sentence: Sentence) -> Sentence:
        """Whoever has a phone in hand looks at a photograph on that."""
        articles = self._passage.articles
        own = next((self._held[person] for person in sentence.seen if person in self._held), None)
        if not own or articles[own].shape != "phone":
            return sentence
        props = unique(own if articles[prop].shape == "photo" else prop for prop in sentence.props)
        return sentence.but(props=props)

    def _lapse(self, emptied: set[CharacterId | None]) -> None:
        held = ((who, prop) for who, prop in self._held.items() if who not in emptied)
        self._held = {who: prop for who, prop in held if self._is_kept(prop) or self._is_fresh(prop)}

    def _holders(
        self, handled: Sequence[Handling], sentence: Sentence, takers: Sequence[CharacterId]
    ) -> dict[PropId, Sequence[CharacterId]]:
        """Whom the sentence leaves with each prop that it handles."""
        holders: dict[PropId, Sequence[CharacterId]] = {}
        parted: set[tuple[CharacterId, PropId]] = set()
        for each in handled:
            if prop := each.prop or self._meant(each, sentence):
                if (each.doer, prop) not in parted or each.cue == "takes_it":
                    holders[prop] = _holders_after(each, holders.get(prop, ()), takers)
                if each.cue in SHOWING and sentence.kind == "action":
                    self._out = held_out(self._passage, self._played - 1, each.doer, prop)
                elif each.cue == "aim" and self._passage.articles[prop].shape in _FIREARMS:
                    self._out = kept_aimed(self._passage, self._played - 1, each.doer, prop)
                if each.doer not in holders[prop]:
                    parted.add((each.doer, prop))
            elif each.object == "named" and not any(_is_done_to_a_part(other.cue) for other in handled):
                self._turn_to_something_else(each.doer)
        return holders

    def _is_kept(self, prop: PropId) -> bool:
        """Whether it stays in hand however long it goes unmentioned, as a weapon or a case does."""
        article = self._passage.articles[prop]
        return prop not in self._stuck and (article.shape in _KEPT or stays_on(article))

    def _is_fresh(self, prop: PropId, paragraphs: int = _PARAGRAPHS_IN_HAND) -> bool:
        return self._paragraph - self._last_named.get(prop, 0) <= paragraphs

    def _meant(self, handling: Handling, sentence: Sentence) -> PropId | None:
        """The prop of a verb that names none: the last one spoken of, their own, or a recent one that suits."""
        own, articles = self._held.get(handling.doer), self._passage.articles
        it = self._latest if self._latest and self._is_fresh(self._latest, _PARAGRAPHS_AS_IT) else None
        if handling.object == "it" or handling.cue == "takes_it":
            return it or (own if self._latest else None)
        if sentence.props:
            return None
        stance = stance_of(handling.cue)
        if handling.cue == "aim":
            return self._weapon(own)
        if handling.object == "named":
            fitting = (prop for prop in self._held.values() if stance.suits(articles[prop].shape))
            return next((prop for prop in fitting if is_named_in(articles[prop], sentence)), None)
        if _needs_a_thing(handling.cue):
            return own or it
        lately = (prop for prop in (own, self._latest) if prop and self._is_fresh(prop))
        usual = (prop for prop in lately if stance.suits(articles[prop].shape))
        return own if handling.cue in _PARTING else next(usual, None)

    def _weapon(self, own: PropId | None) -> PropId | None:
        """What is aimed: their own weapon, or the firearm last named, unless that is in one other person's hand."""
        articles, people = self._passage.articles, self._passage.people
        if own and stance_of("aim").suits(articles[own].shape):
            return own
        taken = {prop for who, prop in self._held.items() if not people[who].is_crowd}
        free = (prop for prop in self._last_named if articles[prop].shape in _FIREARMS and prop not in taken)
        return max(filter(self._is_fresh, free), key=self._last_named.__getitem__, default=None)

    def _pass(self, prop: PropId, people: Sequence[CharacterId], doers: set[CharacterId]) -> None:
        """Leave the prop with these people. Doers who let go of it do not go on holding it under another name."""
        articles = self._passage.articles
        theirs = (each for who, each in self._held.items() if who in doers and not people)
        gone = {each for each in theirs if articles[each].shape == articles[prop].shape}
        self._held = {who: each for who, each in self._held.items() if each != prop and each not in gone}
        self._held |= {who: prop for who in people if not self._passage.people[who].is_animal}
        self._last_named[prop] = self._paragraph

    def _turn_to_something_else(self, person: CharacterId) -> None:
        """They handle a thing that the rules do not know, so they put down what they had, and `it` now means
        nothing."""
        self._latest = None
        if person in self._held and not self._is_kept(self._held[person]):
            del self._held[person]


def _worn(sentence: Sentence, handled: Sequence[Handling]) -> set[PropId]:
    """The props that a sentence has someone wear. One verb serves a list: a cap, a mask and boots."""
    otherwise = (each.prop for each in handled if each.cue != "wears")
    return set(sentence.props).difference(otherwise) if "wears" in sentence.cues else set()


def _needs_a_thing(cue: str) -> bool:
    """Whether the gesture needs something in hand and has no tool of its own, as throwing does."""
    gesture, stance = gestures().get(cue), stance_of(cue)
    plain = stance.has_a_hold and stance.tool in ("", "trinket")
    return bool(gesture and gesture.kind == "hands" and not gesture.leads_up and plain)


def _is_done_to_a_part(cue: str) -> bool:
    """Whether its object, such as a knot, a lid or a page, belongs to what is already in hand."""
    return cue in ("fiddle", "uncap", "read")


def _empties(cue: str) -> bool:
    return cue in _EMPTYING or (cue in gestures() and gestures()[cue].kind == "pair" and not gestures()[cue].handles)


def _holders_after(
    handling: Handling, before: Sequence[CharacterId], takers: Sequence[CharacterId]
) -> Sequence[CharacterId]:
    """Who has the prop after this verb. Several have one each only if one sentence says so."""
    gesture = gestures().get(handling.cue)
    cue = gesture.cue if gesture else handling.cue
    if cue == "gives":
        return [person for person in takers if person != handling.doer][:1]
    return () if cue in _PARTING else (*before, handling.doer)
