"""The other ways in which a Korean script writes a name: 수아 is 한수아, and 한수아 is 한형사."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import particles

_FULL = re.compile(r"(?<![가-힣])(?P<name>[가-힣]{3})(?P<ending>[가-힣]*)")
_TITLE_AFTER = re.compile(r"(?<![가-힣])(?P<name>(?P<surname>[가-힣])[가-힣]{2}) (?P<title>[가-힣]{2,3})")
_NAME_AFTER = re.compile(
    r"(?<![가-힣])(?P<surname>[가-힣]) ?(?P<title>[가-힣]{2,3}) ?\((?P<name>(?P=surname)[가-힣]{2})"
)


def with_surnames(texts: Iterable[str], given: Collection[str]) -> list[str]:
    """The full names that end in one of the `given` names, and are written more than once."""
    words = (word for text in texts for word in _FULL.finditer(text) if word["name"][1:] in given)
    found = Counter(word["name"] for word in words if not word["ending"] or word["ending"] in particles())
    return [name for name, times in found.items() if times > 1 and names.given_name(name)]


def titled(texts: Sequence[str], known: Collection[str]) -> dict[str, str]:
    """For a surname with a title, the full name that the script once puts beside it. Both must be `known`."""
    bearers: dict[str, set[str]] = {}
    for found in (each for pattern in (_TITLE_AFTER, _NAME_AFTER) for text in texts for each in pattern.finditer(text)):
        short = found["surname"] + found["title"][:2]
        if short in known and found["name"] in known and names.role_of(short) and names.given_name(found["name"]):
            bearers.setdefault(short, set()).add(found["name"])
    return {short: min(full) for short, full in bearers.items() if len(full) == 1}
