"""What a shot asks of its camera."""

from collections.abc import Sequence
from dataclasses import dataclass

from scenelab_assets.film.camera.axis import Axis
from scenelab_assets.film.frame import Camera, Figure, Placed
from scenelab_assets.film.sets.traffic import carries
from scenelab_assets.film.shots import WIDE_FRAMINGS, Aspect, Cinematography
from scenelab_assets.film.spaces import FloorPlan, Opening
from scenelab_assets.film.staging.business.arrangements import Business


@dataclass(frozen=True)
class Needs:
    """What a camera is set up for."""

    figures: tuple[Figure, ...]
    shot: Cinematography
    aspect: Aspect
    plan: FloorPlan
    axis: Axis | None
    over_shoulder: bool
    """Whether it looks over the second figure's shoulder."""
    after: Camera | None
    """The camera of a like shot just before, from which this one must turn far enough not to jump."""
    looks_left: bool
    """Whether, with no axis, a lone figure looks to the left of the screen."""
    backdrop: Opening | None
    """A door or window that must be seen behind them."""
    vehicles: tuple[Placed, ...]
    subjective: bool
    """Whether it meets the first figure's eyes."""
    business: Business | None

    @property
    def wide(self) -> bool:
        return self.shot.size in WIDE_FRAMINGS or not self.figures

    @property
    def vehicles_held(self) -> tuple[Placed, ...]:
        """The vehicles that the frame must hold. A closer shot has no room for any."""
        return self.vehicles if self.wide or self.shot.size == "medium_wide" else ()

    def rider_among(self, subjects: Sequence[Figure]) -> tuple[Placed, Figure] | None:
        return next(((each, figure) for figure in subjects for each in self.vehicles if carries(each, figure)), None)
