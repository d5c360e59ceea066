"""Accounts, sessions and tokens."""

import io
import sys
from datetime import timedelta

import pytest

from scenelab_assets.api.app import create_app
from scenelab_assets.api.site import Site
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.services import accounts, serving
from scenelab_resources.errors import BadInput
from scenelab_tests.api.callers import (
    ORIGIN,
    PASSWORD,
    Caller,
    everything_in,
    fountain,
)
from scenelab_tests.commands import scenelab
from scenelab_tests.simulator.scripts import script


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
