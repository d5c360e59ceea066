"""Scripts whose speaker stands above the speech, read by indentation where there is any and by shape where not.

Margins drift from page to page in scripts that were scanned or pasted, so a row is compared with its neighbours.
"""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from scenelab_assets.screenplay.elements import ElementKind
from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.columns import columns_in_turn
from scenelab_assets.screenplay.readers.rows import Document, Row
from scenelab_assets.screenplay.readers.sluglines import mark_sluglines
from scenelab_assets.screenplay.readers.words import pattern

_STEP = 4
"""The least difference of indentation that is meant."""
_SPEECH = ("speaker", "parenthetical", "dialogue")


def read(document: Document, korean: bool) -> list[Row]:
    """Give each row its kind. One that has a kind from its style keeps it."""
    rows = document.rows
    _close_double_spacing(rows)
    mark_sluglines(document, korean)
    return _Page(columns_in_turn(rows)).read()


def _close_double_spacing(rows: list[Row]) -> None:
    """Where every line has a blank one after it, only the wider gaps mean anything."""
    spaced, wider = (sum(row.gap > least for row in rows) / max(20, len(rows)) for least in (0, 1))
    if spaced > 0.95 and 0.15 < wider < 0.8:
        for row in rows:
            row.gap = max(row.gap - 1, 0)


def _is_plain_name(row: Row) -> bool:
    """Whether nothing makes it a camera direction, a shout or the start of a sentence."""
    name = shapes.cue(row.text).name
    return not shapes.is_direction(name) and name[-1] not in "!?,-…:" and not row.text.endswith(("...", "ON:"))


