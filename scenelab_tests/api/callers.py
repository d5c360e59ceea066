"""The API, called in this process, with real Dagster runs behind it."""

import io
import itertools
import json
from contextlib import contextmanager
from functools import cache

from fastapi.testclient import TestClient
from PIL import Image
from sqlalchemy import select

from scenelab_assets.api.answers import PREFIX
from scenelab_assets.api.app import create_app
from scenelab_assets.api.site import Site
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services import accounts
from scenelab_assets.services.launching import wait_for
from scenelab_resources.database import tables

ORIGIN = "http://localhost"
PASSWORD = "correct horse battery"
_serials = itertools.count(1)


@cache
def app_of(home, *, sign_in=False):
    if sign_in:
        new_account(home)
    return create_app(home, Site(always_sign_in=sign_in, dagster_url="http://127.0.0.1:3000"))


def new_account(home):
    return accounts.add_account(home, f"person{next(_serials)}", PASSWORD)


class Caller:
    def __init__(self, home, account=None, *, sign_in=False):
        self.home, self.account = home, account
        self.http = TestClient(app_of(home, sign_in=sign_in or bool(account)), base_url=ORIGIN)
        if account:
            self.http.headers["Authorization"] = f"Bearer {accounts.issue(home, account, 'token')[1]}"

    def send(self, method, path, **options):
        return self.http.request(method, path if path.startswith(PREFIX) else PREFIX + path, **options)

    def __call__(self, method, path, status=200, /, *, file=None, form=None, **body):
        """The answer's JSON, which must have that status."""
        options = {"files": {"file": file}, "data": form} if file else {"json": body} if body else {}
        response = self.send(method, path, **options)
        assert response.status_code == status, response.text
        assert isinstance(response.json()["warnings"], list)
        return response.json()

    def refused(self, method, path, status, /, **body):
        answer = self(method, path, status, **body)
        assert answer["error"]["message"]
        return answer["error"]


class Show:
    """One episode, in a project of its own, as it is reached over HTTP."""

    def __init__(self, api, project_id, episode):
        self.api, self.id, self.key = api, episode["id"], episode["key"]
        self.project_id, self.project, self.path = project_id, f"/projects/{project_id}", f"/episodes/{self.id}"

    def situation(self):
        return situation_of(self.api.home, self.api.home.episode(self.id))

    def get(self, tail):
        return self.api("GET", f"{self.path}/{tail}")

    def run(self, tail="steps/run-all", **body):
        run_id = self.api("POST", f"{self.path}/{tail}", 202, **body)["run_id"]
        assert wait_for(self.api.home, run_id).status == "completed"
        return self

    def stills(self):
        return {still["shot_id"]: still for still in self.get("stills")["stills"]}

    def still(self, shot="S1_Shot1"):
        return f"/stills/{self.id}-{shot}"

    def behind(self):
        panels = (each for each in self.stills().values() if each["selected"])
        return {each["shot_id"]: each["image_state"] for each in panels if each["image_state"] != "current"}

    def toggle(self, shot, selected, status=200, **more):
        return self.api("PATCH", f"{self.path}/shot_selection/toggle", status, shot_id=shot, selected=selected, **more)


def new_show(api, text, /, **settings):
    """A show that has not been run. The caller owns its project."""
    admin = Caller(api.home) if api.account else api
    project_id = admin("POST", "/projects", 201, name=f"Web {next(_serials)}")["id"]
    if api.account:
        admin("POST", f"/projects/{project_id}/members", name=api.account.name, role="owner")
    api("PATCH", f"/projects/{project_id}/settings", **{"density": "full"} | settings)
    return Show(api, project_id, api("POST", f"/projects/{project_id}/episodes", 201, file=fountain(text)))


@cache
def _archive_of(home, text):
    show = new_show(Caller(home), text).run()
    archive = show.api.send("GET", f"{show.project}/export").content
    show.api("DELETE", show.project)
    return archive


@contextmanager
def boarded_show(api, text):
    """A show that has been run offline. It is run once and imported each time, which is quicker.

    The copy keeps its name, since under another its steps would be stale, so there can be only one at a time.
    """
    project_id = api("POST", "/projects/import", 201, file=("project.zip", _archive_of(api.home, text)))["id"]
    (episode,) = api("GET", f"/projects/{project_id}/episodes")["episodes"]
    show = Show(api, project_id, episode)
    try:
        assert show.get("retry-point")["step_id"] is None
        yield show
    finally:
        api("DELETE", show.project)


def everything_in(home):
    with home.database.read() as connection:
        return {table.name: connection.execute(select(table)).all() for table in tables.metadata.sorted_tables}


def fountain(text):
    return "script.fountain", text.encode()


def png(colour="red"):
    Image.new("RGB", (64, 48), colour).save(out := io.BytesIO(), "PNG")
    return "picture.png", out.getvalue()


def events(text):
    blocks = (dict(line.split(": ", 1) for line in block.splitlines()) for block in text.split("\n\n"))
    return [(block["event"], json.loads(block["data"])) for block in blocks if "event" in block]


def operations(app):
    paths = app.openapi()["paths"]
    return [(method.upper(), path.removeprefix(PREFIX)) for path, methods in paths.items() for method in methods]
