"""Who is on a bicycle or a motorbike, from the line that puts them there until one takes them off."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.sets.happenings import Stay
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.continuity.riding_words import is_a_ride, names_a_car, said_at, says
from scenelab_assets.steps.shots.reading.clauses.spans import APOSTROPHE_S, spans_of
from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

_SENTENCES_OF_ACTION = 8
_AFOOT = ("walks", "runs", "falls", "lies", "lying", "kneels", "fights", "enters", "sits", "jump")


class Saddles:
    def __init__(self, passage: Passage, lately: Mapping[CharacterId, Stay]) -> None:
        """`lately` is what each rode in the scenes just before, and rides again if they speed along."""
        self._lately = lately
        self._passage, self._at = passage, 0
        self._mount: Stay | None = None
        self._riders: dict[CharacterId, tuple[Stay, int]] = {}

    def during(self, sentence: Sentence) -> tuple[tuple[CharacterId, Stay], ...]:
        """Who is riding what at this sentence. Sentences must come in order."""
        if sentence.kind == "action":
            self._at += 1
            self._play(sentence)
        return tuple(
            (who, mount) for who, (mount, since) in self._riders.items() if self._at - since <= _SENTENCES_OF_ACTION
        )

    def _play(self, sentence: Sentence) -> None:
        text = sentence.text
        if says("motorbikes", text):
            self._mount = "on_motorbike"
        elif says("bicycles", text) and not (self._mount and says("either", text)):
            self._mount = "on_bicycle"
        if not (self._mount or self._lately):
            return
        on = self._put_on(sentence)
        off = [*self._of_whom("dismounting", sentence)]
        if self._riders and not on and not says("either", text):
            off += [who for who, cue in deeds(sentence, self._passage.people) if who and cue in _AFOOT]
        self._riders |= {who: (mount, self._at) for who, mount in on.items()}
        for who in off:
            self._riders.pop(who, None)

    def _put_on(self, sentence: Sentence) -> dict[CharacterId, Stay]:
        if self._mount and (named := self._of_whom("mounting", sentence)):
            return dict.fromkeys(named, self._mount)
        if self._mount and (pedalling := self._of_whom("pedalling", sentence)):
            return {who: self._lately.get(who, self._mount) for who in pedalling}
        if is_a_ride(self._passage) or names_a_car(self._passage, sentence):
            return {}
        return {who: self._lately[who] for who in self._of_whom("speeding", sentence) if who in self._lately}

    def _of_whom(self, kind: str, sentence: Sentence) -> Sequence[CharacterId]:
        """Of whom a phrase from that list is said: all who are named before it, or else those whom it describes."""
        found = said_at(kind, sentence.text)
        if not found:
            return ()
        spans = spans_of(sentence, self._passage.people)
        subjects = [span for span in spans if not sentence.text.startswith((*APOSTROPHE_S, "을", "를"), span.end)]
        before = [span.person for span in subjects if span.end <= found.start()]
        following = [span.person for span in subjects if not found[0].isascii()]
        if any(self._passage.people[who].is_crowd for who in before):
            return sentence.seen
        return before or following or sentence.seen[:1]
