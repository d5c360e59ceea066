from scenelab_assets.engine.given import Upload
from scenelab_assets.engine.ports import Files
from scenelab_assets.engine.step import code_step
from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.pages import merge_pages
from scenelab_assets.screenplay.readers import read_screenplay, split_episodes
from scenelab_resources.errors import BadInput


@code_step()
def text_cleanup(screenplay: tuple[Upload, ...], files: Files) -> Screenplay:
    """Read the script into typed elements, without page furniture, and merge in any revised pages."""
    script = _read(screenplay[0], files)
    for pages in screenplay[1:]:
        script = merge_pages(script, _read(pages, files), pages.labels)
    return script


def _read(upload: Upload, files: Files) -> Screenplay:
    whole = read_screenplay(files.read(upload.path), upload.path)
    if upload.part is None:
        return whole
    episodes = split_episodes(whole)
    if not 0 <= upload.part < len(episodes):
        raise BadInput(f"The file has no episode {upload.part + 1}: it has {len(episodes)}.", "Import it again.")
    return episodes[upload.part]
