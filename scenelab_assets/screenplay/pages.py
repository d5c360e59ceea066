"""Revised pages: whole scenes, merged into a script by their numbers, or else by their words."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from scenelab_assets.records import gist
from scenelab_assets.screenplay.aligning import Alignment
from scenelab_assets.screenplay.cues import names_a_part
from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.headings import parse_heading
from scenelab_assets.screenplay.likeness import Phrases, phrases_in
from scenelab_assets.screenplay.readers.shapes import is_omitted
from scenelab_resources.errors import BadInput

_LABEL = re.compile(r"([A-Z]*)(\d{1,9})(.*)")
_RANGE = re.compile(r"(\d+[A-Z]*)\s*[-–~]\s*(\d+[A-Z]*)")
_WHOLE = "Or import the whole script as a new draft."
# The share of its phrases by which an unnumbered scene is known: under the same heading, and under another.
_ALIKE = {True: 0.2, False: 0.5}


@dataclass
class _Run:
    """A numbered scene with its sub-headings, or else something unnumbered."""

    label: str | None
    elements: list[Element]

    @cached_property
    def phrases(self) -> Phrases:
        return phrases_in(each.text for each in self.elements if each.kind in ("action", "dialogue"))


def merge_pages(script: Screenplay, pages: Screenplay, labels: Sequence[tuple[str, str]] = ()) -> Screenplay:
    """A number that the script has is replaced, a new one (12A) goes in its place, and OMITTED cuts.

    `labels` number a script that has no numbers of its own: each with its heading, in order.
    """
    revised = _runs(pages.elements)
    # The board numbers sub-headings too, but they go with their scene unless the pages name them.
    unnamed = {label for label, _ in labels} - {run.label for run in revised}
    runs = _runs(_numbered(script.elements, labels), unnamed)
    doubts = [*script.doubts, *_left_out(script, revised)]
    counts = Counter(run.label for run in runs if run.label)
    if not counts:
        remedy = "Import the whole script as a new draft."
        raise BadInput("The script has no scene headings to merge pages by.", remedy, code="unnumbered_script")
    changes: dict[str, list[Element]] = {}
    for label, elements in _changes(revised, runs):
        if counts[label] > 1 or label in changes:
            holder = "revised pages have" if label in changes else "script has"
            remedy = "Give each scene a number of its own. " + _WHOLE
            raise BadInput(f"The {holder} more than one scene {label}.", remedy, code="ambiguous_scene")
        if not elements and label not in counts:
            doubts.append(f"The revised pages omit scene {label}, which the script does not have.")
        changes[label] = elements
    if not changes:
        raise _unnumbered("The revised pages have no scene heading.")
    merged: list[Element] = []
    for run in _with_room_for(runs, [label for label in changes if label not in counts]):
        page = (run.elements[:1] or merged[-1:] or script.elements)[0].page
        if run.label in changes:
            merged += [element.but(page=page) for element in changes[run.label]]
        else:
            merged += run.elements
    if not merged:
        raise BadInput("The revised pages omit every scene of the script.", "Check that it is the right file.")
    return script.but(elements=tuple(merged), doubts=tuple(doubts), episode_starts=())


def _numbered(elements: Sequence[Element], labels: Sequence[tuple[str, str]]) -> list[Element]:
    """By heading and not by position, in case a later release finds other headings in the same file."""
    numbered, headings = list(elements), [at for at, each in enumerate(elements) if each.kind == "heading"]
    alignment = Alignment(len(labels), len(headings))
    alignment.pair_equals([gist(heading) for _, heading in labels], [gist(elements[at].text) for at in headings])
    for new, old in alignment.old_of.items():
        numbered[headings[new]] = elements[headings[new]].but(label=labels[old][0])
    return numbered


def _runs(elements: Sequence[Element], unnamed: Collection[str] = ()) -> list[_Run]:
    runs = [_Run(None, [])]
    for element in elements:
        named = element.label and element.label not in unnamed
        if element.kind == "heading" and (named or not _is_subheading(element.text)):
            runs.append(_Run(element.label and element.label.upper(), []))
        runs[-1].elements.append(element)
    return runs


def _is_subheading(heading: str) -> bool:
    said = parse_heading(heading)
    return not (said.sided or said.phase or is_omitted(heading) or names_a_part(heading))


def _unnumbered(cause: str) -> BadInput:
    return BadInput(
        cause,
        "Number each revised scene as the script does, or else the board; a new one as 12A. " + _WHOLE,
        code="unnumbered_scene",
    )


def _left_out(script: Screenplay, revised: list[_Run]) -> Iterator[str]:
    """A page may start with a cover note, or with the end of a scene that did not change."""
    known = gist(" ".join(element.text for element in script.elements)) if revised[0].elements else ""
    unknown = [element for element in revised[0].elements[:200] if gist(element.text) not in known]
    if len(revised) > 1 and any(element.kind == "dialogue" for element in unknown):
        raise _unnumbered("The revised pages start with new dialogue that is under no scene heading.")
    if unknown:
        yield f"Text before the first scene of the revised pages was left out: {unknown[0].text[:60]}"


def _changes(revised: list[_Run], runs: list[_Run]) -> Iterator[tuple[str, list[Element]]]:
    """Each scene's new elements, which are none if it is cut."""
    labels = list(dict.fromkeys(run.label for run in runs if run.label))
    for run in revised[1:]:
        heading = run.elements[0].text
        if is_omitted(heading):
            named = f"{run.label or ''} {heading.upper()}"
            span = None if run.label in labels and run.label and "-" in run.label else _RANGE.search(named)
            if span and _order(span[1]) < _order(span[2]):
                yield from ((each, []) for each in labels if _order(span[1]) <= _order(each) <= _order(span[2]))
            elif listed := [run.label] if run.label else re.findall(r"\d+[A-Z]*\b", named):
                yield from ((each, []) for each in listed)
            else:
                raise _unnumbered("The revised pages omit a scene without giving its number.")
        elif run.label:
            yield run.label, run.elements
        elif label := _rewritten(run, runs):
            yield label, [run.elements[0].but(label=label), *run.elements[1:]]
        else:
            raise _unnumbered(
                f"The revised scene {heading[:80]} has no number, and is like no one scene of the script."
            )


