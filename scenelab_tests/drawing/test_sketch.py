import io
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from scenelab_assets.drawing.canvas.lettering import fitted
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.notes.tags import name_tags, place_tags
from scenelab_assets.drawing.sheets import figure_sheet, prop_sheet, style_frame
from scenelab_assets.drawing.sketch import panel, size_of, sketch
from scenelab_assets.film.boxes import overlap
from scenelab_assets.film.camera.projection import project
from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.props import shapes
from scenelab_assets.film.shots import Angle, Aspect, Expression, Movement, Pose, ScreenText, Size, ratio
from scenelab_assets.film.spaces import Fixture
from scenelab_tests.drawing.frames import at, person, placed, staged, thing


def greys(frame):
    return np.asarray(panel(frame), dtype=float)


def opened(picture):
    return Image.open(io.BytesIO(picture))


def test_the_same_frame_gives_the_same_bytes():
    frame = staged(person(), person("ALL", 2, "crowd", 2, 2), place="street", interior=False, weather="rain")
    assert sketch(frame) == sketch(frame.model_validate_json(frame.model_dump_json()))


@pytest.mark.parametrize("aspect", get_args(Aspect))
def test_a_sketch_is_a_jpeg_of_its_ratio(aspect):
    image = opened(sketch(staged(person(), aspect=aspect)))
    assert (image.format, image.width / image.height) == ("JPEG", pytest.approx(ratio(aspect), rel=0.005))


VARIATIONS = {
    "pose": lambda: [staged(person(pose=pose), size="full") for pose in get_args(Pose)],
    "build": lambda: [staged(person(build=build), size="wide") for build in get_args(Build)],
    "expression": lambda: [staged(person(expression=mood), size="close_up") for mood in get_args(Expression)],
    "speech": lambda: [staged(person("", speaking=speaking), size="extreme_close_up") for speaking in (True, False)],
    "tone": lambda: [staged(person(tone=tone), size="close_up") for tone in range(1, 13)],
    "gaze": lambda: [staged(person(facing=270, looks_at=at(x, -2)), size="close_up") for x in (-2, 0, 2)],
    "angle": lambda: [staged(person(), angle=angle) for angle in get_args(Angle)],
    "movement": lambda: [staged(person(), movement=movement) for movement in get_args(Movement)],
    "travel": lambda: [staged(person(moves_to=to), size="close_up") for to in (None, at(3, 0), at(-3, 0), at(0, 3))],
    "treatment": lambda: [staged(person(), treatment=t) for t in ("plain", "flashback", "dream", "montage")],
    "weather": lambda: [staged(place="park", interior=False, weather=w) for w in ("clear", "rain", "snow", "fog")],
    "insert": lambda: [staged(size="insert", insert=thing(shape).but(name="")) for shape in shapes()],
    "held": lambda: [staged(person(holds=held)) for held in (None, thing("ring"), thing("gun"), thing("book"))],
}


@pytest.mark.parametrize("what", VARIATIONS)
def test_each_choice_can_be_seen(what):
    pictures = [np.asarray(panel(frame).reduce(4), dtype=int) for frame in VARIATIONS[what]()]
    assert all((abs(one - other) > 12).sum() > 12 for one, other in combinations(pictures, 2))


def cheek(frame):
    x, y, _ = project(frame.camera, frame.aspect, head_of(frame.figures[0]))
    picture = greys(frame)
    row, column = int(y * picture.shape[0]), int(x * picture.shape[1])
    return picture[row : row + 50, column - 30 : column + 30]


def test_night_is_dark_but_a_face_is_lit():
    day, night = (staged(person(facing=270), place="street", interior=False, phase=phase) for phase in ("day", "night"))
    assert greys(night).mean() < greys(day).mean() * 0.6
    assert np.median(cheek(night)) > 180


def test_furniture_never_hides_a_face_but_does_hide_legs():
    clear = staged(person(facing=270), size="medium_wide", lens=28)
    mark = clear.figures[0].at

    def behind(height):
        block = Fixture(kind="box", at=at(mark.x, mark.y - 0.6), width=1, depth=0.3, height=height)
        return clear.but(plan=clear.plan.but(fixtures=(block,)))

    assert (cheek(behind(2.2))[:20, 20:40] == cheek(clear)[:20, 20:40]).all()
    assert greys(behind(1))[-100:, 560:720].min() > greys(clear)[-100:, 560:720].min() + 40


@pytest.mark.parametrize("aspect", ["2.39", "16:9", "9:16"])
@pytest.mark.parametrize(("size", "count"), [("wide", 6), ("medium", 3), ("close_up", 1), ("extreme_close_up", 1)])
def test_tags_stay_in_frame_and_off_faces_and_each_other(aspect, size, count):
    names = ["ADA", "김민수 형사", "THE SECOND GRAVEDIGGER'S YOUNGER BROTHER", "JO", "할머니", "DR. OKAFOR"]
    frame = staged(*(person(names[n], n + 1, x=n * 0.6) for n in range(count)), size=size, aspect=aspect)
    width, height = size_of(aspect)
    tags = name_tags(frame, View(frame.camera, width, height))
    boxes = place_tags((width, height), tags, [])
    assert len(boxes) == count
    assert all(box and box[0] >= 0 and box[1] >= 0 and box[2] <= width and box[3] <= height for box in boxes)
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))
    assert not any(overlap(box, tag.head) for box in boxes for tag in tags)


