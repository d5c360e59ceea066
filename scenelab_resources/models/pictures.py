"""Fitting pictures to what a vendor takes, and what it returns to the frame."""

import base64
import io
import math

from PIL import Image, ImageOps

_PIXELS = 1280 * 720
_LARGEST_REFERENCE = 1_000_000
"""In bytes: fourteen of these, in base64, stay under Gemini's 20 MB a request."""
_REFERENCE_PIXELS = 1_100_000
_WIDEST = 3


def size_for(ratio: float) -> tuple[int, int]:
    """About 720p, in multiples of 16 and within 3:1."""
    ratio = min(max(ratio, 1 / _WIDEST), _WIDEST)
    shape = max(ratio, 1 / ratio)
    short = 16 * round(math.sqrt(_PIXELS / shape) / 16)
    long = 16 * round(short * shape / 16)
    return (long, short) if ratio >= 1 else (short, long)


def media_type(picture: bytes) -> str:
    return "image/png" if picture.startswith(b"\x89PNG") else "image/jpeg"


def data_url(picture: bytes) -> str:
    return f"data:{media_type(picture)};base64,{base64.b64encode(picture).decode()}"


def _jpeg(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.convert("RGB").save(out, "JPEG", quality=90)
    return out.getvalue()


def shrunk(picture: bytes, pixels: int = _REFERENCE_PIXELS) -> bytes:
    """A person's own photograph may be of any size, and vendors bill by size."""
    with Image.open(io.BytesIO(picture)) as image:
        scale = min(1, math.sqrt(pixels / (image.width * image.height)))
        if scale == 1 and len(picture) <= _LARGEST_REFERENCE and image.format in ("JPEG", "PNG"):
            return picture
        upright = ImageOps.exif_transpose(image)
        return _jpeg(upright.resize((max(1, int(upright.width * scale)), max(1, int(upright.height * scale)))))


def ratio_of(picture: bytes) -> float:
    with Image.open(io.BytesIO(picture)) as image:
        return image.width / image.height


def cropped(picture: bytes, ratio: float) -> bytes:
    """A JPEG of the middle, in this shape. Raises `OSError` for what is no whole picture."""
    with Image.open(io.BytesIO(picture)) as image:
        width = min(image.width, round(image.height * ratio))
        height = min(image.height, round(image.width / ratio))
        if image.format == "JPEG" and image.size == (width, height):
            # Decoding at an eighth of the size proves as well that all of it came.
            image.draft("L", (1, 1))
            image.load()
            return picture
        left, top = (image.width - width) // 2, (image.height - height) // 2
        return _jpeg(image.crop((left, top, left + width, top + height)))
