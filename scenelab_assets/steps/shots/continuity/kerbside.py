"""Who gets in and out of a car in a scene that is not set in it."""

from collections.abc import Sequence

from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.staging.vehicles.riding import SEATS, Seat, Seats, take_seat
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.continuity.riding_words import BACK_SEATS, NAMED_SEATS, doers_of, names_a_car, says
from scenelab_assets.steps.shots.reading.doers import ACTED_ON, deeds
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique

_AFOOT = ("walks", "runs", "stands", "rises", "falls", "lies", "lying", "kneels", "fights", "enters", "exits")
_RECENT_SENTENCES = 6


class Kerb:
    """Follows the seats of a car in a scene that is not set in it. Whoever gets out, or drives off, was in it until
    then."""

    def __init__(self, passage: Passage, riders: Seats | None = None) -> None:
        """`riders` are those who are in it as the scene begins."""
        self._passage = passage
        self._lines: list[dict[CharacterId, Seat]] = []
        hired = any(says("hired", each.text) for each in passage.sentences if each.kind == "action")
        speakers = (each.speaker for each in passage.sentences if hired and each.speaker)
        self._cabbie = [who for who in speakers if says("drivers", passage.people[who].name)][:1]
        self._aboard: dict[CharacterId, Seat] = dict(riders or {})
        self._hailed = bool(riders)
        self._unplaced_since: dict[CharacterId, int] = {}
        self._halted: int | None = None

    def followed(self) -> dict[LineId, Seats]:
        for sentence in self._passage.sentences:
            if not self._hailed and (says("hired", sentence.text) or {*self._cabbie} & {*sentence.seen}):
                self._hailed = True
                self._aboard |= dict.fromkeys(self._cabbie, "wheel")
            passing = self._play(sentence) if sentence.kind == "action" else {}
            self._lines.append(self._aboard | passing)
        return {each.id: seats for each, seats in zip(self._passage.sentences, self._lines, strict=True)}

    def _play(self, sentence: Sentence) -> dict[CharacterId, Seat]:
        """Update who is aboard, and return the seats that hold for this line alone."""
        if says("halt", sentence.text) or (names_a_car(self._passage, sentence) and says("stops", sentence.text)):
            self._halted = len(self._lines)
        done = [(who, cue) for who, cue in deeds(sentence, self._passage.people) if who]
        assailants = [who for who, cue in done if stance_of(cue).rises and stance_of(cue).apart]
        out, off = self._getting_out(sentence, assailants), self._driving_off(sentence)
        for who in (*out, *off):
            self._all_along(who, 0 if who in out else self._halted or 0)
        self._find_in_front(sentence)
        on_foot = [who for who, cue in done if cue in _AFOOT] + [who for who in assailants if who not in self._aboard]
        on_foot += sentence.seen if says("afoot", sentence.text) else ()
        for who in (*on_foot, *out, *off):
            self._aboard.pop(who, None)
            self._unplaced_since[who] = len(self._lines) + 1
        self._seat(sentence, done, (*out, *off), on_foot)
        if off:
            self._aboard = {who: seat for who, seat in self._aboard.items() if seat in SEATS}
        if self._doers("front", sentence) or self._doers("back", sentence):
            self._find_a_driver(on_foot)
        passing: dict[CharacterId, Seat] = dict.fromkeys(off, "wheel")
        passing |= dict.fromkeys(self._doers("approaching", sentence), "boarding")
        passing |= dict.fromkeys((*out, *self._doers("leaving", sentence)), "alighting")
        return passing | dict.fromkeys(self._doers("boarding", sentence), "boarding")

    def _doers(self, kind: str, sentence: Sentence) -> list[CharacterId]:
        return list(doers_of(kind, sentence, self._passage))

    def _getting_out(self, sentence: Sentence, assailants: Sequence[CharacterId]) -> list[CharacterId]:
        text, named = sentence.text, names_a_car(self._passage, sentence)
        from_a_car, alighting = named or self._halted is not None, self._doers("alighting", sentence)
        out = alighting + [who for who in self._doers("emerging", sentence) if from_a_car or who in self._aboard]
        if says("door", text):
            # They open one car's door, and make for another.
            out += self._doers("approaching", sentence)
        if says("alighting", text) and says("drivers", text):
            out += self._cabbie or sentence.seen[:1]
        if named and len(sentence.seen) == 2 and says("helps", text) and says("out_of", text):
            out += sentence.seen[1:]
        return [who for who in out if who not in assailants or who in alighting]

    def _driving_off(self, sentence: Sentence) -> list[CharacterId]:
        off = self._doers("departs", sentence) if self._halted is not None else []
        if says("departs", sentence.text):
            seen = sentence.seen or self._passage.sentences[max(0, len(self._lines) - 1)].seen
            off += [who for who in seen if says("drivers", self._passage.people[who].name)]
        return off

    def _find_in_front(self, sentence: Sentence) -> None:
        for who in self._doers("cockpit", sentence):
            if who not in self._aboard and who not in self._unplaced_since and not says("boarding", sentence.text):
                self._all_along(who, 0)
            take_seat(self._aboard, who, ("wheel",))
        if says("both_in_front", sentence.text):
            speakers = (each.speaker for each in self._passage.sentences[len(self._lines) :] if not each.voice)
            for who in unique(speakers)[:2]:
                self._all_along(who, 0)
                take_seat(self._aboard, who, ("wheel", "front"))

    def _seat(
        self,
        sentence: Sentence,
        done: Sequence[tuple[CharacterId, str]],
        gone: Sequence[CharacterId],
        on_foot: Sequence[CharacterId],
    ) -> None:
        anywhere = BACK_SEATS if says("hired", sentence.text) else tuple(SEATS)
        for kind, seats in {**NAMED_SEATS, "within": anywhere, "boarding": anywhere}.items():
            for who in (who for who in self._doers(kind, sentence) if who not in gone):
                take_seat(self._aboard, who, seats)
        for who, cue in done:
            if cue == "steers" and names_a_car(self._passage, sentence) and who not in (*on_foot, *gone):
                take_seat(self._aboard, who, ("wheel",))
            for kind in (kind for kind in ("front", "back") if cue == ACTED_ON and says(kind, sentence.text)):
                take_seat(self._aboard, who, NAMED_SEATS[kind])
        self._aboard |= dict.fromkeys(self._doers("leaning", sentence), "outside")
        if not self._lines and says("jolting", sentence.text) and self._passage.seen:
            take_seat(self._aboard, self._passage.seen[0], ("wheel",))

    def _find_a_driver(self, on_foot: Sequence[CharacterId]) -> None:
        """A passenger is driven by whoever they have been talking to."""
        earlier = reversed(self._passage.sentences[max(0, len(self._lines) - _RECENT_SENTENCES) : len(self._lines)])
        hosts = (each.speaker for each in earlier if each.speaker and not each.voice)
        if host := next((who for who in hosts if who not in (*self._aboard, *on_foot)), None):
            take_seat(self._aboard, host, ("wheel",))

    def _all_along(self, who: CharacterId, since: int) -> None:
        """Seat them in the earlier lines too, from line `since` or from when they were last on foot."""
        if says("hauliers", self._passage.people[who].name):
            return
        for seats in self._lines[max(since, self._unplaced_since.get(who, 0)) :]:
            take_seat(seats, who, tuple(SEATS))
