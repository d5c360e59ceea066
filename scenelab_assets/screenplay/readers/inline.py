"""Scripts whose speaker shares a line with the speech: most Korean ones, and plays written as `NAME: speech`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from scenelab_assets.screenplay.cues import read_cue
from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.cast import InlineCast, Speech, is_narration, named_speeches
from scenelab_assets.screenplay.readers.numbering import mark_headings
from scenelab_assets.screenplay.readers.rows import Document, Row, width
from scenelab_assets.screenplay.readers.words import pattern, words
from scenelab_assets.screenplay.readers.wrapping import mend_words

_ALONE = re.compile(r"[^\t:：(]{1,30}(?:\([^()]{1,12}\) ?){0,2}:?")
_BULLET = re.compile(r"[-–#*•·○●◆■▶※①-⑳]|\d{1,2}[.)] ")
_DEED = re.compile(r"[^(.…?!][^?!]*(?:[는한본진든인린친간온난준른]|[고어아져려겨혀서] ?있)다\.?")
_LEADS_IN = ("는데,", "면,", "며,")
"""How action ends when it leads into a speech."""


def suits(rows: list[Row], korean: bool) -> bool:
    """Whether more speeches share their speaker's line than stand under it."""
    if not rows or any(row.kind == "speaker" for row in rows):
        return False
    cues = Counter(name for row, below in pairwise(rows) if (name := _name_above_speech(row, below)))
    stacked = sum(count for count in cues.values() if count > 1)
    if not korean:
        return named_speeches(rows) > max(stacked, len(rows) // 10)
    if any(row.text.startswith("@") or shapes.is_heading(row.text) for row in rows):
        return InlineCast(rows, korean).names.total() > cues.total()
    return stacked < 0.1 * len(rows)


def _name_above_speech(row: Row, below: Row) -> str:
    if below.gap or not (row.gap or row.indent > below.indent) or not _ALONE.fullmatch(row.text):
        return ""
    name = shapes.cue(row.text.lstrip("@")).name
    return name if name.isupper() or shapes.is_caseless_name(name) else ""


def read(document: Document, korean: bool) -> list[Row]:
    rows = document.rows
    mark_headings(rows)
    start = next((index for index, row in enumerate(rows) if row.kind == "heading"), 0)
    cast = InlineCast(rows[start:], korean)
    if cast.separator == "space":
        document.doubts.append(
            "One space parts each name from its speech, so the speakers are a guess: check the list."
        )
    typed = list(_InlineReader(rows, cast, start).read())
    mend_words(typed)
    return typed


class _InlineReader:
    def __init__(self, rows: list[Row], cast: InlineCast, start: int) -> None:
        self.rows = rows
        self.cast = cast
        self.speeches = _opening_speeches(rows[:start], cast) + [
            None if row.kind else cast.speech(row.text) for row in rows[start:]
        ]
        widths = sorted(width(row.text) for row in rows)
        self.full = widths[len(widths) * 95 // 100]
        cut = [not shapes.is_finished(row.text) for row in rows if width(row.text) >= 0.85 * self.full]
        self.wrapped = (
            widths[-1 - len(widths) // 200] < 1.4 * self.full and sum(cut) > 0.3 * len(cut) and self.full > 30
        )
        lines = list(pairwise(zip(rows, self.speeches, strict=True)))
        last = [shapes.is_finished(above.text) for (above, _), (row, _) in lines if row.kind]
        self.punctuated = sum(last) > 0.85 * len(last)
        """Whether the writer ends every sentence with a stop, so that a row without one was wrapped."""
        after_action = [
            row.gap > 0
            for (above, said), (row, says) in lines
            if says and not said and not above.kind and is_narration(above.text) and not above.indent
        ]
        self.set_apart = sum(after_action) > 0.6 * len(after_action)
        """Whether blank lines part action from speech."""

    def read(self) -> Iterator[Row]:
        cue: Row | None = None
        above = Row("", kind="heading")
        in_brackets = False
        for index, (row, speech) in enumerate(zip(self.rows, self.speeches, strict=True)):
            if row.kind:
                cue = None
                yield row
            elif speech and self._is_spoken(speech, cue, index):
                cue, in_brackets = row, False
                voice = f" ({speech.extension})" if speech.extension else ""
                yield replace(row, text=speech.name + voice, kind="speaker")
                yield replace(row, text=speech.text, kind="dialogue")
            elif shapes.is_transition(row.text):
                cue, row.kind = None, "transition"
                yield row
            elif cue and self._stays_in_speech(cue, above, index, in_brackets):
                yield replace(row, kind="dialogue", joint=" ")
            else:
                row.kind, row.joint = "action", " " if not cue and self._carries_on(above, row) else None
                cue = None
                yield row
            if "(" in row.text or ")" in row.text:
                in_brackets = row.text.rfind("(") > row.text.rfind(")")
            above = row

    def _is_spoken(self, speech: Speech, cue: Row | None, index: int) -> bool:
        row = self.rows[index]
        if speech.separator != "colon" and cue and not row.gap and row.indent > cue.indent + 3:
            return self.cast.names[speech.name] > 2 and speech.separator == "column"
        if speech.separator != "space" or (cue and self.set_apart and not row.gap):
            return True
        # Action may start with a bare name too.
        return not (len(speech.text) > 12 and _DEED.fullmatch(speech.text))

    def _was_cut(self, row: Row) -> bool:
        if shapes.is_finished(row.text) or row.text.endswith((")", ">", "]", "-")):
            return False
        return (self.wrapped and width(row.text) >= 0.75 * self.full) or (self.punctuated and width(row.text) >= 45)

    def _carries_on(self, above: Row, row: Row) -> bool:
        if above.kind != "action" or _BULLET.match(row.text) or (row.gap and row.page == above.page):
            return False
        return self._was_cut(above)

    def _stays_in_speech(self, cue: Row, above: Row, index: int, in_brackets: bool) -> bool:
        row = self.rows[index]
        hanging = row.indent >= cue.indent + 3
        if row.gap:
            return hanging and (
                row.page != above.page or (row.gap == 1 and above is not cue and row.indent == above.indent)
            )
        if hanging or in_brackets or (row.indent > 2 and row.indent >= cue.indent - 1):
            return True
        if row.indent < cue.indent - 2 or _BULLET.match(row.text) or re.match(r"\(\S{1,8}\)(?:\t|  )", row.text):
            return False
        if _steers(row.text):
            return False
        one_space = self.cast.separator == "space"
        if (one_space and self.set_apart) or (self.wrapped and self._was_cut(above)):
            return True
        return (self.set_apart or one_space) and not self._narrates(index)

    def _narrates(self, index: int) -> bool:
        """Whether the sentence that starts on this row is action."""
        text = self.rows[index].text
        for above, row in pairwise(self.rows[index : index + 3]):
            if row.gap or not self._was_cut(above):
                break
            text += row.text
        text = re.sub(r"\([^()]*\)", "", text).strip(". ")
        *before, last = ["", *text.split()] if text else ["", ""]
        seen = last in self.cast.leads or last in words().korean.sights
        subject = text.partition(",")[0] in self.cast.leads and "," in text
        if not text.strip() or is_narration(text) or subject or (seen and _describes(before[-1])):
            return True
        opens = text.startswith(words().korean.narrating) or (
            text.partition(". ")[0] in self.cast.leads and "다. " in text
        )
        return opens or text.endswith(_LEADS_IN) or (_shows_a_thing(text) and self.rows[index].text[0] != "(")


def _steers(text: str) -> bool:
    """Whether it is a cue such as `인터컷 / 침실`, which nobody says."""
    cue = read_cue(text) if "/" in text or ":" in text else None
    return bool(cue and cue.move == "open" and cue.named.place)


def _shows_a_thing(text: str) -> bool:
    """`칼을 쥔 태호의 손.` has no verb to end it, nor anything that only speech has."""
    *before, last = text.split()
    spoken = re.search(r"[?!]|\.\.|…", text) or last.endswith(words().korean.spoken_endings)
    described = any(word.endswith("는") for word in before) and any(map(_describes, before[-2:]))
    return len(before) > 2 and described and not spoken


def _describes(word: str) -> bool:
    """A Korean word that describes the next one ends in ㄴ or 의."""
    return word.endswith("의") or unicodedata.normalize("NFD", word).endswith("\N{HANGUL JONGSEONG NIEUN}")


def _opening_speeches(rows: list[Row], cast: InlineCast) -> list[Speech | None]:
    """Before the first heading, a name opens an entry of the cast list, unless the script starts cold."""
    speeches = [cast.speech(row.text) for row in rows]
    names = Counter(speech.name for speech in speeches if speech)
    titled = any(pattern(r"\W{0,3}<cast_lists>\W{0,3}").fullmatch(row.text) for row in rows)
    listed = titled or cast.separator == "space" or (len(names) > 2 and names.total() < 1.5 * len(names))
    return [speech if speech and cast.names[speech.name] and not listed else None for speech in speeches]
