from scenelab_assets.engine.ports import Warn
from scenelab_assets.engine.step import code_step
from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.matching import match
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.screenplay.segmenting import segment


@code_step()
def scene_segment(text_cleanup: Screenplay, previous: Scenes | None, warn: Warn) -> Scenes:
    """Divide the script into scenes, segments and lines, under ids that survive redrafts."""
    scenes = match(segment(text_cleanup), previous)
    for warning in scenes.warnings:
        warn(warning)
    return scenes
