"""Scripts whose speaker shares a line with the speech: most Korean ones, and plays written as `NAME: speech`."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.cast import Cast, is_narration, parted_rows
from scenelab_assets.screenplay.readers.numbering import mark_headings
from scenelab_assets.screenplay.readers.rows import Document, Row, width
from scenelab_assets.screenplay.readers.wrapping import mend_words

_BULLET = re.compile(r"[-–#*•·○●◆■▶※①-⑳]|\d{1,2}[.)] ")


def suits(rows: list[Row], korean: bool) -> bool:
    """Whether more speeches share their speaker's line than stand under it."""
    if not rows or any(row.kind == "speaker" for row in rows):
        return False
    cues = Counter(
        name
        for row, below in pairwise(rows)
        if len(row.text) < 30 and not below.gap and (row.gap or row.indent > below.indent) and ":" not in row.text[:-1]
        if (name := shapes.cue(row.text.lstrip("@")).name).isupper() or shapes.is_caseless_name(name)
    )
    stacked = sum(count for count in cues.values() if count > 1)
    if not korean:
        return parted_rows(rows) > max(stacked, len(rows) // 10)
    if any(row.text.startswith("@") or shapes.is_heading(row.text) for row in rows):
        return Cast(rows, korean).names.total() > cues.total()
    return stacked < 0.1 * len(rows)


def read(document: Document, korean: bool) -> list[Row]:
    rows = document.rows
    mark_headings(rows)
    start = next((index for index, row in enumerate(rows) if row.kind == "heading"), 0)
    cast = Cast(rows[start:], korean)
    if cast.separator == "space":
        document.doubts.append(
            "One space parts each name from its speech, so the speakers are a guess: check the list."
        )
    typed = list(_Reader(rows, cast, start).read())
    mend_words(typed)
    return typed


class _Reader:
    def __init__(self, rows: list[Row], cast: Cast, start: int) -> None:
        self.rows = rows
        self.cast = cast
        # Before the first heading, a name opens an entry of the cast list, unless the script starts cold.
        listed = Counter(speech.cue for row in rows[:start] if (speech := cast.speech(row.text)))
        front = start if cast.separator == "space" or len(listed) > 2 and listed.total() < 1.5 * len(listed) else 0
        self.speeches = [None if row.kind or index < front else cast.speech(row.text) for index, row in enumerate(rows)]
        for index, speech in enumerate(self.speeches[:start]):
            if speech and not cast.names[shapes.cue(speech.cue).name]:
                self.speeches[index] = None
        widths = sorted(width(row.text) for row in rows)
        self.full = 0.8 * widths[len(widths) * 95 // 100]
        """The width from which a row may have been wrapped."""
        long = [row for row in rows if width(row.text) >= self.full]
        self.wrapped = widths[-1 - len(widths) // 200] < 1.6 * self.full and 2 * sum(
            not shapes.is_finished(row.text) for row in long
        ) > len(long)
        after_action = [
            row.gap > 0
            for (above, said), (row, says) in pairwise(zip(rows, self.speeches, strict=True))
            if says and not said and not above.kind and is_narration(above.text) and not above.indent
        ]
        self.set_apart = sum(after_action) > 0.6 * len(after_action)
        """Whether blank lines part action from speech."""

    def read(self) -> Iterator[Row]:
        cue: Row | None = None
        above = Row("", kind="heading")
        depth = 0
        for index, (row, speech) in enumerate(zip(self.rows, self.speeches, strict=True)):
            if speech and cue and not row.gap and self.cast.separator != "colon" and row.indent > cue.indent + 3:
                speech = None
            if row.kind:
                cue = None
                yield row
            elif speech:
                cue, depth = row, 0
                yield replace(row, text=speech.cue, kind="speaker")
                yield replace(row, text=speech.text, kind="dialogue")
            elif shapes.is_transition(row.text):
                cue, row.kind = None, "transition"
                yield row
            elif cue and self._stays_in_speech(cue, above, index, depth):
                yield replace(row, kind="dialogue", joint=" ")
            else:
                row.kind, row.joint = "action", " " if not cue and self._carries_on(above, row) else None
                cue = None
                yield row
            depth = max(0, depth + row.text.count("(") - row.text.count(")"))
            above = row

    def _carries_on(self, above: Row, row: Row) -> bool:
        if above.kind != "action" or _BULLET.match(row.text) or (row.gap and row.page == above.page):
            return False
        return self.wrapped and width(above.text) >= 0.75 * self.full and not shapes.is_finished(above.text)

    def _stays_in_speech(self, cue: Row, above: Row, index: int, depth: int) -> bool:
        row = self.rows[index]
        hanging = row.indent >= cue.indent + 3
        if row.gap:
            return hanging and (
                row.page != above.page or (row.gap == 1 and above is not cue and row.indent == above.indent)
            )
        if hanging or depth or (row.indent > 2 and row.indent >= cue.indent - 1):
            return True
        if row.indent < cue.indent - 2 or _BULLET.match(row.text):
            return False
        if (
            self.wrapped
            and not shapes.is_finished(above.text)
            and not above.text.endswith(")")
            and width(above.text) >= 0.6 * self.full
        ):
            return True
        if self.set_apart and self.cast.separator == "space":
            return True
        return not self._narrates(index) and (self.set_apart or self.cast.separator == "space")

    def _narrates(self, index: int) -> bool:
        """Whether the sentence that starts on this row is action."""
        text = self.rows[index].text
        for row in self.rows[index + 1 : index + 3]:
            if shapes.is_finished(text) or row.gap or not self.wrapped:
                break
            text += " " + row.text
        if text.startswith("(") and text.find(")") == len(text) - 1:
            return True
        text = re.sub(r"\([^()]*\)", "", text).strip()
        subject = re.match(r"(\w+(?: \w+)?),", text)
        last = re.search(r"(?:[는한된은운린던진난긴선본온간든인] |의 )(\w+)[.\s]*$", text[-20:])
        named = any(match and self._is_person(match[1]) for match in (subject, last))
        return is_narration(text) or named or bool(re.search(r"(?:는데|면|고|며),$", text))

    def _is_person(self, word: str) -> bool:
        return len(word) > 1 and any(name.endswith(word) for name, _ in self.cast.names.most_common(30))
