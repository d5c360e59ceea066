from collections.abc import Iterator

from scenelab_assets.engine.items import Brief, Item
from scenelab_assets.engine.step import image_step
from scenelab_assets.film.backgrounds import FloorPlans, floor_plan_id
from scenelab_assets.film.entities import Entities, Look
from scenelab_assets.film.pictures import Picture, Reference
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.records import EntityId, Prose, scene_of
from scenelab_assets.steps.sets.wording import dressing, in_words


class Overview(Brief):
    kind: str
    look: Prose
    dressing: str
    plan: FloorPlan


@image_step(applicability="if_set_design_enabled")
def set_design(
    entity_extractor: Entities,
    entity_t2i: dict[EntityId, Look],
    floor_plan_prompt: FloorPlans,
    floor_plan_render: dict[str, Picture],
    world_guide: Picture,
) -> Iterator[Item[Overview]]:
    """Draw a dressed overview of each location's first space, for the art department."""
    scenes: dict[str, list[str]] = {}
    for segment, presence in entity_extractor.segments.items():
        scenes.setdefault(presence.location, []).append(scene_of(segment))
    style = Reference(kind="style", label="the style frame", picture=world_guide)
    for loc_id, location in entity_extractor.locations.items():
        plans = (floor_plan_id(loc_id, space) for space in location.space_profile.allowed_space_keys)
        if fp_id := next((each for each in plans if each in floor_plan_prompt.plans), None):
            plan, look = floor_plan_prompt.plans[fp_id], entity_t2i.get(loc_id)
            overview = Overview(
                references=(Reference(kind="sketch", label="the floor plan", picture=floor_plan_render[fp_id]), style),
                kind=in_words(plan.kind),
                look=look.prompt if look else "",
                dressing=dressing(plan),
                plan=plan,
            )
            yield Item(loc_id, overview, scenes=tuple(scenes[loc_id]))


@set_design.offline
def from_a_crane(overview: Overview) -> bytes:
    from scenelab_assets.drawing.empty_sets import cutaway

    return cutaway(overview.plan)
