"""What an insert lies on, and the words that are shown on screen."""

import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.words.screen_text import screen_text
from scenelab_tests.drawing.frames import staged, thing
from scenelab_tests.steps.shots.boards import after_a_talk, frame_with, frames_around


def test_words_that_pass_between_two_people_are_set_over_both():
    workshop = after_a_talk('Nora hands Owen a note that reads "SOLD".')
    frame = frame_with(workshop, "SOLD")
    assert (len(frame.figures), frame.screen_text.text) == (2, "SOLD")


@pytest.mark.parametrize(
    ("action", "surface"),
    [
        ("CLOSE ON a key in the air vent.", "duct"), ("CLOSE ON a padlock on the door.", "door"),
        ("CLOSE ON an axe, coming through the door.", "holed_door"), ("CLOSE ON a key on the passenger seat.", "seat"),
    ],
)  # fmt: skip
def test_an_insert_has_the_backing_that_its_line_names(action, surface):
    (frame,) = (each for each in frames_around("INT. SHED - DAY", action) if each.insert)
    assert frame.surface == surface
    assert sketch(frame) != sketch(frame.but(surface="floor"))


@pytest.mark.parametrize(
    ("text", "shown"), [("그 위로 보이는 해안경찰서 현판!", "해안경찰서"), ("흔들리는 낡은 간판.", None)]
)
def test_a_board_shows_the_place_named_before_it(text, shown):
    found = screen_text(text, ())
    assert (found and found[0].text) == shown


def test_an_insert_is_drawn_on_its_surface():
    frames = [
        staged(size="insert", insert=thing("key"), surface=surface, interior=interior)
        for surface, interior in (("table", True), ("floor", True), ("wall", True), ("floor", False))
    ]
    assert len(set(map(sketch, frames))) == len(frames)


@pytest.mark.parametrize(
    ("action", "surface"),
    [
        ("CLOSE ON a key.", "nothing"), ("CLOSE ON a key, lying in the grass.", "floor"),
        ("CLOSE ON a map, pinned up.", "wall"), ("CLOSE ON a key in her palm.", "hand"),
    ],
)  # fmt: skip
def test_an_insert_is_on_the_ground_only_if_its_line_says_so(action, surface):
    assert [each.surface for each in frames_around("EXT. FIELD - DAY", action) if each.insert] == [surface]


@pytest.mark.parametrize(
    ("action", "surface", "words"),
    [
        ("CLOSE ON the license plate. Oregon.", "bumper", "Oregon"),
        ('CLOSE ON a name tag: "Sgt Ruiz"', "chest", "Sgt Ruiz"),
    ],
)
def test_a_plate_is_on_what_bears_it(action, surface, words):
    (frame,) = (each for each in frames_around("EXT. FIELD - DAY", action) if each.insert)
    assert (frame.surface, frame.screen_text.text) == (surface, words)
    assert sketch(frame) != sketch(frame.but(surface="table"))


def test_a_doodle_is_on_its_receipt_and_not_beside_it():
    (frame,) = (each for each in frames_around("INT. BAR - DAY", "CLOSE ON a receipt with a doodle.") if each.insert)
    assert (frame.insert.form, frame.beside_it) == ("doodled_slip", ())
