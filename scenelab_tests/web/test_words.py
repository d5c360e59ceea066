import re
from typing import get_args

import pytest

from scenelab_assets.film import entities, shots
from scenelab_assets.steps import catalog
from scenelab_tests.web.files import WEB


def source(name):
    return (WEB / name).read_text(encoding="utf-8")


def test_everything_that_the_page_says_has_its_korean():
    said = {text for file in WEB.rglob("*.js") for text in re.findall(r'\bt\("(.+?)"', source(file))}
    korean = dict(re.findall(r'^  "(.+?)": "(.+)",$', source("words/ko.js"), re.MULTILINE))
    assert said == korean.keys()
    for english, translated in korean.items():
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", translated))


def test_every_step_has_a_name():
    named = set(re.findall(r"^  (\w+):", source("words/names.js"), re.MULTILINE))
    assert not {name for step in catalog() for name in (step.id, step.stage)} - named


@pytest.mark.parametrize(
    ("menu", "values"),
    [("SIZES", shots.Size), ("ANGLES", shots.Angle), ("MOVEMENTS", shots.Movement), ("POSES", shots.Pose),
     ("BUILDS", entities.Build)],
)  # fmt: skip
def test_a_menu_offers_every_value(menu, values):
    listed = re.search(rf"{menu} = \[(.*?)\]", source("core/terms.js"), re.DOTALL)[1]
    assert re.findall(r'"(\w+)"', listed) == list(get_args(values))
