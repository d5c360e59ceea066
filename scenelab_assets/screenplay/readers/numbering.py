"""Numbered headings, as Korean scripts have them. A script keeps to one form, which is learnt from the script."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Row
from scenelab_assets.screenplay.readers.words import pattern, words

_HEADING = (
    r"[\[<]?(?P<mark><scene_marks>)?[\s.]{0,3}(?P<label>(?P<number>\d{1,3})(?:[-_]\d{1,2}|-?[A-Za-z](?![A-Za-z/]))?)(?!\d)"
    r"(?P<stop>\s?[.):\]>]|씬\.?)?(?P<space>\s*)(?P<hash>#\s*)?(?P<text>.*)"
)
_BARE = (".", ")", " ")
"""The forms with no mark such as `S#`, by what follows the number."""
_LONGEST_LIST = 30
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
"""`Ｓ＃１`, as a Korean keyboard types it in its full-width mode."""


class _Candidate(NamedTuple):
    row: Row
    number: int
    label: str
    text: str
    timed: bool


def mark_headings(rows: list[Row]) -> None:
    forms: defaultdict[str, list[_Candidate]] = defaultdict(list)
    for row in rows:
        if row.kind or len(row.text) > shapes.LONGEST_HEADING:
            continue
        if (printed := shapes.numbered_heading(row.text)) and shapes.is_heading(printed[0]):
            row.kind, (row.text, row.label) = "heading", printed
        elif found := _candidate(row):
            forms[found[0]].append(found[1])
    chosen = _in_the_scripts_form(forms, sum(row.kind == "heading" for row in rows))
    for candidate in chosen + _slips(chosen, [other for group in forms.values() for other in group]):
        row = candidate.row
        row.kind, row.text, row.label = "heading", candidate.text or row.text, candidate.label
    if not any(row.kind == "heading" for row in rows):
        _mark_by_time(rows)
    for row in rows if chosen else ():
        if not row.kind and row.gap and pattern(r"[#<\[ ]{0,3}<unnumbered_scenes>[.:>\] ]{0,3}").fullmatch(row.text):
            row.kind, row.text = "heading", row.text.strip("#<>[].: ")


def _in_the_scripts_form(forms: dict[str, list[_Candidate]], headings: int) -> list[_Candidate]:
    """Take the likeliest form out of `forms`. Bare numbers must outweigh the headings that are already known."""
    if not forms:
        return []
    form = max(forms, key=lambda form: _weight(form, forms[form]))
    candidates = forms.pop(form)
    if form not in _BARE:
        return candidates
    convincing = _weight(form, candidates) >= max(2, headings) and len({each.text for each in candidates}) > 1
    return _without_lists(candidates) if convincing or (not headings and candidates[0].timed) else []


def _mark_by_time(rows: list[Row]) -> None:
    """With neither numbers nor INT. and EXT., a heading is a short line that ends in a time of day."""
    timed = [
        row
        for row in rows
        if row.gap and not row.kind and len(row.text) < 50 and row.text == row.text.upper() and ":" not in row.text
        if shapes.ends_in_time(row.text) and not pattern("<voices>").fullmatch(shapes.cue(row.text).extension)
    ]
    for row in timed if len(timed) > 1 else ():
        row.kind = "heading"


def _candidate(row: Row) -> tuple[str, _Candidate] | None:
    match = pattern(_HEADING).fullmatch(row.text.translate(_FULL_WIDTH))
    if not match:
        return None
    mark, stop, text = "".join((match["mark"] or "").upper().split()), (match["stop"] or "").strip(), match["text"]
    if not mark and (
        not text or not (stop or match["space"]) or re.match(r"\d\d?[.:]|\d+$" if match["space"] else r"\d+\b", text)
    ):
        return None
    first = re.split(r"[\s,]", text, maxsplit=1)[0]
    refers = first in words().korean.particles or text.startswith((",", "~"))
    if not stop and (refers or (text.endswith("다.") and not match["space"])):
        return None
    text = text.removesuffix(match["label"] + ".").rstrip() if text.endswith(f"){match['label']}.") else text
    timed = len(text) < 60 and bool(pattern(r"(?<!\w)<times>(?!\w)").search(text)) and not text.endswith("다.")
    form = mark or ("씬" if stop.startswith("씬") else "N#" if match["hash"] else stop if stop in (".", ")") else " ")
    return form, _Candidate(row, int(match["number"]), match["label"], text, timed)


def _weight(form: str, candidates: list[_Candidate]) -> float:
    steps = sum(
        after.number == before.number + 1 and not after.text.endswith("다.") for before, after in pairwise(candidates)
    )
    return steps + 2 * sum(candidate.timed for candidate in candidates) + len(candidates) * (form not in _BARE)


def _without_lists(candidates: list[_Candidate]) -> list[_Candidate]:
    """Bare numbers also count the items of a montage or a cast list, which start again from 1."""
    mostly_timed = 2 * sum(candidate.timed for candidate in candidates) > len(candidates)
    chosen: list[_Candidate] = []
    index = 0
    while index < len(candidates):
        candidate, last = candidates[index], chosen[-1].number if chosen else 0
        ahead = candidates[index : index + _LONGEST_LIST + 1]
        if candidate.label == "1" and (
            length := _list_length(ahead, last, mostly_timed or all(each.timed for each in chosen[-3:] or ahead))
        ):
            index += length
            continue
        counts_on = 0 <= candidate.number - last <= 3 or (ahead[1:] and ahead[1].number == candidate.number + 1)
        if candidate.timed or counts_on or (candidate.row.gap and len(candidate.text) < 25 and not mostly_timed):
            chosen.append(candidate)
        index += 1
    return chosen


def _list_length(ahead: list[_Candidate], last: int, mostly_timed: bool) -> int:
    run = next((count for count, item in enumerate(ahead) if item.number != count + 1), len(ahead))
    if run < len(ahead) and last and 0 < ahead[run].number - last <= 2:
        return run
    unlike = [not item.timed and (mostly_timed or item.text.endswith("다.")) for item in ahead[:run]]
    if all(unlike) and (last or (run < len(ahead) and ahead[run].label == "1")):
        return run
    if 0 < last < run and all(unlike[:last]) and not unlike[last]:
        return last
    cast_list = (
        not last and run < len(ahead) and ahead[run].label == "1" and not any(item.timed for item in ahead[:run])
    )
    return run if cast_list and not any(item.row.gap for item in ahead[1:run]) else 0


def _slips(chosen: list[_Candidate], others: list[_Candidate]) -> list[_Candidate]:
    """Headings typed in another form than the rest: they name a time, and their number is missing from the count."""
    taken = {candidate.label for candidate in chosen}
    numbers = {candidate.number for candidate in chosen}
    return [
        other
        for other in others
        if other.label not in taken
        and other.number - 1 in numbers
        and (other.timed or (other.row.gap and other.number + 1 in numbers))
    ]
