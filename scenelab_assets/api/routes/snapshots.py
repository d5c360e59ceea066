from fastapi import APIRouter

from scenelab_assets.api.access import Id, OwnedEpisode, TheEpisode
from scenelab_assets.api.answers import Answer, Page, Paged
from scenelab_assets.records import Record
from scenelab_assets.services import snapshots
from scenelab_assets.services.readiness import work_out
from scenelab_assets.services.snapshots import Restored, Snapshot

router = APIRouter(prefix="/episodes/{episode_id}/snapshots")


class Snapshots(Page):
    snapshots: tuple[Snapshot, ...]


class SnapshotAnswer(Snapshot, Answer): ...


class RestoredAnswer(Restored, Answer): ...


class NewSnapshot(Record):
    name: str = ""


class Restore(Record):
    snapshot_id: int | str
    """An id, or a name."""


@router.get("")
def list_snapshots(desk: TheEpisode, paging: Paged) -> Snapshots:
    found = snapshots.snapshots_of(desk.home, desk.episode)
    return Snapshots(snapshots=paging.of(found), **paging.counts(found))


@router.post("", status_code=201)
def take_snapshot(desk: TheEpisode, body: NewSnapshot = NewSnapshot()) -> SnapshotAnswer:  # noqa: B008
    return SnapshotAnswer(**dict(snapshots.take_snapshot(desk.home, desk.episode, body.name)))


@router.post("/restore")
def restore_snapshot(desk: OwnedEpisode, body: Restore) -> RestoredAnswer:
    """It takes an owner, since the project's settings come back too."""
    found = snapshots.find_snapshot(desk.home, desk.episode, body.snapshot_id)
    restored = snapshots.restore_snapshot(desk.home, desk.episode, found)
    work_out(desk.home, desk.episode)
    return RestoredAnswer(**dict(restored))


@router.delete("/{snapshot_id}")
def delete_snapshot(desk: TheEpisode, snapshot_id: Id) -> Answer:
    snapshots.delete_snapshot(desk.home, snapshots.find_snapshot(desk.home, desk.episode, snapshot_id))
    return Answer()
