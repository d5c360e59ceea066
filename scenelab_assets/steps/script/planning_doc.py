from scenelab_assets.engine.given import Upload
from scenelab_assets.engine.step import source_step


@source_step(applicability="if_planning_doc")
def planning_doc(planning_upload: Upload) -> Upload:
    """The series bible or planning document, as uploaded."""
    return planning_upload
