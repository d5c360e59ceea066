"""An episode's last whole forecast, left in a file so that the next command or server need not repeat it."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.registry import ScratchRegistry
from scenelab_assets.engine.situation import Situation
from scenelab_assets.records import Record
from scenelab_assets.services.estimates import Estimate
from scenelab_assets.services.grounds import Ground
from scenelab_assets.services.outlooks import Outlook, outlook_from
from scenelab_resources.storage.disk import write_atomically


class _Remembered(Record):
    ground: str
    """Its digest."""
    decisions: tuple[Decision, ...]
    manifests: dict[str, bytes]
    """Of the steps that the forecast made again."""
    registry: dict[str, dict[str, str]]
    """The ids and numbers that the forecast knew of, or gave out itself."""
    pending: dict[str, frozenset[str]]
    estimate: Estimate | None


def remember(situation: Situation, outlook: Outlook) -> None:
    """For a whole outlook. One that made no step again took no time, and is not worth keeping."""
    remade = [each for id_, each in outlook.ahead.checkpoints.items() if each is not situation.checkpoints.get(id_)]
    if not situation.forecast_file or not remade:
        return
    remembered = _Remembered(
        ground=outlook.ground.digest(),
        decisions=situation.decisions,
        manifests={each.step.id: each.as_manifest() for each in remade},
        registry=cast(ScratchRegistry, outlook.ahead.registry).topics,
        pending=outlook.pending,
        estimate=outlook.estimate,
    )
    # Without the file, the next command is only slower.
    with suppress(OSError):
        write_atomically(situation.forecast_file, remembered.model_dump_json().encode())


def recall(situation: Situation, ground: Ground) -> Outlook | None:
    """The remembered outlook, if it stood on this ground. It is yet to be caught up."""
    if not situation.forecast_file or situation.wrapped:
        return None
    try:
        then = _Remembered.model_validate_json(situation.forecast_file.read_bytes())
        if then.ground != ground.digest():
            return None
        remade = {id_: Checkpoint.from_manifest(situation.catalog[id_], each) for id_, each in then.manifests.items()}
    except (OSError, ValueError):
        return None
    if not all(situation.registry.known(topic).items() <= known.items() for topic, known in then.registry.items()):
        return None
    # A forecast can bring back an earlier take, whose file the ground does not watch.
    if situation.files.missing([path for each in remade.values() for path in each.header.files]):
        return None
    before = replace(situation, decisions=then.decisions)
    registry = ScratchRegistry(situation.registry, then.registry)
    ahead = replace(before, checkpoints=situation.checkpoints | remade, registry=registry)
    return outlook_from(before, ground, ahead, then.pending, then.estimate)
