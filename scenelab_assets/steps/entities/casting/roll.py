"""The project's entities of one kind: each has an id and a name for life, under a normalised key."""

from collections.abc import Mapping

from scenelab_assets.engine.registry import Registry
from scenelab_assets.records import folded


class Roll:
    def __init__(self, registry: Registry, prefix: str) -> None:
        self._registry, self._prefix = registry, prefix
        self.names: dict[str, str] = {}
        """By id, as first written in any episode."""
        self._order: dict[str, int] = {}
        self.enter({})

    def enter(self, names: Mapping[str, str]) -> dict[str, str]:
        """Take names by key, and return the id of every key that the project has."""
        new = {key: name for key, name in names.items() if key not in self._order}
        known = self._registry.settle(f"names of {self._prefix}", new)
        ids = self._registry.ids(self._prefix, list(known))
        self.names = {ids[key]: name for key, name in known.items()}
        # A stored key may hold a Turkish İ or ı that today's keys do not, and its owner keeps their id.
        stored = {key: key for key in known} | {folded(key): key for key in reversed(known)}
        places = {key: place for place, key in enumerate(known)}
        self._order = {key: places[old] for key, old in stored.items()}
        return {key: ids[old] for key, old in stored.items()}

    def seniority(self, key: str) -> int:
        """Lower for a key that was entered earlier."""
        return self._order.get(key, len(self.names))
