import re
from typing import get_args

import pytest

from scenelab_assets import exports
from scenelab_assets.film.shots import Angle, Movement, Size
from scenelab_tests.commands import every_command, printed


def test_every_argument_and_option_is_explained_without_pythons_types():
    for words, command in every_command():
        assert [each.name for each in command.params if not each.help] == [], words
        text = printed(*words, "--help").out
        assert not re.search(r"<\w+.*>|\[\[|x>=|[{}]", text), text
        assert not re.search("[a-z]", text.partition("[OPTIONS]")[2].partition("\n")[0]), text


@pytest.mark.parametrize(
    ("command", "kinds"),
    [
        (("shot", "edit"), (Size, Angle, Movement)),
        (("shot", "insert"), (Size,)),
        (("export",), (exports.Format, exports.PerPage, exports.Paper, exports.Grouping)),
    ],
)
def test_help_lists_the_values_of_a_choice(command, kinds):
    words = set(re.findall(r"\w+", printed(*command, "--help").out))
    assert {str(value) for kind in kinds for value in get_args(kind)} <= words
