"""Every attempt at a model, and what it cost. An attempt stands at its worst cost until it is settled."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, TypedDict, Unpack

from sqlalchemy import ColumnElement, Connection, Select, and_, case, func, insert, select, true, tuple_, update

from scenelab_resources.database.connection import Database, lock_project
from scenelab_resources.database.tables import model_call, now
from scenelab_resources.models.contract import BudgetSpent, Consent, Outcome, Request, TextRequest, Usage
from scenelab_resources.patience import patient

_SENT = "sent"
_ROUNDING = 1e-9
_call = model_call.c


@dataclass(frozen=True)
class Totals:
    text: int = 0
    image: int = 0
    cost_usd: float = 0
    unpriced: int = 0
    """Calls whose cost is unknown, and so is not in `cost_usd`."""
    lost: int = 0
    """Calls that were sent, and brought nothing that could be read. The vendor may have billed them."""
    lost_usd: float = 0
    """Their part of `cost_usd`: the most that they could have cost."""


class CallFilter(TypedDict, total=False):
    """Which calls to count. With none of these, all."""

    run_id: str
    project_id: int | None
    episode_id: int | None
    since: datetime | None


def _within(scope: CallFilter) -> ColumnElement[bool]:
    owners = {name: value for name, value in scope.items() if name != "since" and value is not None}
    condition = and_(true(), *(_call[name] == value for name, value in owners.items()))
    if not owners:
        # An imported copy of a project brings its ledger along, but each run was paid for once.
        originals = select(_call.run_id, func.min(_call.project_id)).group_by(_call.run_id).correlate(None)
        condition &= tuple_(_call.run_id, _call.project_id).in_(originals)
    if since := scope.get("since"):
        condition &= _call.created_at >= (since.astimezone(UTC).replace(tzinfo=None) if since.tzinfo else since)
    return condition


def _counting(*groups: ColumnElement[str]) -> Select[*tuple[Any, ...]]:
    kinds = (func.count(case((_call.kind == kind, 1))) for kind in ("text", "image"))
    cost, unpriced = func.coalesce(func.sum(_call.cost_usd), 0.0), func.count() - func.count(_call.cost_usd)
    is_lost = _call.status == "lost"
    lost = func.count(case((is_lost, 1))), func.coalesce(func.sum(case((is_lost, _call.cost_usd))), 0.0)
    return select(*groups, *kinds, cost, unpriced, *lost).where(_call.status != "unreached").group_by(*groups)


def _rounded(text: int, image: int, cost: float, unpriced: int, lost: int, lost_cost: float) -> Totals:
    return Totals(text, image, round(cost, 6), unpriced, lost, round(lost_cost, 6))


def totals(database: Database, **scope: Unpack[CallFilter]) -> Totals:
    """Counts are of the requests that a vendor received, whatever came of them."""
    with database.read() as connection:
        return _rounded(*connection.execute(_counting().where(_within(scope))).one())


def totals_by(database: Database, column: str, **scope: Unpack[CallFilter]) -> dict[str, Totals]:
    """The totals for each value of one column, the dearest first."""
    with database.read() as connection:
        rows = connection.execute(_counting(_call[column]).where(_within(scope))).all()
    groups = {str(name): _rounded(*counts) for name, *counts in rows}
    return dict(sorted(groups.items(), key=lambda group: (-group[1].cost_usd, group[0])))


@dataclass(frozen=True)
class Ledger:
    """Writes one run's calls, and holds them to its budgets."""

    database: Database
    project_id: int
    episode_id: int
    run_id: str
    consent: Consent
    longest_call: timedelta
    """An attempt that is unsettled after this belongs to a process that died."""

    @patient
    def reserve(self, request: Request, worst: float | None) -> int | None:
        """Return the attempt's row, or None if it may fit a budget only once calls in flight have settled."""
        with self.database.begin() as connection:
            if worst and not self._fits(connection, worst):
                return None
            row = insert(model_call).values(
                project_id=self.project_id,
                episode_id=self.episode_id,
                run_id=self.run_id,
                step_id=request.purpose,
                kind="text" if isinstance(request, TextRequest) else "image",
                model=str(request.model),
                status=_SENT,
                cost_usd=worst,
            )
            id_: int = connection.execute(row.returning(_call.id)).scalar_one()
        return id_

    @patient
    def settle(self, id_: int, outcome: Outcome, usage: Usage, cost: float | None) -> None:
        tokens = {"input_tokens": usage.input_tokens + usage.image_input_tokens, "output_tokens": usage.output_tokens}
        with self.database.begin() as connection:
            connection.execute(
                update(model_call).where(_call.id == id_).values(status=outcome, cost_usd=cost, **tokens)
            )

    def _fits(self, connection: Connection, worst: float) -> bool:
        consent = self.consent
        if not consent.capped:
            return True
        lock_project(connection, self.project_id)
        this_run = _within({"run_id": self.run_id})
        period = _within({"project_id": self.project_id, "since": consent.standing_since})
        budgets = (
            ("The run's budget", consent.run_budget, this_run, "Run it again with a larger --budget"),
            ("The standing budget", consent.standing_budget, period, "Raise it with `scenelab config`, and run again"),
        )
        in_flight = (_call.status == _SENT) & (_call.created_at > now() - self.longest_call)
        sums = select(func.sum(_call.cost_usd), func.sum(case((in_flight, _call.cost_usd))))
        fits = True
        for name, budget, within, remedy in budgets:
            if budget is not None:
                held, unsettled = (each or 0 for each in connection.execute(sums.where(within)).one())
                if held - unsettled + worst > budget + _ROUNDING:
                    raise BudgetSpent(
                        f"{name} of ${budget:g} allows no more: the next call could cost up to ${worst:.3f}.",
                        f"{remedy}: all that arrived is kept.",
                    )
                fits &= held + worst <= budget + _ROUNDING
        return fits