def _rewritten(revised: _Run, runs: list[_Run]) -> str | None:
    """The label of the scene that this is plainly a rewrite of."""
    heading, shares = gist(revised.elements[0].text), dict[str, float]()
    for run in runs:
        if run.label:
            share = len(run.phrases & revised.phrases) / (max(len(run.phrases), len(revised.phrases)) or 1)
            shares[run.label] = share if share >= _ALIKE[gist(run.elements[0].text) == heading] else 0
    (label, best), *rivals = sorted(shares.items(), key=lambda each: -each[1])
    return label if best and all(share < best / 2 for _, share in rivals) else None


def _order(label: str) -> tuple[int, bool, str, list[tuple[int, str]]]:
    """A12, 12, 12A, 12B, 13; and 12, 12-1, 12-2, 12-10."""
    parts = _LABEL.fullmatch(label)
    before, number, after = parts.groups() if parts else ("", "0", label)
    suffixes = [(len(each) * each.isdigit(), each) for each in re.findall(r"\d+|[A-Z]", after)]
    return int(number), not before, before, suffixes


def _with_room_for(runs: list[_Run], labels: list[str]) -> list[_Run]:
    """A new scene goes after the one whose number is next below its own, wherever that has been moved to."""
    numbered = [run.label for run in runs if run.label]
    following: dict[str | None, list[_Run]] = {}
    anchor, new = None, set(labels)
    for label in sorted([*numbered, *labels], key=_order):
        if label in new:
            following.setdefault(anchor, []).append(_Run(label, []))
        else:
            anchor = label
    placed = []
    for run in runs:
        placed += [*following.pop(None, []), run, *following.pop(run.label, [])] if run.label else [run]
    return placed
