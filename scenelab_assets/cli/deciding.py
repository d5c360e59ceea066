"""What the commands that record a decision share."""

from collections.abc import Sequence
from getpass import getuser
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from scenelab_assets.cli.output import answer
from scenelab_assets.engine.editing import fault_in
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.decisions import Choice, Decided, decide
from scenelab_resources.errors import BadInput

M = TypeVar("M", bound=BaseModel)


def filled(form: type[M], **values: object) -> M:
    try:
        return form.model_validate({name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        raise BadInput(f"{fault_in(error)}.") from None


class Desk:
    """One episode, opened for a decision."""

    def __init__(self, key: str, as_json: bool) -> None:
        self.home, self.as_json = open_home(), as_json
        self.episode = self.home.episode(key)
        self.situation = situation_of(self.home, self.episode)

    def record(self, choices: Sequence[Choice]) -> None:
        decided = decide(self.home, self.episode, choices, author=_author(), situation=self.situation)
        lines = [
            f"Decision {id_}, {each.key}: {each.summary}"
            for id_, each in zip(decided.decision_ids, choices, strict=True)
        ]
        self.report(decided, "\n".join(lines) or "Nothing differs from the board as it is.")

    def report(self, decided: Decided, words: str) -> None:
        closing = f"\nNext: scenelab run {self.episode.key}" if decided.invalidated_steps else ""
        answer(decided, self.as_json, words + closing)


def _author() -> str:
    try:
        return getuser()
    except (KeyError, OSError):
        return ""
