"""A solved shot, changed as little as will show its features."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scenelab_assets.film.camera.axis import Axis, keeps_to
from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.camera.sightlines import cleared, hidden_faces
from scenelab_assets.film.camera.solving import solve
from scenelab_assets.film.frame import Surface, Thing
from scenelab_assets.film.geometry import above, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.props import WORN
from scenelab_assets.film.sets.features import Feature, feature_named
from scenelab_assets.film.shots import WIDE_FRAMINGS, Cinematography
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.dressing import aimed_at, featuring, with_prop
from scenelab_assets.film.staging.tableau import PLAIN, Tableau, own_fixtures

_TURNS = (25, -25, 50, -50, 80, -80)
_PROFILE = 95


def turned_to(feature: Feature, tableau: Tableau, whole: FloorPlan, shot: Cinematography, axis: Axis | None) -> Tableau:
    """From where the set's own is seen behind the figures, if that keeps the axis and their faces."""
    if not own_fixtures(feature, whole) or tableau.shows(feature) >= PLAIN:
        return tableau
    return next((each for each in _turns(tableau, whole, shot, axis) if each.shows(feature) >= PLAIN), tableau)


def _turns(tableau: Tableau, whole: FloorPlan, shot: Cinematography, axis: Axis | None) -> Iterator[Tableau]:
    figures, aspect = tableau.figures, tableau.aspect
    for heading in (tableau.camera.heading + off for off in _TURNS):
        if figures and abs(turn(figures[0].facing + 180, heading)) > _PROFILE:
            continue
        camera = solve(
            figures, size=shot.size, angle=shot.angle, lens=shot.lens, aspect=aspect, heading=heading, plan=whole
        )
        framed = all(in_frame(camera, aspect, head_of(figure, whole)) for figure in figures)
        if framed and keeps_to(axis, camera) and not hidden_faces(camera, aspect, figures, whole, len(figures)):
            yield replace(tableau, camera=camera, plan=cleared(whole, camera, figures))


def featured(
    features: Sequence[Feature], tableau: Tableau, shot: Cinematography, earlier: Sequence[Fixture]
) -> Tableau:
    """`earlier` are the fixtures of the shot before, so that what was brought in for that stays where it was."""
    if features and not (tableau.figures or tableau.things or (shot.size in WIDE_FRAMINGS and not features[0].close)):
        tableau = aimed_at(tableau, features[0])
    for feature in features:
        tableau = featuring(tableau, feature, earlier)
    return tableau


def with_props(loose: Sequence[Thing], tableau: Tableau, surface: Surface) -> Tableau:
    """With those put in view that are not. Not what someone there could be wearing, nor a TV, which is a feature."""
    lens, aspect = tableau.camera, tableau.aspect
    seen = {each.thing for each in tableau.things if in_frame(lens, aspect, above(each.at, each.height))}
    unseen = [each for each in loose if each not in seen and not (tableau.figures and each.shape in WORN)]
    for thing in [each for each in unseen if not feature_named(each.name)][:2]:
        tableau = with_prop(tableau, thing, surface)
    return tableau
