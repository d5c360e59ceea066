"""A solved shot, changed as little as will show its features."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scenelab_assets.film.camera.solving import solve
from scenelab_assets.film.frame import Surface, Thing
from scenelab_assets.film.geometry import turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.props import WORN
from scenelab_assets.film.sets.features import Feature, feature_named
from scenelab_assets.film.shots import WIDE_FRAMINGS, Cinematography
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.dressing import PLAIN, Picture, own
from scenelab_assets.film.staging.setups import Axis, cleared, hidden_faces, in_frame, side_of

_TURNS = (25, -25, 50, -50, 80, -80)
_PROFILE = 95


def turned_to(feature: Feature, picture: Picture, whole: FloorPlan, shot: Cinematography, axis: Axis | None) -> Picture:
    """From where the set's own is seen behind the figures, if that keeps the axis and their faces."""
    if not own(feature, whole) or picture.shows(feature) >= PLAIN:
        return picture
    return next((each for each in _turns(picture, whole, shot, axis) if each.shows(feature) >= PLAIN), picture)


def _turns(picture: Picture, whole: FloorPlan, shot: Cinematography, axis: Axis | None) -> Iterator[Picture]:
    figures, aspect = picture.figures, picture.aspect
    for heading in (picture.camera.heading + off for off in _TURNS):
        if figures and abs(turn(figures[0].facing + 180, heading)) > _PROFILE:
            continue
        camera = solve(
            figures, size=shot.size, angle=shot.angle, lens=shot.lens, aspect=aspect, heading=heading, plan=whole
        )
        framed = all(in_frame(camera, aspect, head_of(figure, whole)) for figure in figures)
        crosses = axis and side_of(axis, camera) <= 0.02
        if framed and not crosses and not hidden_faces(camera, aspect, figures, whole, len(figures)):
            yield replace(picture, camera=camera, plan=cleared(whole, camera, figures))


def featured(
    features: Sequence[Feature], picture: Picture, shot: Cinematography, earlier: Sequence[Fixture]
) -> Picture:
    """`earlier` are the fixtures of the shot before, so that what was brought in for that stays where it was."""
    if features and not (picture.figures or picture.things or shot.size in WIDE_FRAMINGS):
        picture = picture.aimed_at(features[0])
    for feature in features:
        picture = picture.featuring(feature, earlier)
    return picture


def with_props(loose: Sequence[Thing], picture: Picture, surface: Surface) -> Picture:
    """With those put in view that are not. Not what someone there could be wearing, nor a TV, which is a feature."""
    lens, aspect = picture.camera, picture.aspect
    seen = {each.thing for each in picture.things if in_frame(lens, aspect, (each.at.x, each.at.y, each.height))}
    unseen = [each for each in loose if each not in seen and not (picture.figures and each.shape in WORN)]
    for thing in [each for each in unseen if not feature_named(each.name)][:2]:
        picture = picture.with_prop(thing, surface)
    return picture
