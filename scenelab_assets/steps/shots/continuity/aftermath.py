"""What earlier lines have left behind them: a wreck, rain, a body in a boot, or a car that is still in earshot."""

from collections.abc import Collection

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.steps.shots.continuity.riding_words import names_a_car
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

_LASTS = {"knee_deep": 2, "pickup": 3, "van": 40, "off_the_road": 0, "car_door": 0}
"""For how many more sentences of action each happening holds."""
_WRECK_LASTS, _WET_LASTS, _SNOW_LASTS = 16, 2, 6


class Aftermath:
    def __init__(self, passage: Passage) -> None:
        self._passage, self._at = passage, 0
        self._until: dict[str, int] = {}

    def during(self, sentence: Sentence, said: Collection[str]) -> frozenset[str]:
        """What still holds at this sentence, given its own happenings. Sentences must come in order."""
        self._at += sentence.kind == "action"
        found = {name for name, last in self._until.items() if self._at <= last}
        self._until |= {name: self._at + lasts for name, lasts in _LASTS.items() if name in said}
        if "departing" in said:
            self._until["gone"] = self._at + 1
        if "wrecked" in said and names_a_car(self._passage, sentence):
            self._until["wreck"] = self._at + _WRECK_LASTS
        if "boot" in said and "shuts" not in said and "body" in features_in(sentence.text):
            self._until |= dict.fromkeys(("boot", "opens", "body"), self._at)
        cues = sentence.cues if sentence.kind == "action" else []
        if "rain" in cues:
            self._until["wet"] = self._at + _WET_LASTS
        if "snow" in cues and not self._passage.interior:
            self._until["snowy"] = self._at + _SNOW_LASTS
        return frozenset(found | ({"receding", "unnamed_car"} if "gone" in found and "after_it" in said else set()))
