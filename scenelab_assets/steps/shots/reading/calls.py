"""Which speeches are made into a phone."""

from collections.abc import Sequence, Set
from itertools import pairwise

from scenelab_assets.film.words.cues import first_of, named_in
from scenelab_assets.film.words.states import signs_in
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.screenplay.scenes import Line
from scenelab_assets.steps.shots.reading.clauses.spans import spans_in
from scenelab_assets.steps.shots.reading.doers import Deed, deeds
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, directions, paragraphs

_AROUND = (-2, -1, 1, 2)
"""The paragraphs that count as next to a voice."""
_ON_AND_OFF = ("phones", "hangs_up")
_FEW_PLACES = 8
_SOON = 3
"""Sentences from the opening to the first speech of a call that is already under way."""


def callers(passage: Passage, ringing: Set[CharacterId]) -> dict[LineId, CharacterId]:
    """Who has the phone at each line that opens a speech into it, or that the far end speaks just before.

    `ringing` are those who were on the phone as the segment before ended.
    """
    everything = paragraphs(passage.sentences)
    speeches = [each for each in everything if each[0].spoken]
    found = _with_the_far_end(passage, everything, ringing) - hung_up(passage)
    found |= _under_way(passage, speeches) | _picked_up(passage, everything) | _signing_off(passage, speeches)
    calls = {}
    for before, (line, *_) in zip([None, *everything], everything, strict=False):
        if line.id in found and line.speaker:
            calls[line.id] = line.speaker
            if before and before[0].voice in ("off", "phone"):
                calls[before[0].id] = line.speaker
    return calls


def _with_the_far_end(passage: Passage, everything: list[list[Sentence]], ringing: Set[CharacterId]) -> set[LineId]:
    """The speeches next to a voice from elsewhere or, in a call that is intercut, next to a cut."""
    speeches = [each[0] for each in everything if each[0].spoken]
    here = {each.speaker for each in speeches if not each.voice and not passage.is_intercut}
    voiced = {at + off for at, (line, *_) in enumerate(everything) if _is_far_off(line, here) for off in _AROUND}
    near_a_voice = {each[0].id for at, each in enumerate(everything) if at in voiced} & _since_a_phone(passage, ringing)
    by_phone = passage.is_intercut and first_of(_ON_AND_OFF, named_in(map(_unspoken, passage.scene.lines)))
    found = set()
    for before, line, after in zip([None, *speeches], speeches, [*speeches[1:], None], strict=False):
        if by_phone:
            talks = line.resumes or not before or bool(after and after.resumes)
        else:
            talks = line.id in near_a_voice and any(each and each.voice in ("off", "phone") for each in (before, after))
        if talks and line.seen:
            found.add(line.id)
    return found


def _is_far_off(line: Sentence, here: Set[CharacterId | None]) -> bool:
    """Whether a voice is from another place. Someone who is also seen to speak here is in the next room."""
    return line.voice == "phone" or (line.voice == "off" and line.speaker not in here)


def hung_up(passage: Passage) -> set[LineId]:
    """The lines that come after either end has hung up, and before any sign of another call."""
    voices = {each.id for each in passage.sentences if each.voice and not passage.is_intercut}
    over, found = False, set()
    for line in _lines_of_the_call(passage):
        staged = _unspoken(line)
        said = [cue for cue in named_in([staged]) if cue in _ON_AND_OFF]
        if over := over and not ("phones" in said or line.id in voices or _rings(staged)):
            found.add(line.id)
        over = over or said[-1:] == ["hangs_up"]
    return found


def _since_a_phone(passage: Passage, ringing: Set[CharacterId]) -> set[LineId]:
    """The lines after a phone is first heard or used. Before that, a voice off screen is in the next room."""
    if any(each.voice == "phone" or (each.voice and each.speaker in ringing) for each in passage.sentences):
        return {each.id for each in passage.sentences}
    handled = {each.id for each in passage.sentences if passage.names_a_phone(each)}
    lines = _lines_of_the_call(passage)
    for at, line in enumerate(lines):
        staged = _unspoken(line)
        if line.id in handled or "phones" in named_in([staged]) or _rings(staged):
            return {each.id for each in lines[at:]}
    return set()


