"""Who speaks in a script whose speaker shares a line with the speech, and what parts the two."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Row
from scenelab_assets.screenplay.readers.words import pattern, words

_NAME = r"[^\W_][\w#'’&/·,.-]{0,19}(?: [\w#'’&/·,.-]{1,20}){0,2}?"
_PARTED = re.compile(
    rf"(?P<name>{_NAME}|\w  \w)(?P<note>(?: ?\([^()]{{1,20}}\)){{0,2}})(?P<by>\s*[:：](?!//|\d\d)| *\t| {{2,}})\s*(?P<speech>.*)"
)
_NARRATION = re.compile(r"(?<!니)다[.\s]*$")
_REACTION = ("(", "..", "…")


class Speech(NamedTuple):
    cue: str
    text: str


def is_narration(text: str) -> bool:
    """Korean action is written in the plain style, which speech seldom is."""
    return bool(_NARRATION.search(text[-12:]))


def _separator(match: re.Match[str]) -> str:
    return "colon" if match["by"].strip() else "column"


def _is_name(name: str) -> bool:
    if (
        pattern("<labels>").fullmatch(name)
        or name.endswith((".", ","))
        or ".." in name
        or not re.search(r"[^\W\d]", name)
    ):
        return False
    return name[0].isupper() if name.isascii() else len(name) <= 14 and not (" " in name and is_narration(name))


def parted_rows(rows: list[Row]) -> int:
    """How many rows begin with a recurring name and a colon."""
    names = Counter(
        m["name"]
        for row in rows
        if ":" in row.text and (m := _PARTED.match(row.text)) and m["speech"] and _separator(m) == "colon"
    )
    return sum(count for name, count in names.items() if count > 1 and _is_name(name))


class Cast:
    def __init__(self, rows: list[Row], korean: bool) -> None:
        lines = [row.text for row in rows if not row.kind]
        parted = [match for line in lines if (match := _PARTED.match(line)) and _is_name(match["name"])]
        by = Counter(_separator(match) for match in parted)
        self.separator = max(by, key=by.__getitem__, default="colon") if korean else "colon"
        self.names = Counter(match["name"] for match in parted if _separator(match) == self.separator)
        if korean and self.names.total() < 0.15 * len(lines):
            spaced = _names_before_a_space(lines)
            if spaced.total() > 2 * self.names.total():
                self.separator, self.names = "space", spaced

    def speech(self, text: str) -> Speech | None:
        match = _PARTED.match(text)
        if match and _is_name(name := match["name"]) and (_separator(match) == self.separator or self.names[name] > 1):
            return _speech(name, match["note"].strip() + " " + match["speech"])
        for name in _openings(text):
            rest = text[len(name) :].lstrip()
            if self.separator == "space" and self.names[name] and rest:
                return _speech(name, rest)
            # A line whose colon or tab was forgotten.
            if self.names[name] > 1 and rest and not rest.strip(".…?! "):
                return _speech(name, rest)
        return None


def _speech(name: str, rest: str) -> Speech:
    rest = rest.strip()
    if re.fullmatch(r"[가-힣](?: +[가-힣])+", name):
        name = name.replace(" ", "")
    if voice := pattern(r"\(\s*(<voices>\.?)\s*\)\s*:?").match(rest):
        return Speech(f"{name} ({voice[1]})", rest[voice.end() :].strip())
    if voice := re.fullmatch(r"(.*[가-힣]) ?(E|N|F|NA|Na)", name):
        return Speech(f"{voice[1]} ({voice[2]})", rest)
    return Speech(name, rest)


def _openings(text: str) -> list[str]:
    """The first two words and the first one, where they could be a name."""
    match = re.match(r"([^\W\d_]\w{0,6})(?=[ (])(?: (\w{1,6})(?=[ (]))?", text)
    return [] if not match else [match[0], match[1]] if match[2] else [match[1]]


def _names_before_a_space(lines: list[str]) -> Counter[str]:
    """With one space after it, a name is a word that starts lines far more often than it stands inside them."""
    korean = words().korean
    rests: defaultdict[str, list[str]] = defaultdict(list)
    for line in lines:
        for name in _openings(line):
            rests[name].append(line[len(name) :].lstrip())
    anywhere = Counter(word for line in lines for word in re.findall(r"\w+(?= )", line))
    names: Counter[str] = Counter()
    for name, said in sorted(rests.items(), key=lambda entry: -len(entry[1])):
        first, _, second = name.partition(" ")
        count = len(said)
        reactions = sum(rest.startswith(_REACTION) and not re.match(r"\(\d", rest) for rest in said)
        spoken = sum(
            rest.startswith(_REACTION) or (shapes.is_finished(rest) and not is_narration(rest)) for rest in said
        )
        role = name.rstrip("0123456789ABC").endswith(korean.roles) or bool(re.fullmatch(r"[가-힣]+\d", name))
        inflected = any(
            name.endswith(end) and (len(end) > 1 or end in "는을를의에며" or names[name.removesuffix(end)] > count)
            for end in korean.particles
        )
        if inflected or name in korean.openers or name in korean.particles or not _is_name(name) or name.endswith("다"):
            continue
        if second:
            aged = first in korean.ages or first.endswith("살")
            plausible = (aged and (names[second] or role) and spoken) or (
                reactions >= 2 and reactions >= 0.3 * len(rests[first]) and not names[first]
            )
        elif role:
            plausible = spoken >= 0.4 * count and (len(name) > 2 or count > 1 or reactions)
        else:
            leads = count >= 0.4 * anywhere[name]
            plausible = (reactions >= 2 and reactions >= 0.15 * count and (leads or reactions > 5)) or (
                count >= 4 and count >= 0.7 * anywhere[name] and spoken >= 0.5 * count
            )
        if plausible:
            names[name] = count
    return names
