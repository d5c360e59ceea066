"""Bytes as text."""

from charset_normalizer import from_bytes

from scenelab_assets.screenplay.readers.limits import unsupported

# With ASCII among them, the library settles for sound UTF-8 before it ranks the others.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp949", "cp1252"]


def decode(content: bytes) -> str:
    if match := from_bytes(content, cp_isolation=_ENCODINGS, preemptive_behaviour=False, threshold=0.9).best():
        return str(match)
    raise unsupported("binary, or text in an encoding other than UTF-8, UTF-16, CP949 and Windows-1252")
