"""A mannequin's legs, and the skirt or the bedclothes over them."""

from collections.abc import Iterator

from scenelab_assets.drawing.canvas.forms import Form, Mass, balls_at
from scenelab_assets.drawing.figures.body import JUST, Body, Layer
from scenelab_assets.film.people.lying import is_propped
from scenelab_assets.film.vectors import UP, Vector, between, cross, moved

_SHOES = 50


def leg_layers(body: Body, *, to_the_knee: bool) -> Iterator[Layer]:
    """The farther leg first. Both are under the trunk's hem, unless the knees come well before it."""
    view, legs = body.view, body.bones.legs
    knees = min(body.behind(leg[1], 0 if body.figure.pose == "sitting" else -0.42) for leg in legs)
    depth = -JUST if knees < -0.25 else 0.5
    if to_the_knee:
        legs = tuple((hip, knee, moved(knee, UP, -0.02), moved(knee, UP, -0.03)) for hip, knee, *_ in legs)
    for leg in sorted(legs, key=lambda leg: -view.depth(leg[1])):
        yield depth, _foot(body, *leg[2:], bare=to_the_knee or body.gesture.barefoot)
        yield depth, _leg(body, *leg[:3])
    if body.look.skirt:
        yield depth, _skirt(body)


def _leg(body: Body, hip: Vector, knee: Vector, ankle: Vector) -> Form:
    look, physique = body.look, body.bones.physique
    girth = physique.scale * physique.girth * (0.85 if look.skirt else 1)
    tone = look.skin - 22 if look.skirt else look.legs
    calf, cuff = between(knee, ankle, 0.3), between(knee, ankle, 0.95)
    shin = [(knee, 0.056 * girth), (calf, 0.057 * girth), (cuff, (0.033 if look.skirt else 0.042) * girth)]
    return Form(body.view, Mass([(hip, 0.082 * girth), (knee, 0.058 * girth)], tone), Mass(shin, tone))


def _foot(body: Body, ankle: Vector, toes: Vector, *, bare: bool) -> Form:
    heel = moved(between(ankle, toes, -0.12), body.bones.hips.up, -0.035)
    balls = (ankle, 0.037), (heel, 0.037), (between(ankle, toes, 0.7), 0.04), (toes, 0.031)
    scale, tone = body.bones.physique.scale, body.look.skin if bare else _SHOES
    return Form(body.view, Mass([(at, radius * scale) for at, radius in balls], tone))


def _skirt(body: Body) -> Form:
    bones = body.bones
    girth, flare = bones.physique.scale * bones.physique.girth, ((0.06, 0.03), (0, 0.07), (-0.09, 0.03))
    balls = [(leg[0], 0.094 * girth) for leg in bones.legs]
    for (hip, knee, *_), side in zip(bones.legs, (-1, 1), strict=True):
        balls.append((between(hip, knee, 0.96), 0.062 * girth))
        hem = bones.hips.placed(between(hip, knee, 0.98))
        balls += [(hem.at(ahead, side * out, 0.02), 0.03 * girth) for ahead, out in flare]
    return Form(body.view, Mass(balls, body.look.legs))


def bedclothes(body: Body) -> Form:
    hips, scale = body.bones.hips, body.bones.physique.scale
    # They lie flat, however the sleeper has turned.
    hips = hips._replace(ahead=(0, 0, scale), left=cross(hips.up, UP))
    spots = [(-0.08, side * 0.38, up, 0.025) for side in (-1, 1) for up in (0.33, -0.98)]
    spots += [(0.04, side * 0.1, up, radius) for side in (-1, 1) for up, radius in ((0.24, 0.115), (-0.86, 0.08))]
    if is_propped(body.figure):
        spots = [(ahead, side, min(up, 0.06), radius) for ahead, side, up, radius in spots]
        spots += [(0.4, side * 0.2, -0.4, 0.09) for side in (-1, 1) if body.gesture.feet]
    return Form(body.view, Mass([(at, radius * scale) for at, radius in balls_at(hips, spots)], 214))
