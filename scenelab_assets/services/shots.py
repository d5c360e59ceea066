"""The shot list."""

from scenelab_assets.exports.board import ImageState
from scenelab_assets.film.shots import Cinematography, Size
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.scopes import chosen_positions
from scenelab_assets.records import Record
from scenelab_assets.services.boards import current_board


class ListedShot(Record):
    shot_id: str
    label: str
    scene_id: str
    scene_label: str
    selected: bool
    text: str
    """The script lines captioned under it, one to a line."""
    description: str
    own_words: str
    size: Size
    camera: Cinematography | None
    characters: tuple[str, ...]
    location: str
    bg_id: str | None
    image: str | None
    image_state: ImageState
    reason: str
    findings: tuple[str, ...]


def shot_list(home: Home, episode: Episode, scenes: str = "") -> list[ListedShot]:
    board, folder = current_board(home, episode), home.files(episode.project).folder
    positions = chosen_positions([scene.label for scene in board.scenes], scenes) if scenes else None
    shared = ListedShot.model_fields.keys() - {"scene_id", "scene_label", "text", "image"}
    return [
        ListedShot(
            scene_id=scene.scene_id,
            scene_label=scene.label,
            text="\n".join(caption.text for caption in shot.captions),
            image=f"{folder}/{shot.image}" if shot.image else None,
            **{name: getattr(shot, name) for name in shared},
        )
        for position, scene in enumerate(board.scenes)
        if positions is None or position in positions
        for shot in scene.shots
    ]
