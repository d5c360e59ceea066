"""Which earlier scene each scene carries on from, for clothes, wounds and sickbeds."""

from collections.abc import Hashable, Mapping


class Succession:
    """Links from each scene to an earlier one.

    A link, once made, is kept from draft to draft. So an edit flows down the links, and a scene that is inserted takes
    from the one before it but changes none after.
    """

    def __init__(self, links: Mapping[str, str]) -> None:
        self.links = dict(links)
        """By key, and empty for the first of a thread. Those of cut scenes are kept, since they may return."""
        self._threads: dict[str, Hashable] = {}
        self._latest: dict[Hashable, str] = {}

    def before(self, key: str, thread: Hashable) -> str:
        """The key that this one carries on from, within one `thread` such as a room. Ask in story order."""
        source = self.links.setdefault(key, self._latest.get(thread, ""))
        # Links point at keys that were linked earlier, so this ends.
        while source and self._threads.get(source) != thread:
            source = self.links.get(source, "")
        self._threads[key], self._latest[thread] = thread, key
        return source
