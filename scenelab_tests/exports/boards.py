"""Boards to export, written by hand so that these tests need no run."""

import csv
from itertools import count, cycle

from PIL import Image, ImageDraw
from pypdf import PdfReader

from scenelab_assets import exports
from scenelab_assets.exports import numbering
from scenelab_assets.exports.board import Board, BoardScene, BoardShot, Caption, Mark, SetUp
from scenelab_assets.exports.job import ExportOptions
from scenelab_assets.exports.stills import frame_size
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.shots import Cinematography
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point

KITCHEN = FloorPlan(
    kind="kitchen", interior=True, width=6, depth=4.5, height=2.6, centre_of_action=Point(x=3, y=2),
    openings=(
        Opening(kind="door", wall="west", centre=1, width=0.9),
        Opening(kind="window", wall="north", centre=3, width=1.6),
    ),
    fixtures=(
        Fixture(kind="counter", at=Point(x=3, y=4.1), width=3, depth=0.6, height=0.9),
        Fixture(kind="fridge", at=Point(x=5.5, y=3.8), width=0.7, depth=0.7, height=1.8, facing=180),
    ),
)  # fmt: skip
WORDS = {
    "en": {
        "title": "The Night Ferry",
        "heading": "INT. HARBOUR CAFÉ - KITCHEN - NIGHT",
        "cast": ("NORA", "OSKAR"),
        "action": "Nora wipes the counter and watches the last ferry’s lights slide past the window.",
        "dialogue": "You said you’d be on that boat, and here you are, dripping on my floor.",
        "speech": "I counted the crossings once, all {n} of them, and not one brought you home.",
    },
    "ko": {
        "title": "마지막 배",
        "heading": "항구 식당 주방 / 밤",
        "cast": ("은주", "태식"),
        "action": "은주, 조리대를 닦다가 창밖으로 멀어지는 마지막 여객선의 불빛을 바라본다.",
        "dialogue": "저 배 타고 간다더니 왜 여기서 물을 뚝뚝 흘리고 서 있어요?",
        "speech": "배가 들어오는 걸 {n}번이나 세어 봤는데 그중에 당신을 데려다준 배는 단 한 척도 없었어요 정말로.",
    },
}
_serials = count(1)


def line(text, speaker=None, paragraph=None):
    serial = next(_serials)
    kind = "dialogue" if speaker else "action"
    return Caption(line_id=f"S1_L{serial}", kind=kind, text=text, paragraph=paragraph or serial, speaker=speaker)


def shot(id_, *captions, **changes):
    number = int(id_.rpartition("Shot")[2])
    nora, oskar = Point(x=2.2, y=2.6), Point(x=3.8, y=2.6)
    camera = Camera(
        at=Point(x=1 + number % 3 * 2, y=0.8), height=1.6, heading=50 + number % 3 * 40, pitch=0, field_of_view=40
    )
    marks = (Mark(name="NORA", at=nora, facing=0), Mark(name="OSKAR", at=oskar, facing=180))
    values = {
        "label": "", "selected": True, "role": "single", "phase": "night", "size": "medium",
        "description": "Nora at the counter.",
        "characters": ("NORA",), "location": "KITCHEN", "image": "still.jpg", "image_state": "current",
        "camera": Cinematography(size="medium_close_up", angle="eye_level", lens=50, movement="dolly_in", duration=2.5),
        "set_up": SetUp(floor_plan="fp", camera=camera, marks=marks, axis=(nora, oskar)),
    }  # fmt: skip
    return BoardShot(shot_id=id_, captions=captions, **values | changes)


def scene(id_, *shots, **changes):
    values = {
        "label": "", "heading": WORDS["en"]["heading"], "location": "KITCHEN", "interior": True, "phase": "night",
        "page": 1, "eighths": 11, "cast": ("NORA", "OSKAR"), "outfits": ("NORA: apron",), "props": ("kettle",),
    }  # fmt: skip
    return BoardScene(scene_id=id_, shots=shots, **values | changes)


def board(*scenes, **changes):
    """Numbered, with scenes that have no label of their own counted from 1."""
    scenes = tuple(s.but(label=s.label or str(n)) for n, s in enumerate(scenes, 1))
    values = {"title": "The Night Ferry", "episode": "ferry/pilot", "draft": 2, "date": "2026-03-14"}
    values |= {"language": "en", "aspect": "16:9", "floor_plans": {"fp": KITCHEN}}
    return numbering.numbered(Board(scenes=scenes, **values | changes))


def story(language="en", aspect="16:9", scenes=4, speech=True):
    """Four panels a scene. The first scene has a speech of 300 words, and the second every state."""
    words, speakers = WORDS[language], cycle(WORDS[language]["cast"])
    extras = {
        (2, 1): {"image_state": "stale", "reason": "its lines changed"},
        (2, 2): {"image_state": "failed", "reason": "the model refused"},
        (2, 3): {"image_state": "missing", "image": None},
        (2, 4): {"image_state": "pinned", "findings": ("crosses the axis",)},
    }

    def lines(s, n):
        if speech and (s, n) == (1, 2):
            return [line(words["speech"].format(n=i), words["cast"][0], paragraph=-1) for i in range(22)]
        return [line(f"{words['action']} ({s}-{n})"), *(line(words["dialogue"], next(speakers)) for _ in range(n % 3))]

    def shots(s):
        return [shot(f"S{s}_Shot{n}", *lines(s, n), **extras.get((s, n), {})) for n in range(1, 5)]

    made = (scene(f"S{s}", *shots(s), heading=words["heading"], cast=words["cast"]) for s in range(1, scenes + 1))
    return board(*made, title=words["title"], language=language, aspect=aspect)


def draw_still(path, aspect="16:9", colour=(150, 170, 190)):
    width, height = frame_size(aspect)
    image = Image.new("RGB", (width, height), colour)
    ImageDraw.Draw(image).circle((width / 2, height / 2), min(width, height) / 5, "white", "black", 4)
    image.save(path)


def export(folder, format, board, guard=None, **options):
    """Into `folder/out`, with the pictures found in `folder`."""
    if not (folder / "still.jpg").exists():
        draw_still(folder / "still.jpg", board.aspect)
    path = folder / "out" / exports.FILE_NAMES[format]
    return path, exports.write(format, board, folder.joinpath, ExportOptions(**options), path, guard).warnings


def pages_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def lines_of(board):
    return [caption.text for scene in board.scenes for shot in scene.shots for caption in shot.captions]
