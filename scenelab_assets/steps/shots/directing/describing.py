"""What a panel shows, in the English that an image model is given."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.props import in_english
from scenelab_assets.film.shots import Passage, Performance, Pose
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.directing.shot_text import Player, ShotText
from scenelab_assets.steps.shots.reading.acting import Act
from scenelab_assets.steps.shots.reading.passages import Article

_VERBS: dict[Pose, str] = {
    "standing": "stands", "sitting": "sits", "walking": "walks", "running": "runs", "lying": "lies",
    "kneeling": "kneels", "pointing": "stands with an arm out", "holding": "stands",
}  # fmt: skip
_WAYS: dict[Passage, str] = {"enters": " in", "exits": " away"}
_STATES = {
    "beholds": "noticing something", "wakes": "waking", "falls": "down on the ground",
    "dazed": "unsteady", "at_door": "at the door", "at_window": "at the window",
}  # fmt: skip


def _called(prop: Article) -> str:
    return prop.name.lower() if prop.name.isascii() else in_english(prop.name, prop.shape)


def doing(shot: ShotText, figure: Performance, cues: list[str], act: Act) -> str:
    other = next((each.name for each in shot.present if each.id == figure.attends and each.id in shot.subjects), "")
    parts = [_VERBS[figure.pose] + _WAYS.get(figure.passage, "") + " on the floor" * figure.on_floor]
    if gesture := gestures().get(act.gesture):
        parts.append(f"{gesture.says} {other}" if act.partner and gesture.takes_two else gesture.says)
    if figure.on_phone:
        parts.append("talking on the phone" if figure.speaking else "with a phone to one ear")
    elif figure.speaking:
        parts.append(f"speaking to {other}" if other else "speaking")
    elif other and not act.partner and figure.passage == "stays" and figure.expression != "asleep":
        parts.append(f"looking at {other}")
    parts += [words for cue, words in _STATES.items() if cue in cues]
    parts += [f"holding the {_called(prop)}" for prop in shot.props if prop.id == figure.holds]
    return ", ".join(parts + [figure.expression] * (figure.expression != "neutral"))


def description(
    shot: ShotText, figures: tuple[Performance, ...], players: Mapping[CharacterId, Player], props: Sequence[PropId]
) -> str:
    """The frame in English: the script's own action if that is English, and then what each figure does."""
    written = [line.text for line in shot.lines if line.kind == "action" and not line.shows]
    if shot.moment and shot.moment not in (line.text for line in shot.lines):
        written = [shot.moment]
    english = [text for text in written if all(letter.isascii() for letter in text if letter.isalpha())]
    staged = [f"{players[figure.character].name} {figure.doing}." for figure in figures]
    things = " and the ".join(dict.fromkeys(_called(prop) for prop in shot.props if prop.id in props))
    if shot.role == "insert":
        staged.insert(0, f"The {things or 'lettering'} fills the frame.")
    elif not figures:
        staged = [f"The place, with the {things} in view." if things else "The place, with nobody in view."]
    return " ".join(english if english and not figures else [*english, *staged])
