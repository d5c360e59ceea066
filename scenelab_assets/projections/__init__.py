"""From checkpoints to rows. Like a step, a projection names the assets that it reads as its parameters."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import select

from scenelab_assets.engine.items import digest
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import parameters
from scenelab_assets.projections import entities, scenes
from scenelab_assets.projections.rows import Target
from scenelab_resources.database import tables
from scenelab_resources.database.connection import Database, lock_project, upsert
from scenelab_resources.errors import NotFound, ScenelabError
from scenelab_resources.patience import in_brief


@dataclass(frozen=True)
class Projection:
    write: Callable[..., int]
    parent: "Projection | None" = None
    """The projection that makes the rows which this one adds to."""

    @property
    def name(self) -> str:
        return self.write.__name__

    @cached_property
    def reads(self) -> tuple[str, ...]:
        """The assets that it is given. The first must have been made; any other that has not is given as None."""
        return parameters(self.write)[1:]

    @cached_property
    def lineage(self) -> tuple["Projection", ...]:
        """Its ancestors, and then itself."""
        return (*self.parent.lineage, self) if self.parent else (self,)

    @cached_property
    def depends_on(self) -> tuple[str, ...]:
        return tuple(asset for each in self.lineage for asset in each.reads)


_SCENES, _ENTITIES = Projection(scenes.scenes), Projection(entities.entities)
_STILLS = Projection(scenes.scene_stills, _SCENES)
PROJECTIONS = {
    each.name: each
    for each in (
        _SCENES,
        Projection(scenes.scene_summaries, _SCENES),
        _STILLS,
        Projection(scenes.cinematography, _STILLS),
        Projection(scenes.backgrounds, _STILLS),
        Projection(scenes.pictures, _STILLS),
        _ENTITIES,
        Projection(entities.relations, _ENTITIES),
        Projection(entities.outlooks, _ENTITIES),
        Projection(entities.appearance_counts, _ENTITIES),
    )
}


class NotProjected(ScenelabError):
    code = "projection_failed"


@dataclass(frozen=True)
class Projector:
    database: Database
    project_id: int
    episode_id: int
    situation: Situation

    def due(self, to_come: Collection[str] = (), after: Collection[str] | None = None) -> dict[str, int]:
        """Write each projection whose assets have changed, unless one of them is still `to_come`.

        With `after`, only those that read one of these assets.
        """
        ready = [
            each
            for each in PROJECTIONS.values()
            if set(each.depends_on).isdisjoint(to_come) and (after is None or set(each.depends_on) & set(after))
        ]
        return self._project(ready, ())

    def anew(self, names: Collection[str] = ()) -> dict[str, int]:
        """Write the named projections, or all, even if they are up to date."""
        if unknown := [name for name in names if name not in PROJECTIONS]:
            raise NotFound(f"There is no projection {unknown[0]!r}.", f"There are: {', '.join(PROJECTIONS)}.")
        named = [PROJECTIONS[name] for name in names or PROJECTIONS]
        # Rows that people have deleted by hand come back only if the parents are written too.
        needed = [each for each in PROJECTIONS.values() if any(each in other.lineage for other in named)]
        return self._project(needed, needed)

    def behind(self) -> list[str]:
        done = self._done()
        return [each.name for each in self._possible(PROJECTIONS.values()) if not self._is_done(each, done)]

    def _possible(self, projections: Collection[Projection]) -> list[Projection]:
        return [each for each in projections if all(self._has(one.reads[0]) for one in each.lineage)]

    def _done(self) -> dict[str, str]:
        query = select(tables.projected.c.projection, tables.projected.c.version).filter_by(episode_id=self.episode_id)
        with self.database.read() as connection:
            return {row.projection: row.version for row in connection.execute(query)}

    def _has(self, asset: str) -> bool:
        checkpoint = self.situation.checkpoints.get(self.situation.catalog[asset].id)
        return bool(checkpoint and checkpoint.readable)

    def _version(self, projection: Projection) -> str:
        return digest(" ".join(map(self.situation.version, projection.depends_on)))[:32]

    def _project(self, projections: Collection[Projection], forced: Collection[Projection]) -> dict[str, int]:
        """Returns how many rows each has. One that fails holds up only its children, and is raised at the end."""
        if not (possible := self._possible(projections)):
            return {}
        done = self._done()
        counts, failures = {}, {}
        for each in possible:
            waits = each.parent and (each.parent.name in failures or not self._is_done(each.parent, done))
            if not waits and (each in forced or not self._is_done(each, done)):
                try:
                    counts[each.name] = self._write(each)
                    done[each.name] = self._version(each)
                except Exception as error:
                    failures[each.name] = in_brief(error)
        if failures:
            told = "; ".join(f"{name}: {why}" for name, why in failures.items())
            remedy = "The checkpoints are safe, and the next run writes them."
            raise NotProjected(f"Some rows of {self.situation.draft.episode} were not written ({told}).", remedy)
        return counts

    def _is_done(self, projection: Projection, done: dict[str, str]) -> bool:
        return done.get(projection.name) == self._version(projection)

    def _write(self, projection: Projection) -> int:
        values = [self.situation.value(asset) if self._has(asset) else None for asset in projection.reads]
        mark = {"episode_id": self.episode_id, "projection": projection.name, "version": self._version(projection)}
        with self.database.begin() as connection:
            lock_project(connection, self.project_id)
            count = projection.write(Target(connection, self.project_id, self.episode_id), *values)
            upsert(connection, tables.projected, [mark], on=("episode_id", "projection"))
        return count
