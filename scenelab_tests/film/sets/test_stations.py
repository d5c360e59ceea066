import pytest

from scenelab_assets.film.sets.fixtures import fixture_kinds
from scenelab_assets.film.sets.stations import Station, _words, station_in


@pytest.mark.parametrize(
    ("text", "station"),
    [
        ("Ida waits behind the long counter.", Station("counter", behind=True)),
        ("He drops onto Ida's couch.", Station("sofa")),
        ("She leaves the sink and goes to the stove.", Station("stove")),
        ("계산대 뒤에 주인이 서 있다.", Station("counter", behind=True)),
        ("소파 위에 앉는다.", Station("sofa")),
        ("Ida looks over at the piano.", None),
        ("She takes the note on the table.", None),
        ("They talk at the barn.", None),
        ("책상을 걷어찬다.", None),
    ],
)
def test_a_line_puts_someone_at_furniture_only_if_they_go_there(text, station):
    assert station_in(text) == station


def test_every_word_means_fixtures_that_exist():
    assert {kind for each in _words().furniture.values() for kind in each.fixtures} <= fixture_kinds().keys()
