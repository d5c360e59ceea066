"""A fixture as solids: boxes, cylinders, cards, cut-outs and rods, with their marks."""

import math
from collections.abc import Callable, Iterator, Sequence

from scenelab_assets.drawing.canvas.notation import Phrase, phrases
from scenelab_assets.drawing.canvas.polygons import Face
from scenelab_assets.drawing.scenery.marks import Markings, laid_on
from scenelab_assets.drawing.scenery.silhouettes import OUTLINES
from scenelab_assets.drawing.scenery.solids import Solid
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.spaces import Fixture
from scenelab_assets.film.vectors import Vector

Place = Callable[[float, float, float], Vector]
"""From a fixture's own space (rightwards as seen from its front, backwards, upwards; each 0 to 1) to the set's."""

_TONE = 215
_LEG = 0.02
"""Half the thickness of a leg, in metres."""
_SIDES = {
    "front": ("front",), "back": ("back",), "top": ("top",), "sides": ("left", "right"), "ends": ("front", "back"),
    "all": ("front", "back", "left", "right"),
}  # fmt: skip


def solids_of(fixture: Fixture) -> Iterator[Solid]:
    for line in fixture_kind(fixture.kind).parts.splitlines():
        if not line.strip():
            continue
        shape, *drawn = phrases(line)
        build, counts = _SHAPES.get(shape.words[0] if shape.words else "", (None, ()))
        if build is None or len(shape.numbers) not in counts:
            raise shape.refused(f"a shape is one of {', '.join(_SHAPES)}, with the numbers that it takes")
        yield from build(shape, drawn, fixture)
        if "pair" in shape.words:
            yield from build(_opposite(shape), drawn, fixture)


def _opposite(shape: Phrase) -> Phrase:
    """The other of a pair: the same shape, mirrored from left to right."""
    numbers = list(shape.numbers)
    for at in (0, 6) if len(numbers) == 10 else (0,):
        numbers[at : at + 2] = 1 - numbers[at + 1], 1 - numbers[at]
    if shape.words[0] == "rod":
        numbers[:2] = numbers[1::-1]
    return shape._replace(numbers=tuple(numbers))


def _placer(fixture: Fixture) -> Place:
    cos, sin = math.cos(math.radians(fixture.facing)), math.sin(math.radians(fixture.facing))
    x, y, width, depth, height = fixture.at.x, fixture.at.y, fixture.width, fixture.depth, fixture.height

    def place(across: float, back: float, up: float) -> Vector:
        aside, ahead = (across - 0.5) * width, (0.5 - back) * depth
        return x + ahead * cos - aside * sin, y + ahead * sin + aside * cos, up * height

    return place


def _face(
    shape: Phrase, points: Sequence[Vector], drawn: Sequence[Phrase] = (), corners: Sequence[Vector] = ()
) -> Face:
    """Its marks lie between the `corners`, if those are not its own points."""
    tone = _TONE if shape.tone is None else shape.tone
    details = Markings(drawn, corners or points, tone) if drawn else ()
    filled = "open" not in shape.words
    outlined = filled and "bare" not in shape.words
    return Face(tuple(dict.fromkeys(points)), tone, outlined, "lit" in shape.words, details, filled)


def _outlined(shape: Phrase, drawn: Sequence[Phrase], corners: Sequence[Vector]) -> Face:
    outline = next((OUTLINES[word] for word in shape.words if word in OUTLINES), OUTLINES["panel"])
    return _face(shape, laid_on(outline, corners), drawn, corners)


def _box(shape: Phrase, drawn: Sequence[Phrase], fixture: Fixture) -> Iterator[Solid]:
    """Four more numbers give the top a rectangle of its own, for a wedge, a roof or a windscreen."""
    place = _placer(fixture)
    left, right, front, back, bottom, top, *upper = shape.numbers
    (a, b, c, d), (e, f, g, h) = (
        (place(x0, y0, z), place(x1, y0, z), place(x1, y1, z), place(x0, y1, z))
        for (x0, x1, y0, y1), z in (((left, right, front, back), bottom), (upper or (left, right, front, back), top))
    )
    sides = {"front": (a, b, f, e), "right": (b, c, g, f), "back": (c, d, h, g), "left": (d, a, e, h)}
    sides["top"] = (e, f, g, h)
    if a[2] > 1:
        sides["bottom"] = (d, c, b, a)
    placed = [(mark, _sides_of(mark)) for mark in drawn]
    faces = [_face(shape, corners, [mark for mark, on in placed if side in on]) for side, corners in sides.items()]
    yield Solid(tuple(face for face in faces if len(face.points) > 2))


