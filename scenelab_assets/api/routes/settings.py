from fastapi import APIRouter
from pydantic import ConfigDict, Field

from scenelab_assets.api.access import OwnedProject, TheProject, Uploaded, Visiting
from scenelab_assets.api.answers import Answer
from scenelab_assets.engine.given import Settings
from scenelab_assets.film.shots import Aspect, Density
from scenelab_assets.orchestration.consent import Period
from scenelab_assets.orchestration.situations import settings_of
from scenelab_assets.records import Record
from scenelab_assets.services.readiness import work_out_project
from scenelab_assets.services.settings import Setting, change_settings, list_settings, set_planning_document

router = APIRouter(prefix="/projects/{project_id}")


class SettingsAnswer(Settings, Answer):
    budget: float | None
    """A standing budget in US dollars, which is consent to spend up to it in each period."""
    budget_period: Period
    settings: tuple[Setting, ...]
    """The same, one by one, with where each comes from."""


class SettingsEdit(Record):
    """What is left out stays, and null goes back to the environment's or the default."""

    model_config = ConfigDict(allow_inf_nan=False)

    density: Density | None = None
    aspect: Aspect | None = None
    style: str | None = None
    text: str | None = None
    images: str | None = None
    batch_api: bool | None = None
    vision_check: bool | None = None
    budget: float | None = None
    budget_period: Period | None = None
    llm_config: dict[str, str | None] = Field(default_factory=dict)
    feature_flags: dict[str, bool | None] = Field(default_factory=dict)


@router.get("/settings")
def read_settings(visit: Visiting, project: TheProject) -> SettingsAnswer:
    listed = list_settings(visit.home, project)
    budget = {each.name: each.value for each in listed if each.name.startswith("budget")}
    return SettingsAnswer(settings=listed, **budget, **dict(settings_of(visit.home, project)))


@router.put("/settings", name="put_settings")
@router.patch("/settings")
def edit_settings(visit: Visiting, project: OwnedProject, body: SettingsEdit) -> SettingsAnswer:
    changes = body.model_dump(exclude_unset=True)
    for group in ("llm_config", "feature_flags"):
        changes |= {f"{group}.{name}": value for name, value in changes.pop(group, {}).items()}
    change_settings(visit.home, project, changes)
    work_out_project(visit.home, project)
    return read_settings(visit, project)


@router.post("/planning-doc")
def upload_planning_document(visit: Visiting, project: TheProject, file: Uploaded) -> Answer:
    set_planning_document(visit.home, project, file)
    work_out_project(visit.home, project)
    return Answer()
