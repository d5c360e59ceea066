"""Who gets in and out of a car in a scene that is not set in it."""

from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.staging.riding import SEATS, Seat, Seats, take_seat
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.continuity.riding_words import BACK_SEATS, NAMED_SEATS, doers_of, names_a_car, says
from scenelab_assets.steps.shots.reading.doers import ACTED_ON, deeds
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique

_AFOOT = ("walks", "runs", "stands", "rises", "falls", "lies", "lying", "kneels", "fights", "enters", "exits")
_LATELY = 6
"""Sentences of any kind."""


class Kerb:
    """A scene that is not set in a car, but has one. Whoever gets out, or drives off, was in it until then."""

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
        """What holds for this line alone."""

        def doers(kind: str) -> list[CharacterId]:
            return list(doers_of(kind, sentence, self._passage))

        named = names_a_car(self._passage, sentence)
        if says("halt", sentence.text) or (named and says("stops", sentence.text)):
            self._halted = len(self._lines)
        halted = self._halted is not None
        out = doers("alighting") + [who for who in doers("emerging") if halted or named or who in self._aboard]
        if says("door", sentence.text):
            # They open one car's door, and make for another.
            out += doers("approaching")
        if says("alighting", sentence.text) and says("drivers", sentence.text):
            out += self._cabbie or sentence.seen[:1]
        if named and len(sentence.seen) == 2 and says("helps", sentence.text) and says("out_of", sentence.text):
            out += sentence.seen[1:]
        done = [(who, cue) for who, cue in deeds(sentence, self._passage.people) if who]
        assailants = [who for who, cue in done if stance_of(cue).rises and stance_of(cue).apart]
        out = [who for who in out if who not in assailants or who in doers("alighting")]
        off = doers("departs") if halted else []
        if says("departs", sentence.text):
            seen = sentence.seen or self._passage.sentences[max(0, len(self._lines) - 1)].seen
            off += [who for who in seen if says("drivers", self._passage.people[who].name)]
        for who in (*out, *off):
            self._all_along(who, 0 if who in out else self._halted or 0)
        for who in doers("cockpit"):
            if who not in self._aboard and who not in self._unplaced_since and not says("boarding", sentence.text):
                self._all_along(who, 0)
            take_seat(self._aboard, who, ("wheel",))
        if says("both_in_front", sentence.text):
            speakers = (each.speaker for each in self._passage.sentences[len(self._lines) :] if not each.voice)
            for who in unique(filter(None, speakers))[:2]:
                self._all_along(who, 0)
                take_seat(self._aboard, who, ("wheel", "front"))
        on_foot = [
            *(who for who, cue in done if cue in _AFOOT),
            *(who for who in assailants if who not in self._aboard),
        ]
        on_foot += sentence.seen if says("afoot", sentence.text) else ()
        for who in (*on_foot, *out, *off):
            self._aboard.pop(who, None)
            self._unplaced_since[who] = len(self._lines) + 1
        wishes = {**NAMED_SEATS, "within": tuple(SEATS), "boarding": tuple(SEATS)}
        if says("hired", sentence.text):
            wishes |= {"within": BACK_SEATS, "boarding": BACK_SEATS}
        for kind, seats in wishes.items():
            for who in doers(kind):
                if who not in (*out, *off):
                    take_seat(self._aboard, who, seats)
        for who, cue in done:
            if cue == "steers" and named and who not in (*on_foot, *out, *off):
                take_seat(self._aboard, who, ("wheel",))
            for kind in (kind for kind in ("front", "back") if cue == ACTED_ON and says(kind, sentence.text)):
                take_seat(self._aboard, who, NAMED_SEATS[kind])
        self._aboard |= dict.fromkeys(doers("leaning"), "outside")
        if not self._lines and says("jolting", sentence.text) and self._passage.seen:
            take_seat(self._aboard, next(iter(self._passage.seen)), ("wheel",))
        if off:
            self._aboard = {who: seat for who, seat in self._aboard.items() if seat in SEATS}
        if doers("front") or doers("back"):
            # A passenger is driven by whoever they have been talking to.
            earlier = reversed(self._passage.sentences[max(0, len(self._lines) - _LATELY) : len(self._lines)])
            hosts = (each.speaker for each in earlier if each.speaker and not each.voice)
            if host := next((who for who in hosts if who not in (*self._aboard, *on_foot)), None):
                take_seat(self._aboard, host, ("wheel",))
        passing: dict[CharacterId, Seat] = dict.fromkeys(off, "wheel")
        passing |= dict.fromkeys(doers("approaching"), "boarding")
        passing |= dict.fromkeys((*out, *doers("leaving")), "alighting")
        return passing | dict.fromkeys(doers("boarding"), "boarding")

    def _all_along(self, who: CharacterId, since: int) -> None:
        if says("hauliers", self._passage.people[who].name):
            return
        for seats in self._lines[max(since, self._unplaced_since.get(who, 0)) :]:
            take_seat(seats, who, tuple(SEATS))
