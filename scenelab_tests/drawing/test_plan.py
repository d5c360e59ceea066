import io
from itertools import combinations

from PIL import Image

from scenelab_assets.drawing.flat import Shape, Text, width_of
from scenelab_assets.drawing.plan import Blocking, draw_plan, plan_artwork
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.spaces import Point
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
