"""A prop is drawn as its lines have it."""

import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.steps.shots.composing.likeness import likeness
from scenelab_tests.steps.shots.boards import frames_around


@pytest.mark.parametrize(
    ("name", "shape", "action", "drawn", "label"),
    [
        ("sextant", "object", "", "object", "sextant"), ("violin", "guitar", "", "guitar", "violin"),
        ("guitar", "guitar", "", "guitar", None), ("pie", "cake", "", "pie", None),
        ("소주잔", "glass", "", "shot_glass", None), ("phone", "phone", "The phone buzzes.", "ringing_phone", None),
        ("phone", "phone", "A bell rings. She finds her phone.", "phone", None),
        ("편지", "letter", "구겨진 편지.", "wad", "편지"), ("diary", "book", "The diary lies open.", "open_book", None),
        ("photo", "photo", "A photo of a barn in winter.", "picture", "photo of a barn"),
        ("사진", "photo", "벽에 걸린 등대 사진.", "picture", "등대 사진"),
        ("monitor", "screen", "The monitor shows an empty lift.", "screen_picture", "monitor: an empty lift"),
    ],
)  # fmt: skip
def test_a_prop_is_drawn_as_its_lines_have_it(name, shape, action, drawn, label):
    thing = likeness(name, shape, action)
    assert (thing.drawn, thing.name if thing.labelled else None) == (drawn, label)


def test_a_stand_in_has_its_name_lettered_beside_it():
    held = (
        f for f in frames_around("INT. SHED - DAY", "Nora picks up a sextant.") if any(each.holds for each in f.figures)
    )
    frame = next(each for each in held if not each.insert)
    (nora,) = frame.figures
    unnamed = nora.but(holds=nora.holds.but(labelled=False))
    assert sketch(frame) != sketch(frame.but(figures=(unnamed,)))


def test_what_flies_is_in_the_air():
    (bottle,) = (
        t for f in frames_around("INT. BAR - NIGHT", "Nora ducks, and a bottle flies past her.") for t in f.things
    )
    assert bottle.height > 0.5
    assert bottle.moves_to


@pytest.mark.parametrize(
    ("action", "count"), [("Nora hopes that the letter is good.", 0), ("Nora sees a letter lying on the ground.", 1)]
)
def test_a_small_thing_is_underfoot_only_if_its_line_says_so(action, count):
    assert len({each.thing for frame in frames_around("EXT. FIELD - DAY", action) for each in frame.things}) == count


@pytest.mark.parametrize(
    ("name", "shape", "action", "form"),
    [
        ("laundry", "clothes", "", "folded_clothes"), ("비닐봉지", "sack", "", "black_bag"),
        ("football", "ball", "", "oval_ball"), ("remote", "remote", "The remote hangs from a keychain.", "key_fob"),
        ("photo", "photo", "The woman in the photo stares back.", "face_print"),
    ],
)  # fmt: skip
def test_a_name_or_a_line_gives_the_truer_drawing(name, shape, action, form):
    assert likeness(name, shape, action).form == form


@pytest.mark.parametrize(
    ("name", "shape", "action", "drawn", "drift"),
    [
        ("balloon", "balloon", "The balloon floats up.", "balloon", "rising"),
        ("열쇠", "key", "열쇠가 떨어진다.", "key", "falling"), ("map", "map", "A map full of pins.", "marked_map", ""),
        ("suitcase", "case", "The suitcase bursts open.", "open_case", ""),
        ("음반", "disc", "전축 위의 음반.", "record_player", ""),
        ("cash", "money", "Piles of cash.", "cash_stacks", ""),
    ],
)  # fmt: skip
def test_a_prop_shows_its_state_and_its_drift(name, shape, action, drawn, drift):
    thing = likeness(name, shape, action)
    assert (thing.drawn, thing.drift) == (drawn, drift)


@pytest.mark.parametrize(
    ("name", "shape", "said", "form"),
    [
        ("bottle", "bottle", "He hurls the bottle, which shatters.", ""),
        ("bottle", "bottle", "The bottle shatters.", "shards"),
        ("우산", "umbrella", "우산을 펼친다.", "open_umbrella"),
        ("그릇", "food", "그릇을 닦는다.", "dish"),
        ("photo", "photo", "A photo of a boy, smiling.", "portrait"),
        ("야구공", "ball", "", "small_ball"),
    ],
)
def test_a_prop_takes_the_form_that_its_line_gives_it(name, shape, said, form):
    assert likeness(name, shape, said).form == form
