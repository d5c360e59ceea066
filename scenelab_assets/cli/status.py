from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer, counted, say, table

_AT_REST = ("fresh", "not_applicable")


def status(
    episode: Annotated[str | None, typer.Argument(help="As project/episode. By default, a line for each.")] = None,
    json: Json = False,
) -> None:
    """Show each step's state, why, and the command that mends it."""
    from scenelab_assets.engine.staleness import own_causes
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.status import episode_status

    home = open_home()
    if not episode:
        found = [episode_status(home, each) for each in home.episodes()]
        rows = [(each.episode, each.draft, "wrapped" if each.wrapped else each.state, each.remedy) for each in found]
        none_yet = "There are no episodes yet. `scenelab board FILE` makes one."
        listing = {"episodes": [each.model_dump(exclude={"steps"}) for each in found]}
        answer(listing, json, (lambda: table(("Episode", "Draft", "State", "To mend"), rows)) if rows else none_yet)
        return
    report = episode_status(home, home.episode(episode))

    def for_people() -> None:
        rows, waiting, told = list[tuple[str, str, str]](), 0, set[str]()
        for step in sorted(report.steps, key=lambda step: step.state in _AT_REST):
            own = own_causes(step.causes)
            if step.state in ("stale", "missing") and rows and told.issuperset(own):
                waiting += 1
            else:
                told.update(own)
                why = step.but(causes=own).why(2)
                rows.append((step.step_id, "not needed" if step.state == "not_applicable" else step.state, why))
        table(("Step", "State", "Why"), rows)
        if waiting:
            say(f"{counted(waiting, 'more step')} must run for those reasons. --json lists every step.")
        for flag in report.flags:
            say(f"Look again: {flag}")
        say(f"\n{report.episode}, draft {report.draft}: {report.state}." + (report.remedy and f" Run: {report.remedy}"))

    answer(report, json, for_people)
