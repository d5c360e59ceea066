"""Bytes as text."""

import re

from charset_normalizer import from_bytes

from scenelab_assets.screenplay.readers.limits import unsupported

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp949", "cp1252"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def decode(content: bytes) -> str:
    matches = from_bytes(content, cp_isolation=_ENCODINGS, preemptive_behaviour=False, threshold=0.9)
    # Two accented capitals in UTF-8 are also two Korean syllables, which the library ranks higher.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    text = str(match or "")
    if match is None or len(_CONTROL.findall(text[:10_000])) > max(1, len(text[:10_000]) // 100):
        raise unsupported("binary, or text in an encoding other than UTF-8, UTF-16, CP949 and Windows-1252")
    return text
