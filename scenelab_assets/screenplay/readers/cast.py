"""Who speaks in a script whose speaker shares a line with the speech, and what parts the two."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Row
from scenelab_assets.screenplay.readers.words import pattern, words

Separator = Literal["colon", "column", "space"]

_WORD = r"[\w#'’&/·,.-]{1,20}+"
_SPREAD = r"[가-힣](?: {1,8}[가-힣]){1,2}"
"""A short name spaced out to the width of the longer ones."""
_NAME = (
    rf"(?P<name>{_SPREAD}|{_WORD}(?: {_WORD}){{0,2}}|\({_WORD}\)|\[{_WORD}\])(?P<note>(?: ?\([^()]{{1,20}}\)){{0,2}})"
)
_PARTED: dict[Separator, re.Pattern[str]] = {
    "colon": re.compile(rf"{_NAME}(?:\s*+[:：](?!//|\d\d)|(?<=[가-힣])>)"),
    "column": re.compile(rf"{_NAME}(?:[ ]?\t|  )"),
}
_OPENING = re.compile(r"([^\W\d_]\w{0,6})(?=[ (])(?: (\w{1,6})(?=[ (]))?")
_REACTION = re.compile(r"\((?!\d)|\.\.|…")


class Speech(NamedTuple):
    name: str
    text: str
    extension: str = ""
    separator: Separator = "space"


def is_narration(text: str) -> bool:
    """Korean action is written in the plain style, which speech seldom is."""
    return text.rstrip(". ").endswith("다") and not text.rstrip(". ").endswith(("습니다", "합니다", "입니다", "됩니다"))


def named_speeches(rows: list[Row]) -> int:
    """How many rows begin with a recurring name and a colon."""
    found = (speech for row in rows if ":" in row.text for speech in _parted(row.text))
    names = Counter(speech.name for speech in found if speech.text and speech.separator == "colon")
    return sum(count for count in names.values() if count > 1)


class InlineCast:
    def __init__(self, rows: list[Row], korean: bool) -> None:
        lines = [row.text for row in rows if not row.kind]
        speeches = [speech for line in lines for speech in _parted(line)]
        used = Counter(speech.separator for speech in speeches)
        self.separator: Separator = "column" if korean and used["column"] > 1.5 * used["colon"] else "colon"
        self.names = Counter(speech.name for speech in speeches if speech.separator == self.separator)
        if korean and self.names.total() < 0.15 * len(lines):
            spaced = _names_before_a_space(lines)
            if spaced.total() > 2 * self.names.total():
                self.separator, self.names = "space", spaced + self.names
        self.leads = {part for name, _ in self.names.most_common(30) for part in (name, name[-2:])}
        """What the action calls the main parts: by the whole name, or the given name alone."""

    def speech(self, text: str) -> Speech | None:
        for speech in _parted(text):
            one_word = speech.separator == "colon" and speech.text and re.fullmatch(r"[가-힣]+\d?", speech.name)
            if speech.separator == self.separator or self.names[speech.name] > 1 or one_word:
                return speech
        for name, rest in _openings(text):
            silent = self.names[name] > 1 and not rest.strip(".…?! ")
            if silent or (self.separator == "space" and self.names[name] and not _is_no_speech(rest)):
                return _speech(name, rest, "space")
        return None


def _is_name(name: str) -> bool:
    if (
        pattern("<labels>").fullmatch(name)
        or name.endswith((".", ","))
        or ".." in name
        or not re.match(r"\w*[^\W\d_]", name)
    ):
        return False
    if name[0].lower() != name[0].upper():
        return not name[0].islower() and not pattern("<voices>").fullmatch(name)
    return len(name) <= 14 and not (" " in name and is_narration(name))


def _parted(text: str) -> Iterator[Speech]:
    for separator, parted in _PARTED.items():
        if match := parted.match(text):
            name = match["name"].strip("()[]·")
            if re.fullmatch(_SPREAD, name):
                name = name.replace(" ", "")
            if _is_name(name):
                yield _speech(name, f"{match['note']} {text[match.end() :]}", separator)


def _speech(name: str, rest: str, separator: Separator) -> Speech:
    rest = rest.strip()
    if voice := pattern(r"\(\s*(<voices>\.?|<continued>)\s*\)\s*:?").match(rest):
        return Speech(name, rest[voice.end() :].strip(), voice[1], separator)
    if voice := re.fullmatch(r"(.*[가-힣]) ?(E|N|F|NA|Na)", name):
        return Speech(voice[1], rest, voice[2], separator)
    return Speech(name, rest, "", separator)


def _openings(text: str) -> list[tuple[str, str]]:
    """The first two words and then the first one, where they could be a name, each with what follows."""
    match = _OPENING.match(text)
    names = [] if not match else [match[0], match[1]] if match[2] else [match[1]]
    return [(name, text[len(name) :].lstrip()) for name in names]


def _is_no_speech(rest: str) -> bool:
    """Whether the name before it only says where something is, or is being introduced with an age."""
    return rest.partition(" ")[0] in words().korean.places or bool(re.match(r"\(\d", rest))


def _names_before_a_space(lines: list[str]) -> Counter[str]:
    """With one space after it, a name is a word that starts lines far more often than it stands inside them."""
    korean = words().korean
    rests: defaultdict[str, list[str]] = defaultdict(list)
    for line in lines:
        for name, rest in _openings(line):
            rests[name].append(rest)
    anywhere = Counter(word for line in lines for word in line.split())
    names: Counter[str] = Counter()
    for name, said in sorted(rests.items(), key=lambda entry: -len(entry[1])):
        count = len(said)
        if _is_common_word(name, count, names):
            continue
        first, _, second = name.partition(" ")
        reactions = sum(bool(_REACTION.match(rest)) for rest in said)
        spoken = sum(
            bool(_REACTION.match(rest)) or (shapes.is_finished(rest) and not is_narration(rest)) for rest in said
        )
        role = name.rstrip("0123456789ABC").endswith(korean.roles) or bool(re.fullmatch(r"[가-힣]+\d", name))
        if second:
            aged = (first in korean.ages or first.endswith("살")) and (names[second] or role)
            counted = second.isdigit() and first.endswith(korean.roles)
            is_name = (
                (aged and spoken) or counted or (reactions >= max(2, 0.3 * len(rests[first])) and not names[first])
            )
        elif role:
            is_name = spoken >= 0.4 * count and (len(name) > 2 or count > 1 or reactions)
        else:
            leading = count / max(count, anywhere[name])
            reacts = reactions >= max(2, 0.15 * count) and (leading >= 0.3 or reactions > 5)
            talks = spoken >= 0.5 * count if count >= 4 else count > 1 and spoken == count and reactions
            is_name = reacts or (talks and leading >= 0.7)
        if is_name:
            names[name] = count
    return names


def _is_common_word(word: str, count: int, names: Counter[str]) -> bool:
    korean = words().korean
    # Most particles also end names, so they count only after a name that is more frequent.
    inflected = any(
        word.endswith(end) and (len(end) > 1 or end in korean.never_in_names or names[word.removesuffix(end)] > count)
        for end in korean.particles
    )
    return inflected or word in korean.openers or word in korean.particles or word.endswith("다") or not _is_name(word)
