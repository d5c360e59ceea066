from typing import Annotated

import typer

from scenelab_assets.cli.gc import Projects
from scenelab_assets.cli.output import Json, answer, say

Repair = Annotated[bool, typer.Option("--repair", help="Mend what can be derived. This spends nothing.")]


def check(projects: Projects = None, repair: Repair = False, json: Json = False) -> None:
    """Read every stored file and checkpoint, and say what is lost or damaged."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.checking import check_store

    home = open_home()
    chosen = [home.project(name) for name in projects] if projects else home.projects()
    if repair:
        from scenelab_assets.services.repairing import repair_store

        repaired, findings = repair_store(home, chosen)
    else:
        repaired, findings = [], check_store(home, chosen)
    problems, notes = ([each for each in findings if each.harmless == harmless] for harmless in (False, True))

    def in_words() -> None:
        for each in repaired:
            say(f"Repaired: {each.where}: {each.what}")
        for each in (*notes, *problems):
            say(f"{'Note' if each.harmless else 'Problem'}: {each.where}: {each.what} {each.remedy}".rstrip())
        say(f"The store is not sound. Problems: {len(problems)}." if problems else "The store is sound.")

    answer({"ok": not problems, "problems": problems, "notes": notes, "repaired": repaired}, json, in_words)
    raise typer.Exit(1 if problems else 0)
