import re

from scenelab_assets.api import bundling
from scenelab_tests.web.files import WEB


def test_the_script_holds_every_module_after_those_that_it_imports():
    script = bundling.script(WEB / "main.js")
    assert not re.findall(r"(?m)^(?:import|export)\b.*", script)
    made = set()
    for name, body in re.findall(r"(?ms)^const (\$\d+_\w+) = \(\(\) => \{$(.*?)^\}\)\(\);$", script):
        assert made >= set(re.findall(r"= (\$\d+_\w+);", body)), f"{name} is in a ring of imports"
        made.add(name)
    assert len(made) == len(list(WEB.rglob("*.js")))


def test_the_sheet_holds_every_style():
    sheet = bundling.sheet(WEB / "styles" / "main.css")
    assert [file.name for file in WEB.rglob("*.css") if file.read_text(encoding="utf-8") not in sheet] == ["main.css"]
