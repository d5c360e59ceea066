import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from scenelab_assets.cli import application
from scenelab_tests import references
from scenelab_tests.commands import EXAMPLES, printed

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def commands_in(page):
    blocks = re.findall(r"(?s)```sh\n(.*?)```", page.read_text(encoding="utf-8"))
    lines = "\n".join(blocks).replace("\\\n", "").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("scenelab ")]


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/guide.md", "docs/guide.ko.md"])
def test_a_reader_can_follow_the_page_word_for_word(page, simulator, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "scenelab_assets" / "examples")
    monkeypatch.chdir(tmp_path)
    for command in commands_in(ROOT / page):
        done = printed(*command)
        assert done.status == 0, (command, done.err)
    assert list(tmp_path.glob("boards/*.pdf"))


def test_every_command_in_the_docs_exists_with_its_options():
    scenelab = typer.main.get_command(application())
    shown = [words for page in PAGES for words in commands_in(page)]
    assert len(shown) > 50
    for words in shown:
        command = scenelab
        while subcommands := getattr(command, "commands", None):
            command, words = subcommands[words[0]], words[1:]
        known = {name for each in command.params for name in (*each.opts, *each.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= known, (command.name, words)


def test_every_link_leads_to_a_file():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_reference_pages_are_up_to_date():
    stored = {file.name: file.read_text(encoding="utf-8") for file in references.FOLDER.iterdir()}
    assert [name for name, text in references.pages().items() if stored.get(name) != text] == [], "Run `make docs`."
