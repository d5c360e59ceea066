from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from scenelab_assets.api.access import TheEpisode
from scenelab_assets.api.answers import Page, Paged, Recorded
from scenelab_assets.records import Record
from scenelab_assets.services import decision_lists, decisions
from scenelab_assets.services.decision_lists import ListedDecision

router = APIRouter(prefix="/episodes/{episode_id}/decisions")


class Decisions(Page):
    decisions: tuple[ListedDecision, ...]


class Which(Record):
    decision_ids: tuple[int, ...] = Field(min_length=1, max_length=5000)


@router.get("")
def list_decisions(
    desk: TheEpisode,
    paging: Paged,
    key: Annotated[str | None, Query(description="Only about this shot or entity.")] = None,
) -> Decisions:
    """Those that have not been undone, oldest first."""
    listed = decision_lists.list_decisions(desk.home, desk.episode, desk.situation)
    found = [each for each in listed if key in (None, each.key)]
    return Decisions(decisions=paging.of(found), **paging.counts(found))


@router.post("/undo")
def undo(desk: TheEpisode, body: Which) -> Recorded:
    return desk.recorded(decisions.undo(desk.home, desk.episode, body.decision_ids))


@router.post("/confirm")
def confirm(desk: TheEpisode, body: Which) -> Recorded:
    """They still stand, though the script has moved under them."""
    return desk.recorded(decisions.confirm(desk.home, desk.episode, body.decision_ids))
