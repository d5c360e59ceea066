"""What is happening to an episode, cheaply enough to be asked a few times a second."""

from sqlalchemy import func, select

from scenelab_assets.engine.items import digest
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.leases import ERRAND
from scenelab_assets.records import Record
from scenelab_resources.database import tables

_run, _step, _decision = tables.episode_run.c, tables.step_run.c, tables.decision.c
_still, _image = tables.scene_still.c, tables.image_asset.c


class StepProgress(Record):
    step_id: str
    status: str
    done: int
    total: int
    error: str | None


class Progress(Record):
    run_id: str | None
    """The episode's latest run."""
    status: str
    steps: tuple[StepProgress, ...]
    """Those that the run has reached."""
    version: str
    """Changes when the board may have: with a draft, decision, setting, note or picture, and as a run ends."""


def progress_of(home: Home, episode: Episode) -> Progress:
    project = {"project_id": episode.project.id}
    marks = (
        select(tables.episode).filter_by(id=episode.id),
        select(tables.project_settings).filter_by(**project),
        select(func.count(_decision.id), func.count(_decision.undone_at), func.max(_decision.undone_at)).filter_by(
            **project
        ),
        select(func.max(_image.id)).filter_by(episode_id=episode.id),
        select(_still.id, _still.note, _still.approved_image)
        .where(_still.episode_id == episode.id, _still.approved | (_still.note != ""))
        .order_by(_still.id),
    )
    latest = select(_run.run_id, _run.status).where(_run.episode_id == episode.id, _run.status != ERRAND)
    latest = latest.order_by(_run.created_at.desc())
    with home.database.read() as connection:
        run_id, status = connection.execute(latest.limit(1)).first() or (None, "new")
        steps = select(*(_step[name] for name in StepProgress.model_fields)).filter_by(run_id=run_id)
        reached = [StepProgress(**row._asdict()) for row in connection.execute(steps.filter_by(episode_id=episode.id))]
        version = digest(repr([run_id, *(connection.execute(mark).all() for mark in marks)]))[:16]
    return Progress(run_id=run_id, status=status, steps=reached, version=version)