def _lines_of_the_call(passage: Passage) -> Sequence[Line | Sentence]:
    """A call runs through the few places of one scene, but not through the many of a montage."""
    return passage.scene.lines if len(passage.scene.segments) <= _FEW_PLACES else passage.sentences


def _unspoken(line: Line | Sentence) -> str:
    return line.text if line.kind != "dialogue" else ""


def _rings(text: str) -> bool:
    return "ringing" in signs_in(text) and any(signs_in(part) >= {"telephone", "ringing"} for part in text.split(", "))


def _under_way(passage: Passage, speeches: list[list[Sentence]]) -> set[LineId]:
    """The opening speech, if its lone speaker is then found on the phone, or hangs up without dialling."""
    if not speeches or speeches[0][0] not in passage.sentences[:_SOON]:
        return set()
    for sentence in passage.sentences:
        if not {speeches[0][0].speaker}.issuperset(sentence.seen):
            break
        if cue := first_of(_ON_AND_OFF, directions([sentence])):
            begun = cue == "hangs_up" or "on_a_call" in signs_in(sentence.text)
            return {speeches[0][0].id} if begun and speeches[0][0].speaker in sentence.seen[:1] else set()
    return set()


def _signing_off(passage: Passage, speeches: list[list[Sentence]]) -> set[LineId]:
    """The speeches after which their speaker hangs up, even if that is told in another segment."""
    then = {line.id: after for line, after in pairwise(_lines_of_the_call(passage)) if line.kind == "dialogue"}
    found = set()
    for first, *rest in speeches:
        after = then.get((first, *rest)[-1].id)
        if after and after.kind == "action" and first.speaker and first.seen and not first.to:
            ends = first_of(_ON_AND_OFF, named_in([after.text])) == "hangs_up"
            if ends and spans_in(after.text.lower(), [passage.people[first.speaker]]) and len(passage.seen) == 1:
                found.add(first.id)
    return found


def _picked_up(passage: Passage, everything: list[list[Sentence]]) -> set[LineId]:
    """The speeches made just after taking up a phone: one that was ringing, or any if there is nobody to talk to."""
    found: set[LineId] = set()
    met: set[CharacterId] = set()
    for at, paragraph in enumerate(everything):
        first, before = paragraph[0], [each for earlier in everything[max(0, at - 2) : at] for each in earlier]
        if first.spoken and first.seen and before and before[-1].kind == "action" and not first.to:
            done = deeds(before[-1], passage.people)
            takes = (first.speaker, "takes") in done or (first.speaker, "takes_it") in done
            alone = met <= {first.speaker} and passage.names_a_phone(before[-1]) and not _reads(done)
            answers = first.speaker in before[-1].seen[:1] and "answers" in signs_in(before[-1].text)
            rang = (takes or answers) and any(_rings(each.text) for each in before if each.kind == "action")
            if rang or (takes and alone) or _is_rung(passage, first.speaker, before[-1]):
                found.add(first.id)
        met.update(who for each in paragraph for who in each.seen if not passage.people[who].is_crowd)
    return found


def _is_rung(passage: Passage, person: CharacterId | None, action: Sentence) -> bool:
    """Whether the action ends on `민수의 전화가 울린다`. A Korean script seldom adds that he answers."""
    if not person or not _rings(action.text) or "ringing" not in signs_in(" ".join(action.text.split()[-2:])):
        return False
    spans = spans_in(action.text.lower(), [passage.people[person]])
    return not action.text.isascii() and any(action.text.startswith("의 ", span.end) for span in spans)


def _reads(done: Sequence[Deed]) -> bool:
    return any(cue in ("looks", "read", "screen", "tap") for _, cue in done)
