"""The IO manager of every asset: checkpoint first, then rows."""

from collections.abc import Callable
from typing import Protocol

import dagster as dg

from scenelab_resources.storage.manifests import Manifests


class Output(Protocol):
    step_id: str
    manifest: bytes | None
    project: Callable[[], None]


class CheckpointIOManager(dg.IOManager):
    def __init__(self, manifests: Callable[[str], Manifests], load: Callable[[str, str], object]) -> None:
        """`manifests` is called with an episode's key, and `load` with that and an asset's name."""
        self._manifests, self._load = manifests, load
        self._handled: set[tuple[str, str]] = set()

    def handle_output(self, context: dg.OutputContext, obj: Output) -> None:
        # A step with two assets has one manifest.
        if (output := (context.run_id, obj.step_id)) in self._handled:
            return
        if obj.manifest:
            self._manifests(context.partition_key).write(obj.step_id, obj.manifest)
        self._handled.add(output)
        try:
            obj.project()
        except Exception as error:
            context.log.warning(f"The checkpoint is safe, but its rows were not written, and will be later: {error}")

    def load_input(self, context: dg.InputContext) -> object:
        return self._load(context.asset_partition_key, context.asset_key.path[-1])
