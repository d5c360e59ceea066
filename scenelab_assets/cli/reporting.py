"""The change report in words, for `draft` and `plan`."""

from collections import Counter
from collections.abc import Iterable

from scenelab_assets.cli.output import answer, counted, say, table
from scenelab_assets.screenplay.changes import SceneChange
from scenelab_assets.services.changes import ChangeReport
from scenelab_assets.services.decision_lists import ListedDecision


def _tally(changes: Counter[str]) -> str:
    return ", ".join(f"{count} {change}" for change, count in changes.items())


def _in_words(change: SceneChange) -> str:
    if change.other_label:
        return f"{'split from' if change.split_from else 'merged into'} {change.other_label}"
    if change.lines_moved:
        return f"{change.kind}, {counted(len(change.lines_moved), 'line')} moved"
    return "retyped" if change.cosmetic else change.kind


def show_changes(report: ChangeReport, as_json: bool, closing: str, decisions: Iterable[ListedDecision]) -> None:
    upset = Counter[str](each.state for each in decisions if each.state in ("orphaned", "flagged"))

    def for_people() -> None:
        say(f"{report.episode}, draft {report.draft}")
        touched: dict[str, Counter[str]] = {}
        for panel in report.panels:
            touched.setdefault(panel.scene_id, Counter())[panel.change] += 1
        if report.scenes:
            rows = [
                (
                    each.label,
                    _in_words(each),
                    _tally(touched.get(each.scene, Counter())) or "-",
                    each.heading or "",
                )
                for each in report.scenes
            ]
            table(("Scene", "Change", "Panels", "Heading"), rows)
        changes = Counter(panel.change for panel in report.panels) + Counter(kept=report.panels_kept)
        if changes:
            say(f"Panels: {_tally(changes)}.")
        if upset:
            say(f"Decisions, with this draft: {_tally(upset)}.")
        say(f"Bringing it up to date takes {report.estimate}. {closing}" if report.steps else "It is up to date.")

    fields = report.model_dump(mode="json")
    answer(fields | fields.pop("estimate") | {"decisions": dict(upset)}, as_json, for_people)
