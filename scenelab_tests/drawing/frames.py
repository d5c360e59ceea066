"""Small staged frames, for tests and for the contact sheet. Marks are metres from the set's centre of action."""

from scenelab_assets.film.camera.solving import solve
from scenelab_assets.film.frame import Figure, Frame, Placed, Thing
from scenelab_assets.film.sets.floor_plans import plan_for
from scenelab_assets.film.spaces import Point


def at(x, y):
    return Point(x=x, y=y)


def person(name="ADA", tone=1, build="woman", x=0.0, y=0.0, facing=300, **more):
    return Figure(name=name, tone=tone, build=build, at=at(x, y), facing=facing, **more)


def thing(shape):
    return Thing(name=shape, shape=shape)


def placed(shape, x=0.0, y=0.0, **more):
    return Placed(thing=thing(shape), at=at(x, y), **more)


def staged(
    *figures, place="living room", interior=True, size="medium", angle="eye_level", lens=40, aspect="16:9", heading=90,
    over=False, phase="day", things=(), **more,
):  # fmt: skip
    """With `over`, the last figure is the shoulder in front."""
    plan = plan_for(place, interior)

    def on_set(mover):
        marks = {name: getattr(mover, name, None) for name in ("at", "looks_at", "moves_to")}
        centre = plan.centre_of_action
        return mover.but(**{k: at(v.x + centre.x, v.y + centre.y) for k, v in marks.items() if v})

    figures = tuple(map(on_set, figures))
    subjects, shoulder = (figures[:-1], figures[-1]) if over else (figures, None)
    camera = solve(
        subjects, size=size, angle=angle, lens=lens, aspect=aspect, heading=heading, over=shoulder, plan=plan
    )
    things = tuple(map(on_set, things))
    return Frame(
        plan=plan, phase=phase, aspect=aspect, camera=camera, size=size, figures=figures, things=things, **more
    )
