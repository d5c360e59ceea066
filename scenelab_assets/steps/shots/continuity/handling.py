"""Which of a sentence's props is in whose hand."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from scenelab_assets.film.people.stances import is_worn
from scenelab_assets.film.props import WORN, form_for, is_vehicle
from scenelab_assets.film.words.cues import ActionCue, cues_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.objects import Object, in_one_clause, is_the_object, object_of, opens_a_clause
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.reading.doers import ACTED_ON, Deed, deeds
from scenelab_assets.steps.shots.reading.passages import Article, Person, Sentence

WEAPONS = ("gun", "rifle", "knife", "sword", "bomb")
_NEVER_HELD = ("screen", "clock", "laptop")
_HANDLING = ("takes", "takes_it", "gives", "drops", "throws", "works", "points", "fights", "written", "wears")
_EQUIPPING = ("wears", "shine", "carry")
_PAPERS = ("letter", "card", "book", "newspaper", "photo", "map", "blueprint", "phone")
_SOON_AFTER = 16
_WRONG_SIDE = 40
"""Letters by which a prop counts as farther from a verb, when it is not on the side where an object goes."""


class Handling(NamedTuple):
    doer: CharacterId
    cue: str
    prop: PropId | None
    object: Object


def is_handling(cue: str) -> bool:
    return cue in _HANDLING or (cue in gestures() and gestures()[cue].handles)


def can_be_held(prop: Article) -> bool:
    return not (is_vehicle(prop.shape) or prop.shape in _NEVER_HELD)


def stays_on(prop: Article) -> bool:
    return is_worn(form_for(prop.name, prop.shape))


def is_apparel(prop: Article) -> bool:
    """Whether it is clothing that a sketch cannot show worn, and so is better left out than put in a hand."""
    return prop.shape in WORN and not stays_on(prop)


def handlings(sentence: Sentence, articles: Mapping[PropId, Article], done: Sequence[Deed]) -> Iterator[Handling]:
    """Each verb of handling in order, with the prop that is nearest to it."""
    owners = {doer for doer, name in done if name == "in_hand"}
    for doer, name in done:
        if doer and is_handling(name) and not (owners and name == "takes" and doer not in owners):
            verb = next((cue for cue in reversed(cues_in(sentence.text)) if name in _readings(cue.name)), None)
            thing = object_of(sentence.text, verb) if verb else "unsaid"
            only_found = name == "takes" and any(cue == "lies_there" for _, cue in done)
            prop = None if only_found else _nearest(sentence, articles, verb)
            if not prop and name == "takes_it":
                prop = next((each for each in sentence.props if can_be_held(articles[each])), None)
            yield Handling(doer, name, prop, thing)


def of_them_all(sentence: Sentence, people: Sequence[CharacterId]) -> list[Deed]:
    """The deeds of a sentence that names nobody. `Each wears a pack` is everyone's, and `손에 들린 선물` the first
    person's."""
    cues = () if sentence.seen else sentence.cues
    if "in_hand" in cues:
        return [(person, "takes") for person in people[:1]]
    return [(person, cue) for cue in cues if cue in _EQUIPPING for person in people]


def is_named_in(prop: Article, sentence: Sentence) -> bool:
    return bool(_mentions(prop.name, sentence.text) or _mentions(prop.shape, sentence.text))


def _readings(cue: str) -> tuple[str, ...]:
    gesture = gestures().get(cue)
    return (cue, gesture.to_a_prop, gesture.to_someone) if gesture else (cue,)


def within_reach(sentence: Sentence, articles: Mapping[PropId, Article]) -> PropId | None:
    """The prop nearest to a sentence's last verb of handling, if it can be held and is not just where that happens."""
    verbs = [cue for cue in cues_in(sentence.text) if is_handling(cue.name)] if sentence.props else []
    return _nearest(sentence, articles, verbs[-1] if verbs else None)


def _nearest(sentence: Sentence, articles: Mapping[PropId, Article], verb: ActionCue | None) -> PropId | None:
    near: dict[PropId, int] = {}
    for prop in filter(can_be_held, map(articles.__getitem__, sentence.props)):
        mentions = _mentions(prop.name, sentence.text)
        meant = [hit for hit in mentions if _can_be_meant(hit, verb)]
        if meant or not mentions:
            near[prop.id] = min((_distance(hit, verb) - _leads_a_pair(hit) for hit in meant if verb), default=0)
    phone = next((prop for prop in sentence.props if articles[prop].shape == "phone"), None)
    nearest = min(near, key=near.__getitem__, default=None)
    return phone if phone and nearest and articles[nearest].shape == "photo" else nearest


def _can_be_meant(prop: Hit, verb: ActionCue | None) -> bool:
    if not verb:
        return not _is_left_alone(prop)
    return is_the_object(prop, verb) or (in_one_clause(prop, verb) and not _is_left_alone(prop))


@lru_cache(maxsize=4096)
def _mentions(name: str, text: str) -> list[Hit]:
    return Terms([name], plurals=True, compounds="with_particle").find(text)


def _distance(prop: Hit, verb: ActionCue) -> int:
    misplaced = prop.start >= verb.end if prop.korean else prop.start < verb.start
    return abs(prop.start - verb.start) + _WRONG_SIDE * misplaced


def _leads_a_pair(prop: Hit) -> int:
    """A head start for the first of `망치와 못을`, which is the one to show though it is farther from the verb."""
    return _SOON_AFTER * (prop.ending in ("와", "과"))


def handled(
    sentence: Sentence, articles: Mapping[PropId, Article], people: Mapping[CharacterId, Person]
) -> tuple[PropId, CharacterId] | None:
    """The prop that a sentence puts in a hand, and whose. Of things that are only looked at, papers alone are held."""
    if not (prop := within_reach(sentence, articles)):
        return None
    done = deeds(sentence, people)
    doers = [doer for doer, cue in done if is_handling(cue) or cue in ("phones", "hangs_up")]
    cues = {cue for _, cue in done}
    if "lies_there" in cues or (is_apparel(articles[prop]) and "wears" in sentence.cues):
        return None
    if not doers and "beholds" not in cues and ("looks" not in cues or articles[prop].shape in _PAPERS):
        first = (person for person in sentence.seen[:1] if (person, ACTED_ON) not in done)
        doers = [person for person in first if people[person].is_one_person]
    return next(((prop, doer) for doer in reversed(doers) if doer), None)


def _is_said_to_be_held(prop: Hit) -> bool:
    """Whether it follows `in hand` with no verb, as in `민수 손에 검은 봉지`."""
    return any(cue.name == "in_hand" and 0 < prop.start - cue.end < _SOON_AFTER for cue in cues_in(prop.text))


def _is_left_alone(prop: Hit) -> bool:
    """Whether the prop is only where something happens, or is itself the subject."""
    if prop.korean:
        if _is_said_to_be_held(prop):
            return False
        if not prop.after or (prop.ending in ("이", "가") and not prop.after[0].startswith("들")):
            return True
        return prop.ending in grammar().where or not (prop.ending or grammar().where.isdisjoint(prop.after[:1]))
    if opens_a_clause(prop) and prop.after and prop.after[0] not in grammar().function_words:
        return True
    governing = [word for word in prop.before[-3:] if word in grammar().function_words | grammar().where]
    return not grammar().where.isdisjoint(governing[-1:])
