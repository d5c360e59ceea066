import io
import re
import sys
from datetime import timedelta

import pytest
from sqlalchemy import select

from scenelab_assets.api.app import create_app
from scenelab_assets.api.site import Site
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.services import accounts, serving
from scenelab_resources.database import tables
from scenelab_resources.errors import BadInput
from scenelab_tests.api.callers import ORIGIN, PASSWORD, Caller, Show, app_of, fountain, new_account, operations
from scenelab_tests.commands import scenelab
from scenelab_tests.simulator.scripts import script

OPEN = {("GET", "/healthz"), ("GET", "/session"), ("POST", "/session"), ("DELETE", "/session")}
FOR_OWNERS = {
    ("DELETE", "/projects/{project_id}"),
    ("GET", "/projects/{project_id}/export"),
    ("POST", "/projects/{project_id}/members"),
    ("DELETE", "/projects/{project_id}/members/{name}"),
    ("PATCH", "/projects/{project_id}/settings"),
    ("PUT", "/projects/{project_id}/settings"),
    ("DELETE", "/episodes/{episode_id}"),
    ("POST", "/episodes/{episode_id}/snapshots/restore"),
}
ROLES = ("viewer", "editor", "owner")


@pytest.fixture
def people(shared_home):
    app_of(shared_home, sign_in=True)
    return lambda: Caller(shared_home, new_account(shared_home))


def everything_in(home):
    with home.database.read() as connection:
        return {table.name: connection.execute(select(table)).all() for table in tables.metadata.sorted_tables}


def test_every_route_admits_just_the_roles_that_it_should(shared_home, people):
    by_role, outsider, stranger = {role: people() for role in ROLES}, people(), Caller(shared_home, sign_in=True)
    owner = by_role["owner"]
    show = Show(owner, script(1)).run()
    for role in ROLES[:2]:
        owner("POST", f"{show.project}/members", name=by_role[role].account.name, role=role)
    still = show.stills()["S1_Shot1"]
    ids = {
        "project_id": show.project.rpartition("/")[2],
        "episode_id": show.id,
        "still_id": still["id"],
        "image_id": still["image_id"],
        "entity_id": f"{show.id}-L01",
        "picture": still["image"],
        "run_id": show.get("steps")["steps"][-1]["run_id"],
        "snapshot_id": owner("POST", f"{show.path}/snapshots", 201)["id"],
        "name": outsider.account.name,
        "step": "storyboard",
        "format": "csv",
        "number": 1,
        "token_id": 1,
        "language": "en",
    }

    def status(caller, method, path):
        # No route knows this field, so that a caller who is let in changes next to nothing.
        body = {} if method == "GET" else {"json": {"unknown": 1}}
        return caller.send(method, path.format(**ids) + "?seconds=0", **body).status_code

    routes = operations(app_of(shared_home, sign_in=True))
    assert set(routes) >= OPEN | FOR_OWNERS
    owned = [route for route in routes if re.search("{(project|episode|still|image|entity)_id}", route[1])]
    assert {path for _, path in set(routes) - set(owned) - OPEN} == {
        "/projects", "/projects/import", "/episodes", "/session/password", "/tokens", "/tokens/{token_id}",
        "/models", "/words/{language}",
    }  # fmt: skip
    least = {r: 2 if r in FOR_OWNERS else 0 if r[0] == "GET" else 1 for r in owned}

    before = everything_in(shared_home)
    assert {route for route in routes if status(stranger, *route) != 401} == OPEN
    assert [route for route in owned if status(outsider, *route) != 404] == []
    assert [(role, *r) for r in owned for role in ROLES[: least[r]] if status(by_role[role], *r) != 403] == []
    assert everything_in(shared_home) == before
    assert outsider("GET", "/projects")["projects"] == outsider("GET", "/episodes")["episodes"] == []
    outsider.refused("GET", f"/episodes?project_id={ids['project_id']}", 404)

    # What removes something comes last, and the project last of all.
    for route in sorted(owned, key=lambda route: (route[0] == "DELETE", -route[1].count("/"), route[1])):
        for role in ROLES[least[route] :][: 1 if route[0] == "DELETE" else None]:
            assert status(by_role[role], *route) in ((200,) if route[0] in ("GET", "DELETE") else (200, 422)), route


def test_ids_of_another_project_are_not_found_through_ones_own(people):
    theirs, mine = Show(people(), script(1)).run(), Show(people(), script([1]))
    api, picture = mine.api, theirs.stills()["S1_Shot1"]["image"]
    decision = theirs.toggle("S1_Shot2", selected=False)["decision_ids"]
    snapshot = theirs.api("POST", f"{theirs.path}/snapshots", 201)["id"]
    run_id = theirs.get("steps")["steps"][-1]["run_id"]
    api.refused("GET", f"{mine.project}/pictures/{picture}", 404)
    api.refused("POST", f"/images/{mine.id}-S1_Shot1-{picture.removesuffix('.jpg')}/select", 404)
    api.refused("POST", f"{mine.path}/decisions/undo", 404, decision_ids=decision)
    api.refused("POST", f"{mine.path}/snapshots/restore", 404, snapshot_id=snapshot)
    api.refused("DELETE", f"{mine.path}/snapshots/{snapshot}", 404)
    api.refused("GET", f"{mine.path}/runs/{run_id}", 404)
    api.refused("GET", f"{mine.path}/runs/{run_id}/events", 404)
    Caller(api.home).refused("POST", "/projects", 409, name=theirs.key.partition("/")[0])
    assert [each["id"] for each in api("GET", "/episodes")["episodes"]] == [mine.id]


