"""Dividing a paragraph into the sentences that become its lines."""

import re
from itertools import pairwise

from scenelab_assets.records import gist

_END = re.compile(r"[.!?]+[\"'”’)\]]*\s+")


def sentences(text: str) -> list[str]:
    cuts = [end.end() for end in _END.finditer(text) if not text[end.end() : end.end() + 1].islower()]
    return [part for a, b in pairwise([0, *cuts, len(text)]) if gist(part := text[a:b].strip())] or [text]
