from collections.abc import Iterator

from scenelab_assets.engine.items import Brief, Item
from scenelab_assets.engine.step import drawing_step
from scenelab_assets.film.backgrounds import FloorPlans
from scenelab_assets.film.spaces import FloorPlan


class Drawing(Brief):
    plan: FloorPlan


@drawing_step()
def floor_plan_render(floor_plan_prompt: FloorPlans) -> Iterator[Item[Drawing]]:
    """Draw each floor plan."""
    for fp_id, plan in floor_plan_prompt.plans.items():
        yield Item(fp_id, Drawing(ratio=4 / 3, plan=plan))


@floor_plan_render.offline
def from_above(drawing: Drawing) -> bytes:
    from scenelab_assets.drawing.plan import draw_plan

    return draw_plan(drawing.plan)