@pytest.mark.parametrize(
    "text",
    ["OPEN", "오늘 저녁에 집에 오니? " * 60, "x" * 900, "one\n\ntwo\n" * 200, "<b>=1+1</b> #let x", "word " * 3000],
    ids=["short", "korean", "unbroken", "many lines", "markup", "very long"],
)
def test_words_fit_their_room_and_none_is_lost(text):
    block = fitted(text, 600, 400, 60)
    assert block.width <= 600
    assert block.height <= 400
    assert "".join("".join(block.lines).split()) == "".join(text.split())


@pytest.mark.parametrize("kind", ["super", "sign", "screen", "paper"])
@pytest.mark.parametrize("size", ["insert", "medium"])
def test_screen_text_is_in_the_picture(kind, size):
    first, second = (
        greys(staged(size=size, screen_text=ScreenText(kind=kind, text=text))) for text in ("열림", "닫힘")
    )
    assert (abs(first - second) > 100).sum() > 100


def one_of(literal):
    return st.sampled_from(get_args(literal))


METRES = st.integers(-20, 20).map(lambda tenths: tenths / 10)
SPOTS = st.none() | st.builds(at, METRES, METRES)
SHAPES = st.sampled_from([*shapes(), "unheard of"])
FIGURES = st.builds(
    person, st.text(max_size=8), st.integers(0, 99), one_of(Build), METRES, METRES, st.integers(0, 359),
    pose=one_of(Pose), expression=one_of(Expression), speaking=st.booleans(), on_phone=st.booleans(),
    imagined=st.booleans(), holds=st.none() | SHAPES.map(thing), looks_at=SPOTS, moves_to=SPOTS,
)  # fmt: skip


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(FIGURES, max_size=3), st.lists(st.builds(placed, SHAPES, METRES, METRES, moves_to=SPOTS), max_size=2),
    one_of(Size), one_of(Aspect), st.booleans(), st.none() | st.tuples(METRES, METRES, st.integers(-90, 90)),
)  # fmt: skip
def test_any_staging_is_drawn_even_with_the_lens_inside_someone(figures, things, size, aspect, interior, lens):
    frame = staged(*figures, things=things, size=size, aspect=aspect, interior=interior)
    if lens:
        centre = frame.plan.centre_of_action
        spot = at(centre.x + lens[0], centre.y + lens[1])
        frame = frame.but(camera=Camera(at=spot, height=1.5, heading=90, pitch=lens[2], field_of_view=60))
    assert opened(sketch(frame)).size == size_of(aspect)


def test_sheets_differ_by_what_they_show():
    sheets = [figure_sheet("ADA", 1, build) for build in ("woman", "boy", "horse")]
    sheets += [prop_sheet(thing("key")), prop_sheet(thing("bus")), style_frame(), style_frame("1950s Busan")]
    assert len(set(sheets)) == len(sheets)
    assert all(np.asarray(opened(sheet))[:560].std() > 8 for sheet in sheets)


def test_a_crowd_never_stands_before_someone_with_a_name():
    alone = staged(person(facing=270), size="medium", lens=20, place="field", interior=False)
    mark = alone.figures[0].at
    crowd = person("", 5, "crowd", mark.x, mark.y - 0.5, facing=270)
    among = alone.but(figures=(*alone.figures, crowd))
    assert (greys(among) != greys(alone)).any()
    assert (cheek(among)[:20, 20:40] == cheek(alone)[:20, 20:40]).all()


def test_words_in_no_place_are_a_title_card():
    words = ScreenText(kind="super", text="Part one")
    card = greys(staged(size="wide", place="UNNAMED PLACE", interior=False, screen_text=words))
    assert np.median(card) < 30
    assert card[300:420].max() > 240
    assert np.median(greys(staged(person(), size="wide", place="UNNAMED PLACE", interior=False))) > 180


def test_a_dog_sinks_as_it_sits_and_lies():
    standing = staged(person("", 1, "dog", facing=0), size="full", place="UNNAMED PLACE", interior=False)

    def height_of_ink(pose):
        posed = standing.but(figures=(standing.figures[0].but(pose=pose),))
        return -np.nonzero(greys(posed) < 60)[0].mean()

    assert height_of_ink("standing") > height_of_ink("sitting") > height_of_ink("lying")


def test_a_window_is_dark_at_night_in_a_lit_room():
    day, night = (greys(staged(size="wide", place="kitchen", phase=phase)) for phase in ("day", "night"))
    assert ((day > 245) & (night < 90)).mean() > 0.005
    assert np.median(night) > 140
