"""The environment: every `SCENELAB_*` variable."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from scenelab_resources.errors import BadInput


class Variables(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SCENELAB_", env_ignore_empty=True, frozen=True)

    @classmethod
    def read(cls) -> Self:
        return cls._read(frozenset(os.environ.items()))

    @classmethod
    @lru_cache(maxsize=8)
    def _read(cls, variables: frozenset[tuple[str, str]]) -> Self:
        """Cached by the environment, since validating it takes milliseconds and each step asks."""
        try:
            return cls()
        except ValidationError as error:
            first = error.errors()[0]
            raise BadInput(f"SCENELAB_{str(first['loc'][0]).upper()} is not valid: {first['msg']}.") from None


class Environment(Variables):
    home: Path = Field(default_factory=lambda: user_data_path("scenelab"), description="Where data is kept.")
    database_url: SecretStr | None = Field(None, description="Postgres, for the tables and Dagster's own storage.")
    storage_url: str | None = Field(None, description="Any fsspec store, for files and checkpoints.")
    migrate: bool = Field(True, description="Whether the database is migrated without `scenelab migrate`.")
    text: str = Field("offline", description="`PROVIDER[:MODEL]` for text, where a project has chosen none.")
    images: str = Field("offline", description="`PROVIDER[:MODEL]` for pictures, where a project has chosen none.")
    set_design_enabled: bool = Field(False, description="The feature flag `set_design`, where a project has none.")
    fal_ai_enabled: bool = Field(False, description="The feature flag `fal_ai`, where a project has none.")
    lease_seconds: float = Field(60, gt=0, description="How long a silent run on another machine counts as alive.")
    patience_seconds: float = Field(60, ge=0, description="How long a run waits for a failed disk, store or database.")
    cluster: bool = Field(False, description="Whether Dagster's queued runs go to `scenelab worker`, through Redis.")
    max_runs: int | None = Field(None, ge=1, description="How many queued runs go on at once, on all machines: 4.")
    inbox: Path | None = Field(None, description="The folder that is watched for scripts; `inbox` in the home folder.")
    alert_urls: SecretStr | None = Field(None, description="Apprise addresses for alerts, with spaces between them.")
    alert_grace_seconds: float = Field(1800, ge=0, description="How long an episode may be stale before an alert.")
    sensor_seconds: int = Field(15, ge=1, description="The time between two ticks of each sensor.")
    mend_cron: str = Field("*/10 * * * *", description="When the schedule mends episodes, in UTC.")

    @property
    def inbox_folder(self) -> Path:
        return self.inbox.expanduser().absolute() if self.inbox else self.folder / "inbox"

    @property
    def folder(self) -> Path:
        return self.home.expanduser().absolute()


def environment() -> Environment:
    return Environment.read()


def bundled(name: str) -> Path:
    """A file from the top of the checkout, which the wheel carries inside this package."""
    packed = Path(__file__).with_name("bundled")
    return (packed if packed.is_dir() else Path(__file__).parents[1]) / name
