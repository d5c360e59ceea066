"""From the ids in an address to the things themselves, for a caller whose role allows it.

A read needs a viewer and anything else an editor, unless the route asks for an owner. A project that is not the
caller's does not exist.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Path, Request, UploadFile

from scenelab_assets.api.answers import LARGEST_ID, Recorded
from scenelab_assets.api.site import Site
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import Board, BoardScene, BoardShot
from scenelab_assets.orchestration.home import Episode, Home, Project
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.accounts import Account
from scenelab_assets.services.boards import outlook_of, run_of, settled
from scenelab_assets.services.decisions import Choice, Decided, decide, versions
from scenelab_assets.services.members import Forbidden, Role, allows, role_in
from scenelab_assets.services.outlooks import Outlook
from scenelab_assets.services.readiness import work_out
from scenelab_assets.services.scenery import ArtDepartment
from scenelab_assets.services.uploads import File
from scenelab_resources.database import tables
from scenelab_resources.errors import NotFound

Id = Annotated[int, Path(ge=1, le=LARGEST_ID)]
SHOT_ID = r"S[0-9]{1,9}_Shot[0-9]{1,9}"
_LONGEST_FILE_NAME = 200


@dataclass(frozen=True)
class Visit:
    home: Home
    site: Site
    account: Account | None
    needs: Role

    @property
    def author(self) -> str:
        return self.account.name if self.account else ""

    def role(self, project: Project) -> Role | None:
        return role_in(self.home, self.account, project)

    def admit(self, project: Project | None, what: str, needs: Role | None = None) -> Role:
        if not project or not (role := self.role(project)):
            raise NotFound(f"There is no {what}.")
        if not allows(role, needs or self.needs):
            raise Forbidden(f"This takes the role of {needs or self.needs}, and yours in {project.name} is {role}.")
        return role

    def project(self, id_: int, needs: Role | None = None) -> Project:
        found = self.home.projects(tables.project.c.id == id_)
        self.admit(found[0] if found else None, f"project {id_}", needs)
        return found[0]

    def desk(self, id_: int, needs: Role | None = None) -> "Desk":
        found = self.home.episodes(tables.episode.c.id == id_)
        role = self.admit(found[0].project if found else None, f"episode {id_}", needs)
        return Desk(self, found[0], role)


@dataclass(frozen=True)
class Desk:
    """One episode, opened for one request."""

    visit: Visit
    episode: Episode
    role: Role

    @property
    def home(self) -> Home:
        return self.visit.home

    @property
    def project(self) -> Project:
        return self.episode.project

    @cached_property
    def situation(self) -> Situation:
        return situation_of(self.home, self.episode)

    @cached_property
    def settled(self) -> Situation:
        return settled(self.situation, run_of(self.home, self.episode))

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.situation, run_of(self.home, self.episode))

    @property
    def board(self) -> Board:
        return self.outlook.board

    @property
    def scenery(self) -> ArtDepartment:
        return ArtDepartment(self.situation, self.outlook.ahead)

    def anew(self) -> "Desk":
        return Desk(self.visit, self.home.episode(self.episode.id), self.role)

    def id_of(self, key: str) -> str:
        """A still's or an entity's. It needs no row, so a shot has one before any run."""
        return f"{self.episode.id}-{key}"

    def record(self, choices: Sequence[Choice], about: str = "", version: int | None = None) -> Recorded:
        expected: Mapping[str, int] | None = None if version is None else {about: version}
        decided = decide(
            self.home, self.episode, choices, author=self.visit.author, expected=expected, situation=self.settled
        )
        return self.recorded(decided, about)

    def recorded(self, decided: Decided, about: str = "") -> Recorded:
        work_out(self.home, self.episode)
        return Recorded(version=versions(self.home, self.episode)[about] if about else None, **dict(decided))


@dataclass(frozen=True)
class Addressed:
    """A still or an entity, or one of a still's pictures."""

    desk: Desk
    key: str
    picture: str = ""

    @cached_property
    def place(self) -> tuple[BoardScene, BoardShot]:
        for scene in self.desk.board.scenes:
            for shot in scene.shots:
                if shot.shot_id == self.key:
                    return scene, shot
        raise NotFound(f"{self.desk.episode.key} has no shot {self.key}.")

    @property
    def shot(self) -> BoardShot:
        return self.place[1]

    def record(self, choices: Sequence[Choice], version: int | None = None) -> Recorded:
        return self.desk.record(choices, self.key, version)


async def _visit(request: Request) -> Visit:
    state = request.app.state
    return Visit(state.home, state.site, request.state.account, "viewer" if request.method == "GET" else "editor")


Visiting = Annotated[Visit, Depends(_visit)]


def _project(visit: Visiting, project_id: Id) -> Project:
    return visit.project(project_id)


def _owned_project(visit: Visiting, project_id: Id) -> Project:
    return visit.project(project_id, "owner")


def _episode(visit: Visiting, episode_id: Id) -> Desk:
    return visit.desk(episode_id)


def _owned_episode(visit: Visiting, episode_id: Id) -> Desk:
    return visit.desk(episode_id, "owner")


def _part(visit: Visit, id_: str) -> Addressed:
    episode, key, *picture = id_.split("-")
    return Addressed(visit.desk(int(episode)), key, f"{picture[0]}.jpg" if picture else "")


def _still(visit: Visiting, still_id: Annotated[str, Path(pattern=rf"^[0-9]{{1,9}}-{SHOT_ID}$")]) -> Addressed:
    return _part(visit, still_id)


def _image(
    visit: Visiting, image_id: Annotated[str, Path(pattern=rf"^[0-9]{{1,9}}-{SHOT_ID}-[0-9a-f]{{32}}$")]
) -> Addressed:
    return _part(visit, image_id)


def _entity(visit: Visiting, entity_id: Annotated[str, Path(pattern=r"^[0-9]{1,9}-[CLP][0-9]{2,9}$")]) -> Addressed:
    return _part(visit, entity_id)


def file_name(file: UploadFile) -> str:
    name = (file.filename or "").replace("\\", "/").rpartition("/")[2]
    return "".join(filter(str.isprintable, name))[-_LONGEST_FILE_NAME:] or "upload"


def _upload(file: UploadFile) -> File:
    return File(file_name(file), file.file.read())


TheProject = Annotated[Project, Depends(_project)]
OwnedProject = Annotated[Project, Depends(_owned_project)]
TheEpisode = Annotated[Desk, Depends(_episode)]
OwnedEpisode = Annotated[Desk, Depends(_owned_episode)]
TheStill = Annotated[Addressed, Depends(_still)]
TheImage = Annotated[Addressed, Depends(_image)]
TheEntity = Annotated[Addressed, Depends(_entity)]
Uploaded = Annotated[File, Depends(_upload)]
