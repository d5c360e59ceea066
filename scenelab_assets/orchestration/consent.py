"""What a run may spend."""

from datetime import datetime, timedelta
from typing import Literal

from scenelab_assets.orchestration.home import Home, Project
from scenelab_resources.database.tables import now
from scenelab_resources.models.contract import Consent

Period = Literal["day", "week", "month"]


def period_start(period: Period) -> datetime:
    """By the calendar, in UTC."""
    today = now().replace(hour=0, minute=0, second=0, microsecond=0)
    return {"day": today, "week": today - timedelta(days=today.weekday()), "month": today.replace(day=1)}[period]


def consent_for(home: Home, project: Project, *, yes: bool, budget: float | None) -> Consent:
    row = home.settings_row(project)
    return Consent(yes, budget, row.standing_budget_usd, period_start(row.budget_period))
