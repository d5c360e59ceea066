"""Having the pipeline draw one panel, or one sheet, afresh."""

from scenelab_assets.engine.forecast import forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import BoardShot
from scenelab_assets.film.entities import Location
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.preflight import preflight_stills
from scenelab_assets.orchestration.situations import checkpoint_of
from scenelab_assets.services.finding import Entity
from scenelab_assets.services.launching import launch, wait_for
from scenelab_assets.services.retakes import Retaken, Spend
from scenelab_assets.services.running import Request, recorded_failure
from scenelab_assets.services.scenery import ArtDepartment
from scenelab_assets.steps.images.ref_image_gen import ref_image_gen
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.sets.background_render import background_render
from scenelab_resources.errors import BadInput
from scenelab_resources.models.contract import OFFLINE, CallFailed
from scenelab_resources.notices import warn


def warn_if_by_rule(situation: Situation) -> None:
    if situation.settings.model_for(scene_image_pipeline) == OFFLINE:
        warn(
            "No image model is set, and the rules draw a shot the same way each time, so redoing it makes no new take. "
            "Edit the shot, or choose a model with `scenelab config PROJECT images=PROVIDER`."
        )


def redraw(home: Home, episode: Episode, situation: Situation, shot: BoardShot, spend: Spend, wait: float) -> Retaken:
    """It has no path if the run is still going after `wait` seconds."""
    preflight_stills(situation, [shot.shot_id])
    if not shot.selected:
        raise BadInput(f"{shot.label} has no panel.", "Select it first.")
    warn_if_by_rule(situation)
    request = Request(redo=[scene_image_pipeline.id], keys=[shot.shot_id], yes=spend.yes, budget=spend.budget)
    run = wait_for(home, launch(home, episode, request), wait)
    if not run.finished:
        return Retaken(run_id=run.run_id)
    if run.error:
        raise recorded_failure(run.error)
    drawn = checkpoint_of(home, episode, scene_image_pipeline.id)
    still = drawn.result.get(shot.shot_id) if drawn and run.status != "cancelled" else None
    if not drawn or not still or shot.shot_id in drawn.header.failed:
        raise CallFailed(f"{shot.label} was not drawn.", drawn.header.failed.get(shot.shot_id, "") if drawn else "")
    return Retaken(run_id=run.run_id, paths=[still.picture.path])


def sheet_request(situation: Situation, entity: Entity, spend: Spend) -> Request:
    """A place has plates instead. The panels that show it are left stale, for a run of their own."""
    ahead = forecast(situation, situation.catalog.with_ancestors([ref_image_gen, background_render])).situation
    if isinstance(entity, Location):
        plates = ArtDepartment(situation, ahead).plates()
        step, keys = background_render, [each.bg_id for each in plates if each.loc_id == entity.id]
    else:
        step, keys = ref_image_gen, [entity.id] if entity.id in ahead.checkpoints[ref_image_gen.id].result else []
    if not keys:
        raise BadInput(f"No panel needs a sheet of {entity.name}.", "Select a shot that shows it.")
    return Request(steps=[step.id], redo=[step.id], keys=keys, **dict(spend))
