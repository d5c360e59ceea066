"""A scene that follows people out of the car that its heading names, or into one that it does not."""

import re
from collections.abc import Iterator, Sequence

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.paragraphs import Paragraph
from scenelab_assets.screenplay.phrases import says
from scenelab_assets.screenplay.places import place_in_slug, words_of
from scenelab_assets.screenplay.scenes import Setting
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.whereabouts import Spot

_SEEN = ("action", "parenthetical")
_OPENING = 20
_SUBJECT = 24
"""Characters within which a paragraph names what it is about."""


def with_roadsides(paragraphs: Sequence[Paragraph], spots: Sequence[Spot], before: Setting) -> Iterator[Spot]:
    """`before` is where the scene before was: whoever was driving then still is, at their end of a call."""
    known = segment_words()
    road = _road_in(spots[0].setting.place) if spots else ""
    others = {spot: _other_side(spot, road) for spot in dict.fromkeys(spots)}
    actions = [" ".join(e.text for e in each.elements if e.kind in _SEEN).lower() for each in paragraphs]
    theirs: dict[Spot, list[str]] = {spot: [] for spot in others}
    for action, spot in zip(actions, spots, strict=True):
        theirs[spot] += filter(None, [action])
    others |= {spot: None for spot in others if not is_in_a_car(spot.setting) and _is_on_two_wheels(theirs[spot])}
    talk = {spot for each, spot in zip(paragraphs, spots, strict=True) if each.speaker}
    crossed = {
        spot for spot, other in others.items() if other and _opens_across(theirs[spot], spot, talks=spot in talk)
    }
    if is_in_a_car(before):
        crossed |= {spot for spot in others if spot.kind == "intercut" and not is_in_a_car(spot.setting)}
    boarded = False
    for action, spot in zip(actions, spots, strict=True):
        other = others[spot]
        if not other:
            yield spot
            continue
        riding, boarded = other.setting.interior, boarded or says(action, known.getting_in)
        there, back = (
            (known.riding + known.getting_in, known.alighting + known.getting_out + ([] if boarded else known.stopping))
            if riding
            else (known.alighting, known.boarding + known.getting_in)
        )
        if says(action, back) and (riding or not says(action, there)):
            crossed.discard(spot)
        elif says(action, there):
            crossed.add(spot)
        # While people ride, a paragraph about the car itself shows it from the road; and a mirror is seen from within.
        edges = f"{action[:_SUBJECT]}|{action[-_SUBJECT // 2 :]}"
        aside = not says(action, there) and (says(edges, known.traffic) if riding else says(action, known.glimpses))
        establishes = not riding and spot.setting.interior is None and [action] == theirs[spot][:1]
        if says(action, known.crashes) or (riding and says(action, known.sights)):
            yield spot if riding else other
            continue
        yield other if (spot in crossed and not aside) or (establishes and _is_of_the_car(action)) else spot


def _is_on_two_wheels(actions: Sequence[str]) -> bool:
    known, text = segment_words(), " ".join(actions)
    return says(text, known.bikes) and not says(text, known.traffic)


def _is_of_the_car(action: str) -> bool:
    """Whether its first clause ends with a car, or has one for its subject."""
    words = words_of(re.split(r"[.,…]", action)[0])
    cars = [word for word in (*words[-1:], *(word[:-1] for word in words if word.endswith("가"))) if has_hangul(word)]
    return any(_is_a_car(word) and not word.endswith("안") for word in cars)


def _opens_across(actions: Sequence[str], spot: Spot, *, talks: bool) -> bool:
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


def is_in_a_car(setting: Setting) -> bool:
    return setting.interior is not False and any(map(_is_a_car, setting.place.split(" - ")))


def _road_in(name: str) -> str:
    places = ((part, place_in_slug(part)) for part in name.split(" - "))
    return next((part for part, place in places if place and place.name and place.interior is False), "")


def _other_side(spot: Spot, road: str) -> Spot | None:
    """The roadside for the inside of a car, and the inside of a car for a road. The scene opens on `road`."""
    known, setting = segment_words(), spot.setting
    language = "ko" if has_hangul(setting.place) else "en"
    if spot.kind in ("montage", "insert"):
        return None
    if is_in_a_car(setting):
        return spot.at(_road_in(setting.place) or road or known.roadside[language], interior=False)
    on_a_road = not setting.interior and any(word.endswith(known.roads) for word in words_of(setting.place))
    return spot.at(known.aboard[language], interior=True) if on_a_road else None


def _is_a_car(part: str) -> bool:
    known = segment_words()
    last = "".join([word for word in words_of(part) if word not in known.places.inside][-1:])
    if has_hangul(last):
        return last.endswith(known.cars) and not last.endswith(("마차", "기차", "열차", "교차"))
    return last in known.cars
