"""What the commands that record a decision share."""

from collections.abc import Sequence
from functools import cached_property
from getpass import getuser
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from scenelab_assets.cli.output import answer
from scenelab_assets.engine.editing import fault_in
from scenelab_assets.engine.forecast import as_if_run
from scenelab_assets.engine.situation import Situation
from scenelab_assets.film.shots import Shot
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.boards import settled
from scenelab_assets.services.decisions import Choice, Decided, decide
from scenelab_assets.services.finding import Entity, find_entity, find_shot
from scenelab_assets.steps.entities.entity_t2i import entity_t2i
from scenelab_resources.errors import BadInput

M = TypeVar("M", bound=BaseModel)


def filled(form: type[M], **values: object) -> M:
    try:
        return form.model_validate({name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        raise BadInput(f"{fault_in(error)}.") from None


class ShotDesk:
    """One episode, opened for a decision about a shot."""

    def __init__(self, key: str, as_json: bool) -> None:
        self.home, self.as_json = open_home(), as_json
        self.episode = self.home.episode(key)
        self.situation = situation_of(self.home, self.episode)

    @cached_property
    def settled(self) -> Situation:
        """What the decision is tried out on. If the episode is stale, one forecast then serves the whole command."""
        return settled(self.situation)

    def shot(self, name: str) -> Shot:
        return find_shot(self.situation, name)

    def record(self, choices: Sequence[Choice]) -> None:
        decided = decide(self.home, self.episode, choices, author=_author(), situation=self.settled)
        lines = [
            f"Decision {id_}, {each.key}: {each.summary}"
            for id_, each in zip(decided.decision_ids, choices, strict=True)
        ]
        self.report(decided, "\n".join(lines) or "Nothing differs from the board as it is.")

    def report(self, decided: Decided, words: str) -> None:
        closing = f"\nNext: scenelab run {self.episode.key}" if decided.invalidated_steps else ""
        answer(decided, self.as_json, words + closing)


class CastingDesk(ShotDesk):
    """The same for an entity, which needs no forecast of the shots."""

    @cached_property
    def settled(self) -> Situation:
        return as_if_run(self.situation, entity_t2i)

    def entity(self, name: str) -> Entity:
        return find_entity(self.settled, name)


def _author() -> str:
    try:
        return getuser()
    except (KeyError, OSError):
        return ""
