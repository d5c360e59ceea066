from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from scenelab_assets.cli.output import Json, answer, say, table

if TYPE_CHECKING:
    from scenelab_assets.services.costs import Costs


def costs(
    of: Annotated[str, typer.Argument(metavar="PROJECT|EPISODE", help="By default, all.")] = "",
    since: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="From this day, in UTC.")
    ] = None,
    json: Json = False,
) -> None:
    """Show what has been called and spent, by episode, step and model."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.costs import costs_of

    home = open_home()
    spent = costs_of(home, home.episode(of) if "/" in of else home.project(of) if of else None, since)
    answer(spent, json, lambda: _show(spent))


def _show(spent: "Costs") -> None:
    from scenelab_assets.services.estimates import dollars

    for heading, group in (("Episode", spent.episodes), ("Step", spent.steps), ("Model", spent.models)):
        if group:
            rows = ((each.name, each.calls.text, each.calls.image, dollars(each.cost_usd)) for each in group)
            table((heading, "Text calls", "Images", "Cost"), rows)
            say()
    say(f"{spent.calls}, for {dollars(spent.cost_usd)}.")
    if spent.lost_calls:
        say(f"Lost on the way: {spent.lost_calls} of those, counted at their worst, {dollars(spent.lost_cost_usd)}.")
    if budget := spent.standing_budget:
        say(f"{dollars(budget.left_usd)} is left of the standing budget of {dollars(budget.budget_usd)}.")
