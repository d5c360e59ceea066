"""Who may do what in a project."""

from typing import Literal, get_args

from sqlalchemy import delete, select

from scenelab_assets.orchestration.home import Home, Project
from scenelab_assets.records import Record
from scenelab_assets.services.accounts import Account
from scenelab_resources.database import tables
from scenelab_resources.database.connection import upsert
from scenelab_resources.errors import BadInput, Conflict

Role = Literal["viewer", "editor", "owner"]
"""Each may do all that the one before it may."""
_member = tables.member.c


class Member(Record):
    name: str
    role: Role


class Forbidden(BadInput):
    code = "forbidden"
    http_status = 403


def allows(held: Role, needed: Role) -> bool:
    return get_args(Role).index(held) >= get_args(Role).index(needed)


def role_in(home: Home, account: Account | None, project: Project) -> Role | None:
    """Where nobody signs in there is no account, and whoever is at the machine owns everything."""
    if not account or account.admin:
        return "owner"
    with home.database.read() as connection:
        role: Role | None = connection.scalar(
            select(_member.role).filter_by(project_id=project.id, account_id=account.id)
        )
    return role


def require_admin(account: Account | None) -> None:
    """A project's owner may spend with the server's keys, so not everyone may make themselves one."""
    if account and not account.admin:
        raise Forbidden("Only an admin may start or import a project.", "Ask one to make it, and to give you a role.")


def members_of(home: Home, project: Project) -> list[Member]:
    query = select(tables.account.c.name, _member.role).join(tables.member).where(_member.project_id == project.id)
    with home.database.read() as connection:
        return [Member(**row._asdict()) for row in connection.execute(query.order_by(tables.account.c.name))]


def set_role(home: Home, project: Project, account: Account, role: Role | None) -> None:
    """None takes the account out of the project."""
    which = {"project_id": project.id, "account_id": account.id}
    owners = select(_member.account_id).filter_by(project_id=project.id, role="owner").with_for_update()
    with home.database.begin() as connection:
        if role != "owner" and connection.scalars(owners).all() == [account.id]:
            raise Conflict(f"{account.name} is the only owner of {project.name}.", "Make someone else an owner first.")
        if role:
            upsert(connection, tables.member, [{**which, "role": role}], on=tuple(which))
        else:
            connection.execute(delete(tables.member).filter_by(**which))
