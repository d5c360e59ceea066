"""The water that someone swims, wades or bathes in."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from scenelab_assets.drawing.canvas.forms import Form, Mass
from scenelab_assets.drawing.canvas.outlines import oval
from scenelab_assets.drawing.canvas.pen import PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.film.vectors import ORIGIN, Axes, Vector, moved

_WATER = 188


def draw_pool(pen: Pen, view: View, surface: Axes) -> None:
    """Water as far as the axes reach, with ripples spreading from their origin."""

    def ring(share: float) -> list[Vector]:
        return [surface.at(ahead, left, 0) for ahead, left in oval(0, 0, share, share, 32)]

    pen.fill(view.clipped(ring(1)), _WATER)
    for order, share in enumerate((0.17, 0.26, 0.38, 0.55, 0.78)):
        circle = ring(share)
        for ripple in (circle[start : start + 6] for start in range(order % 3, 32, 8)):
            if all(view.depth(point) > 0.3 for point in ripple):
                pen.stroke(view.pixels(ripple), view.width / 300, 248)


def draw_bath(pen: Pen, view: View, ground: Axes, level: float, has_tub: bool, longer: float = 0) -> None:
    """Bathwater, and a tub round it unless the set `has_tub`."""
    surface = Axes(ground.at(0, 0, level), ground.towards(1, 0, 0), ground.towards(0, 1, 0))
    if not has_tub:
        rim = [surface.at(ahead, left, 0) for ahead, left in oval(0, 0, 0.85 + longer, 0.42, 16)]
        foot = [ground.at(ahead, left, 0.03) for ahead, left in oval(0, 0, 0.7 + longer, 0.32, 16)]
        Form(view, Mass([(point, 0.025) for point in rim + foot], 248)).paint(pen, 3)
    long, wide = moved(ORIGIN, surface.ahead, 0.75 + longer), moved(ORIGIN, surface.left, 0.33)
    draw_pool(pen, view, Axes(surface.origin, long, wide))


@contextmanager
def above_water(pen: Pen, view: View, at: Vector, line: float) -> Iterator[None]:
    """Whatever is drawn meanwhile is cut off at a wavy line through that point of the surface."""
    (x, y), size = view.pixel(at), view.scale(at)
    left, top, right, bottom = round(x - size * 1.3), round(y - size * 0.02), round(x + size * 1.3), round(y + size)
    if not view.shows(at, 0.5) or view.depth(at) < 0.4 or bottom <= top:
        yield
        return
    # In an extreme close-up the water is many times the size of the canvas, so only what is on the canvas is kept.
    x0, y0 = max(left, 0), max(top, 0)
    water = pen.image.crop((x0, y0, max(x0, min(right, view.width)), max(y0, min(bottom, view.height))))
    yield
    wave = [(x + size * step / 30, y + size * 0.014 * math.sin(step * 1.1)) for step in range(-39, 40)]
    mask = Image.new("L", water.size)
    outline = (*wave, (right, bottom), (left, bottom))
    Pen(mask).fill([(max(left, math.floor(px)) - x0, math.floor(py) - y0) for px, py in outline], 255)
    pen.image.paste(water, (x0, y0), mask)
    pen.stroke(wave[26:-26], line * 3, PAPER)
    pen.stroke(wave[26:-26], line * 1.1, 70)


@contextmanager
def under_water(pen: Pen, view: View, head: Vector) -> Iterator[None]:
    """Of whatever is drawn meanwhile, only what is near the head shows, and dimly."""
    (x, y), size = view.pixel(head), view.scale(head)
    pen.fill(oval(x, y, size * 0.3, size * 0.16, 24), _WATER)
    water, mask = pen.image.copy(), Image.new("L", pen.image.size, 255)
    yield
    Pen(mask).fill(oval(x, y, size * 0.3, size * 0.16, 24), 125)
    pen.image.paste(water, mask=mask)


def draw_bubbles(pen: Pen, view: View, head: Vector, line: float) -> None:
    (x, y), size = view.pixel(head), view.scale(head)
    for across in (-0.07, 0.03):
        wave = [(x + size * step / 50, y + size * (across + 0.008 * math.sin(step))) for step in range(-11, 12)]
        pen.stroke(wave, line * 0.8, 240)
    for across, up, radius in ((0.02, 0.07, 0.016), (-0.03, 0.14, 0.026), (0.05, 0.21, 0.036), (-0.02, 0.31, 0.046)):
        pen.shape(oval(x + size * across, y - size * up, size * radius, size * radius, 16), PAPER, line * 0.6)
