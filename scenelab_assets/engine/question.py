"""An item as the store and a model see it: with handles for ids, and an address."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from scenelab_assets.engine.configuration import Configuration
from scenelab_assets.engine.items import Item, digest
from scenelab_assets.engine.ports import StoredTake
from scenelab_assets.engine.step import Step
from scenelab_assets.records import Handles, Record


@dataclass(eq=False)
class Question:
    step: Step
    item: Item[Any]
    previous: Record | None = None
    """The answer that this key had before its subject changed, if it could still be right."""
    _ruled_then: str = ""

    def __post_init__(self) -> None:
        handles = Handles(gist=True)
        # Defaults are left out so that a later release can add a field without making old answers stale.
        self.fingerprint = digest(self.item.subject.model_dump_json(context=handles, exclude_defaults=True))[:32]
        self.address = self.item.key if self.step.canon else self.fingerprint
        handles.gist, handles.closed = False, True
        self.handles = handles

    @cached_property
    def subject_json(self) -> str:
        subject: Record = self.item.subject
        return subject.model_dump_json(context=self.handles, exclude_defaults=True)

    def localised(self, answer: Record) -> str:
        return answer.model_dump_json(context=self.handles)

    def resolved(self, answer: str) -> Record:
        return self.step.answer.model_validate_json(answer, context=self.handles)

    def checked(self, answer: Record) -> Record:
        """Raises `ValueError` for an answer that points outside the item, or that the step rejects."""
        self.localised(answer)
        if self.step.checker:
            self.step.checker(self.item.subject, answer)
        return answer

    def recall(self, take: StoredTake) -> None:
        """Offer an earlier take as the previous answer, unless it no longer fits."""
        self._ruled_then = take.by_rules
        try:
            then = Handles(json.loads(take.pointers))
            self.previous = self.checked(self.step.answer.model_validate_json(take.answer, context=then))
        except ValueError:
            self.previous = None

    @cached_property
    def by_rules(self) -> Record:
        assert self.step.rules
        answer: Record = self.step.rules(self.item.subject)
        return answer

    def likely_answer(self) -> Record:
        """For a forecast: the previous answer, changed in those fields in which the rules' answer has changed."""
        ruled = self.by_rules
        if not self.previous or not self._ruled_then:
            return self.previous or ruled
        then, now = json.loads(self._ruled_then), ruled.model_dump(mode="json")
        changed = {name: value for name, value in ruled if now.get(name) != then.get(name)}
        try:
            return self.checked(self.previous.but(**changed))
        except ValueError:
            return ruled

    def take(self, answer: Record, configuration: Configuration) -> StoredTake:
        text, config_hash = self.localised(answer), configuration.hash
        return StoredTake(
            id=digest(f"{self.step.id} {self.address} {config_hash} {text}")[:20],
            step_id=self.step.id,
            address=self.address,
            config_hash=config_hash,
            key=self.item.key,
            fingerprint=self.fingerprint,
            answer=text,
            pointers=json.dumps(self.handles.ids),
            model=configuration.model,
            by_rules=self.by_rules.model_dump_json() if self.step.by == "text" and configuration.prompt else "",
        )
