"""Speeches whose speaker is not seen, though the script does not mark them so."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from scenelab_assets.film.entities import Entities, Mentions
from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import Voice, named_in
from scenelab_assets.film.words.states import signs_in
from scenelab_assets.records import CharacterId, LineId, gist
from scenelab_assets.screenplay.scenes import Line, Segment
from scenelab_assets.steps.shots.reading.passages import unique

_NOBODY = Mentions()
_VOICE_OF = re.compile(
    r"\b(\w{1,24}?)(?:['’]s voice (?:comes|calls|crackles|is heard|on|over|from)\b|의? (?:목소리|음성)[가이만]? 들)",
    re.IGNORECASE,
)
_RINGING = {"telephone", "ringing"}
_ESTABLISHED = 6
"""Someone who has not appeared in so many lines is unlikely to be in the scene."""

_Told = Sequence[tuple[Line, Mentions]]


def mentions_of(line: Line, entities: Entities) -> Mentions:
    return entities.lines.get(line.id, _NOBODY)


def unmarked_voices(
    lines: Sequence[Line], segment: Segment, entities: Entities, heard: Collection[LineId], coming: Collection[str]
) -> dict[LineId, Voice]:
    """How each unseen speech is heard. `heard` comes from `only_heard`; `coming` is the next scene's cast."""
    told = [(line, mentions_of(line, entities)) for line in lines]
    in_a_montage = _over_the_others(told, entities) if segment.kind == "montage" else ()
    watching = () if entities.segments[segment.id].interior else _at_a_window(told)
    voices: dict[LineId, Voice] = dict.fromkeys((*in_a_montage, *watching, *_leading_on(told, coming)), "over")
    voices.update((line.id, "off") for line in lines if line.id in heard)
    voices.update((line, "phone") for line in _ringing_up(told))
    return voices


def _in_the_action(told: _Told) -> set[CharacterId]:
    return {id_ for line, found in told if not line.speaker for id_ in found.characters}


def _over_the_others(told: _Told, entities: Entities) -> Iterator[str]:
    """The speeches of a montage that play over a picture of someone else alone, or of a sleeper or a bather."""
    pictured: set[str] = set()
    paragraph, silent = None, False
    for line, found in told:
        if line.speaker is None and found.characters:
            pictured = {*found.characters, *(pictured if line.paragraph == paragraph else ())}
            paragraph = line.paragraph
            mute = "asleep" in named_in([line.text]) or "speechless" in names.signs().meanings(line.text)
            silent = mute and len(found.characters) == 1
        elif found.speaker and (silent or found.speaker not in pictured) and _is_one_of_the_cast(pictured, entities):
            yield line.id


def _is_one_of_the_cast(people: Collection[str], entities: Entities) -> bool:
    return sum(not names.is_common(entities.name_of(id_)) for id_ in people) == 1


def _at_a_window(told: _Told) -> list[str]:
    """The speeches of people who look out of a window, and so are not in the view that the segment shows."""
    if not told or "beyond_a_window" not in names.signs().meanings(told[0][0].text[:24]):
        return []
    out_there = _in_the_action(told)
    return [line.id for line, found in told if found.speaker and found.speaker not in out_there]


def only_heard(lines: Sequence[Line], entities: Entities) -> Iterator[str]:
    """The lines of anyone whom a cue or the action once called a voice, since a script then gives their bare name."""
    told = [(line, mentions_of(line, entities)) for line in lines]
    seen = _in_the_action(told)
    owners: set[str] = set()
    voices: set[str] = set()
    for line, found in told:
        if not line.speaker:
            owners.update(gist(owner) for owner in _VOICE_OF.findall(line.text))
        elif found.speaker and found.speaker not in seen:
            if found.voice or line.extension in names.people().voices or gist(line.speaker) in owners:
                voices.add(found.speaker)
            if found.speaker in voices:
                yield line.id
            elif not line.extension:
                seen.add(found.speaker)


def _ringing_up(told: _Told) -> list[str]:
    """The lines of whoever replies when a ringing phone is answered, if the action never has them."""
    rings = (at for at, (line, _) in enumerate(told) if line.kind == "action" and signs_in(line.text) >= _RINGING)
    if (at := next(rings, None)) is None:
        return []
    there = _in_the_action(told)
    there.update(found.speaker for _, found in told[:at] if found.speaker)
    speakers = unique(found.speaker for _, found in told[at : at + _ESTABLISHED])
    caller = speakers[1] if len(speakers) > 1 and speakers[0] in there and speakers[1] not in there else None
    return [line.id for line, found in told[at:] if caller and found.speaker == caller]


def _leading_on(told: _Told, coming: Collection[str]) -> list[str]:
    """A scene's last speech, by someone who is not in it and is in the next."""
    told = [(line, found) for line, found in told if line.kind != "transition"]
    if not told or not (speaker := told[-1][1].speaker) or speaker not in coming:
        return []
    speech = [line.id for line, _ in takewhile(lambda each: each[1].speaker == speaker, reversed(told))]
    before = [found for _, found in told[: -len(speech)]]
    unmet = all(speaker not in (found.speaker, *found.characters) for found in before)
    return speech if unmet and len(before) >= _ESTABLISHED else []
