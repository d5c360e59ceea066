"""A scene that is headed inside a car, and goes on beside it once someone gets out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scenelab_assets.screenplay.paragraphs import Paragraph
from scenelab_assets.screenplay.phrases import has_hangul
from scenelab_assets.screenplay.places import place_in_slug, segment_words, words_of
from scenelab_assets.screenplay.scenes import Setting
from scenelab_assets.screenplay.whereabouts import Spot


def with_roadsides(paragraphs: Sequence[Paragraph], spots: Sequence[Spot]) -> Iterator[Spot]:
    known = segment_words()
    roadsides = {spot: _roadside(spot.setting) for spot in dict.fromkeys(spots) if spot.kind != "intercut"}
    left: Spot | None = None
    for paragraph, spot in zip(paragraphs, spots, strict=True):
        if roadside := roadsides.get(spot):
            action = paragraph.action.lower()
            if any(phrase in action for phrase in known.alighting):
                left = spot
            elif any(phrase in action for phrase in known.boarding):
                left = None
        yield replace(spot, setting=roadside) if roadside and spot == left else spot


def is_in_a_car(setting: Setting) -> bool:
    return setting.interior is not False and any(map(_is_a_car, setting.place.split(" - ")))


def _roadside(setting: Setting) -> Setting | None:
    """None unless the setting is the inside of a car."""
    known, parts = segment_words(), setting.place.split(" - ")
    if not is_in_a_car(setting):
        return None
    roads = (part for part in parts if (place := place_in_slug(part)) and place.name and place.interior is False)
    place = next(roads, known.roadside["ko" if has_hangul(setting.place) else "en"])
    return setting.model_copy(update={"place": place, "interior": False})


def _is_a_car(part: str) -> bool:
    known = segment_words()
    last = "".join([word for word in words_of(part) if word not in known.places.inside][-1:])
    if has_hangul(last):
        return last.endswith(known.cars) and not last.endswith(("마차", "기차", "열차", "교차"))
    return last in known.cars
