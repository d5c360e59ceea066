"""Whether a file is another draft of an episode."""

from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.likeness import phrases_in
from scenelab_assets.screenplay.scenes import Scenes

REDRAFT = 0.15
"""From this `kinship` up, a file is another draft of the episode. docs/drafts.md has the measurements."""

# A feature has some of any few phrases by chance, so a very short file counts as this long beside one.
_FEW_PHRASES = 200


def kinship(old: Scenes, new: Screenplay) -> float:
    """From 0 to 1: the share of the shorter script's three-word phrases that the longer has too.

    Headings and speakers' names are left out, since the episodes of a series have those in common.
    """
    kinds = ("action", "dialogue")
    had = phrases_in((line.text for line in old.lines() if line.kind in kinds), 3)
    has = phrases_in((element.text for element in new.elements if element.kind in kinds), 3)
    shorter, longer = sorted((len(had), len(has)))
    return len(had & has) / max(shorter, min(longer, _FEW_PHRASES), 1)