def test_only_an_admin_starts_a_project_and_so_comes_by_the_servers_keys(shared_home, people):
    person = people()
    before = everything_in(shared_home)
    person.refused("POST", "/projects", 403, name="Mine")
    person.refused("POST", "/projects/import", 403, file=fountain(script(1)))
    person.refused("POST", "/episodes", 403, file=fountain(script(1)))
    assert everything_in(shared_home) == before


def test_a_project_keeps_an_owner_and_a_removed_member_loses_it(people):
    owner, other = people(), people()
    show = Show(owner, script(1))
    members = f"{show.project}/members"
    owner.refused("POST", members, 409, name=owner.account.name, role="viewer")
    owner.refused("POST", members, 404, name="nobody", role="viewer")
    owner("POST", members, name=other.account.name, role="owner")
    assert other("DELETE", f"{members}/{owner.account.name}")["members"] == [
        {"name": other.account.name, "role": "owner"}
    ]
    owner.refused("GET", show.path, 404)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": ORIGIN}, 200),
        ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "localhost.elsewhere.example"}, 400),
        ({"Host": "elsewhere.example@localhost"}, 400),
        ({"Host": "[::1"}, 400),
    ],
)
def test_on_loopback_host_and_origin_are_checked(api, headers, status):
    response = api.send("GET", "/projects", headers=headers)
    assert response.status_code == status
    assert ("error" in response.json()) == (status != 200)


def test_the_page_comes_with_a_policy_that_allows_no_other_host(api):
    page = api.http.get("/")
    assert page.headers["content-type"].startswith("text/html")
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert not re.search(r"unsafe|http|\*", policy)
    for path in ("/docs", "/redoc", "/__init__.py"):
        assert api.http.get(path).json()["error"]["code"] == "not_found"


def test_beyond_loopback_it_refuses_to_start_without_an_account(monkeypatch):
    monkeypatch.setattr(serving, "require_free", lambda *_: pytest.fail("It went on towards listening."))
    for options in (("--host", "0.0.0.0"), ("--name", "boards.example"), ("--sign-in",)):
        assert scenelab("serve", *options, status=2)["error"]["code"] == "accounts_needed"
    with pytest.raises(BadInput, match="scenelab user add"):
        create_app(open_home(), Site("::"))


def test_a_session_is_a_strict_cookie_that_needs_an_origin_and_ends(shared_home, people, monkeypatch):
    name, browser = people().account.name, Caller(shared_home, sign_in=True)
    assert browser("GET", "/session") == {"login_required": True, "user": None, "dagster_url": None, "warnings": []}
    signed_in = browser.send("POST", "/session", json={"name": name.upper(), "password": PASSWORD})
    assert {"HttpOnly", "SameSite=strict"} <= set(signed_in.headers["set-cookie"].split("; "))
    secret = browser.http.cookies["scenelab_session"]
    assert browser("GET", "/session")["user"]["name"] == name
    assert browser.refused("POST", "/tokens", 403, label="")["code"] == "foreign_origin"
    browser.http.headers["Origin"] = ORIGIN
    token = browser("POST", "/tokens", 201, label="nightly")

    stored = repr(everything_in(shared_home))
    assert "$argon2id$" in stored
    assert not any(each in stored for each in (PASSWORD, secret, token["token"]))

    def status(**headers):
        return Caller(shared_home, sign_in=True).send("GET", "/projects", headers=headers).status_code

    assert status(Cookie=f"scenelab_session={secret}") == status(Authorization=f"Bearer {token['token']}") == 200
    assert status(Authorization=f"Bearer {secret}") == 401
    people().refused("DELETE", f"/tokens/{token['id']}", 404)
    browser("DELETE", f"/tokens/{token['id']}")
    assert status(Authorization=f"Bearer {token['token']}") == 401

    browser("PUT", "/session/password", password=PASSWORD, new_password="another long password")
    assert status(Cookie=f"scenelab_session={secret}") == 401
    secret = browser.http.cookies["scenelab_session"]
    browser("DELETE", "/session")
    assert status(Cookie=f"scenelab_session={secret}") == 401
    monkeypatch.setattr(accounts, "SESSION_LIFE", timedelta(0))
    browser("POST", "/session", name=name, password="another long password")
    browser.refused("GET", "/projects", 401)


def test_guessing_is_throttled_and_tells_nothing_of_who_exists(shared_home, people):
    name, browser = people().account.name, Caller(shared_home, sign_in=True)
    wrong = [browser.refused("POST", "/session", 401, name=name, password=f"guess {n}") for n in range(5)]
    assert browser.refused("POST", "/session", 401, name="nobody", password="guess") == wrong[0]
    response = browser.send("POST", "/session", json={"name": name.upper(), "password": PASSWORD})
    assert response.status_code == 429
    assert 0 < int(response.headers["retry-after"]) <= 300
    browser("POST", "/session", name=people().account.name, password=PASSWORD)


def test_accounts_from_the_command_line(monkeypatch):
    def add(name, password, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO(f"{password}\n"))
        return scenelab("user", "add", name, status=status)

    add("mina", "short", status=2)
    assert (add("mina", PASSWORD)["admin"], add("joon", PASSWORD)["admin"]) == (True, False)
    assert add("Joon", PASSWORD, status=1)["error"]["code"] == "conflict"
    home = open_home()
    project = Caller(home, accounts.find_account(home, "mina"))("POST", "/projects", 201, name="Ferry")["id"]
    joon = Caller(home, sign_in=True)
    joon.http.headers["Authorization"] = f"Bearer {scenelab('user', 'token', 'joon')['token']}"
    joon.refused("GET", f"/projects/{project}", 404)
    scenelab("user", "role", "joon", "ferry", "editor")
    assert joon("POST", f"/projects/{project}/episodes", 201, file=fountain(script(1)))["role"] == "editor"
    scenelab("user", "remove", "joon")
    joon.refused("GET", "/projects", 401)
