from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Form
from pydantic import Field

from scenelab_assets.api.access import Desk, Id, TheEpisode, Uploaded
from scenelab_assets.api.answers import LARGEST_ID, Answer, urls
from scenelab_assets.records import Record
from scenelab_assets.services.changes import ChangeReport, PanelChange, changes_since, draft_report, former_draft
from scenelab_assets.services.drafts import drafts_of, import_draft, revert_draft, with_draft

router = APIRouter(prefix="/episodes/{episode_id}")
Flag = Annotated[bool, Form()]


class DraftView(Record):
    number: int
    file_name: str
    replaced: int | None
    created_at: datetime


class Drafts(Answer):
    current: int
    drafts: tuple[DraftView, ...]


class PanelView(PanelChange):
    still_id: str
    old_image_url: str | None
    new_image_url: str | None
    """None until a run has drawn it."""


class Report(ChangeReport, Answer):
    panels: tuple[PanelView, ...]


class Revert(Record):
    number: int | None = Field(None, ge=1, le=LARGEST_ID)
    """By default, the draft that the present one replaced."""


def report(desk: Desk, changes: ChangeReport) -> Report:
    panels = [
        PanelView(
            still_id=desk.id_of(each.shot_id),
            old_image_url=urls(desk.project, each.old_image)["image_url"],
            new_image_url=urls(desk.project, each.new_image)["image_url"],
            **dict(each),
        )
        for each in changes.panels
    ]
    return Report(**dict(changes) | {"panels": panels})


@router.get("/drafts")
def list_drafts(desk: TheEpisode) -> Drafts:
    drafts = [DraftView(**each.model_dump(exclude={"uploads"})) for each in drafts_of(desk.home, desk.episode)]
    return Drafts(current=desk.episode.draft_number, drafts=drafts)


@router.post("/drafts", status_code=201)
def upload_draft(desk: TheEpisode, file: Uploaded, pages: Flag = False, yes: Flag = False) -> Report:
    """Make the file the newest draft, or with `pages` merge it in. `yes` allows a draft that cuts most scenes."""
    before = desk.situation
    import_draft(desk.home, desk.episode.key, file, pages=pages, yes=yes)
    return report(desk, draft_report(before, desk.anew().situation))


@router.post("/drafts/plan")
def try_draft(desk: TheEpisode, file: Uploaded, pages: Flag = False) -> Report:
    """What that draft would change and cost. Nothing is stored."""
    tried = with_draft(desk.home, desk.episode, desk.situation, file.readable(), pages=pages)
    return report(desk, draft_report(desk.situation, tried))


@router.post("/drafts/revert")
def go_back_to_draft(desk: TheEpisode, body: Revert) -> Report:
    before = desk.situation
    revert_draft(desk.home, desk.episode, body.number)
    return report(desk, draft_report(before, desk.anew().situation))


@router.get("/drafts/{number}/changes")
def changes_since_draft(desk: TheEpisode, number: Id) -> Report:
    """From that draft's board to the present one, with the old and the new picture of each panel that differs."""
    then = former_draft(desk.home, desk.episode, desk.situation, number)
    return report(desk, changes_since(then, desk.situation, desk.outlook))
