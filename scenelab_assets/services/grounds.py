"""What a forecast depends on. Whatever else a forecast comes to read is added here, and nowhere else."""

from dataclasses import dataclass, replace
from functools import cache

from scenelab_assets.engine.catalog import Catalog
from scenelab_assets.engine.checkpoint import Header
from scenelab_assets.engine.configuration import code_version
from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.situation import Situation
from scenelab_assets.records import json_hash
from scenelab_assets.services.narrowing import far_reaching
from scenelab_resources.models.contract import OFFLINE
from scenelab_resources.models.prices import price_list


@dataclass(frozen=True)
class Ground:
    """On equal ground two forecasts agree, but for decisions about shots, which are caught up scene by scene."""

    given: str
    """A hash of the draft, the settings, the prices, and the steps' rules and prompts."""
    decisions: tuple[Decision, ...]
    """Those that reach further than one scene."""
    superseded: frozenset[str]
    lost: frozenset[str]
    headers: tuple[Header, ...]
    takes: int
    """How many the project has."""
    verdicts: frozenset[tuple[str, str, str, bool]]

    def only_adds_to(self, earlier: "Ground") -> bool:
        """Whether all that has changed is what a run adds. If so, no picture that was current has ceased to be."""
        grown = replace(earlier, headers=self.headers, takes=self.takes, verdicts=self.verdicts)
        return self == replace(grown, lost=earlier.lost & self.lost)

    def digest(self) -> str:
        return json_hash([sorted(each) if isinstance(each, frozenset) else each for each in vars(self).values()])


@cache
def _rules(catalog: Catalog) -> str:
    return json_hash([(step.id, code_version(step), step.can_ask_a_model and step.prompt) for step in catalog])


def ground_of(situation: Situation) -> Ground:
    settings, headers = situation.settings, tuple(each.header for each in situation.checkpoints.values())
    paid = {settings.text, settings.images, *settings.llm_config.values()} != {str(OFFLINE)}
    given = situation.draft, situation.planning_upload, situation.wrapped, settings, paid and price_list()
    return Ground(
        given=json_hash([given, _rules(situation.catalog)]),
        decisions=far_reaching(situation, situation.decisions),
        superseded=frozenset(situation.store.superseded()),
        lost=frozenset(situation.files.missing([path for each in headers for path in each.files])),
        headers=headers,
        takes=situation.store.count(),
        verdicts=frozenset((*about, *each) for about, said in situation.verdicts.items() for each in said.items()),
    )
