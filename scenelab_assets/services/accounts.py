"""Accounts, their passwords, and the sessions and API tokens that stand for them."""

import secrets
from datetime import datetime, timedelta
from functools import cache
from threading import Semaphore
from typing import Literal

from pwdlib import PasswordHash
from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from scenelab_assets.engine.items import digest
from scenelab_assets.orchestration.home import Home, checked_name
from scenelab_assets.records import Record
from scenelab_resources.database import tables
from scenelab_resources.database.tables import now
from scenelab_resources.errors import BadInput, Conflict, NotFound

SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 200
SESSION_LIFE = timedelta(days=14)
Kind = Literal["session", "token"]
_account, _credential = tables.account.c, tables.credential.c
_ACCOUNTS = select(_account.id, _account.name, _account.admin)
_argon2 = PasswordHash.recommended()
# Each hash takes 64 MB, and anyone can ask for one.
_hashing = Semaphore(2)


class Account(Record):
    id: int
    name: str
    admin: bool
    """An owner of every project."""


class Token(Record):
    id: int
    label: str
    created_at: datetime


class NotSignedIn(BadInput):
    code = "unauthenticated"
    http_status = 401


def accounts(home: Home) -> list[Account]:
    with home.database.read() as connection:
        return [Account(**row._asdict()) for row in connection.execute(_ACCOUNTS.order_by(_account.name))]


def find_account(home: Home, name: str) -> Account:
    with home.database.read() as connection:
        if row := connection.execute(_ACCOUNTS.filter_by(name=checked_name(name))).first():
            return Account(**row._asdict())
    raise NotFound(f"There is no account {name}.", "`scenelab user add` makes one.")


def _hashed(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BadInput(f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    with _hashing:
        return _argon2.hash(password)


def add_account(home: Home, name: str, password: str, *, admin: bool = False) -> Account:
    """The first is an admin, or nobody could reach the projects that are there already."""
    row = {"name": checked_name(name), "password_hash": _hashed(password)}
    try:
        with home.database.begin() as connection:
            first = not connection.scalar(select(func.count(_account.id)))
            connection.execute(insert(tables.account).values(admin=admin or first, **row))
    except IntegrityError:
        raise Conflict(f"There is an account {row['name']} already.", "Choose another name.") from None
    return find_account(home, name)


def remove_account(home: Home, account: Account) -> None:
    with home.database.begin() as connection:
        connection.execute(delete(tables.account).filter_by(id=account.id))


def set_password(home: Home, account: Account, password: str) -> None:
    """It ends the account's sessions. Its API tokens stay."""
    hashed = _hashed(password)
    with home.database.begin() as connection:
        connection.execute(update(tables.account).filter_by(id=account.id).values(password_hash=hashed))
        connection.execute(delete(tables.credential).filter_by(account_id=account.id, kind="session"))


@cache
def _decoy() -> str:
    return _argon2.hash(secrets.token_hex())


def authenticate(home: Home, name: str, password: str) -> Account:
    """An unknown name takes as long as a wrong password, and gets the same answer."""
    with home.database.read() as connection:
        hashed = connection.scalar(select(_account.password_hash).filter_by(name=checked_name(name)))
    with _hashing:
        if not _argon2.verify(password, hashed or _decoy()):
            raise NotSignedIn("The name or the password is wrong.", code="wrong_password")
    return find_account(home, name)


def issue(home: Home, account: Account, kind: Kind, label: str = "") -> tuple[int, str]:
    """Its id and its secret. Only the secret's hash is stored."""
    secret = f"scenelab_{secrets.token_urlsafe(32)}"
    row = {"account_id": account.id, "kind": kind, "label": label, "secret_hash": digest(secret)}
    new = insert(tables.credential).values(expires_at=now() + SESSION_LIFE if kind == "session" else None, **row)
    with home.database.begin() as connection:
        connection.execute(delete(tables.credential).where(_credential.expires_at < now()))
        return connection.execute(new.returning(_credential.id)).scalar_one(), secret


def bearer_of(home: Home, kind: Kind, secret: str) -> Account | None:
    live = _credential.expires_at.is_(None) | (_credential.expires_at > now())
    query = _ACCOUNTS.join(tables.credential).where(_credential.secret_hash == digest(secret), _credential.kind == kind)
    with home.database.read() as connection:
        row = connection.execute(query.where(live)).first()
    return Account(**row._asdict()) if row else None


def end_session(home: Home, secret: str) -> None:
    with home.database.begin() as connection:
        connection.execute(delete(tables.credential).filter_by(kind="session", secret_hash=digest(secret)))


def tokens_of(home: Home, account: Account) -> list[Token]:
    query = select(*(_credential[name] for name in Token.model_fields)).filter_by(account_id=account.id, kind="token")
    with home.database.read() as connection:
        return [Token(**row._asdict()) for row in connection.execute(query.order_by(_credential.id))]


def revoke_token(home: Home, account: Account, id_: int) -> None:
    if id_ not in {token.id for token in tokens_of(home, account)}:
        raise NotFound(f"{account.name} has no token {id_}.")
    with home.database.begin() as connection:
        connection.execute(delete(tables.credential).filter_by(id=id_))
