"""Mending what can be derived: from an archive, from this machine's copy, or by a run that costs nothing."""

from collections.abc import Sequence

from scenelab_assets.orchestration.dead_runs import fail_dead_runs
from scenelab_assets.orchestration.home import Episode, Home, Project
from scenelab_assets.orchestration.instance import instance_of
from scenelab_assets.orchestration.leases import holding
from scenelab_assets.orchestration.projecting import projector
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.checking import Damage, check_store, damaged_archives
from scenelab_assets.services.mending import unattended_steps
from scenelab_assets.services.running import Attendant, Request, bring_up_to_date
from scenelab_resources.errors import ScenelabError
from scenelab_resources.notices import warn


def _mend_files(home: Home, project: Project, findings: Sequence[Damage]) -> None:
    files = home.files(project)
    for each in findings:
        if each.kind in ("result", "original", "damaged") and not files.put_back(each.subject):
            files.set_aside(each.subject)


def _mend_episode(home: Home, episode: Episode, findings: Sequence[Damage]) -> None:
    with holding(home, episode):
        situation, manifests = situation_of(home, episode), home.manifests(episode)
        for step in {situation.catalog[each.subject] for each in findings if each.kind in ("checkpoint", "archive")}:
            for archive in damaged_archives(step, manifests.archives(step.id)):
                archive.unlink()
            if checkpoint := situation.checkpoints.get(step.id):
                manifests.archive(step.id, checkpoint.as_manifest())
            else:
                manifests.path(step.id).unlink(missing_ok=True)
        projector(home, episode, situation).anew()
    lost = [each for each in findings if each.kind in ("checkpoint", "result")]
    if lost and (steps := unattended_steps(situation, may_spend=False)):
        bring_up_to_date(home, episode, Request(steps=[step.id for step in steps], only=True), Attendant())


def repair_store(home: Home, projects: Sequence[Project]) -> tuple[list[Damage], list[Damage]]:
    """What was mended, and what is left."""
    before = check_store(home, projects)
    if any(each.kind == "database" for each in before):
        return [], before
    fail_dead_runs(home, instance_of(home))
    for project in projects:
        _mend_files(home, project, [each for each in before if each.where.partition("/")[0] == project.name])
        for episode in home.episodes_of(project):
            try:
                _mend_episode(home, episode, [each for each in before if each.where == episode.key])
            except ScenelabError as error:
                warn(f"{episode.key} was not wholly mended: {error}")
    left = check_store(home, projects) if before else []
    unmended = {(each.kind, each.where, each.subject) for each in left}
    return [each for each in before if (each.kind, each.where, each.subject) not in unmended], left
