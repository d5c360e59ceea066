"""Weather, and the borders that mark a shot as out of the story's present."""

import math
from functools import lru_cache
from random import Random

from PIL import Image, ImageFilter

from scenelab_assets.drawing.canvas.outlines import rectangle, rounded
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.polygons import Face, is_seen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.film.frame import Frame


def draw_weather(pen: Pen, frame: Frame) -> None:
    if frame.plan.interior or frame.weather not in ("rain", "snow"):
        return
    chance, (width, height) = Random(round(frame.camera.heading)), pen.image.size
    for _ in range(190):
        x, y, near = chance.uniform(0, width), chance.uniform(-80, height), chance.random() ** 2
        if frame.weather == "rain":
            fall = 60 + 110 * near
            tone = 205 if frame.phase == "night" else chance.choice((96, 250))
            pen.line([(x, y), (x - fall * 0.22, y + fall)], 2 + near, tone)
        else:
            pen.dot((x, y), 5 + 7 * near, 150)
            pen.dot((x, y), 4 + 7 * near, PAPER)


def draw_wet_glass(pen: Pen, view: View, window: Face, frame: Frame) -> None:
    """Rain or snow in each pane, as it is seen from indoors."""
    if frame.weather not in ("rain", "snow") or not is_seen(view.eye, window.points):
        return
    chance, tone = Random(0), PAPER if frame.phase == "night" else 110
    for pane in window.details:
        (x0, y0, z0), (x1, y1, z1) = (map(end, zip(*pane.points, strict=True)) for end in (min, max))
        fall = min(0.16 if frame.weather == "rain" else 0.015, (z1 - z0) / 2)
        for _ in range(14 if len(pane.points) > 2 else 0):
            along, z = chance.uniform(0.12, 0.9), chance.uniform(z0 + fall, z1)
            ends = [
                (x0 + (x1 - x0) * at, y0 + (y1 - y0) * at, up) for at, up in ((along, z), (along - fall / 3, z - fall))
            ]
            if all(map(view.shows, ends)):
                pen.line(view.pixels(ends), view.height / (320 if frame.weather == "rain" else 130), tone)


def treated(image: Image.Image, treatment: str) -> Image.Image:
    if treatment == "flashback":
        image = image.point([round(44 + grey * 0.81) for grey in range(256)])
    if treatment != "plain":
        border, mask = _border(treatment, image.size)
        image.paste(border, mask=mask)
    return image


@lru_cache(maxsize=3)
def _border(treatment: str, size: tuple[int, int]) -> tuple[Image.Image, Image.Image]:
    """A flashback fades to white, a dream sits in a cloud, and a montage is a strip of film."""
    width, height = size[0] * 2, size[1] * 2
    border, mask = Pen(Image.new("L", (width, height), PAPER)), Pen(Image.new("L", (width, height), PAPER))
    if treatment == "flashback":
        mask.fill(rounded((44, 44, width - 44, height - 44), 200), 0)
        return border.image.reduce(2), mask.image.reduce(2).filter(ImageFilter.GaussianBlur(16))
    if treatment == "montage":
        mask.fill(rectangle(76, 0, width - 76, height), 0)
        border.fill(rectangle(0, 0, width, height), INK)
        for y in range(24, height, 96):
            for x in (18, width - 58):
                border.fill(rounded((x, y, x + 40, y + 52), 8), PAPER)
    else:
        across, down = (math.ceil((side - 220) / 140) for side in (width, height))
        puffs: list[tuple[float, float]] = [
            (110 + (width - 220) * at / across, y) for at in range(across + 1) for y in (110, height - 110)
        ]
        puffs += [(x, 110 + (height - 220) * at / down) for at in range(down + 1) for x in (110, width - 110)]
        for puff in puffs:
            border.dot(puff, 100, 90)
            mask.dot(puff, 95, 0)
        mask.fill(rectangle(110, 110, width - 110, height - 110), 0)
    return border.image.reduce(2), mask.image.reduce(2)
