import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import typer

from scenelab_assets.cli import application
from scenelab_tests import references
from scenelab_tests.commands import EXAMPLES, printed
from scenelab_tests.screenplay.readers.files import pdf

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


@pytest.mark.parametrize("page", ["exports", "drafts", "formats", "dagster"])
def test_the_commands_of_a_topic_run_on_the_example(page, ferry, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "the_night_ferry_rewrite.fountain", "rewrite.fountain")
    Path("blue.fountain").write_text("INT. TICKET OFFICE - NIGHT #2A#\n\nA CLERK sleeps.\n", encoding="utf-8")
    Path("script.pdf").write_bytes(pdf("INT. HUT - DAY\n\nNora waits by the stove for the kettle to boil.\n"))
    # The daemon's own test starts `serve`.
    commands = [each for each in commands_in(ROOT / "docs" / f"{page}.md") if each != ["serve"]]
    assert commands
    for command in commands:
        done = printed(*command)
        assert done.status == 0, (command, done.err)


def test_the_step_the_reader_and_the_export_of_the_docs_work(tmp_path):
    shutil.copytree(ROOT / "scenelab_assets", tmp_path / "scenelab_assets")
    page = ROOT / "docs" / "extending.md"
    for name, language, text in re.findall(
        r"(?s)(?:`(scenelab_\S+)`\n\n)?```(\w+)\n(.*?)\n```", page.read_text("utf-8")
    ):
        if name:
            file = tmp_path / name
        if language == "diff":
            old, new = ("\n".join(line[1:] for line in text.split("\n") if line[0] != sign) for sign in "+-")
            assert old in file.read_text("utf-8")
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        elif name:
            file.write_text(text, "utf-8")
    with zipfile.ZipFile(tmp_path / "script.odt", "w") as archive:
        archive.writestr("content.xml", "<body><p>EXT. PIER - DAY</p><p/><p>OTTO <span>falls</span> in.</p></body>")
    _, status, _ = (
        subprocess.check_output([sys.executable, "-m", "scenelab_assets", *words], cwd=tmp_path, encoding="utf-8")
        for words in commands_in(page)
    )
    assert re.search(r"stunt_check\s+fresh", status)
    assert re.match(r"1\n00:00:00,000 --> 00:00:0\S+\nOTTO falls in.", (tmp_path / "trial.srt").read_text("utf-8"))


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


def test_every_file_of_the_project_that_a_page_names_exists():
    files = [file.as_posix() for folder in ("scenelab_*", "sql") for file in ROOT.glob(f"{folder}/**/*.*")]
    pages = (page.read_text("utf-8") for page in PAGES if page.name != "extending.md")
    named = {name for text in pages for name in re.findall(r"`(\w+/[\w/]+\.(?:py|toml|js))`", text)}
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_reference_pages_are_up_to_date():
    stored = {file.name: file.read_text(encoding="utf-8") for file in references.FOLDER.iterdir()}
    assert [name for name, text in references.pages().items() if stored.get(name) != text] == [], "Run `make docs`."
