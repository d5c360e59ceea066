"""A director's words for a shot of their own, read as a line of action."""

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.props import nouns
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.shots import Shot
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import grammar, pronouns_in
from scenelab_assets.film.words.screen_text import screen_text
from scenelab_assets.film.words.wording import sentence
from scenelab_assets.records import CharacterId, PropId, gist
from scenelab_assets.steps.entities.reading.passage import Candidate, Excerpt, ExcerptLine, fits
from scenelab_assets.steps.entities.reading.things import handled
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique


def people_in(words: str, beside: Shot, entities: Entities) -> tuple[CharacterId, ...]:
    """Those of the scene whom the words mean; or else those of the shot beside, unless the words are of another."""
    cast = [entities.characters[id_] for id_ in entities.segments[beside.segment].characters]
    called = {gist(form): each.id for each in cast for form in names.short_forms(each.name)}
    called |= {key: each.id for each in cast for key in names.keys_of(each.name, *each.aliases)}
    named = unique(called[hit.key] for hit in names.NameTerms(called).find(words))
    near = unique((*beside.subjects, *(each.id for each in cast)))
    others = [Candidate(id=id_, name="", build=entities.characters[id_].build) for id_ in near if id_ not in named]
    for at, pronoun in pronouns_in(words):
        meant = [each.id for each in others if each.is_one_person and fits(each, pronoun)]
        if not at or pronoun == "him" or words[at:].rstrip(".") == "her":
            meant = meant[: 2 if pronoun == "they" else 1]
            named = unique((*named, *meant) if at else (*meant, *named))
    return named or (() if _has_its_own_subject(words) else beside.subjects)


def _has_its_own_subject(words: str) -> bool:
    """`A dog runs` has one, and `Looks up` has not."""
    first = words.lower().partition(" ")[0]
    return first in grammar().indefinite | grammar().definite or any(
        (things_in(words), features_in(words), names.roles_in(words))
    )


def things_in(words: str) -> list[str]:
    """The nouns of the props that the words name."""
    line = ExcerptLine(line="S0_L0", text=sentence(words))
    return [each.name for each in handled(Excerpt(place="", sentences=(line,)))]


def prop_called(noun: str, passage: Passage) -> PropId | None:
    """The scene's own prop that a noun means: its `red suitcase` for `suitcase`, its `우산` for `umbrella`."""
    same = (each for each in passage.props if gist(each.name).endswith(gist(noun)))
    translated = (each for each in passage.props if each.name.isascii() != noun.isascii())
    return next((each.id for each in (*same, *translated) if each.shape == nouns().get(noun, "box")), None)


def as_a_line(shot: Shot, passage: Passage) -> Sentence:
    text = sentence(shot.own_words)
    return Sentence(
        id=f"{shot.scene}_L0",
        text=text,
        characters=tuple(each for each in shot.subjects if each in passage.people),
        props=unique(prop_called(noun, passage) for noun in things_in(text)),
        shows=(screen_text(text, ()) or (None, 0))[0],
    )
