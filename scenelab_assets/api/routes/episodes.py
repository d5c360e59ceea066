from typing import Annotated

from fastapi import APIRouter, Form, Query
from pydantic import Field

from scenelab_assets.api.access import OwnedEpisode, TheEpisode, TheProject, Uploaded, Visiting
from scenelab_assets.api.answers import LARGEST_ID, Answer, Page, Paged
from scenelab_assets.api.routes.projects import CostsAnswer, Name, NewProject, add_project
from scenelab_assets.orchestration.home import Episode
from scenelab_assets.records import Record
from scenelab_assets.services.costs import costs_of
from scenelab_assets.services.drafts import add_episode
from scenelab_assets.services.exporting import lock_board
from scenelab_assets.services.members import Role
from scenelab_assets.services.projects import delete_episode, slug, unused_name
from scenelab_assets.services.readiness import work_out
from scenelab_assets.services.wrapping import set_wrapped

router = APIRouter()


class EpisodeView(Record):
    id: int
    project_id: int
    project: str
    name: str
    key: str
    """As the command line calls it."""
    title: str
    status: str
    """Of its last run, or `new`. `/steps` says whether it is up to date."""
    draft: int
    wrapped: bool
    role: Role
    """The caller's."""


class EpisodeAnswer(EpisodeView, Answer): ...


class Episodes(Page):
    episodes: tuple[EpisodeView, ...]


class Wrap(Record):
    wrapped: bool = True


class NewLock(Record):
    name: str | None = Field(None, max_length=100)
    """By default White, then Blue, Pink and so on."""


class Locked(Answer):
    revision: str
    date: str
    draft: int
    decision_id: int


def _view(episode: Episode, role: Role | None) -> EpisodeView:
    own = {name: getattr(episode, name) for name in ("id", "name", "key", "title", "status", "wrapped")}
    project = episode.project
    return EpisodeView(project_id=project.id, project=project.name, draft=episode.draft_number, role=role, **own)


@router.get("/episodes")
def list_episodes(
    visit: Visiting, paging: Paged, project_id: Annotated[int | None, Query(ge=1, le=LARGEST_ID)] = None
) -> Episodes:
    every = visit.home.episodes_of(visit.project(project_id)) if project_id else visit.home.episodes()
    roles = {project: visit.role(project) for project in {each.project for each in every}}
    found = [_view(each, role) for each in every if (role := roles[each.project])]
    return Episodes(episodes=paging.of(found), **paging.counts(found))


@router.get("/projects/{project_id}/episodes")
def list_project_episodes(visit: Visiting, project: TheProject, paging: Paged) -> Episodes:
    return list_episodes(visit, paging, project.id)


@router.post("/projects/{project_id}/episodes", status_code=201)
def upload_episode(
    visit: Visiting, project: TheProject, file: Uploaded, name: Annotated[Name | None, Form()] = None
) -> EpisodeAnswer:
    """A script becomes a new episode, by default under the next number. Nothing runs yet."""
    work_out(visit.home, episode := add_episode(visit.home, project, file, name))
    return EpisodeAnswer(**dict(_view(episode, visit.role(project))))


@router.post("/episodes", status_code=201)
def upload_script(visit: Visiting, file: Uploaded) -> EpisodeAnswer:
    """A script becomes the first episode of a new project, named from its title. Nothing runs yet."""
    name = unused_name(slug(file.title), {each.name for each in visit.home.projects()})
    return upload_episode(visit, visit.project(add_project(visit, NewProject(name=name)).id), file)


@router.get("/episodes/{episode_id}")
def read_episode(desk: TheEpisode) -> EpisodeAnswer:
    return EpisodeAnswer(**dict(_view(desk.episode, desk.role)))


@router.delete("/episodes/{episode_id}")
def remove_episode(desk: OwnedEpisode) -> Answer:
    delete_episode(desk.home, desk.episode)
    return Answer()


@router.post("/episodes/{episode_id}/wrap")
def wrap_episode(desk: TheEpisode, body: Wrap) -> EpisodeAnswer:
    set_wrapped(desk.home, desk.episode, wrapped=body.wrapped)
    return read_episode(desk.anew())


@router.post("/episodes/{episode_id}/lock")
def lock_numbering(desk: TheEpisode, body: NewLock) -> Locked:
    revision, decision = lock_board(desk.home, desk.episode, body.name, author=desk.visit.author)
    work_out(desk.home, desk.episode)
    return Locked(revision=revision.name, date=revision.date, draft=revision.draft, decision_id=decision)


@router.get("/episodes/{episode_id}/costs")
def episode_costs(desk: TheEpisode) -> CostsAnswer:
    return CostsAnswer(**dict(costs_of(desk.home, desk.episode)))
