"""Which side of a body the lens is given."""

from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.people.posture import line_of_sight
from scenelab_assets.film.people.skeleton import footing
from scenelab_assets.film.people.stances import is_known


def near_side(view: View, figure: Figure) -> int:
    """The phone, or the gesture, is cheated to the side that the lens can see. -1 is the right."""
    gestures = is_known(figure.gesture)
    ground = footing(figure).turned(line_of_sight(figure) - figure.facing)
    nearer = view.facing(ground.origin, ground.left) > (0 if gestures else 0.3)
    return 1 if nearer and (gestures or figure.on_phone) else -1
