from pathlib import Path

import pytest

from scenelab_assets import examples
from scenelab_assets.engine.decisions import Edit
from scenelab_assets.steps.shots.shot_selection import Toggle
from scenelab_tests.steps.shots.boards import full_board, shot_with
from scenelab_tests.steps.shots.scripts import FARM, talk
from scenelab_tests.workshop import Workshop


def panels(workshop):
    selected = workshop["shot_selection"].selected
    return [shot for shot in workshop["shot_extract"].shots if shot.id in selected]


def test_each_density_holds_the_one_below_and_every_segment_has_a_panel():
    key, standard, full = (Workshop(FARM, density=density) for density in ("key", "standard", "full"))
    assert set(panels(key)) < set(panels(standard)) < set(panels(full)) == set(full["shot_extract"].shots)
    assert {shot.segment for shot in panels(key)} == {shot.segment for shot in panels(full)}


def test_even_a_short_talk_shows_both_speakers():
    speakers = {shot.subjects[0] for shot in panels(Workshop(talk(4))) if shot.role != "master"}
    assert len(speakers) == 2


def test_panels_are_in_proportion_to_length():
    assert 3 <= len(panels(Workshop(talk(80)))) / len(panels(Workshop(talk(20)))) <= 5


def test_an_added_line_moves_one_panel_at_most():
    workshop = Workshop(talk(30))
    before = {shot.id for shot in panels(workshop)}
    workshop.redraft(talk(30).replace("That makes 7 crates.", "That makes 7 crates.\n\nNora kneels."))
    after = {shot.id for shot in panels(workshop)}
    assert len(after - before) <= 1
    assert len(before - after) <= 1


def test_the_last_toggle_wins():
    workshop = Workshop(FARM)
    on = panels(workshop)[0]
    off = next(shot for shot in workshop["shot_extract"].shots if shot not in panels(workshop))
    for shot, selected in ((on, True), (on, False), (off, True)):
        workshop.decide("shot_selection", shot.id, Toggle(selected=selected))
    assert off in panels(workshop)
    assert on not in panels(workshop)


def test_an_edited_shot_stays_when_the_density_drops():
    workshop = full_board(FARM)
    minor = min(panels(workshop), key=lambda shot: shot.importance)
    workshop.decide("shot_cinematography", minor.id, Edit(values={"angle": "low"}))
    workshop.settings = workshop.settings.but(density="key")
    assert minor in panels(workshop)


@pytest.mark.parametrize(
    ("name", "moments"),
    [
        ("the_night_ferry.fountain", ["runs down", "It reads", "You read it", "a ticket", "CLOSE ON", "with a torch"]),
        ("last_bus.txt", ["뛰어온다", "버스가", "우산을 꺼낸다", "전화를 건다", "전화를 받는다", "강아지"]),
    ],
)
def test_each_turn_of_an_example_has_a_panel(name, moments):
    path = Path(next(iter(examples.__path__)), name)
    workshop = Workshop(path.read_bytes(), path.suffix)
    assert {shot_with(workshop, words).id for words in moments} <= set(workshop["shot_selection"].selected)
