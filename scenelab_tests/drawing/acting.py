"""Frames of people who act, through the real blocking and the real camera solver."""

from scenelab_assets.film.backgrounds import Background
from scenelab_assets.film.entities import Character, Entities, Prop
from scenelab_assets.film.sets.floor_plans import plan_for
from scenelab_assets.film.shots import CameraFlow, Cinematography, Continuity, Direction, Performance
from scenelab_assets.film.staging.blocking.shot_marks import block
from scenelab_assets.steps.shots.composing.framing import staged
from scenelab_assets.steps.shots.composing.stage import Stage


def part(gesture="", build="woman", pose="standing", name="", holds=None, expression="neutral", **more):
    return {
        "gesture": gesture,
        "build": build,
        "pose": pose,
        "name": name,
        "holds": holds,
        "expression": expression,
    } | more


def acted(
    *parts, place="living room", interior=True, size="medium_wide", props=(), serial=1, role="action", aspect="16:9"
):
    """The first attends to the second. Props are named by their shapes."""
    ids = [f"C{serial + at:02}" for at in range(len(parts))]
    shapes = {shape: f"P{at:02}" for at, shape in enumerate((*props, *(each["holds"] for each in parts))) if shape}
    cast, figures = {}, []
    for id_, each in zip(ids, map(dict, parts), strict=True):
        cast[id_] = Character(id=id_, name=each.pop("name"), build=each.pop("build"))
        attends = ids[1] if id_ == ids[0] and len(ids) > 1 else None
        figures.append(
            Performance(character=id_, doing="", **{"attends": attends} | each | {"holds": shapes.get(each["holds"])})
        )
    things = {id_: Prop(id=id_, name=shape, shape=shape) for shape, id_ in shapes.items()}
    plan, flow = plan_for(place, interior), CameraFlow(left_to_right=ids, axis=ids[:2], build="steady")
    stage = Stage(
        entities=Entities(characters=cast, locations={}, props=things, segments={}, lines={}),
        looks={},
        kind="main",
        background=Background.model_construct(time_phase="day", depends_on_fp="fp"),
        plan=plan,
        flow=flow,
        imagined=(),
        continuity=Continuity(notes=()),
        aspect=aspect,
        far_end=False,
    )
    (marks,) = block(plan, flow, tuple(each.build for each in cast.values()), ((tuple(figures), ()),))
    direction = Direction(description="", figures=figures, props=[shapes[shape] for shape in props])
    shot = Cinematography(size=size, angle="eye_level", lens=40, movement="static", duration=1)
    return staged(stage, role, direction, shot, stage.settled(marks, ())).frame
