"""What reaches the graph from outside: the uploaded files and the project's settings."""

from typing import Annotated

from pydantic import Field

from scenelab_assets.engine.step import Step
from scenelab_assets.film.shots import Aspect, Density
from scenelab_assets.records import UNLESS_EMPTY, Record
from scenelab_resources.models.contract import OFFLINE, Model
from scenelab_resources.models.prices import choose_model


class Upload(Record):
    path: str
    """In the file store, named by content hash and the uploaded file's suffix."""
    part: int | None = None
    """Which episode to take, from 0, of a file that holds several."""
    labels: Annotated[tuple[tuple[str, str], ...], UNLESS_EMPTY] = ()
    """With revised pages for a script that has no numbers: each scene's label on the board then, and its heading."""


class Draft(Record):
    episode: str
    number: int
    date: str
    uploads: tuple[Upload, ...]
    """A whole script, then any revised pages to merge into it, oldest first."""


class Settings(Record):
    density: Density = "standard"
    """How many shots get a panel: `key`, `standard` or `full`."""
    aspect: Aspect = "16:9"
    """`2.39`, `2.00`, `1.85`, `16:9`, `4:3`, `1:1` or `9:16`."""
    style: str = "A storyboard panel in pencil and grey marker, with clean lines and clear staging."
    """How finished stills look."""
    text: str = "offline"
    """`PROVIDER[:MODEL]` for text steps."""
    images: str = "offline"
    """The same for pictures."""
    llm_config: dict[str, str] = Field(default_factory=dict)
    """`PROVIDER[:MODEL]` by step, ahead of those two: `llm_config.shot_director=gemini`."""
    feature_flags: dict[str, bool] = Field(default_factory=dict)
    """`feature_flags.set_design` and `feature_flags.fal_ai`."""
    batch_api: bool = False
    """Whether scheduled runs buy pictures through the vendor's batch API, at half the price and hours later."""
    vision_check: bool = False
    """Whether a model looks at each paid picture, and has it redrawn once if it is wrong."""

    def model_for(self, step: Step) -> Model:
        if step.by == "text":
            return choose_model(self.llm_config.get(step.id, self.text), "text", step.tier)
        if step.by == "image":
            return choose_model(self.llm_config.get(step.id, self.images), "image", step.tier)
        return OFFLINE
