from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from scenelab_assets.api.access import Id, Visit, Visiting
from scenelab_assets.api.answers import Answer
from scenelab_assets.api.guard import COOKIE
from scenelab_assets.api.throttle import Throttle
from scenelab_assets.records import Record
from scenelab_assets.services import accounts
from scenelab_assets.services.accounts import LONGEST_PASSWORD, SESSION_LIFE, Account, Token
from scenelab_resources.errors import BadInput

router = APIRouter()
Password = Annotated[str, Field(max_length=LONGEST_PASSWORD)]


class Session(Answer):
    login_required: bool
    user: Account | None
    dagster_url: str | None
    """It is on the server's own loopback."""


class SignIn(Record):
    name: str = Field(max_length=100)
    password: Password


class NewPassword(Record):
    password: Password
    new_password: Password


class Tokens(Answer):
    tokens: tuple[Token, ...]


class NewToken(Record):
    label: str = Field("", max_length=100)


class IssuedToken(Answer):
    id: int
    token: str
    """Shown this once."""


def _session(visit: Visit, account: Account | None) -> Session:
    inside = account or not visit.site.needs_sign_in
    return Session(
        login_required=visit.site.needs_sign_in, user=account, dagster_url=visit.site.dagster_url if inside else None
    )


def _account(visit: Visit) -> Account:
    if not visit.account:
        raise BadInput("Nobody signs in to this server.", code="no_accounts")
    return visit.account


def _authenticated(request: Request, visit: Visit, name: str, password: str) -> Account:
    throttle: Throttle = request.app.state.throttle
    address = request.client.host if request.client else ""
    throttle.attempt(address, name)
    account = accounts.authenticate(visit.home, name, password)
    throttle.forgive(address, name)
    return account


def _begin(request: Request, response: Response, visit: Visit, account: Account) -> Session:
    secret = accounts.issue(visit.home, account, "session")[1]
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        COOKIE, secret, int(SESSION_LIFE.total_seconds()), secure=secure, httponly=True, samesite="strict"
    )
    return _session(visit, account)


@router.get("/session")
def read_session(visit: Visiting) -> Session:
    return _session(visit, visit.account)


@router.post("/session")
def sign_in(request: Request, response: Response, visit: Visiting, body: SignIn) -> Session:
    return _begin(request, response, visit, _authenticated(request, visit, body.name, body.password))


@router.delete("/session")
def sign_out(request: Request, response: Response, visit: Visiting) -> Session:
    accounts.end_session(visit.home, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE, httponly=True, samesite="strict")
    return _session(visit, None)


@router.put("/session/password")
def change_password(request: Request, response: Response, visit: Visiting, body: NewPassword) -> Session:
    """It ends the account's other sessions."""
    account = _authenticated(request, visit, _account(visit).name, body.password)
    accounts.set_password(visit.home, account, body.new_password)
    return _begin(request, response, visit, account)


@router.get("/tokens")
def list_tokens(visit: Visiting) -> Tokens:
    return Tokens(tokens=accounts.tokens_of(visit.home, _account(visit)))


@router.post("/tokens", status_code=201)
def create_token(visit: Visiting, body: NewToken) -> IssuedToken:
    id_, token = accounts.issue(visit.home, _account(visit), "token", body.label)
    return IssuedToken(id=id_, token=token)


@router.delete("/tokens/{token_id}")
def revoke_token(visit: Visiting, token_id: Id) -> Answer:
    accounts.revoke_token(visit.home, _account(visit), token_id)
    return Answer()
