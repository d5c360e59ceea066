"""Which earlier picture a still should match."""

from scenelab_assets.engine.step import code_step
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.shots import Shots
from scenelab_assets.records import SegmentId, ShotId


@code_step()
def shot_dependency(shot_extract: Shots, shot_staging: dict[ShotId, Staging]) -> dict[ShotId, ShotId]:
    """Give each shot the earlier one, if any, whose picture is its continuity reference.

    That is the first of its segment to show its main subject, among those that follow none, so chains are one deep.
    """
    references: dict[tuple[SegmentId, str], ShotId] = {}
    follows = {}
    for shot in shot_extract.shots:
        if (staging := shot_staging.get(shot.id)) and staging.characters:
            if reference := references.get((shot.segment, staging.characters[0])):
                follows[shot.id] = reference
            else:
                for character in staging.characters:
                    references.setdefault((shot.segment, character), shot.id)
    return follows
