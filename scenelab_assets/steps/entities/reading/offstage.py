"""Those whom a sentence names, though it is not about them or they are not in its place."""

from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.terms import WORD, Hit, is_one_of
from scenelab_assets.steps.entities.reading.passage import Excerpt, Named
from scenelab_assets.steps.entities.reading.presence import could_act


def opens_with_a_clause(text: str) -> bool:
    """Whether its first word is one such as `as` or `while`."""
    return not grammar().subordinators.isdisjoint(WORD.findall(text[:12].casefold())[:1])


def is_meanwhile(hit: Hit, named: Named) -> bool:
    """True of the guards in `As the guards search, Ada hides`, since the sentence is about Ada."""
    if hit.korean or not opens_with_a_clause(hit.text):
        return False
    comma = hit.text.find(",")
    main = (other for other, _ in named if other.start > comma and could_act(other))
    return hit.start < comma and any(other.start == comma + 2 or other.written.isupper() for other in main)


def is_elsewhere(hit: Hit, named: Named) -> bool:
    """True of the guards in `As the guards search the halls, Ada hides`, since they are not in her room."""
    if not is_meanwhile(hit, named):
        return False
    clause = hit.text[hit.end : hit.text.find(",")]
    return any(is_one_of(word, names.people().other_rooms) for word in names.words_of(clause))


def rings_off(hit: Hit, id_: str, passage: Excerpt) -> bool:
    """A stranger who hangs up is the voice at the other end, unless they are seen to speak under that name."""
    if hit.key not in names.people().strangers or "hangs_up" not in named_in([hit.text]):
        return False
    speaks = any(each.speaker == id_ and not each.unseen for each in passage.sentences)
    return not (speaks and any(each.id == id_ and names.role_of(each.name) for each in passage.people))
