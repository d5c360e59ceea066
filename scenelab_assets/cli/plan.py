from pathlib import Path
from typing import Annotated

import typer

from scenelab_assets.cli.draft import Pages
from scenelab_assets.cli.output import EpisodeKey, Json, SceneRange
from scenelab_assets.cli.run import Force, Keep, Shots, Steps
from scenelab_resources.notices import warn


def plan(
    episode: EpisodeKey,
    steps: Steps = None,
    draft: Annotated[Path | None, typer.Option(metavar="FILE", help="A draft to try out.")] = None,
    pages: Pages = False,
    force: Force = False,
    keep: Keep = False,
    shot: Shots = None,
    scenes: SceneRange = "",
    json: Json = False,
) -> None:
    """Say what a run, or a new draft, would change, call and cost. This spends and stores nothing."""
    from scenelab_assets.cli.reporting import show_changes
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.orchestration.situations import situation_of
    from scenelab_assets.services.boards import remembered_outlook
    from scenelab_assets.services.changes import change_report
    from scenelab_assets.services.decision_lists import list_decisions
    from scenelab_assets.services.drafts import with_draft
    from scenelab_assets.services.running import Request
    from scenelab_assets.services.uploads import File

    home = open_home()
    before = after = situation_of(home, found := home.episode(episode))
    if draft:
        after = with_draft(home, found, before, File.at(draft).readable(), pages=pages)
    if not force and not keep and (blocked := [step.id for step in after.catalog if after.blocker(step)]):
        warn(f"Blocked, and counted as if redone with --force: {', '.join(blocked)}.")
    request = Request(steps=steps or (), force=force, keep=keep, scenes=scenes, keys=shot or ())
    decisions = list_decisions(home, found, after) if draft else ()
    report = change_report(before if draft else None, after, request, remembered_outlook(after))
    show_changes(report, json, "Nothing was stored.", decisions)
