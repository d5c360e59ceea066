"""The item store of one project, in the database."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields

from sqlalchemy import Connection, delete, func, select, update

from scenelab_assets.engine.ports import StoredTake
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.leases import bury_dead_runs
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables
from scenelab_resources.database.connection import in_chunks, insert_new, upsert
from scenelab_resources.patience import patient

_take, _claim = tables.take.c, tables.claim.c
_TAKES = select(*(_take[field.name] for field in fields(StoredTake)))


@dataclass(frozen=True)
class TakeStore:
    home: Home
    episode: Episode
    run_id: str = ""

    @property
    def _project(self) -> int:
        return self.episode.project.id

    @patient
    def chosen(self, step_id: str, addresses: Collection[str], config_hashes: Sequence[str]) -> dict[str, StoredTake]:
        query = _TAKES.where(_take.project_id == self._project, _take.step_id == step_id)
        query = query.where(_take.config_hash.in_(config_hashes)).add_columns(_take.chosen)
        with self.home.database.read() as connection:
            chunks = (connection.execute(query.where(_take.address.in_(part))) for part in in_chunks(list(addresses)))
            # Filtered here, since SQLite would otherwise prefer the index on `chosen` to the one on the address.
            takes = [StoredTake(*row[:-1]) for rows in chunks for row in rows if row[-1]]
        takes.sort(key=lambda take: config_hashes.index(take.config_hash), reverse=True)
        return {take.address: take for take in takes}

    @patient
    def by_id(self, ids: Collection[str]) -> dict[str, StoredTake]:
        query = _TAKES.where(_take.project_id == self._project)
        with self.home.database.read() as connection:
            chunks = (connection.execute(query.where(_take.id.in_(part))) for part in in_chunks(list(ids)))
            return {row.id: StoredTake(*row) for rows in chunks for row in rows}

    @patient
    def add(self, takes: Sequence[StoredTake], replacing: Collection[str] = ()) -> None:
        if not takes:
            return
        with self.home.database.begin() as connection:
            for ids in in_chunks(list(replacing)):
                old = update(tables.take).where(_take.project_id == self._project, _take.id.in_(ids))
                connection.execute(old.values(chosen=False))
            rows = [{**vars(take), "project_id": self._project, "chosen": True} for take in takes]
            upsert(connection, tables.take, rows, on=("project_id", "id"))
            if catalog()[takes[0].step_id].makes_pictures:
                self._list_pictures(connection, takes)

    def _list_pictures(self, connection: Connection, takes: Sequence[StoredTake]) -> None:
        owner = {"project_id": self._project, "episode_id": self.episode.id}
        rows = [
            {"take_id": take.id, "step_id": take.step_id, "key": take.key, "model": take.model, **owner}
            | {"file_path": json.loads(take.answer)["path"]}
            for take in takes
        ]
        insert_new(connection, tables.image_asset, rows)

    @patient
    def superseded(self) -> set[str]:
        with self.home.database.read() as connection:
            return set(connection.scalars(select(_take.id).where(_take.project_id == self._project, ~_take.chosen)))

    def count(self) -> int:
        with self.home.database.read() as connection:
            return connection.scalar(select(func.count()).where(_take.project_id == self._project)) or 0

    @patient
    def claim(self, step_id: str, addresses: Collection[str]) -> set[str]:
        bury_dead_runs(self.home)
        mine = {"project_id": self._project, "step_id": step_id, "run_id": self.run_id}
        with self.home.database.begin() as connection:
            # In one order, so that two runs cannot each wait for a row that the other has inserted.
            insert_new(connection, tables.claim, [{**mine, "address": address} for address in sorted(addresses)])
            return set(connection.scalars(select(_claim.address).filter_by(**mine))).intersection(addresses)

    @patient
    def release(self, step_id: str, addresses: Collection[str]) -> None:
        mine = delete(tables.claim).where(_claim.run_id == self.run_id, _claim.step_id == step_id)
        with self.home.database.begin() as connection:
            for part in in_chunks(list(addresses)):
                connection.execute(mine.where(_claim.address.in_(part)))

    @patient
    def verdicts(self) -> dict[tuple[str, str], dict[str, bool]]:
        verdicts: dict[tuple[str, str], dict[str, bool]] = {}
        with self.home.database.read() as connection:
            for row in connection.execute(select(tables.verdict).filter_by(project_id=self._project)):
                verdicts.setdefault((row.step_id, row.config_hash), {})[row.earlier_config_hash] = row.kept
        return verdicts

    @patient
    def give_verdict(self, step_id: str, config_hash: str, kept: Mapping[str, bool]) -> None:
        about = {"project_id": self._project, "step_id": step_id, "config_hash": config_hash}
        rows = [{**about, "earlier_config_hash": earlier, "kept": verdict} for earlier, verdict in kept.items()]
        with self.home.database.begin() as connection:
            upsert(connection, tables.verdict, rows, on=(*about, "earlier_config_hash"))
