"""A shot in the words that an illustrator would be given."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film import props
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import Angle, Cinematography, Direction, Performance, ScreenText, Size
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import gist

_SIZES: dict[Size, str] = {
    "extreme_wide": "Extreme wide shot, any figures tiny in their surroundings",
    "wide": "Wide shot of the whole place",
    "full": "Full shot, head to foot",
    "medium_wide": "Medium wide shot, from the knees up",
    "medium": "Medium shot, from the waist up",
    "medium_close_up": "Medium close-up, from the chest up",
    "close_up": "Close-up of head and shoulders, the background a soft blur",
    "extreme_close_up": "Extreme close-up, one detail filling the frame",
    "insert": "Insert, the object filling the frame",
}
_ANGLES: dict[Angle, str] = {
    "eye_level": "at eye level",
    "low": "from a low angle",
    "high": "from a high angle",
    "overhead": "from directly overhead",
    "dutch": "with the horizon tilted",
}
_SURFACES = {"super": "A title over the picture", "sign": "A sign", "screen": "A screen", "paper": "The paper"}


def sentence(text: str) -> str:
    text = " ".join(text.split())
    return text[:1].upper() + text[1:] + ("" if not text or text[-1] in '.!?…"”' else ".")


def framing(camera: Cinematography) -> str:
    return f"{_SIZES[camera.size]}, {_ANGLES[camera.angle]}, on a {camera.lens} mm lens"


def labels(entities: Entities) -> dict[str, str]:
    """What prompts call each character and prop. A prop with a Korean name goes by an English one, if it is known."""
    people = {each.id: each.name for each in entities.characters.values()}
    return people | {each.id: _called(each.name, each.shape) for each in entities.props.values()}


def _called(prop: str, shape: str) -> str:
    known = has_hangul(prop) and props.shape_for(prop) not in (None, props.STAND_IN)
    return props.in_english(prop, shape) if known else prop


def performance(figure: Performance, names: Mapping[str, str], said: str, *, imagined: bool) -> str:
    """What is still to be told of a figure, after what has been `said` of the whole picture."""
    name, doing = names[figure.character], figure.doing.strip().rstrip(".")
    held = names.get(figure.holds or "", "")
    # Each detail, by the stem that shows that the figure's own words have it already.
    details = {
        figure.pose[:3] if figure.pose != "lying" else "lie": figure.pose if figure.pose != "holding" else "",
        figure.expression: figure.expression if figure.expression != "neutral" else "",
        "speak": "speaking" if figure.speaking and "talk" not in doing else "",
        "phone": "on the phone" if figure.on_phone else "",
        held: f"holding the {held}",
        "imagined": "imagined, and drawn faintly" if imagined else "",
    }
    told = [detail for stem, detail in details.items() if detail and stem not in doing.casefold()]
    if doing and gist(name + doing) not in gist(said):
        told.insert(0, doing)
    return f"{name}: {', '.join(told)}" if told else "" if doing else f"{name} is in frame"


def lettering(text: ScreenText) -> str:
    return f"{_SURFACES[text.kind]} reads exactly “{text.text}”"


def action(direction: Direction, names: Mapping[str, str], imagined: Sequence[str]) -> list[str]:
    held = {figure.holds for figure in direction.figures}
    things = [names[id_] for id_ in direction.props if id_ in names and id_ not in held]
    figures = [figure for figure in direction.figures if figure.character in names]
    return [
        direction.description,
        *(
            performance(figure, names, direction.description, imagined=figure.character in imagined)
            for figure in figures
        ),
        f"Also in frame: {', '.join(things)}" if things else "",
        lettering(direction.screen_text) if direction.screen_text else "",
    ]
