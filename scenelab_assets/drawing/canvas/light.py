"""What the hour, the weather and distance do to a grey."""

from dataclasses import dataclass
from functools import lru_cache

from scenelab_assets.drawing.canvas.pen import Palette
from scenelab_assets.film.frame import Frame
from scenelab_assets.film.time import TimePhase


@dataclass(frozen=True, slots=True)
class Light:
    set_white: int
    """What white becomes on the set."""
    figure_white: int
    """People are lit apart from the set, so that a face reads at any hour."""
    zenith: int
    horizon: int
    """The greys of the sky."""
    fog: bool = False
    outside: int = 255
    """What white becomes beyond a window."""

    @property
    def rim(self) -> bool:
        """Whether figures are edged with light, to part them from a dark set."""
        return self.set_white < 200 and self.zenith < 100

    def on_set(self, haze: float) -> Palette:
        air = min(self.horizon, self.set_white) if self.set_white >= 200 else int(self.set_white * 0.56)
        # Low light deepens the shadows. Dimming every grey alike would leave only murk.
        return _palette(self.set_white, air, _stepped(haze), 1 + min(0.42, (255 - self.set_white) / 120))

    def through_windows(self, haze: float) -> Palette:
        return _palette(self.outside, self.outside, _stepped(haze), 1 + (255 - self.outside) / 160)

    def on_figures(self, haze: float = 0) -> Palette:
        return _palette(self.figure_white, min(self.horizon + 40, self.figure_white), _stepped(haze))

    def haze(self, metres: float) -> float:
        """How much of the air's own grey is mixed into something that far behind the subject."""
        metres = max(0, metres)
        return metres / (metres + 5) * 0.95 if self.fog else metres / (metres + 40) * 0.6


_OUTDOORS: dict[TimePhase, tuple[int, int, int, int]] = {
    "dawn": (200, 246, 104, 244),
    "morning": (255, 255, 232, 254),
    "day": (255, 255, 226, 252),
    "dusk": (216, 246, 112, 226),
    "night": (165, 240, 22, 84),
}
"""The set, the figures, the zenith and the horizon."""
_INDOORS: dict[TimePhase, tuple[int, int, int]] = {
    "dawn": (236, 252, 205),
    "dusk": (232, 252, 150),
    "night": (200, 248, 72),
}
"""The set, the figures, and the view from a window."""
_UNLIT = (135, 225, 60, 135)


def light_of(frame: Frame) -> Light:
    set_white, figure_white, zenith, horizon = _OUTDOORS[frame.phase]
    if frame.plan.interior:
        set_white, figure_white, outside = _INDOORS.get(frame.phase, (255, 255, 255))
        if frame.unlit and frame.phase == "night":
            return Light(*_UNLIT, outside=outside)
        return Light(set_white, figure_white, set_white - 14, set_white, outside=outside)
    if frame.weather == "fog":
        return Light(set_white, figure_white, int(set_white * 0.88), int(set_white * 0.92), fog=True)
    if frame.weather != "clear":
        return Light(int(set_white * 0.92), figure_white, int(zenith * 0.7), int(horizon * 0.84))
    return Light(set_white, figure_white, zenith, horizon)


def _stepped(haze: float) -> float:
    """Haze comes in sixteenths, so that few palettes serve every distance."""
    return round(haze * 16) / 16


@lru_cache(maxsize=512)
def _palette(white: int, air: int, haze: float, gamma: float = 1) -> Palette:
    return tuple(round((tone / 255) ** gamma * white * (1 - haze) + air * haze) for tone in range(256))
