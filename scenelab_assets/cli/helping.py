"""`--help` in the words of a manual page, and not of Python's types."""

from typing import TYPE_CHECKING

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

if TYPE_CHECKING:
    from typer._click import Context, HelpFormatter


def _name(argument: TyperArgument) -> str:
    return argument.metavar or str(argument.name).upper()


def in_usage(argument: TyperArgument) -> str:
    return (_name(argument) if argument.required else f"[{_name(argument)}]") + "..." * (argument.nargs != 1)


def spelled(option: TyperOption) -> str:
    value = "" if option.is_flag else f" {option.metavar or option.opts[0].lstrip('-').upper()}"
    return ", ".join(option.opts) + value


def explained(option: TyperOption) -> str:
    default = option.default and f"By default, {option.default}."
    return " ".join(filter(None, (option.help, default, "May be repeated." * option.multiple)))


def _section(formatter: "HelpFormatter", title: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(title):
            formatter.write_dl(rows)


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: "Context") -> list[str]:
        return ["[OPTIONS]", *(in_usage(each) for each in self.params if isinstance(each, TyperArgument))]

    def format_options(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        given = self.get_params(ctx)
        _section(formatter, "Arguments", [(_name(e), e.help or "") for e in given if isinstance(e, TyperArgument)])
        _section(formatter, "Options", [(spelled(e), explained(e)) for e in given if isinstance(e, TyperOption)])


class Group(TyperGroup):
    def format_options(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        panels: dict[str, list[tuple[str, str]]] = {}
        for name, command in self.commands.items():
            panel = getattr(command, "rich_help_panel", None) or "Commands"
            panels.setdefault(panel, []).append((name, command.help or ""))
        panels["Options"] = [(spelled(e), explained(e)) for e in self.params if isinstance(e, TyperOption)]
        for title, rows in panels.items():
            _section(formatter, title, rows)
