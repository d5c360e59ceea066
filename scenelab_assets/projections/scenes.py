"""Scenes, their stills and their backgrounds. What a draft cuts is marked `is_cut`, so its notes outlive the cut."""

from collections.abc import Mapping

from scenelab_assets.film.backgrounds import Background, Plates, bg_catalog_hash
from scenelab_assets.film.cards import Cards, FinishedStill
from scenelab_assets.film.shots import Cinematography, Selection, Shots
from scenelab_assets.projections.rows import Target
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.script.scene_summary import Summary
from scenelab_assets.steps.shots.t2i_review import Corrections
from scenelab_resources.database import tables


def scenes(target: Target, scene_segment: Scenes) -> int:
    rows = {
        scene.id: {
            "position": position,
            "label": scene.label,
            "heading": scene.heading,
            "location": scene.opening.place,
            "interior": scene.opening.interior,
            "time_phase": scene.opening.phase,
            "page": scene.page,
            "eighths": scene.eighths,
            "is_cut": False,
        }
        for position, scene in enumerate(scene_segment.scenes)
    }
    return target.scenes.upsert(rows, others={"is_cut": True})


def scene_summaries(target: Target, scene_summary: Mapping[str, Summary]) -> int:
    return target.scenes.upsert({id_: {"summary": each.text} for id_, each in scene_summary.items()}, add=False)


def scene_stills(target: Target, shot_extract: Shots, scene_segment: Scenes, shot_selection: Selection | None) -> int:
    scene_ids, selected = target.scenes.ids(), set(shot_selection.selected if shot_selection else ())
    texts = {line.id: line.text for line in scene_segment.lines()}
    rows = {
        shot.id: {
            "scene_id": scene_ids[shot.scene],
            "position": position,
            "text": " ".join(texts[line] for line in shot.lines if line in texts),
            "is_selected": shot.id in selected,
            "is_cut": False,
        }
        for position, shot in enumerate(shot_extract.shots)
        if shot.scene in scene_ids
    }
    return target.stills.upsert(rows, others={"is_cut": True, "is_selected": False})


def cinematography(
    target: Target,
    shot_cinematography: Mapping[str, Cinematography],
    scene_detail: Cards | None,
    t2i_review: Corrections | None,
) -> int:
    cards = (t2i_review.cards(scene_detail) if t2i_review else scene_detail.cards) if scene_detail else {}
    blank = dict.fromkeys(("size", "angle", "lens", "movement", "duration"))
    rows = {
        id_: {name: getattr(camera, name) for name in blank}
        | {"t2i_prompt_cinematic": cards[id_].prompt if id_ in cards else None}
        for id_, camera in shot_cinematography.items()
    }
    return target.stills.upsert(rows, others=blank | {"t2i_prompt_cinematic": None}, add=False)


def backgrounds(
    target: Target,
    bg_catalog: Mapping[str, Background],
    shot_binding: Mapping[str, str],
    background_render: Plates | None,
) -> int:
    target.stills.upsert({id_: {"bg_id": bg} for id_, bg in shot_binding.items()}, others={"bg_id": None}, add=False)
    # An id can return with another meaning, so only the plates of this very catalog are listed.
    render = background_render
    plates = render.plates if render and render.consumed_bg_catalog_hash == bg_catalog_hash(bg_catalog) else {}
    rows = {
        id_: each.model_dump(include={"loc_id", "space_key", "time_phase", "state_class", "semantic_key"})
        | {"floor_plan_id": each.depends_on_fp, "image_path": plates[id_].path if id_ in plates else None}
        for id_, each in bg_catalog.items()
    }
    return target.rows(tables.background, "bg_id").replace(rows)


def pictures(target: Target, scene_image_pipeline: Mapping[str, FinishedStill]) -> int:
    rows = {
        id_: {"image_generated": still.standing in ("answered", "edited"), "image_path": still.picture.path}
        for id_, still in scene_image_pipeline.items()
    }
    return target.stills.upsert(rows, others={"image_generated": False, "image_path": None}, add=False)
