from scenelab_assets.engine.given import Draft, Upload
from scenelab_assets.engine.step import source_step


@source_step()
def screenplay(draft: Draft) -> tuple[Upload, ...]:
    """The script as uploaded, and any revised pages. Every draft is kept."""
    return draft.uploads
