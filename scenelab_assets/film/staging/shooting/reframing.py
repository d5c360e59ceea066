"""Moving a solved shot's camera, as little as will show a feature."""

from collections.abc import Iterator
from dataclasses import replace

from scenelab_assets.film.camera.axis import Axis, keeps_to
from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.camera.sightlines import cleared, corners, hidden_faces
from scenelab_assets.film.camera.solving import frame_on, solve
from scenelab_assets.film.geometry import turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.bringing import belongs_to_a_vehicle, is_a_facade, own_fixtures
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import nearest, standing
from scenelab_assets.film.shots import Cinematography
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.shooting.placing import added_to, on_a_wall
from scenelab_assets.film.staging.shooting.tableau import PLAIN, Tableau

_TURNS = (25, -25, 50, -50, 80, -80)
_PROFILE = 95
"""Degrees from the front past which a face is lost."""


def turned_to(feature: Feature, tableau: Tableau, whole: FloorPlan, shot: Cinematography, axis: Axis | None) -> Tableau:
    """The shot from where the set's own feature is seen behind the figures, if that keeps the axis and their faces.

    `whole` is the set before anything was struck.
    """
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


def aimed_at(tableau: Tableau, feature: Feature) -> Tableau:
    """An empty frame, made a shot of the feature."""
    plan, heading = tableau.plan, tableau.camera.heading
    found = nearest(own_fixtures(feature, plan), plan.centre_of_action)
    kind = feature.brought(plan.interior)
    if not found and (not kind or is_a_facade(feature, plan) or belongs_to_a_vehicle(feature, plan, tableau.things)):
        return tableau
    if not found and feature.place == "wall" and plan.interior:
        found = on_a_wall(tableau, kind, 0.5)
    subject = found or standing(kind, plan.centre_of_action, heading + 205)
    heading = subject.facing + 160
    points = corners(subject, widest=4)
    if subject.height < 2:
        points += corners(subject.but(width=1.8, depth=1, height=subject.height + 0.3))
    camera = frame_on(points, aspect=tableau.aspect, heading=heading, lens=30, pitch=-24 if subject.height < 1 else -4)
    aimed = replace(tableau, plan=plan.but(centre_of_action=subject.at), camera=camera)
    return added_to(aimed, subject, new=subject not in own_fixtures(feature, plan))
