import re

import pytest

from scenelab_tests.api.callers import ORIGIN, Caller, app_of, everything_in, fountain, new_show, operations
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


def test_every_route_admits_just_the_roles_that_it_should(shared_home, people):
    by_role, outsider, stranger = {role: people() for role in ROLES}, people(), Caller(shared_home, sign_in=True)
    owner = by_role["owner"]
    show = new_show(owner, script(1)).run()
    for role in ROLES[:2]:
        owner("POST", f"{show.project}/members", name=by_role[role].account.name, role=role)
    still = show.stills()["S1_Shot1"]
    ids = {
        "project_id": show.project_id,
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
    theirs, mine = new_show(people(), script(1)).run(), new_show(people(), script([1]))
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
    show = new_show(owner, script(1))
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
