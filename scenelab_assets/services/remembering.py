"""An episode's last whole forecast, left in a file so that the next command or server need not repeat it."""

from contextlib import suppress
from dataclasses import replace

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.configuration import code_version, configuration
from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.registry import ScratchRegistry
from scenelab_assets.engine.situation import Situation
from scenelab_assets.records import Record, json_hash
from scenelab_assets.services.estimates import Estimate
from scenelab_assets.services.narrowing import scenes_touched
from scenelab_assets.services.outlooks import Ground, Outlook, outlook_from
from scenelab_resources.models.prices import price_list
from scenelab_resources.storage.disk import write_atomically


class _Remembered(Record):
    basis: str
    decisions: tuple[Decision, ...]
    manifests: dict[str, bytes]
    """Of the steps that the forecast made again."""
    registry: dict[str, dict[str, str]]
    pending: dict[str, frozenset[str]]
    estimate: Estimate | None


def _basis(situation: Situation, ground: Ground) -> str:
    """A hash of all that a forecast reads, but for the decisions and the registry."""
    given = situation.draft, situation.planning_upload, situation.settings, price_list()
    steps = [(step.id, code_version(step), configuration(step, situation.settings)) for step in situation.catalog]
    made = [each.header for each in ground.checkpoints], ground.takes, sorted(map(repr, ground.verdicts.items()))
    return json_hash([given, steps, made, sorted(ground.superseded), sorted(ground.lost)])


def _still_holds(then: _Remembered, situation: Situation, ground: Ground) -> bool:
    decided = set(then.decisions).symmetric_difference(situation.decisions)
    return (
        then.basis == _basis(situation, ground)
        and scenes_touched(situation, decided) is not None
        # No id or number has been given out that the forecast did not know of, or give out itself.
        and all(situation.registry.known(topic).items() <= known.items() for topic, known in then.registry.items())
    )


def remember(situation: Situation, outlook: Outlook) -> None:
    """For a whole outlook. One of an episode that is up to date took no forecast, and is not worth keeping."""
    ahead = outlook.ahead
    if not situation.forecast_file or not isinstance(ahead.registry, ScratchRegistry):
        return
    remade = (each for id_, each in ahead.checkpoints.items() if each is not situation.checkpoints.get(id_))
    remembered = _Remembered(
        basis=_basis(situation, outlook.ground),
        decisions=situation.decisions,
        manifests={each.step.id: each.as_manifest() for each in remade},
        registry=ahead.registry.topics,
        pending=outlook.pending,
        estimate=outlook.estimate,
    )
    # Without the file, the next command is only slower.
    with suppress(OSError):
        write_atomically(situation.forecast_file, remembered.model_dump_json().encode())


def recall(situation: Situation, ground: Ground) -> Outlook | None:
    """The remembered outlook, if nothing has changed since but decisions about shots, which it then lacks."""
    if not situation.forecast_file or situation.wrapped:
        return None
    try:
        then = _Remembered.model_validate_json(situation.forecast_file.read_bytes())
        if not _still_holds(then, situation, ground):
            return None
        remade = {id_: Checkpoint.from_manifest(situation.catalog[id_], each) for id_, each in then.manifests.items()}
    except (OSError, ValueError):
        return None
    # A forecast can bring back an earlier take, whose file the ground does not watch.
    if situation.files.missing([path for each in remade.values() for path in each.header.files]):
        return None
    before = replace(situation, decisions=then.decisions)
    registry = ScratchRegistry(situation.registry, then.registry)
    ahead = replace(before, checkpoints=situation.checkpoints | remade, registry=registry)
    return outlook_from(before, ground, ahead, then.pending, then.estimate)
