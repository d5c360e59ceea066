"""Revised pages: whole scenes, merged into a script by their numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scenelab_assets.records import gist
from scenelab_assets.screenplay.cues import is_omitted, names_a_part
from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.headings import parse_heading
from scenelab_resources.errors import BadInput

_LABEL = re.compile(r"([A-Z]*)(\d{1,9})(.*)")
_RANGE = re.compile(r"(\d+[A-Z]*)\s*[-–~]\s*(\d+[A-Z]*)")
_WHOLE = "Or import the whole script as a new draft."


@dataclass
class _Run:
    """A numbered scene with its sub-headings, or else something unnumbered."""

    label: str | None
    elements: list[Element]


def merge_pages(script: Screenplay, pages: Screenplay) -> Screenplay:
    """A number that the script has is replaced, a new one (12A) goes in its place, and OMITTED cuts."""
    runs, revised = _runs(script.elements), _runs(pages.elements)
    doubts = [*script.doubts, *_left_out(script, revised)]
    counts = Counter(run.label for run in runs if run.label)
    if not counts:
        remedy = "Import the script with its scene numbers first. " + _WHOLE
        raise BadInput("The script has no scene numbers to merge pages by.", remedy, code="unnumbered_script")
    changes: dict[str, list[Element]] = {}
    for label, elements in _changes(revised, list(counts)):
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
            merged += [element.model_copy(update={"page": page}) for element in changes[run.label]]
        else:
            merged += run.elements
    if not merged:
        raise BadInput("The revised pages omit every scene of the script.", "Check that it is the right file.")
    return script.model_copy(update={"elements": tuple(merged), "doubts": tuple(doubts), "episode_starts": ()})


def _runs(elements: Sequence[Element]) -> list[_Run]:
    runs = [_Run(None, [])]
    for element in elements:
        if element.kind == "heading" and (element.label or not _is_subheading(element.text)):
            runs.append(_Run(element.label and element.label.upper(), []))
        runs[-1].elements.append(element)
    return runs


def _is_subheading(heading: str) -> bool:
    said = parse_heading(heading)
    return not (said.sided or said.phase or is_omitted(heading) or names_a_part(heading))


def _unnumbered(cause: str) -> BadInput:
    return BadInput(cause, "Number each revised scene as the script does. " + _WHOLE, code="unnumbered_scene")


def _left_out(script: Screenplay, revised: list[_Run]) -> Iterator[str]:
    """A page may start with a cover note, or with the end of a scene that did not change."""
    known = gist(" ".join(element.text for element in script.elements)) if revised[0].elements else ""
    unknown = [element for element in revised[0].elements[:200] if gist(element.text) not in known]
    if len(revised) > 1 and any(element.kind == "dialogue" for element in unknown):
        raise _unnumbered("The revised pages start with new dialogue that is under no scene heading.")
    if unknown:
        yield f"Text before the first scene of the revised pages was left out: {unknown[0].text[:60]}"


def _changes(revised: list[_Run], labels: list[str]) -> Iterator[tuple[str, list[Element]]]:
    """Each scene's new elements, which are none if it is cut."""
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
        else:
            raise _unnumbered(f"The revised scene {heading[:80]} has no number.")


def _order(label: str) -> tuple[int, bool, str, list[tuple[int, str]]]:
    """A12, 12, 12A, 12B, 13; and 12, 12-1, 12-2, 12-10."""
    parts = _LABEL.fullmatch(label)
    before, number, after = parts.groups() if parts else ("", "0", label)
    return (
        int(number),
        not before,
        before,
        [(len(each) * each.isdigit(), each) for each in re.findall(r"\d+|[A-Z]", after)],
    )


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
