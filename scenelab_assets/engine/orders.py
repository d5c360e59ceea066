"""What a run was told to do, and what it works with."""

from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field

from scenelab_assets.engine.easel import Easel
from scenelab_assets.engine.items import Scope
from scenelab_assets.engine.ports import ModelPort


@dataclass(frozen=True)
class Orders:
    models: ModelPort | None
    """None for a forecast, which asks, draws and stores nothing."""
    scope: Scope = field(default_factory=Scope)
    force: frozenset[str] = frozenset()
    """Steps to redo. For a blocked one, this gives up the old results and no more."""
    keep: bool = False
    """Whether blocked steps adopt their old results."""
    progress: Callable[[str, int, int], None] = lambda step_id, done, total: None
    heed_interrupt: Callable[[], None] = lambda: None
    """Raises `CallCancelled` once the run has been told to stop."""
    easel: Easel = field(default_factory=Easel)
    tray: MutableMapping[str, bytes] = field(default_factory=dict)
    """Replies that have arrived, and are not yet takes."""
    carry: bool = False
    """Whether an item with no answer is given the one that its key last had. Even a forecast stores those."""
    pricing: bool = False
    """Whether a forecast is for an estimate, which supposes that every picture that is asked for arrives."""
