import io
import math
from itertools import combinations

from PIL import Image

from scenelab_assets.drawing.flat import WASH, Shape, Text, width_of
from scenelab_assets.drawing.plan import Blocking, draw_plan, plan_artwork
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.spaces import Fixture, Point
from scenelab_tests.exports.boards import KITCHEN


def camera(x, y):
    return Camera(at=Point(x=x, y=y), height=1.6, heading=90, pitch=0, field_of_view=60)


def test_north_is_up_and_east_is_right():
    texts = {p.text: p for p in plan_artwork(KITCHEN, Blocking(), 0, 0, 400, 300) if isinstance(p, Text)}
    assert texts["counter"].y < 100 and texts["fridge"].x > 300 and "1 m" in texts


def test_a_door_breaks_its_wall():
    image = Image.open(io.BytesIO(draw_plan(KITCHEN))).convert("L")
    wall = next(x for x in range(image.width) if image.getpixel((x, 200)) < 60) + 2
    assert [image.getpixel((wall, y)) < 60 for y in (400, 530, 640)] == [True, False, True]


def test_crowded_cameras_have_separate_labels_and_a_far_one_stays_in_the_box():
    cameras = [*((str(n), camera(3, 1)) for n in range(8)), ("far", camera(-9, -7))]
    art = plan_artwork(KITCHEN, Blocking(cameras), 0, 0, 400, 300)
    assert all(0 <= x <= 400 and 0 <= y <= 300 for piece in art if isinstance(piece, Shape) for x, y in piece.points)
    texts = [piece for piece in art if isinstance(piece, Text)]
    assert {name for name, _ in cameras} <= {text.text for text in texts}
    for a, b in combinations(sorted(texts, key=lambda text: text.x), 2):
        assert abs(a.y - b.y) > 6 or a.x + width_of(a.text, a.size) < b.x


def test_only_the_wall_that_a_camera_is_behind_is_dashed():
    def walls(y):
        art = plan_artwork(KITCHEN, Blocking([("1", camera(3, y))]), 0, 0, 400, 300)
        return [piece.points for piece in art if isinstance(piece, Shape) and piece.weight == 3.5]

    dashes = [(start, end) for start, end in walls(-1) if math.dist(start, end) < 5]
    assert len(walls(1)) == 4 and len(walls(-1)) - len(dashes) == 3
    assert len(dashes) > 20 and all(start[1] > 200 for start, _ in dashes)


def test_a_cropped_exterior_names_what_it_shows_and_nothing_beyond_its_edge():
    for north in range(80, 112):
        house = Fixture(kind="house", at=Point(x=20, y=12), width=8, depth=12, height=6)
        post = Fixture(kind="post", at=Point(x=23, y=north / 10 + 6), width=0.2, depth=0.2, height=2)
        street = KITCHEN.but(interior=False, width=40, depth=40, openings=(), fixtures=(house, post))
        art = plan_artwork(street, Blocking([("1", camera(20, 20))]), 0, 0, 400, 300)
        names = {piece.text: piece for piece in art if isinstance(piece, Text) and piece.text in ("house", "post")}
        assert "house" in names and all(0 < name.y < 288 for name in names.values())


def test_a_name_too_wide_for_its_fixture_stands_beside_it():
    post = Fixture(kind="signpost", at=Point(x=3, y=2), width=0.2, depth=0.2, height=2)
    art = plan_artwork(KITCHEN.but(fixtures=(post,)), Blocking(), 0, 0, 400, 300)
    outline = next(piece for piece in art if isinstance(piece, Shape) and piece.fill == WASH)
    name = next(piece for piece in art if isinstance(piece, Text) and piece.text == "signpost")
    assert 0 < name.y - name.size - max(y for _, y in outline.points) < 5
