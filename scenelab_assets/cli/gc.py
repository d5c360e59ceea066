from datetime import timedelta
from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer, say, table

Projects = Annotated[list[str] | None, typer.Argument(metavar="PROJECT", help="By default, all.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only say what would go.")]
Minutes = Annotated[int, typer.Option(min=0, max=10**7, metavar="MINUTES", help="Leave anything newer than this.")]


def gc(projects: Projects = None, dry_run: DryRun = False, older_than: Minutes = 10, json: Json = False) -> None:
    """Free the space of what nothing refers to. Nothing that was paid for goes, and runs may go on meanwhile."""
    from rich.filesize import decimal

    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.collecting import collect

    home = open_home()
    chosen = [home.project(name) for name in projects] if projects else home.projects()
    freed = collect(home, chosen, timedelta(minutes=older_than), dry_run=dry_run)

    def in_words() -> None:
        rows = ((each.project, each.takes, each.files, decimal(each.bytes), each.too_new) for each in freed)
        table(("Project", "Takes", "Files", "Would free" if dry_run else "Freed", "Too new to tell"), rows)
        if dry_run:
            say("Nothing was removed.")

    answer({"freed_bytes": sum(each.bytes for each in freed), "dry_run": dry_run, "projects": freed}, json, in_words)
