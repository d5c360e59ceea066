import random

import pytest

from scenelab_assets.drawing.sketch import panel
from scenelab_assets.film.words.gestures import gestures
from scenelab_tests.workshop import Workshop

PLACES = ["INT. CAR", "EXT. ROAD", "INT. BEDROOM", "INT. BATHROOM", "EXT. POOL", "INT. BUS", "INT. STAIRWELL"]
FIGURES = ["a DOG", "a LION", "a HORSE", "a BIRD", "a FISH", "a CROWD", "a BABY", "ADA", "BRAM"]
PLAIN = ["sit beside", "lie beside", "get into the car with", "swim with", "follow"]


def pictures_of(script):
    stagings = Workshop(script, density="full").run("shot_staging").value("shot_staging")
    return [(staging.frame, panel(staging.frame)) for staging in stagings.values()]


@pytest.mark.parametrize("seed", range(3))
def test_any_figure_can_do_any_deed_anywhere(seed):
    chance = random.Random(seed)
    deeds = [words.split(",")[0].strip(" =\n") for each in gestures().values() for words in each.words[:1]]

    def sentence():
        doer, other = chance.sample(FIGURES, 2)
        verb, _, rest = chance.choice(chance.choice([deeds, PLAIN])).partition(" ")
        return f"Then {doer} {verb}s {rest} {other}."

    pictures = pictures_of("".join(f"{place} - DAY\n\n{sentence()}\n\n{sentence()}\n\n" for place in PLACES))
    assert len(pictures) >= len(PLACES)
    assert all(picture.getextrema()[0] < picture.getextrema()[1] for _, picture in pictures)


def test_an_animal_rides_in_a_car_that_is_seen_from_the_road():
    pictures = pictures_of("EXT. ROAD - DAY\n\nADA gets into the car. A DOG sits.\n")
    assert any(frame.things and "dog" in (each.build for each in frame.figures) for frame, _ in pictures)
