"""The one typeface of sketches and documents, which has both Latin and Hangul."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

FAMILY = "Noto Sans CJK KR"
KOREAN_FACE = 1


def font_path() -> Path:
    from noto_cjk_sans_otc import FONT_PATH

    return Path(str(FONT_PATH))


@lru_cache(maxsize=32)
def font(size: int) -> "FreeTypeFont":
    from PIL import ImageFont

    # The basic layout is the same on every machine; Raqm is used only where it happens to be installed.
    return ImageFont.truetype(font_path(), size, index=KOREAN_FACE, layout_engine=ImageFont.Layout.BASIC)
