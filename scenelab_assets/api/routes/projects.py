import shutil
from pathlib import Path as LocalPath
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Form, Path, Query, UploadFile
from fastapi.responses import FileResponse
from pydantic import Field

from scenelab_assets.api.access import OwnedProject, TheProject, Visit, Visiting
from scenelab_assets.api.answers import Answer, Page, Paged
from scenelab_assets.api.downloads import FILE, download
from scenelab_assets.orchestration.home import Project
from scenelab_assets.records import Record
from scenelab_assets.services import archives
from scenelab_assets.services.accounts import find_account
from scenelab_assets.services.costs import Costs, costs_of
from scenelab_assets.services.members import Member, Role, members_of, require_admin, set_role
from scenelab_assets.services.projects import create_project, delete_project, slug
from scenelab_assets.services.thumbnails import picture_file

router = APIRouter()
Name = Annotated[str, Field(min_length=1, max_length=100)]


class ProjectView(Record):
    id: int
    name: str
    role: Role
    """The caller's."""


class ProjectAnswer(ProjectView, Answer): ...


class Projects(Page):
    projects: tuple[ProjectView, ...]


class NewProject(Record):
    name: Name
    """It is made into a slug: `The Night Ferry` becomes `the-night-ferry`."""


class Members(Answer):
    members: tuple[Member, ...]


class CostsAnswer(Costs, Answer): ...


def _owned(visit: Visit, project: Project) -> ProjectAnswer:
    if visit.account:
        set_role(visit.home, project, visit.account, "owner")
    return ProjectAnswer(id=project.id, name=project.name, role="owner")


@router.get("/projects")
def list_projects(visit: Visiting, paging: Paged) -> Projects:
    found = [ProjectView(id=p.id, name=p.name, role=role) for p in visit.home.projects() if (role := visit.role(p))]
    return Projects(projects=paging.of(found), **paging.counts(found))


@router.post("/projects", status_code=201)
def add_project(visit: Visiting, body: NewProject) -> ProjectAnswer:
    """For admins."""
    require_admin(visit.account)
    return _owned(visit, create_project(visit.home, body.name))


@router.post("/projects/import", status_code=201)
def import_project(visit: Visiting, file: UploadFile, name: Annotated[Name | None, Form()] = None) -> ProjectAnswer:
    """For admins."""
    require_admin(visit.account)
    with TemporaryDirectory() as folder:
        with (archive := LocalPath(folder, "archive")).open("wb") as copy:
            shutil.copyfileobj(file.file, copy)
        return _owned(visit, archives.import_project(visit.home, archive, name and slug(name)))


@router.get("/projects/{project_id}")
def read_project(visit: Visiting, project: TheProject) -> ProjectAnswer:
    return ProjectAnswer(id=project.id, name=project.name, role=visit.role(project))


@router.delete("/projects/{project_id}")
def remove_project(visit: Visiting, project: OwnedProject) -> Answer:
    """With all its episodes and pictures, for good."""
    delete_project(visit.home, project)
    return Answer()


@router.get("/projects/{project_id}/export", response_class=FileResponse, responses=FILE)
def export_project(visit: Visiting, project: OwnedProject) -> FileResponse:
    def write(folder: LocalPath) -> list[LocalPath]:
        archives.export_project(visit.home, project, out := folder / f"{project.name}.scenelab.zip")
        return [out]

    return download(write)


@router.get("/projects/{project_id}/members")
def list_members(visit: Visiting, project: TheProject) -> Members:
    return Members(members=members_of(visit.home, project))


@router.post("/projects/{project_id}/members")
def set_member(visit: Visiting, project: OwnedProject, body: Member) -> Members:
    """Add an account to the project, or change its role."""
    set_role(visit.home, project, find_account(visit.home, body.name), body.role)
    return list_members(visit, project)


@router.delete("/projects/{project_id}/members/{name}")
def remove_member(visit: Visiting, project: OwnedProject, name: str) -> Members:
    set_role(visit.home, project, find_account(visit.home, name), None)
    return list_members(visit, project)


@router.get("/projects/{project_id}/costs")
def project_costs(visit: Visiting, project: TheProject) -> CostsAnswer:
    return CostsAnswer(**dict(costs_of(visit.home, project)))


@router.get("/projects/{project_id}/pictures/{picture}", response_class=FileResponse, responses=FILE)
def read_picture(
    visit: Visiting,
    project: TheProject,
    picture: Annotated[str, Path(pattern=r"^[0-9a-f]{32}\.jpg$")],
    width: Annotated[int | None, Query(ge=1, description="A thumbnail at least this wide.")] = None,
) -> FileResponse:
    """A picture is named by its content, so a browser may keep it for good."""
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return FileResponse(picture_file(visit.home, project, picture, width), headers=headers, media_type="image/jpeg")
