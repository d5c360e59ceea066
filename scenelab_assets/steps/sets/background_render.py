from collections.abc import Iterator

from scenelab_assets.engine.items import Answers, Brief, Item, Precedent
from scenelab_assets.engine.step import image_step
from scenelab_assets.film.backgrounds import Background, FloorPlans, Plates, StateClass, bg_catalog_hash
from scenelab_assets.film.pictures import Picture, Reference
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import Prose
from scenelab_assets.steps.sets.background_prompt import PlatePrompt


class PlateBrief(Brief):
    """It holds no `bg_id`, so episodes share the plate of one semantic key, whatever each numbers it."""

    prompt: Prose
    plan: FloorPlan
    phase: TimePhase
    state: StateClass


@image_step()
def background_render(
    bg_catalog: dict[str, Background],
    plate_prompt: dict[str, PlatePrompt],
    floor_plan_prompt: FloorPlans,
    floor_plan_render: dict[str, Picture],
    world_guide: Picture,
) -> Iterator[Item[PlateBrief]]:
    """Paint each background with nobody in it. A variant is drawn from its base, so the room stays the same room."""
    style = Reference(kind="style", label="the style frame", picture=world_guide)
    for bg_id, background in bg_catalog.items():
        fp_id, base, prompt = background.depends_on_fp, background.depends_on_bg, plate_prompt[bg_id]
        plate = PlateBrief(
            references=(style, Reference(kind="sketch", label="the floor plan", picture=floor_plan_render[fp_id])),
            prompt=prompt.text,
            plan=floor_plan_prompt.plans[fp_id],
            phase=background.time_phase,
            state=background.state_class,
        )
        precedent = Precedent(base, "background", "the same place at another time") if base else None
        yield Item(bg_id, plate, scenes=prompt.scenes, precedent=precedent, spare=prompt.spare)


@background_render.offline
def from_the_first_camera(plate: PlateBrief) -> bytes:
    from scenelab_assets.drawing.empty_sets import empty_set

    return empty_set(plate.plan, plate.phase)


@background_render.collect
def stamped(answers: Answers[PlateBrief, Picture], bg_catalog: dict[str, Background]) -> Plates:
    plates = {bg_id: each.answer for bg_id, each in answers.items()}
    return Plates(consumed_bg_catalog_hash=bg_catalog_hash(bg_catalog), plates=plates)
