"""What has been spent, from the ledger."""

from collections.abc import Mapping
from datetime import datetime

from scenelab_assets.orchestration.consent import consent_for
from scenelab_assets.orchestration.home import Episode, Home, Project
from scenelab_assets.orchestration.leases import bury_dead_runs
from scenelab_assets.records import Record
from scenelab_assets.services.estimates import Calls
from scenelab_resources.models.ledger import Totals, totals, totals_by
from scenelab_resources.notices import warn


class Spending(Record):
    name: str
    calls: Calls
    cost_usd: float


class StandingBudget(Record):
    budget_usd: float
    since: datetime | None
    spent_usd: float
    left_usd: float


class Costs(Record):
    calls: Calls
    cost_usd: float
    unpriced_calls: int
    """Calls to models whose price is unknown, which `cost_usd` leaves out."""
    lost_calls: int
    """Those of `calls` that brought nothing: they timed out, or their process died. The vendor may have billed them."""
    lost_cost_usd: float
    """Their part of `cost_usd`: the most that they could have cost."""
    episodes: tuple[Spending, ...]
    steps: tuple[Spending, ...]
    models: tuple[Spending, ...]
    standing_budget: StandingBudget | None


def _standing_budget(home: Home, project: Project) -> StandingBudget | None:
    consent = consent_for(home, project, yes=False, budget=None)
    if (budget := consent.standing_budget) is None:
        return None
    since = consent.standing_since
    spent = totals(home.database, project_id=project.id, since=since).cost_usd
    return StandingBudget(budget_usd=budget, since=since, spent_usd=spent, left_usd=round(max(budget - spent, 0), 6))


def costs_of(home: Home, owner: Project | Episode | None = None, since: datetime | None = None) -> Costs:
    """Over all projects, what an imported copy shares with its original counts once."""
    bury_dead_runs(home)
    project = owner.project if isinstance(owner, Episode) else owner
    project_id, episode_id = project.id if project else None, owner.id if isinstance(owner, Episode) else None

    def calls(counted: Totals) -> Calls:
        return Calls(text=counted.text, image=counted.image)

    def by(column: str, names: Mapping[str, str]) -> tuple[Spending, ...]:
        groups = totals_by(home.database, column, project_id=project_id, episode_id=episode_id, since=since)
        return tuple(
            Spending(name=names.get(name, name), calls=calls(each), cost_usd=each.cost_usd)
            for name, each in groups.items()
        )

    whole = totals(home.database, project_id=project_id, episode_id=episode_id, since=since)
    if whole.unpriced:
        warn(f"{whole.unpriced} calls were to models whose price is unknown, and are not in the cost.")
    return Costs(
        calls=calls(whole),
        cost_usd=whole.cost_usd,
        unpriced_calls=whole.unpriced,
        lost_calls=whole.lost,
        lost_cost_usd=whole.lost_usd,
        episodes=by("episode_id", {str(each.id): each.key for each in home.episodes()}),
        steps=by("step_id", {}),
        models=by("model", {}),
        standing_budget=_standing_budget(home, project) if project else None,
    )