class _Page:
    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        pairs = [(row, below) for row, below in pairwise(rows) if not row.kind and shapes.is_name(row.text)]
        stepped = [(row, below) for row, below in pairs if row.indent - below.indent >= _STEP and not below.kind]
        self.indented = len(stepped) > 0.25 * len(pairs)
        self.spaced_cues = sum(bool(below.gap) for _, below in pairs) > 0.8 * len(pairs)
        """Whether a blank line parts each cue from its speech."""
        cues = stepped if self.indented else pairs
        self.cast = Counter(shapes.cue(row.text).name for row, below in cues if self.spaced_cues or not below.gap)
        headings = [row.indent for row in rows if row.kind == "heading"]
        self.margin = median_low(headings) if headings else min((row.indent for row in rows), default=0)
        """Where action last began."""
        self.speech_indent: int | None = None
        self.dense = sum(row.gap > 0 for row in rows) < 0.1 * len(rows)
        lengths = sorted(len(row.text) for row in rows)
        self.wrapped = bool(rows) and lengths[len(rows) * 98 // 100] <= 90
        self.open_bracket = False
        openings = sorted(len(below.text) for row, below in cues if not below.gap) or [0]
        self.speech_width = max(35, openings[len(openings) * 95 // 100])
        self.runs_on = self.dense
        """Whether action has been seen to follow speech with no blank line and no change of margin."""

    def read(self) -> list[Row]:
        above = Row("", kind="transition")
        for index, row in enumerate(self.rows):
            below = self.rows[index + 1] if index + 1 < len(self.rows) else Row("", gap=1, kind="transition")
            if row.kind == "action" and not row.joint and not below.joint and shapes.is_transition(row.text):
                row.kind = "transition"
            elif not row.kind:
                row.kind = self._kind(above, row, below)
                if row.kind == above.kind and self._carries_on(above, row):
                    row.joint = "" if re.search(r"\w-$", above.text[-2:]) else " "
            if row.kind == "speaker":
                self.speech_indent = None
            elif row.kind == "dialogue":
                self.speech_indent = row.indent
            elif row.kind == "heading" or (row.kind == "action" and (row.text[-1].islower() or len(row.text) > 45)):
                self.margin = row.indent
            self.open_bracket = row.kind == "parenthetical" and ")" not in row.text
            above = row
        return self.rows

    def _carries_on(self, above: Row, row: Row) -> bool:
        if row.kind == "parenthetical":
            return self.open_bracket
        if row.kind in ("dialogue", "heading"):
            return True
        if row.kind != "action":
            return False
        if row.gap:
            return row.text[0].islower() and not shapes.is_finished(above.text) and not above.text.isupper()
        return self.wrapped and not (self.dense and len(above.text) < 40 and shapes.is_finished(above.text))

    def _kind(self, above: Row, row: Row, below: Row) -> ElementKind:
        if above.kind == "heading" and self._ends_heading(above, row, below):
            return "heading"
        opens_speech = above.kind == "speaker" or (above.kind == "parenthetical" and self.speech_indent is None)
        if shapes.is_transition(row.text) and not (opens_speech and not row.gap):
            return "transition"
        if self.open_bracket and row.text.count(")") > row.text.count("("):
            return "parenthetical"
        if above.kind != "speaker" and self._is_cue(above, row, below):
            return "speaker"
        if above.kind in _SPEECH and (opens_speech or self._stays_in_speech(above, row, below)):
            aside = row.text.startswith("(") and row.text.find(")") in (-1, len(row.text) - 1)
            unclosed = self.open_bracket and not row.gap and row.indent >= above.indent - 1
            return "parenthetical" if aside or unclosed else "dialogue"
        flush_right = row.indent - self.margin > 35 and row.text.isupper() and row.text[-1] in ".:" and row.gap
        return "transition" if flush_right else "action"

    def _ends_heading(self, above: Row, row: Row, below: Row) -> bool:
        cut_short = above.text.endswith(("-", "–", ",", "/")) or (len(above.text) > 45 and bool(below.gap))
        return (
            cut_short
            and (not row.gap or above.text[-1] == ",")
            and row.text.isupper()
            and abs(row.indent - above.indent) < _STEP
        )

    def _is_cue(self, above: Row, row: Row, below: Row) -> bool:
        if len(row.text) > shapes.LONGEST_CUE or below.kind in ("heading", "transition", "speaker"):
            return False
        name, known = shapes.cue(row.text).name, self._is_known(row)
        mid_speech = above.kind in _SPEECH and not row.gap
        if mid_speech and self.indented and row.indent - (self.speech_indent or above.indent) < _STEP and not known:
            return False
        if not shapes.is_name(row.text):
            titled = name.istitle() and len(name.split()) <= 3 and name[0].isalpha() and name[-1].isalnum()
            recurs = self.cast[name.upper()] > 1 and row.gap > 0
            return titled and not below.gap and (recurs or self._stands_as_a_cue(row, below))
        if "(" in row.text and not row.text.endswith((")", ":")) and (not known or not row.text.isupper()):
            return False
        if below.gap and not self.spaced_cues:
            return self._is_cue_above_a_gap(row, below)
        return self._is_indented_cue(row, below, mid_speech) if self.indented else self._is_flush_cue(row, below)

    def _is_known(self, row: Row) -> bool:
        """Whether it has a name that recurs above speech, or an extension such as V.O."""
        name, extension, _ = shapes.cue(row.text)
        return self.cast[name] > 1 or shapes.is_a_voice(extension)

    def _is_set_in(self, row: Row, steps: int = 1) -> bool:
        return row.indent - self.margin >= steps * _STEP

    def _stands_as_a_cue(self, row: Row, below: Row) -> bool:
        return row.indent - below.indent >= _STEP and self._is_set_in(below)

    def _is_cue_above_a_gap(self, row: Row, below: Row) -> bool:
        shouted = self._is_set_in(row, 2) and below.indent >= row.indent and below.text[-1] in "-!?"
        if self._is_known(row) and (below.text[0] == "(" or shouted):
            return True
        named = self._is_known(row) or _is_plain_name(row)
        return named and self._stands_as_a_cue(row, below) and not shapes.is_name(below.text)

    def _is_indented_cue(self, row: Row, below: Row, mid_speech: bool) -> bool:
        cue, known, aside = shapes.cue(row.text), self._is_known(row), below.text.startswith("(")
        runs_into_action = not self._is_set_in(below) and (below.text[0].islower() or self._is_wide(below))
        if runs_into_action and not known and not cue.extension:
            return False
        if self._is_set_in(row, 2) and (row.indent - below.indent >= 2 or aside):
            return known or _is_plain_name(row) or self._is_set_in(below)
        if known or cue.continued:
            return not mid_speech or self._is_set_in(row) or not below.text.isupper()
        placed = self._is_set_in(row) or below.indent - row.indent >= _STEP or aside
        return placed and _is_plain_name(row) and not below.text.isupper() and cue.name[-1] != "."

    def _is_flush_cue(self, row: Row, below: Row) -> bool:
        """In a script without indentation."""
        name, extension, _ = shapes.cue(row.text)
        if not _is_plain_name(row):
            return False
        if self._is_known(row):
            return not below.text[0].islower() or below.indent > row.indent or self.cast[name] > 3
        sentence = name.endswith(".") or " - " in name or (below.text[0].islower() and not extension)
        alone = bool(row.gap) or self.dense
        return alone and not sentence and len(name.split()) <= 4 and (name.isupper() or " " not in name)

    def _stays_in_speech(self, above: Row, row: Row, below: Row) -> bool:
        indent = above.indent if self.speech_indent is None else self.speech_indent
        set_in = indent - self.margin >= _STEP
        aside = row.text.startswith("(")
        if row.gap:
            if aside and row.indent - max(indent, self.margin + _STEP) >= 0 and not below.gap:
                return True
            aligned = set_in and abs(row.indent - indent) <= 1 and not self._is_wide(row)
            return aligned or (above.kind == "parenthetical" and not self.indented)
        finished = shapes.is_finished(above.text) or above.text.endswith(("--", "—"))
        if row.text[0].islower() and not finished:
            return True
        if indent - row.indent >= _STEP:
            return self._is_set_in(row) and not self._is_wide(row)
        if above.kind == "parenthetical" or aside:
            return True
        if self._is_wide(row) and (finished or not set_in) and not self._is_wide(above):
            self.runs_on = True
            return False
        if set_in or not finished or not self.runs_on:
            return True
        return self.wrapped and not self._narrates(above, row)

    def _is_wide(self, row: Row) -> bool:
        return (
            self.wrapped
            and len(row.text) > self.speech_width + _STEP
            and len(" ".join(row.text.split())) > self.speech_width + _STEP
        )

    def _narrates(self, above: Row, row: Row) -> bool:
        """Whether it tells what someone does, and starts a line although the one before had room for it."""
        first = row.text.split()[0]
        subject = self.cast[first.upper()] > 0 or pattern("<subjects>").fullmatch(first)
        acts = re.match(r"\S+ (?:[A-Za-z]+ )?(?!was\b|has\b)[A-Za-z]+[sS]\b", row.text)
        return bool(subject and acts) and (
            len(above.text) + len(first) < self.speech_width or self.cast[first.upper()] > 0
        )
