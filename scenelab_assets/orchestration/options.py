"""What a run is told: its Dagster run config."""

from pydantic import Field

from scenelab_assets.records import Record


class RunOptions(Record):
    force: list[str] = Field([], description="Steps to redo. For a blocked step, this gives up its old results.")
    keep: bool = Field(False, description="Blocked steps adopt their old results.")
    scenes: str = Field("", description="Pay only for these scenes, by label: 1-5,12A.")
    keys: list[str] = Field([], description="Pay only for, and force only, these shots or entities.")
    yes: bool = Field(False, description="Consent to spend.")
    budget: float | None = Field(None, description="The most that this run may spend, in US dollars.")
    batch: bool = Field(False, description="Send pictures through the vendor's half-price batch API, and do not wait.")
