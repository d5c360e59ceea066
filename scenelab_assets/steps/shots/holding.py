"""In whose hand each of a shot's props is drawn."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import Performance
from scenelab_assets.records import PropId


def with_their_props(figures: Sequence[Performance], shapes: Mapping[PropId, str]) -> list[Performance]:
    """Each is drawn once: with whoever offers it, or else the first who has it. What is kicked is in no hand.

    `shapes` are those of the shot's props. One that is put on or taken off goes to whoever does that.
    """
    cast, held = [], {each.holds for each in figures}
    for each in figures:
        gesture = stance_of(each.gesture)
        taken = (other.holds for other in figures if other.gesture == gesture.reply == "take" and other.holds)
        worn = (prop for prop, shape in shapes.items() if prop not in held and shape in gesture.holding)
        kicked = each.gesture == "kick" and shapes.get(each.holds or "") == "ball"
        cast.append((each, None if kicked else each.holds or next(taken, None) or next(worn, None)))
    holders = {prop: each for each, prop in reversed(cast)}
    holders |= {prop: each for each, prop in reversed(cast) if each.gesture == "offer"}
    return [each.model_copy(update={"holds": prop if holders[prop] is each else None}) for each, prop in cast]
