"""A scene that follows people out of the car that its heading names, or into one that it does not."""

import re
from collections.abc import Iterator, Sequence

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import language_of, says
from scenelab_assets.screenplay.places import last_noun, place_in_slug, words_of
from scenelab_assets.screenplay.scenes import SceneSetting
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.whereabouts import Standpoint

_SEEN = ("action", "parenthetical")
_OPENING = 20
"""Paragraphs of action."""
_SUBJECT = 24
"""Characters within which a paragraph names what it is about."""


def with_roadsides(
    paragraphs: Sequence[ScriptParagraph], spots: Sequence[Standpoint], before: SceneSetting
) -> Iterator[Standpoint]:
    """`before` is where the scene before was: whoever was driving then still is, at their end of a call."""
    road = _road_in(spots[0].setting.place) if spots else ""
    actions = [" ".join(e.text for e in each.elements if e.kind in _SEEN).lower() for each in paragraphs]
    theirs: dict[Standpoint, list[str]] = {spot: [] for spot in spots}
    for action, spot in zip(actions, spots, strict=True):
        theirs[spot] += filter(None, [action])
    others = {spot: other for spot in theirs if (other := _other_side(spot, road, theirs[spot]))}
    talk = {spot for each, spot in zip(paragraphs, spots, strict=True) if others and each.speaker}
    crossed = {spot for spot in others if _opens_across(theirs[spot], spot, talks=spot in talk)}
    if is_in_a_car(before):
        crossed |= {spot for spot in others if spot.kind == "intercut" and not is_in_a_car(spot.setting)}
    boarded = False
    for action, spot in zip(actions, spots, strict=True):
        if not (other := others.get(spot)):
            yield spot
            continue
        boarded = boarded or says(action, segment_words().getting_in)
        if other.setting.interior:
            across, shown = _into_the_car(action, riding=spot in crossed, boarded=boarded)
        else:
            establishes = spot.setting.interior is None and [action] == theirs[spot][:1] and _is_of_the_car(action)
            across, shown = _out_of_the_car(action, outside=spot in crossed)
            shown = shown or establishes
        (crossed.add if across else crossed.discard)(spot)
        yield other if shown else spot


def _into_the_car(action: str, *, riding: bool, boarded: bool) -> tuple[bool, bool]:
    """In a scene on a road: whether people ride after this paragraph, and whether it is seen from inside the car."""
    known = segment_words()
    gets_in = says(action, known.riding + known.getting_in)
    gets_out = says(action, known.alighting + known.getting_out + ([] if boarded else known.stopping))
    riding = (riding or gets_in) and not gets_out
    # A paragraph about the car itself shows it from the road.
    of_the_car = not gets_in and says(f"{action[:_SUBJECT]}|{action[-_SUBJECT // 2 :]}", known.traffic)
    return riding, riding and not (of_the_car or says(action, known.crashes + known.sights))


def _out_of_the_car(action: str, *, outside: bool) -> tuple[bool, bool]:
    """In a scene in a car: whether people are outside after this paragraph, and whether it is seen from outside."""
    known = segment_words()
    gets_out = says(action, known.alighting)
    outside = gets_out or (outside and not says(action, known.boarding + known.getting_in))
    # A mirror is seen from within.
    return outside, gets_out or (outside and not says(action, known.glimpses)) or says(action, known.crashes)


def _is_on_two_wheels(actions: Sequence[str]) -> bool:
    known, text = segment_words(), " ".join(actions)
    return says(text, known.bikes) and not says(text, known.traffic)


def _is_of_the_car(action: str) -> bool:
    """Whether its first clause ends with a car, or has one for its subject."""
    words = words_of(re.split(r"[.,…]", action)[0])
    cars = [word for word in (*words[-1:], *(word[:-1] for word in words if word.endswith("가"))) if has_hangul(word)]
    return any(_is_a_car(word) and not word.endswith("안") for word in cars)


def _opens_across(actions: Sequence[str], spot: Standpoint, *, talks: bool) -> bool:
    """Whoever is at the wheel, before anyone has stopped or got in, has been there since the scene began."""
    known = segment_words()
    if is_in_a_car(spot.setting):
        boards = any(says(action, known.getting_in + known.boarding) for action in actions[1:_OPENING])
        return boards and says(actions[0], known.afoot) and not says(actions[0], known.boarding)
    afoot = known.alighting + known.getting_out + known.stopping + known.getting_in
    first = next((action for action in actions[:_OPENING] if says(action, known.riding + afoot)), "")
    if first:
        return says(first, known.riding) and not says(first, afoot)
    cruises = any(says(action, known.cruising) and _is_of_the_car(action) for action in actions[:1])
    return talks and (cruises or says(spot.setting.place, known.en_route))


def is_in_a_car(setting: SceneSetting) -> bool:
    return setting.interior is not False and any(map(_is_a_car, setting.place.split(" - ")))


def _road_in(name: str) -> str:
    places = ((part, place_in_slug(part)) for part in name.split(" - "))
    return next((part for part, place in places if place and place.name and place.interior is False), "")


def _other_side(spot: Standpoint, road: str, actions: Sequence[str]) -> Standpoint | None:
    """The roadside for the inside of a car, and the inside of a car for a road. The scene opens on `road`."""
    known, setting = segment_words(), spot.setting
    language = language_of(setting.place)
    if spot.kind in ("montage", "insert"):
        return None
    if is_in_a_car(setting):
        return spot.at(_road_in(setting.place) or road or known.roadside[language], interior=False)
    on_a_road = not setting.interior and any(word.endswith(known.roads) for word in words_of(setting.place))
    return spot.at(known.aboard[language], interior=True) if on_a_road and not _is_on_two_wheels(actions) else None


def _is_a_car(part: str) -> bool:
    known = segment_words()
    last = last_noun(part, besides=known.places.inside)
    if has_hangul(last):
        return last.endswith(known.cars) and not last.endswith(("마차", "기차", "열차", "교차"))
    return last in known.cars
