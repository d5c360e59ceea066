"""Changes to whom a planned shot is of, once it is known how everyone is placed."""

from collections.abc import Mapping

from scenelab_assets.film.sets.features import features, features_in
from scenelab_assets.film.shots import PLACE_SETTING, TIGHT_CLOSE_UPS, WIDE_FRAMINGS, Pose, Shot
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.continuity.bearings import Bearing
from scenelab_assets.steps.shots.continuity.handling import WEAPONS
from scenelab_assets.steps.shots.continuity.riders import driver_of, outsiders
from scenelab_assets.steps.shots.directing.onlookers import WHOLE_CAR
from scenelab_assets.steps.shots.directing.shot_text import ShotText
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, directions, seen_in, unique

_SEATS = 4
_OPENING_LINES = 4


def with_the_listener(shot: ShotText, drawn: Mapping[CharacterId, Pose]) -> ShotText:
    """The shot with its listener in frame, if they have sat or stood since they were last `drawn`, or are held at
    bay.

    Out of frame they would be staged as last drawn, and empty-handed.
    """
    listener = next((each for each in shot.present if each.id == shot.listener), None)
    if not listener or shot.size in TIGHT_CLOSE_UPS:
        return shot
    moved = {drawn.get(listener.id), listener.pose} == {"sitting", "standing"}
    armed = any(prop.id == listener.holds and prop.shape in WEAPONS for prop in shot.props)
    at_bay = armed and any(each.gesture == "aim" for each in shot.present if each.id in shot.subjects)
    shown = shot.role == "single" or (shot.role == "action" and "rises" in directions(shot.lines))
    if not (shown and (moved or at_bay)):
        return shot
    return shot.but(subjects=unique((*shot.subjects, listener.id)), listener=None)


def attendants_first(
    subjects: tuple[CharacterId, ...], lines: tuple[Sentence, ...], passage: Passage
) -> tuple[CharacterId, ...]:
    """The subjects with any nurse or undertaker first, if something is done to a body by nobody in particular."""
    told = (name for line in lines if line.kind == "action" for name in features_in(line.text))
    if any(line.seen for line in lines) or not any(features()[name].gesture for name in told):
        return subjects
    return tuple(sorted(subjects, key=lambda person: "tends" not in named_in([passage.people[person].name])))


def with_those_beside_them(
    shot: Shot, subjects: tuple[CharacterId, ...], bearings: dict[CharacterId, Bearing]
) -> tuple[CharacterId, ...]:
    """Nobody is framed without whoever is in their arms, nor a whole room without whoever is in its bed."""
    pairs = [(who, each.partner) for who, each in bearings.items() if each.partner in bearings]
    held = (person for pair in pairs if not set(pair).isdisjoint(subjects) for person in pair)
    whole = shot.role in PLACE_SETTING and shot.size in WIDE_FRAMINGS
    return unique((*subjects, *held, *(who for who, each in bearings.items() if whole and each.abed)))


def in_the_car(
    shot: Shot, subjects: tuple[CharacterId, ...], there: list[CharacterId], passage: Passage
) -> tuple[CharacterId, ...]:
    """The subjects of a shot in a car. A view of the whole car has its driver and all who speak. Someone who is
    named late may only be thought of, and is left out."""
    outside = outsiders(passage)
    early = seen_in(passage.sentences[:_OPENING_LINES])
    speakers = {driver_of(passage), *(each.speaker for each in passage.sentences)} - outside
    riders = {*early, *speakers} - outside
    kept = tuple(person for person in subjects if person in riders | outside) or subjects
    whole = shot.size in WHOLE_CAR and shot.role != "insert" and riders.issuperset(kept)
    return unique((*kept, *(person for person in there if whole and person in speakers)))[:_SEATS]
