"""A shot in the words that an illustrator would be given."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.shots import Angle, Cinematography, Direction, Performance, ScreenText, Size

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


def performance(figure: Performance, names: Mapping[str, str], *, imagined: bool) -> str:
    details = [
        figure.doing.strip().rstrip("."),
        figure.pose if figure.pose != "holding" else "",
        figure.expression if figure.expression != "neutral" else "",
        "speaking" if figure.speaking else "",
        "on the phone" if figure.on_phone else "",
        f"holding the {names[figure.holds]}" if figure.holds and figure.holds in names else "",
        "imagined, and drawn faintly" if imagined else "",
    ]
    return f"{names[figure.character]}: {', '.join(dict.fromkeys(filter(None, details)))}"


def lettering(text: ScreenText) -> str:
    return f"{_SURFACES[text.kind]} reads exactly “{text.text}”"


def action(direction: Direction, names: Mapping[str, str], imagined: Sequence[str]) -> list[str]:
    held = {figure.holds for figure in direction.figures}
    things = [names[id_] for id_ in direction.props if id_ in names and id_ not in held]
    figures = [figure for figure in direction.figures if figure.character in names]
    return [
        direction.description,
        *(performance(figure, names, imagined=figure.character in imagined) for figure in figures),
        f"Also in frame: {', '.join(things)}" if things else "",
        lettering(direction.screen_text) if direction.screen_text else "",
    ]
