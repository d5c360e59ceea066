"""Which of a sentence's props is in whose hand."""

from collections.abc import Mapping

from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.words.cues import cues_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.doers import deeds
from scenelab_assets.steps.shots.passages import Article, Person, Sentence

_NEVER_HELD = ("screen", "clock", "laptop")
_HANDLING = ("takes", "gives", "drops", "throws", "works", "points", "fights", "written")
_PAPERS = ("letter", "card", "book", "newspaper", "photo", "map", "blueprint", "phone")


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
