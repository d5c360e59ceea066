"""The command line. The module `name` here holds the command, or group of commands, of that name."""

import atexit
import sys
from gc import freeze, set_threshold
from importlib import import_module
from typing import Annotated

import typer

from scenelab_assets.cli.helping import Command, Group
from scenelab_assets.cli.output import failures_as_one_line
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.notices import gathering

COMMANDS = {
    "Make a board": ("board", "read", "draft", "plan", "run", "status", "shots", "export", "serve"),
    "Decide": ("shot", "entity", "decisions", "lock", "wrap"),
    "Look after": (
        "config", "costs", "doctor", "steps", "snapshot", "project", "user", "check", "gc", "migrate", "reproject",
        "worker",
    ),
}  # fmt: skip


def _tell_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(version("scenelab"))
        raise typer.Exit


Version = Annotated[bool, typer.Option("--version", callback=_tell_version, is_eager=True, help="Print the version.")]


def application(only: str = "") -> typer.Typer:
    """With just one command loaded, if `only` names one, since each costs its imports."""
    app = typer.Typer(
        cls=Group, rich_markup_mode=None, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )

    @app.callback()
    def scenelab(version: Version = False) -> None:
        """Turn a screenplay into a storyboard, and keep the board right through every rewrite."""

    panels = {name: panel for panel, names in COMMANDS.items() for name in names}
    for name in [only] if only in panels else panels:
        command = getattr(import_module(f"{__name__}.{name}"), name)
        if isinstance(command, typer.Typer):
            for each in command.registered_commands:
                each.cls = Command
            app.add_typer(command, name=name, cls=Group, rich_help_panel=panels[name], no_args_is_help=True)
        else:
            app.command(name, cls=Command, rich_help_panel=panels[name])(command)
    return app


def collect_seldom() -> None:
    """Libraries and checkpoints are many objects and no garbage. Looking through them took a sixth of a command."""
    set_threshold(200_000, 3)
    atexit.register(freeze)


def main() -> None:
    collect_seldom()
    with gathering(), failures_as_one_line(as_json="--json" in sys.argv):
        app = application(*sys.argv[1:2])
        if "--json" not in sys.argv:
            app()
        try:
            sys.exit(app(standalone_mode=False) or 0)
        except typer.TyperException as error:
            raise BadInput(error.format_message(), "--help shows the usage.", code="bad_usage") from error
        except typer.Abort as error:
            raise ScenelabError("Stopped at a question.", code="aborted") from error
