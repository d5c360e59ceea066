from typing import Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, answer, table


def decisions(
    episode: EpisodeKey,
    undo: Annotated[list[int] | None, typer.Option(metavar="ID", help="Undo this one.")] = None,
    confirm: Annotated[list[int] | None, typer.Option(metavar="ID", help="It still stands: clear its flag.")] = None,
    json: Json = False,
) -> None:
    """List what people have decided, with those that the script has moved under; or undo or confirm one."""
    from scenelab_assets.cli.deciding import ShotDesk
    from scenelab_assets.services import decisions as service
    from scenelab_assets.services.decision_lists import list_decisions

    desk = ShotDesk(episode, json)
    if undo:
        desk.report(service.undo(desk.home, desk.episode, undo), f"Undone: {', '.join(map(str, undo))}.")
    elif confirm:
        desk.report(service.confirm(desk.home, desk.episode, confirm), f"Confirmed: {', '.join(map(str, confirm))}.")
    else:
        found = list_decisions(desk.home, desk.episode, desk.situation)
        rows = [(e.id, e.key, e.state, e.summary[:80] + (e.reason and f" [{e.reason}]")) for e in found]
        for_people = (
            (lambda: table(("Id", "About", "State", "Decision"), rows)) if rows else "Nothing has been decided."
        )
        answer({"decisions": found}, json, for_people)
