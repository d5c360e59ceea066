"""Which lines go under which picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from scenelab_assets.exports.board import Board, BoardScene, BoardShot, Caption

_UNTIMED_SECONDS = 3.0


@dataclass(frozen=True)
class Panel:
    scene: BoardScene
    shot: BoardShot
    captions: tuple[Caption, ...]
    """Its own lines, with those of the unselected shots that follow it, or that open the scene."""

    @property
    def seconds(self) -> float:
        return self.shot.camera.duration if self.shot.camera else _UNTIMED_SECONDS

    @property
    def title(self) -> str:
        return self.shot.label + "*" * self.shot.revised


def panels_of(scene: BoardScene) -> list[Panel]:
    selected = [shot for shot in scene.shots if shot.selected]
    captions: list[list[Caption]] = [[] for _ in selected]
    seen = 0
    for shot in scene.shots if selected else ():
        seen += shot.selected
        captions[max(seen - 1, 0)] += shot.captions
    return [Panel(scene, shot, tuple(lines)) for shot, lines in zip(selected, captions, strict=True)]


def all_panels(board: Board) -> list[Panel]:
    return [panel for scene in board.scenes for panel in panels_of(scene)]


def is_spoken(caption: Caption) -> bool:
    return caption.kind in ("dialogue", "parenthetical")


def paragraphs_of(captions: Iterable[Caption]) -> list[list[Caption]]:
    """Lines joined again into their speeches and paragraphs."""
    return [list(lines) for _, lines in groupby(captions, lambda line: (line.paragraph, line.speaker, is_spoken(line)))]


def cue(caption: Caption) -> str:
    """`WILL (V.O.)`; empty for action."""
    if not (is_spoken(caption) and caption.speaker):
        return ""
    return f"{caption.speaker} ({caption.extension})" if caption.extension else caption.speaker


def wording(caption: Caption) -> str:
    bare = caption.kind == "parenthetical" and not caption.text.startswith("(")
    return f"({caption.text})" if bare else caption.text


def as_text(captions: Iterable[Caption]) -> str:
    """A paragraph or speech a line."""

    def joined(lines: Sequence[Caption]) -> str:
        return ": ".join(filter(None, (cue(lines[0]), " ".join(map(wording, lines)))))

    return "\n".join(map(joined, paragraphs_of(captions)))


def shot_number(scene: BoardScene, shot: BoardShot) -> str:
    return shot.label.removeprefix(f"{scene.label}.")


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
