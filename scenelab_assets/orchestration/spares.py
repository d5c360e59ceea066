"""Copies, in the database, of the checkpoints that give out ids.

Such a checkpoint is the sum of every draft that came before. Made again from nothing it would number scenes and shots
afresh, and people's decisions would land on other shots.
"""

import zlib
from dataclasses import dataclass

from sqlalchemy import select

from scenelab_resources.database import tables
from scenelab_resources.database.connection import Database, upsert
from scenelab_resources.patience import patient


def holds_ids(step_id: str) -> bool:
    from scenelab_assets.steps import catalog

    return any(step.id == step_id and step.resume_sensitive and not step.makes_pictures for step in catalog())


def inflated(deflated: bytes) -> bytes:
    return zlib.decompress(deflated)


@dataclass(frozen=True)
class SpareManifests:
    database: Database
    episode_id: int

    @patient
    def keep(self, step_id: str, manifest: bytes) -> None:
        if holds_ids(step_id):
            row = {"episode_id": self.episode_id, "step_id": step_id, "deflated": zlib.compress(manifest, 1)}
            with self.database.begin() as connection:
                upsert(connection, tables.spare_manifest, [row], on=("episode_id", "step_id"))

    @patient
    def get(self, step_id: str) -> bytes | None:
        if not holds_ids(step_id):
            return None
        query = select(tables.spare_manifest.c.deflated).filter_by(episode_id=self.episode_id, step_id=step_id)
        with self.database.read() as connection:
            deflated = connection.scalar(query)
        return inflated(deflated) if deflated else None
