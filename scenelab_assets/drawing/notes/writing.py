"""Words that the picture shows: a SUPER, a title card, or those of a sign, a screen or a page."""

from PIL import Image

from scenelab_assets.drawing.canvas.lettering import fitted
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.film.boxes import Box, around, covered
from scenelab_assets.film.shots import ScreenText


def write_within(image: Image.Image, words: ScreenText, room: Box) -> None:
    left, top, right, bottom = room
    block = fitted(words.text, right - left, bottom - top, min(image.size) / (7 if words.kind == "sign" else 11))
    block.write(Pen(image), room, INK, centred=words.kind == "sign" or len(block.lines) < 4)


def title_card(size: tuple[int, int], words: ScreenText | None) -> Image.Image:
    """White on black. Its rule tells an empty card from a missing picture."""
    image, (width, height), margin = Image.new("L", size, INK), size, min(size) / 14
    Pen(image).draw.rectangle((margin, margin, width - margin, height - margin), outline=110, width=2)
    if words:
        block = fitted(words.text, width - 4 * margin, height - 4 * margin, min(size) / 9)
        block.write(Pen(image), (0, 0, width, height), PAPER)
    return image


def write_over(image: Image.Image, words: ScreenText, faces: list[Box], arrows: list[Box]) -> Box:
    """A SUPER is white on black, low in the frame. Other words are on a white plate, high up. Both avoid faces."""
    width, height = image.size
    block = fitted(words.text, width * 0.8, height * (0.7 if len(words.text) > 300 else 0.26), min(image.size) / 15)
    half, tall = block.width / 2 + 22, block.height / 2 + 10
    low, high = height - tall - 26, tall + 24
    places = (
        [(width / 2, low), (width / 2, low - 90), (width / 2, high)]
        if words.kind == "super"
        else [(width / 2, high), (half + 24, high), (width - half - 24, high), (width / 2, low)]
    )
    boxes = [around(place, half, tall) for place in places]
    box = min(boxes, key=lambda box: (covered(box, faces), covered(box, arrows)))
    ground, ink = (INK, PAPER) if words.kind == "super" else (PAPER, INK)
    Pen(image).draw.rectangle(box, ground, ink, 0 if words.kind == "super" else 4)
    block.write(Pen(image), box, ink)
    return box
