from scenelab_assets.engine.step import code_step
from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.screenplay.segmenting import segment


@code_step()
def scene_segment(text_cleanup: Screenplay) -> Scenes:
    """Divide the script into scenes, segments and lines, under ids that survive redrafts."""
    return segment(text_cleanup)
