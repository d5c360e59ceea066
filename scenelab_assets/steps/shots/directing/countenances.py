"""What is on a face in a shot, and when its eyes are on a thing."""

from scenelab_assets.film.props import WORN, is_vehicle
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.shots import Expression
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import PropId
from scenelab_assets.steps.shots.directing.shot_text import Player, ShotText
from scenelab_assets.steps.shots.reading.acting import Act
from scenelab_assets.steps.shots.reading.doers import deeds_among
from scenelab_assets.steps.shots.reading.feelings import at_a_face, expression_of, is_a_remark, is_puzzled, is_stunned
from scenelab_assets.steps.shots.reading.passages import Sentence, directions

_WORDS_IN_A_MANNER = 4
_ELSEWHERE = frozenset(("look_out", "stare_ahead", "look_up", "bare_shin"))


def face_of(shot: ShotText, player: Player, cues: list[str], act: Act) -> Expression:
    """Their expression, by what the lines say of them; or else by a blow, a stunned silence, or the lines before."""
    remarks = directions(filter(is_a_remark, shot.lines)) if player.id == shot.subjects[0] else []
    if own := expression_of((*remarks, *cues)) or expression_of(_manner_of(player, shot)):
        return "happy" if own == "incredulous" and _smiles_first(cues) else own
    gesture = gestures().get(act.gesture)
    if act.partner and gesture and (gesture.cue == "fights" or act.gesture == "recoil"):
        return "angry" if act.leads else "pained"
    if any(line.seen == (player.id,) and is_stunned(line) for line in shot.lines):
        return "surprised"
    if any(line.seen == (player.id,) and is_puzzled(line) for line in shot.lines):
        return "incredulous"
    return expression_of(player.still) or ("weary" if "wakes" in cues else "neutral")


def _manner_of(player: Player, shot: ShotText) -> list[str]:
    """The cues of lines that are only their name and a word or two, such as `수아, 짜증난 말투로.`"""
    own = (line for line in shot.lines if line.kind == "action" and line.seen == (player.id,) and not line.props)
    return directions(line for line in own if line.text.count(" ") < _WORDS_IN_A_MANNER)


def _smiles_first(cues: list[str]) -> bool:
    """`She smiles, disbelieving` is a smile, and `어이없다는 듯 웃는` is not."""
    return "happy" in cues and "incredulous" in cues and cues.index("happy") < cues.index("incredulous")


def heeding(shot: ShotText, player: Player, cues: list[str]) -> Act:
    """What the head does, when the lines give it no gesture: to what lies underfoot, or is noticed behind them."""
    said = directions(line for line in shot.lines if player.id in line.seen)
    things = any(line.props or features_in(line.text) for line in shot.lines if player.id in line.seen)
    if "feet" in said and things and player.pose == "standing" and shot.role == "action":
        return Act("look_down")
    if len(shot.subjects) == 1 and (unclaimed := [cue for line in shot.lines for cue in at_a_face(line)]):
        return Act(unclaimed[0])
    if "runs" in cues and player.pose == "sitting" and shot.interior and "seated_place" in cues:
        return Act("speed")
    if "fixated" in said and not any(len(line.seen) > 1 for line in shot.lines):
        return Act("stare_ahead")
    if "beholds" in cues and "at_their_back" in said:
        return Act("look_back")
    return Act("smile" if {"happy", "bruised"} <= {*cues, *player.still} and "happy" in cues else "")


def thing_looked_at(shot: ShotText, player: Player) -> Sentence | None:
    """The line that names a thing at which they look, and so not at whoever is with them."""
    people, in_hand = shot.people, None
    for line in shot.lines:
        naming = line if line.props or features_in(line.text) else in_hand
        in_hand = line if line.props and line.seen == (player.id,) and len(shot.subjects) == 1 else None
        if naming:
            lookers = {doer for doer, cue in deeds_among(line, people) if cue == "looks"}
            if player.id in lookers and lookers.issuperset(line.seen):
                return naming
    return None


def looks_elsewhere(shot: ShotText, player: Player, cues: list[str]) -> bool:
    """Whether their eyes are off whoever is with them, whatever their hands do."""
    alone = directions(line for line in shot.lines if line.seen == (player.id,))
    return not _ELSEWHERE.isdisjoint((*cues, player.gesture)) or "fixated" in alone


def looking_at(shot: ShotText, line: Sentence, player: Player, holds: PropId | None) -> Act:
    """The gesture of looking at a thing in the hand, or on the table."""
    if holds in line.props:
        return Act("examine")
    small = any(prop.id in line.props and not (is_vehicle(prop.shape) or prop.shape in WORN) for prop in shot.props)
    return Act("look_down" if small and player.pose != "lying" and not features_in(line.text) else "")
