"""When a scene plays."""

from typing import Literal

TimePhase = Literal["dawn", "morning", "day", "dusk", "night"]
