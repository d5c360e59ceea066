"""`make docs`: the reference pages, written from the code. A test fails when one is out of date."""

import json
from pathlib import Path

from scenelab_assets.cli.helping import explained, in_usage, spelled
from scenelab_assets.engine.checkpoint import Header
from scenelab_assets.engine.given import Settings
from scenelab_assets.services.steps import catalog_entries
from scenelab_assets.steps import catalog
from scenelab_resources.database.tables import metadata
from scenelab_resources.models.options import Options
from scenelab_resources.settings import Environment
from scenelab_tests.commands import every_command

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
NOTE = "Written by `make docs`."
HOME = (
    "Data is kept in the home folder. Unless `SCENELAB_HOME` names another, that is `~/.local/share/scenelab` on Linux "
    "(or under `XDG_DATA_HOME`), `~/Library/Application Support/scenelab` on macOS, and "
    "`%LOCALAPPDATA%\\scenelab\\scenelab` on Windows."
)


def table(headings, rows):
    def line(cells):
        return "| " + " | ".join(" ".join(str(cell).split()).replace("|", "\\|") for cell in cells) + " |"

    return "\n".join([line(headings), "|---" * len(headings) + "|", *map(line, rows)])


def steps():
    entries = catalog_entries(Settings())
    yield f"# Steps\n\n{NOTE} Each step's checkpoint has its JSON Schema in [checkpoints.json](checkpoints.json)."
    for stage in dict.fromkeys(entry.stage for entry in entries):
        rows = (
            (
                f"`{each.step_id}`" + "".join(f", asset `{name}`" for name in each.assets if name != each.step_id),
                each.by + f", {each.applicability}" * (each.applicability != "always"),
                each.description.partition("\n\n")[0],
                ", ".join(each.depends_on),
            )
            for each in entries
            if each.stage == stage
        )
        yield f"## {stage.capitalize()}\n\n{table(('step', 'by', 'job', 'reads'), rows)}"


def checkpoints():
    schemas = {step.id: step.result.json_schema() for step in catalog()} | {"header": Header.model_json_schema()}
    yield (
        "{\n" + ",\n".join(f'"{id_}": {json.dumps(each, ensure_ascii=False)}' for id_, each in schemas.items()) + "\n}"
    )


def _command(words, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield f"## {' '.join(['scenelab', *words, *map(in_usage, arguments)])}\n\n{command.help}"
    options = [each for each in command.params if each not in arguments and each.name != "json"]
    if options:
        yield table(("option", ""), ((f"`{spelled(o)}`", explained(o)) for o in options))


def commands():
    yield (
        f"# Commands\n\n{NOTE} With `--json`, a command prints one JSON object, with `warnings`, and an `error` if it "
        "failed; progress goes to stderr. The exit status is 0 for done; 1 for failed, or done in part; 2 for bad "
        "input or usage; 3 for stale, blocked, or waiting for consent."
    )
    for words, command in every_command():
        yield from _command(words, command)


def _fields(model, name_of):
    described = model.model_json_schema()["properties"]
    for name, field in model.model_fields.items():
        plain = not field.default_factory and field.default not in (None, "")
        yield f"`{name_of(name)}`", f"`{field.default}`" if plain else "", described[name].get("description", "")


def settings():
    headings = ("name", "default", "")
    yield f"# Settings\n\n{NOTE}"
    yield (
        "## Of a project\n\n`scenelab config PROJECT NAME=VALUE` sets these, and `budget` (US dollars) with "
        "`budget_period` (`day`, `week` or `month`): the standing consent to spend.\n\n"
        + table(headings, _fields(Settings, str))
    )
    variables = [row for model in (Environment, Options) for row in _fields(model, lambda n: f"SCENELAB_{n.upper()}")]
    variables += [
        ("`SCENELAB_VOCABULARY`", "", "A folder of TOML files, laid over those in `scenelab_assets/vocabulary`."),
        ("`SCENELAB_STEP_MODULES`", "", "Modules that declare further steps."),
        ("`SCENELAB_DAGSTER_HOME`", "", "An existing deployment's Dagster home, in place of ours."),
    ]
    yield "## Of the environment\n\n" + HOME
    yield table(headings, {row[0]: row for row in variables}.values())


def tables():
    def described(column):
        return column.name + "".join(f" → {key.column.table.name}" for key in column.foreign_keys)

    rows = ((f"`{each.name}`", ", ".join(map(described, each.columns))) for each in metadata.tables.values())
    yield f"# Tables\n\n{NOTE} They are the same on SQLite and Postgres. Times are UTC."
    yield table(("table", "columns"), rows)


def pages():
    written = {f"{page.__name__}.md": page for page in (steps, commands, settings, tables)}
    return {name: "\n\n".join(page()) + "\n" for name, page in (written | {"checkpoints.json": checkpoints}).items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
