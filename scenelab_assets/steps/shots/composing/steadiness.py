"""Keeping a panel's frame when a rewrite elsewhere only nudges the marks, which is not worth a new picture."""

from scenelab_assets.film.frame import Figure, Frame, Staging
from scenelab_assets.film.geometry import bearing, turn

_HEAD_AND_CHEST = ("medium_close_up", "close_up", "extreme_close_up", "insert")
_UPRIGHT = ("standing", "sitting", "kneeling", "holding")


def steadied(fresh: Staging, old: Staging | None) -> Staging:
    """The old staging, if it is of the same orders and shows the same people doing the same on the same sides."""
    if not old or old.basis != fresh.basis:
        return fresh
    # A stored frame may date from when no prop was cheated into view, and that alone is not worth a new picture.
    cheats = any(placed.cheated for placed in old.frame.things)
    if _content(old.frame, cheats=cheats) != _content(fresh.frame, cheats=cheats):
        return fresh
    eyelines = zip(_eyelines(old.frame), _eyelines(fresh.frame), strict=True)
    return fresh if any(then * now < 0 for then, now in eyelines) else old


def _content(frame: Frame, *, cheats: bool) -> object:
    """All that a frame shows, apart from its geometry."""
    lens, close = frame.camera, frame.size in _HEAD_AND_CHEST and len(frame.figures) == 1
    across = sorted(frame.figures, key=lambda figure: turn(lens.heading, bearing(lens.at, figure.at)))
    return (
        frame.model_dump(exclude={"plan", "camera", "figures", "things", "screen_text", "surface", "beside_it"}),
        # A full stop inside a closing quotation mark is the sentence's, not the sign's.
        frame.screen_text and (frame.screen_text.kind, frame.screen_text.text.rstrip(".,")),
        [_acting(figure, close=close) for figure in across],
        [(placed.thing, bool(placed.moves_to)) for placed in frame.things if cheats or not placed.cheated],
    )


def _acting(figure: Figure, *, close: bool) -> object:
    pose = "upright" if close and figure.pose in _UPRIGHT else figure.pose
    geometry = {"at", "facing", "looks_at", "moves_to", "regards", "touches"}
    return figure.model_dump(exclude={*geometry, "pose"}), pose, bool(figure.moves_to)


def _eyelines(frame: Frame) -> list[float]:
    """Positive for a look to the left of the screen, and 0 for no look at anyone."""
    heading = frame.camera.heading
    return [turn(heading, bearing(each.at, each.looks_at)) if each.looks_at else 0 for each in frame.figures[:1]]
