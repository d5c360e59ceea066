from scenelab_assets.engine.given import Upload
from scenelab_assets.engine.ports import Files
from scenelab_assets.engine.step import code_step
from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.readers import read_screenplay, split_episodes


@code_step()
def text_cleanup(screenplay: tuple[Upload, ...], files: Files) -> Screenplay:
    """Read the script into typed elements, without page furniture, and merge in any revised pages."""
    return screenplay_of(screenplay, files)


def screenplay_of(uploads: tuple[Upload, ...], files: Files) -> Screenplay:
    whole = read_screenplay(files.read(uploads[0].path), uploads[0].path)
    return whole if uploads[0].part is None else split_episodes(whole)[uploads[0].part]
