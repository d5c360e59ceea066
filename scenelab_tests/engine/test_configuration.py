from importlib.resources import files
from pathlib import Path

from scenelab_assets.engine.configuration import rule_files


def test_a_change_to_any_file_of_the_rules_makes_a_new_release():
    package = Path(str(files("scenelab_assets")))
    folders = ("screenplay", "film", "drawing", "exports", "steps", "vocabulary")
    shipped = {file for folder in folders for file in (package / folder).rglob("[!.]*.*")}
    assert package / "drawing/canvas/glyphs.toml" in shipped
    assert {file for file in shipped if file.suffix not in (".md", ".pyc")} == set(rule_files())
