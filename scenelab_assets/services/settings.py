"""A project's settings: reading them with where each comes from, and changing them."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select, update

from scenelab_assets.engine.given import Settings
from scenelab_assets.orchestration.consent import Period
from scenelab_assets.orchestration.home import Home, Project
from scenelab_assets.orchestration.situations import settings_of
from scenelab_assets.records import Record
from scenelab_assets.screenplay.readers import read_text
from scenelab_assets.services.numbers import hold_numbers
from scenelab_assets.services.uploads import File
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables
from scenelab_resources.errors import BadInput, TooLarge
from scenelab_resources.models.prices import choose_model

FLAGS = ("fal_ai", "set_design")
LONGEST_VALUE = 2000
_PLAIN = tuple(name for name in Settings.model_fields if name not in ("llm_config", "feature_flags"))
_COLUMNS = {"budget": "standing_budget_usd", "budget_period": "budget_period"}
_GROUPS = {"llm_config": "llm_config_json", "feature_flags": "feature_flags"}

Value = str | float | bool | None


class Setting(Record):
    name: str
    value: Value
    source: Literal["project", "environment", "default"]


def _parsed(name: str, value: Value) -> Value:
    group, _, member = name.partition(".")
    if name in _PLAIN:
        shape: Any = Settings.model_fields[name].annotation
    elif name in _COLUMNS:
        shape = float if name == "budget" else Period
    elif group == "feature_flags" and member in FLAGS:
        shape = bool
    elif group == "llm_config" and member and catalog()[member].can_ask_a_model:
        shape = str
    else:
        names = ", ".join([*_PLAIN, *_COLUMNS, *(f"feature_flags.{flag}" for flag in FLAGS)])
        raise BadInput(f"There is no setting {name!r}.", f"There are: {names}, and llm_config.STEP for a model's step.")
    if value is None:
        return None
    if len(str(value)) > LONGEST_VALUE:
        raise TooLarge(f"{name} is longer than {LONGEST_VALUE} characters.")
    try:
        parsed: Value = TypeAdapter(shape).validate_python(value)
    except ValidationError as error:
        raise BadInput(f"{value!r} is not a value of {name}: {error.errors()[0]['msg']}.") from None
    if isinstance(parsed, float) and not 0 <= parsed < float("inf"):
        raise BadInput("A budget is a number of US dollars, from 0.")
    if name in ("text", "images") or group == "llm_config":
        is_text = name == "text" or (bool(member) and catalog()[member].by == "text")
        choose_model(str(parsed), "text" if is_text else "image", "cheap")
    return parsed


def checked_settings(changes: Mapping[str, Value]) -> dict[str, Value]:
    return {name: _parsed(name, value) for name, value in changes.items()}


def change_settings(home: Home, project: Project, changes: Mapping[str, Value]) -> None:
    """All of them or none. A value of None goes back to the environment's, or the default."""
    if not (changes := checked_settings(changes)):
        return
    for episode in home.episodes_of(project) if "density" in changes else ():
        hold_numbers(home, episode)
    mine = tables.project_settings.c.project_id == project.id
    with home.database.begin() as connection:
        row = connection.execute(select(tables.project_settings).where(mine).with_for_update()).one()._asdict()
        for name, value in changes.items():
            group, _, member = name.partition(".")
            if name in _COLUMNS:
                row[_COLUMNS[name]] = get_args(Period)[-1] if name == "budget_period" and not value else value
            else:
                column, key = (_GROUPS[group], member) if member else ("settings_json", name)
                row[column] = {k: v for k, v in (row[column] | {key: value}).items() if v is not None}
        connection.execute(update(tables.project_settings).where(mine).values(row))


def list_settings(home: Home, project: Project) -> list[Setting]:
    row = home.settings_row(project)
    settings, from_environment = settings_of(home, project), home.environment.model_fields_set

    def setting(name: str, value: Value, own: bool, variable: str = "") -> Setting:
        return Setting(
            name=name,
            value=value,
            source="project" if own else "environment" if variable in from_environment else "default",
        )

    has_budget = row.standing_budget_usd is not None
    return [
        *(setting(name, getattr(settings, name), name in row.settings_json, name) for name in _PLAIN),
        setting("budget", row.standing_budget_usd, has_budget),
        setting("budget_period", row.budget_period, has_budget),
        *(
            setting(f"feature_flags.{flag}", settings.feature_flags[flag], flag in row.feature_flags, f"{flag}_enabled")
            for flag in FLAGS
        ),
        *(setting(f"llm_config.{step}", model, own=True) for step, model in settings.llm_config.items()),
    ]


def set_planning_document(home: Home, project: Project, file: File) -> None:
    read_text(file.content, file.name)
    path = file.store(home.files(project))
    with home.database.begin() as connection:
        connection.execute(update(tables.project_settings).filter_by(project_id=project.id).values(planning_path=path))
