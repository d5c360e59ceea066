import sys
from typing import Annotated, Literal

import typer

from scenelab_assets.cli.output import Json, answer, table

user = typer.Typer(help="Accounts, their roles and their API tokens, for a server that is not on loopback.")

Name = Annotated[str, typer.Argument(help="The account's name.")]


def _password() -> str:
    """Never an argument, which other users of the machine could read."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.readline().rstrip("\r\n")


@user.command()
def add(
    name: Name,
    admin: Annotated[bool, typer.Option("--admin", help="An owner of every project, as the first account is.")] = False,
    json: Json = False,
) -> None:
    """Make an account. The password is asked for, or read from standard input."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.accounts import add_account

    made = add_account(open_home(), name, _password(), admin=admin)
    answer(made, json, f"{made.name} can sign in{', and owns every project' if made.admin else ''}.")


@user.command("list")
def list_(json: Json = False) -> None:
    """List the accounts."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.accounts import accounts, tokens_of

    found = [(each, tokens_of(open_home(), each)) for each in accounts(open_home())]
    rows = [(e.name, "yes" * e.admin, ", ".join(f"{t.id} {t.label}".strip() for t in tokens)) for e, tokens in found]
    users = [{**dict(each), "tokens": tokens} for each, tokens in found]
    answer({"users": users}, json, lambda: table(("Name", "Admin", "Tokens"), rows))


@user.command()
def password(name: Name, json: Json = False) -> None:
    """Set a new password, which signs the account out everywhere."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.accounts import find_account, set_password

    set_password(open_home(), found := find_account(open_home(), name), _password())
    answer(found, json, f"{found.name} has a new password.")


@user.command()
def remove(name: Name, json: Json = False) -> None:
    """Remove an account, with its sessions, tokens and roles."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.accounts import find_account, remove_account

    remove_account(open_home(), found := find_account(open_home(), name))
    answer(found, json, f"{found.name} is removed.")


@user.command()
def role(
    name: Name,
    project: Annotated[str, typer.Argument(help="The project's name.")],
    role: Annotated[
        Literal["owner", "editor", "viewer", "none"], typer.Argument(help="owner, editor, viewer or none.")
    ],
    json: Json = False,
) -> None:
    """Give an account a role in a project."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.accounts import find_account
    from scenelab_assets.services.members import members_of, set_role

    home = open_home()
    set_role(home, found := home.project(project), find_account(home, name), None if role == "none" else role)
    members = members_of(home, found)
    answer({"members": members}, json, lambda: table(("Name", "Role"), [(each.name, each.role) for each in members]))


@user.command()
def token(
    name: Name,
    label: Annotated[str, typer.Option(help="What it is for.")] = "",
    revoke: Annotated[int | None, typer.Option(metavar="ID", help="End this one instead.")] = None,
    json: Json = False,
) -> None:
    """Print a new API token, which has the account's roles. It is shown this once."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.accounts import find_account, issue, revoke_token

    account = find_account(home := open_home(), name)
    if revoke is None:
        id_, secret = issue(home, account, "token", label)
        answer({"id": id_, "token": secret}, json, secret)
    else:
        revoke_token(home, account, revoke)
        answer({"revoked": revoke}, json, f"Token {revoke} is revoked.")
