"""An English scene whose heading names a whole home, or several of its rooms, and whose action says which it is in."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from scenelab_assets.film.sets.recognising import recognise
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import any_of, says
from scenelab_assets.screenplay.segment_words import segment_words

_REACH = 300


@cache
def _entering() -> re.Pattern[str]:
    known = segment_words().indoors
    return re.compile(
        rf"(?P<way>{any_of(known.ways)}) {any_of(known.owners)} (?:\w+ )??(?P<room>{any_of(known.rooms)})"
        rf"(?! {any_of(known.fittings)})"
    )


def room_by_room(played: Sequence[ScriptParagraph], name: str) -> Iterator[str]:
    """The place of each paragraph. Whoever leaves a talk for a room that the heading does not list is not followed."""
    home, *parts = name.split(" - ")
    listed = {recognise(f"{home} - {part}", True): part for part in parts}
    if len(listed) == 1 or not place_of(home, True).is_home or place_of(home, True).room:
        yield from [name] * len(played)
        return
    here, settled = f"{home} - {parts[0]}" if parts else name, 0
    for paragraph in played:
        if room := _room_in(paragraph.action[:_REACH].lower()):
            kind = recognise(f"{home} - {room}", True)
            if kind in listed:
                here = f"{home} - {listed[kind]}"
            elif not listed and (not settled or (here != name and kind == recognise(name, True))):
                here = name if kind == recognise(name, True) else f"{home} - {room}"
        settled += bool(paragraph.speaker)
        yield here


def _room_in(action: str) -> str:
    found = _entering().search(action)
    return found["room"].upper() if found and not says(action[: found.start()], segment_words().indoors.afar) else ""
