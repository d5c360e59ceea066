"""Ids and settled facts, over any place that can keep a topic's keys and values in order."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence


class Registry(ABC):
    """Project-wide facts that are decided once, however many episodes run at a time."""

    @abstractmethod
    def known(self, topic: str) -> dict[str, str]: ...

    @abstractmethod
    def extend(self, topic: str, additions: Callable[[dict[str, str]], dict[str, str]]) -> dict[str, str]:
        """Add what `additions` makes of the known values, with nobody adding in between, and return them all."""

    def ids(self, prefix: str, names: Sequence[str]) -> dict[str, str]:
        """The id of each name, such as `C07`. New names get the next serials, in order."""

        def serials(known: dict[str, str]) -> dict[str, str]:
            new = (name for name in dict.fromkeys(names) if name not in known)
            return {name: f"{prefix}{serial:02}" for serial, name in enumerate(new, len(known) + 1)}

        known = self.extend(prefix, serials)
        return {name: known[name] for name in names}

    def settle(self, topic: str, values: Mapping[str, str]) -> dict[str, str]:
        """Record each value whose key has none yet, and return all of the topic, oldest first."""
        return self.extend(topic, lambda known: {key: value for key, value in values.items() if key not in known})


class ScratchRegistry(Registry):
    """Starts from another, if any, and keeps its additions in memory."""

    def __init__(self, start: Registry | None = None, topics: Mapping[str, dict[str, str]] | None = None) -> None:
        self._start = start
        self.topics = dict(topics or {})
        """Those that have been read or added to."""

    def known(self, topic: str) -> dict[str, str]:
        if topic not in self.topics:
            self.topics[topic] = self._start.known(topic) if self._start else {}
        return dict(self.topics[topic])

    def extend(self, topic: str, additions: Callable[[dict[str, str]], dict[str, str]]) -> dict[str, str]:
        new = additions(self.known(topic))
        self.topics[topic] |= new
        return self.known(topic)
