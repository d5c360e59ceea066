from pathlib import Path
from typing import Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, Yes, answer, table
from scenelab_resources.errors import BadInput

Pages = Annotated[bool, typer.Option("--pages", help="The file holds revised scenes, to merge by label.")]


def draft(
    episode: EpisodeKey,
    file: Annotated[Path | None, typer.Argument(help="The new draft; or, with --revert, a draft's number.")] = None,
    pages: Pages = False,
    revert: Annotated[bool, typer.Option("--revert", help="Go back to the draft before, or to that number.")] = False,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Import a draft and print its change report; this runs nothing. With no file, list the drafts."""
    from scenelab_assets.cli.reporting import show_changes
    from scenelab_assets.orchestration.home import open_home, split_key
    from scenelab_assets.orchestration.situations import situation_of
    from scenelab_assets.services.changes import draft_report
    from scenelab_assets.services.decision_lists import list_decisions
    from scenelab_assets.services.drafts import drafts_of, import_draft, revert_draft
    from scenelab_assets.services.uploads import File

    split_key(episode)
    if revert and file and not str(file).isdecimal():
        raise BadInput("--revert takes a draft's number, not a file.", f"`scenelab draft {episode}` lists them.")
    upload = File.at(file).readable() if file and not revert else None
    home = open_home()
    before = situation_of(home, known) if (known := home.find(episode)) else None
    if upload:
        now = import_draft(home, episode, upload, pages=pages, yes=yes)
    elif revert:
        now = revert_draft(home, home.episode(episode), int(str(file)) if file else None)
    else:
        drafts, current = drafts_of(home, listed := home.episode(episode)), listed.draft_number
        rows = [
            (f"{d.number}{'*' * (d.number == current)}", f"{d.created_at:%Y-%m-%d %H:%M}", d.file_name) for d in drafts
        ]
        answer({"current": current, "drafts": drafts}, json, lambda: table(("Draft", "Imported (UTC)", "File"), rows))
        return
    after = situation_of(home, now)
    show_changes(draft_report(before, after), json, f"Next: scenelab run {now.key}", list_decisions(home, now, after))
