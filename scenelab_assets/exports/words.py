"""What the documents say in their own voice, in the board's language."""

import re
from functools import cache

from pydantic import Field, RootModel

from scenelab_assets import vocabulary
from scenelab_assets.exports.board import BoardShot
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import Language


class Words(Record):
    labels: dict[str, str]
    terms: dict[str, str]
    """Sizes, angles, movements, times of day and bodily states."""
    states: dict[str, str]
    fixtures: dict[str, str] = Field(default_factory=dict)
    reasons: dict[str, str] = Field(default_factory=dict)
    """Translations of why a panel is marked, keyed by the English, in which `{}` stands for any text."""

    def __call__(self, label: str, **values: object) -> str:
        return self.labels[label].format(**values)

    def seconds(self, duration: float) -> str:
        return self("seconds", n=f"{round(duration, 1):g}")

    def camera(self, shot: BoardShot) -> list[str]:
        """Size, angle, lens and movement."""
        if not (camera := shot.camera):
            return [self.terms[shot.size]]
        return [self.terms[camera.size], self.terms[camera.angle], f"{camera.lens}mm", self.terms[camera.movement]]

    def state(self, shot: BoardShot) -> str | None:
        """None for a current picture."""
        sketched = shot.image_state == "missing" and shot.image
        return self("sketch_only") if sketched else self.states.get(shot.image_state)

    def notes(self, shot: BoardShot) -> list[str]:
        """All that a reader must be told about a panel; nothing if it is current and sound."""
        state = ": ".join(filter(None, (self.state(shot), self._reason(shot.reason))))
        findings = (f"{self('check')}: {self._reason(text)}" for text in shot.findings)
        return [note for note in (state, *findings) if note]

    def _reason(self, english: str) -> str:
        """The reason in the board's language. One that has no translation, such as a provider's own, stays English."""
        for known, said in self.reasons.items() if english else ():
            if match := re.fullmatch("(.*?)".join(map(re.escape, known.split("{}"))), english, re.DOTALL):
                return said.format(*match.groups())
        return english


@cache
def words_for(language: Language) -> Words:
    return vocabulary.load("documents", RootModel[dict[Language, Words]]).root[language]
