"""Drawing what a person asked for: the thing that their words name, at the size that they chose."""

from dataclasses import replace
from textwrap import shorten

from scenelab_assets.film.entities import Prop
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.props import STAND_IN, is_vehicle, shape_for
from scenelab_assets.film.shots import CLOSE_FRAMINGS, CLOSE_UPS, Cinematography, Direction, Role, Shot
from scenelab_assets.film.words.handled import nouns_handled
from scenelab_assets.steps.shots.composing.stage import Stage
from scenelab_assets.steps.shots.reading.own_words import prop_called, things_in
from scenelab_assets.steps.shots.reading.passages import Passage

_UNLISTED = "P00"
_LONGEST_LABEL = 40


def as_worded(shot: Shot, stage: Stage, direction: Direction, passage: Passage) -> tuple[Stage, Direction]:
    """An inserted shot with the thing that it is of, if the script has no such prop. An insert always has a thing."""
    nouns = things_in(shot.own_words)
    if nouns and not prop_called(nouns[0], passage):
        name = nouns[0]
    elif shot.size == "insert" and not (nouns or direction.props or direction.screen_text):
        name = shorten(shot.own_words, _LONGEST_LABEL, placeholder="…")
    else:
        return stage, direction
    prop, figures = Prop(id=_UNLISTED, name=name, shape=shape_for(name) or STAND_IN), direction.figures
    if figures and name in nouns_handled(shot.own_words) and not is_vehicle(prop.shape):
        figures = (figures[0].but(holds=prop.id), *figures[1:])
    entities = stage.entities.but(props={**stage.entities.props, prop.id: prop})
    return replace(stage, entities=entities), direction.but(figures=figures, props=(prop.id, *direction.props))


def as_sized(shot: Shot, camera: Cinematography, direction: Direction) -> tuple[Role, Direction, Cinematography]:
    """A close shot of a thing, or of the main figure and whoever they touch. To hold more, the frame would widen."""
    size = camera.size
    if size in CLOSE_FRAMINGS and not (direction.figures or direction.screen_text):
        if direction.features and not (shape_for(shot.moment) or things_in(shot.moment)):
            return "cutaway", direction.but(props=()), camera.but(size="close_up")
        return shot.role, direction, camera.but(size="insert") if direction.props else camera
    if size in CLOSE_UPS and direction.figures and (size, shot.role) != ("medium_close_up", "over_the_shoulder"):
        main, *others = direction.figures
        touched = (each for each in others if main.touching and main.attends == each.character)
        direction = direction.but(figures=(main, *touched))
    return shot.role, direction, camera


def as_framed(camera: Cinematography, direction: Direction, staging: Staging) -> Direction:
    """The direction without those whom a chosen close-up has left out."""
    if not camera.chosen or camera.size not in CLOSE_UPS:
        return direction
    return direction.but(figures=tuple(each for each in direction.figures if each.character in staging.characters))
