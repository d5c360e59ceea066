"""Who stays at a door that they have answered, in a pool or on its rim, until a line moves them."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.sets.happenings import Stay, happenings_in
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.reading.clauses.spans import spans_of
from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

_SENTENCES_OF_ACTION = 14
_SAID: tuple[Stay, ...] = ("clothed", "in_pool", "on_rim", "on_tailgate")
"""The stays that a sentence can state. A later one here overrules an earlier."""
_MOVES = frozenset({"walks", "runs", "enters", "exits", "rises", "follows", "chases", "falls", "fights", "embraces"})


class Stays:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._since: dict[CharacterId, tuple[Stay, int]] = {}
        self._at = 0

    def during(self, sentence: Sentence, in_doorway: Sequence[CharacterId]) -> tuple[tuple[CharacterId, Stay], ...]:
        """Where people stay at this sentence. Sentences must come in order."""
        leaving = self._play(sentence, in_doorway) if sentence.kind == "action" else []
        return *leaving, *((who, stay) for who, (stay, _) in self._since.items())

    def _play(self, sentence: Sentence, in_doorway: Sequence[CharacterId]) -> list[tuple[CharacterId, Stay]]:
        self._at += 1
        said = happenings_in(sentence.text)
        done = deeds(sentence, self._passage.people) if self._since or in_doorway else ()
        moved = {who for who, cue in done if cue in _MOVES}
        hosts = [who for who, (stay, _) in self._since.items() if stay == "at_door"]
        self._since = {
            who: (stay, then)
            for who, (stay, then) in self._since.items()
            if who not in moved and self._at - then <= _SENTENCES_OF_ACTION and not (who in hosts and "shuts" in said)
        }
        if (not self._passage.interior or "crack" in said) and in_doorway and "on_the_step" not in said:
            going = {who for who, cue in done if cue in _MOVES and cue != "enters"}
            self._since = {who: each for who, each in self._since.items() if who not in hosts}
            self._since |= {who: ("at_door", self._at) for who in in_doorway[-1:] if who not in going}
        for stay in (stay for stay in _SAID if stay in said):
            self._since |= dict.fromkeys(self._of_whom(sentence, said[stay]), (stay, self._at))
        return [(who, "going_in") for who in hosts if "goes_in" in said and who in moved]

    def _of_whom(self, sentence: Sentence, hit: Hit) -> Iterator[CharacterId]:
        """Of whom a phrase is said: whoever is named last before it, or else next; and whoever they are `with`."""
        spans = spans_of(sentence, self._passage.people)
        before = [span.person for span in spans if span.end <= hit.start]
        after = [span.person for span in spans if span.start >= hit.end]
        yield from before[-1:] or after[: None if hit.korean else 1]
        if "with" in hit.after[:1]:
            yield from after
