from typing import Literal

from fastapi import APIRouter, Response

from scenelab_assets.api.access import Visiting
from scenelab_assets.api.answers import Answer
from scenelab_assets.services.health import Health, health_of

router = APIRouter()


class Healthz(Health, Answer):
    status: Literal["ok", "degraded", "failed"]


@router.get("/healthz", responses={503: {"model": Healthz}})
def healthz(visit: Visiting, response: Response) -> Healthz:
    """503 without the database or the store. Without the daemon only the sensors and the schedule stop."""
    health = health_of(visit.home)
    if "failed" in (health.database, health.store):
        response.status_code = 503
        return Healthz(status="failed", **dict(health))
    return Healthz(status="ok" if health.daemon == "ok" else "degraded", **dict(health))