def _sides_of(mark: Phrase) -> Sequence[str]:
    return [side for word in mark.words for side in _SIDES.get(word, ())] or _SIDES["front"]


def _cylinder(shape: Phrase, drawn: Sequence[Phrase], fixture: Fixture) -> Iterator[Solid]:
    """A seventh number is the width of its top, so 0 makes a cone. Marks go on each of its ten sides."""
    place = _placer(fixture)
    left, right, front, back, bottom, top, *narrowed = shape.numbers
    turns = [(math.cos(math.tau * step / 10), math.sin(math.tau * step / 10)) for step in range(10)]

    def ring(share: float, up: float) -> list[Vector]:
        wide, deep = (right - left) * share, (back - front) * share
        return [place((left + right + wide * cos) / 2, (front + back + deep * sin) / 2, up) for cos, sin in turns]

    low, high = ring(1, bottom), ring(narrowed[0] if narrowed else 1, top)
    faces = [_face(shape, (low[at - 1], low[at], high[at], high[at - 1]), drawn) for at in range(10)]
    yield Solid(tuple(face for face in (*faces, _face(shape, high)) if len(face.points) > 2))


def _card(shape: Phrase, drawn: Sequence[Phrase], fixture: Fixture) -> Iterator[Solid]:
    """A flat sheet, with its foot at the third number and its head at the fourth. Only `both` shows from behind."""
    place = _placer(fixture)
    left, right, foot, head, bottom, top = shape.numbers
    a, b, c, d = place(left, foot, bottom), place(right, foot, bottom), place(right, head, top), place(left, head, top)
    views = [(a, b, c, d), (b, a, d, c)] if "both" in shape.words else [(a, b, c, d)]
    yield Solid(tuple(_outlined(shape, drawn, corners) for corners in views))


def _cutout(shape: Phrase, drawn: Sequence[Phrase], fixture: Fixture) -> Iterator[Solid]:
    """A sheet that turns to the camera. Its numbers are left, right, bottom, top and, if not midway, how far back."""
    left, right, bottom, top, *back = shape.numbers
    x, y, _ = _placer(fixture)((left + right) / 2, back[0] if back else 0.5, 0)
    half, low, high = (right - left) * fixture.width / 2, bottom * fixture.height, top * fixture.height
    face = _outlined(shape, drawn, ((x - half, y, low), (x + half, y, low), (x + half, y, high), (x - half, y, high)))
    sheet = (face._replace(details=()),) if face.filled else ()
    yield Solid((*sheet, *face.details), pivot=(x, y))


def _rod(shape: Phrase, _: Sequence[Phrase], fixture: Fixture) -> Iterator[Solid]:
    place = _placer(fixture)
    yield Solid((Face((place(*shape.numbers[::2]), place(*shape.numbers[1::2])), shape.tone or 60),))


def _legs(shape: Phrase, _: Sequence[Phrase], fixture: Fixture) -> Iterator[Solid]:
    """A leg at each corner of a box."""
    left, right, front, back, bottom, top = shape.numbers
    place, across, along = _placer(fixture), _LEG / fixture.width, _LEG / max(fixture.depth, _LEG)
    faces: list[Face] = []
    for x, y, slant in ((left, back, 1), (right, back, -1), (left, front, -1), (right, front, 1)):
        ends = (x - across, y - along * slant), (x + across, y + along * slant)
        strip = place(*ends[0], bottom), place(*ends[1], bottom), place(*ends[1], top), place(*ends[0], top)
        faces += (_face(shape, strip), _face(shape, strip[::-1]))
    yield Solid(tuple(faces))


_SHAPES: dict[str, tuple[Callable[[Phrase, Sequence[Phrase], Fixture], Iterator[Solid]], tuple[int, ...]]] = {
    "box": (_box, (6, 10)),
    "cylinder": (_cylinder, (6, 7)),
    "card": (_card, (6,)),
    "cutout": (_cutout, (4, 5)),
    "rod": (_rod, (6,)),
    "legs": (_legs, (6,)),
}
