"""What a verb's object makes of it: a thing is not embraced, and another's hair is not scratched."""

from collections.abc import Sequence

from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import ActionCue
from scenelab_assets.film.words.grammar import grammar, pronouns_in
from scenelab_assets.film.words.states import states
from scenelab_assets.film.words.terms import WORD, is_one_of
from scenelab_assets.steps.shots.reading.clauses import english, korean
from scenelab_assets.steps.shots.reading.clauses.spans import KOREAN_OWNS, Span, spans_in
from scenelab_assets.steps.shots.reading.passages import Person


def the_speakers(cues: Sequence[ActionCue], text: str, others: Sequence[Person]) -> list[ActionCue]:
    """The cues of a Korean parenthetical, without what it says of the others."""
    spans = [span for span in spans_in(text, others) if not span.pronoun]
    return [
        cue._replace(name=states().to_anothers.get(cue.name, cue.name)) if korean.owners_of(cue, spans, text) else cue
        for cue in cues
        if not korean.describes_another(cue, spans, text)
    ]


def done_to_things(cues: Sequence[ActionCue], spans: Sequence[Span], text: str) -> list[ActionCue]:
    """The cues, changed where the object is a thing: `hugs her bag` and `벽을 때린다` take no second person."""
    instead = {
        cue.start: states().to_a_thing[cue.name]
        for cue in cues
        if cue.name in states().to_a_thing and _has_a_thing_for_object(cue, spans, text)
    }
    return list(dict.fromkeys(cue._replace(name=instead.get(cue.start, cue.name)) for cue in cues))


def _has_a_thing_for_object(cue: ActionCue, spans: Sequence[Span], text: str) -> bool:
    object_ = (english if cue.is_english(text) else korean).thing_acted_on(cue, text)
    if not object_ or any(span.start in object_ or text[span.end : object_.start] in KOREAN_OWNS for span in spans):
        return False
    words, of_a_person = text[object_.start : object_.stop], grammar().body + grammar().someone
    personal = names.roles_in(words) or (not words.isascii() and pronouns_in(words))
    return not personal and not any(is_one_of(word, of_a_person) for word in WORD.findall(words))
