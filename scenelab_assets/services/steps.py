"""The catalog, as people and programs read it."""

from scenelab_assets.engine.given import Settings
from scenelab_assets.engine.step import Applicability, By, Lifecycle
from scenelab_assets.records import Record
from scenelab_assets.steps import catalog


class CatalogEntry(Record):
    step_id: str
    label: str
    description: str
    order: int
    stage: str
    by: By
    assets: tuple[str, ...]
    depends_on: tuple[str, ...]
    fan_out: bool
    category: str
    provider: str
    default_model: str
    applicability: Applicability
    step_type: str
    lifecycle: Lifecycle
    resume_sensitive: bool
    modifies_checkpoints: tuple[str, ...]


def catalog_entries(settings: Settings) -> list[CatalogEntry]:
    declared = CatalogEntry.model_fields.keys() - {"step_id", "order", "depends_on", "provider", "default_model"}
    return [
        CatalogEntry(
            step_id=step.id,
            order=order,
            depends_on=tuple(parent.id for parent in catalog().parents(step)),
            provider=settings.model_for(step).provider,
            default_model=settings.model_for(step).name,
            **{name: getattr(step, name) for name in declared},
        )
        for order, step in enumerate(catalog(), 1)
    ]
