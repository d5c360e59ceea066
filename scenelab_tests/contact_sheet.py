"""Draws the contact sheets in the docs: `python -m scenelab_tests.contact_sheet [FOLDER]`."""

import sys
import time
from itertools import cycle
from pathlib import Path
from typing import get_args

from PIL import Image, ImageDraw, ImageOps

from scenelab_assets.drawing.fonts import font
from scenelab_assets.drawing.sketch import panel, sketch
from scenelab_assets.film.people.stances import stances
from scenelab_assets.film.sets.features import features_named
from scenelab_assets.film.shots import Angle, Expression, Pose, ScreenText, Size
from scenelab_assets.film.staging.shooting.dressing import with_feature
from scenelab_assets.film.staging.shooting.tableau import Tableau
from scenelab_tests.drawing.acting import acted, part
from scenelab_tests.drawing.frames import at, person, placed, staged, thing
from scenelab_tests.workshop import Workshop

ADA = person("ADA", 1, "woman", -0.65, 0, 345, speaking=True, looks_at=at(0.65, 0))
MINSU = person("민수", 4, "man", 0.65, 0, 195, looks_at=at(-0.65, 0))
STREET = {"place": "street", "interior": False}
FOREST = {"place": "forest", "interior": False}
PARK = {"place": "park", "interior": False}
GESTURES = (
    "look_up", "shout", "sob", "scratch_head", "cover_mouth", "drink", "eat", "smoke", "photograph", "read", "write",
    "type", "pour", "offer", "point", "aim", "wave", "salute", "shrug", "arms_folded", "hands_up", "pray", "sweep",
    "cook", "dig", "lift", "throw", "bow", "crouch", "crawl", "jump", "fall", "dance", "swim", "handshake", "embrace",
    "kiss", "whisper", "toast", "hold_hands", "support", "carry_person", "piggyback", "push", "slap", "punch", "kick",
    "choke", "headlock", "pin_down", "drag",
)  # fmt: skip


def framing():
    for size in get_args(Size)[:-1]:
        yield size, staged(person(facing=305), size=size, **STREET)
    yield "two-shot", staged(ADA, MINSU, place="kitchen")
    yield "over the shoulder", staged(ADA, MINSU, over=True, heading=155, size="medium_close_up", place="kitchen")
    yield "its reverse", staged(MINSU, ADA, over=True, heading=25, size="medium_close_up", place="kitchen")
    for angle in get_args(Angle)[1:]:
        yield angle, staged(ADA, MINSU, angle=angle, size="medium_wide", place="office")
    for aspect in ("2.39", "4:3", "1:1", "9:16", "2.00"):
        yield aspect, staged(MINSU, aspect=aspect, heading=50, size="medium_close_up", place="shop")


def people():
    builds = ("man", "woman", "old_man", "girl", "adult", "boy", "old_woman", "woman")
    facings = (270, 305, 235, 290, 335, 250, 0, 215)
    for tone, (mood, build, facing) in enumerate(zip(get_args(Expression), cycle(builds), cycle(facings)), 1):
        yield (
            mood,
            staged(
                person(build.upper().replace("_", " "), tone, build, facing=facing, expression=mood),
                size="close_up",
                lens=85,
            ),
        )
    for tone, pose in enumerate(get_args(Pose), 1):
        held = thing("box") if pose == "holding" else None
        figure = person("JUN", tone, ("man", "woman")[tone % 2], facing=330, pose=pose, holds=held)
        yield pose, staged(figure, size="full", **PARK)
    ages = ("baby", "girl", "boy", "woman", "man", "old_woman", "old_man")
    row = [person(age.replace("_", " "), n + 1, age, n * 0.7 - 2.1, facing=280) for n, age in enumerate(ages)]
    yield "ages", staged(*row, size="full", **PARK)
    yield (
        "on the phone",
        staged(person("수진", 2, on_phone=True, speaking=True), size="medium_close_up", place="bedroom"),
    )
    yield (
        "a prop in hand",
        staged(
            person("COLE", 3, "man", facing=335, pose="pointing", holds=thing("gun"), expression="angry"), place="bar"
        ),
    )
    yield "a crowd", staged(person("CROWD", 5, "crowd", facing=280), size="wide", **STREET)


def action():
    for movement in ("pan_right", "tilt_up", "dolly_in", "zoom_out", "track_left", "crane_down", "handheld"):
        yield movement, staged(MINSU, heading=50, movement=movement, place="hospital room")
    yield "an exit", staged(person(pose="walking", facing=10, moves_to=at(2.5, 0.5)), size="wide", place="office")
    yield (
        "night, rain",
        staged(
            person(pose="running", facing=200, moves_to=at(-4, -1)),
            size="wide",
            phase="night",
            weather="rain",
            **STREET,
        ),
    )
    yield "dusk", staged(ADA, MINSU, size="wide", phase="dusk", place="beach", interior=False)
    yield "dawn, fog", staged(ADA, MINSU, size="wide", phase="dawn", weather="fog", **FOREST)
    yield "snow", staged(ADA, MINSU, size="medium_wide", weather="snow", **PARK)
    yield "night, indoors", staged(ADA, MINSU, size="medium_wide", phase="night")
    for treatment in ("flashback", "dream", "montage"):
        yield treatment, staged(ADA, MINSU, size="medium_wide", treatment=treatment, place="classroom")
    yield "a vehicle", staged(size="wide", things=[placed("car", facing=335, moves_to=at(7, -3))], **STREET)
    yield (
        "more vehicles",
        staged(
            size="wide",
            things=[
                placed("bus", -2, 5, facing=200),
                placed("bicycle", -2, -1),
                placed("motorbike", 2, -1, facing=190),
            ],
            **PARK,
        ),
    )
    pets = [
        person(kind.upper(), n, kind, x, facing=340)
        for n, (kind, x) in enumerate((("dog", -1), ("cat", 0.1), ("bird", 0.9)))
    ]
    yield "animals", staged(*pets, size="full", **PARK)
    wild = [
        person(kind.upper(), n, kind, x, facing=200, pose="walking")
        for n, (kind, x) in enumerate((("horse", -1.4), ("beast", 1.6)))
    ]
    yield "more animals", staged(*wild, size="full", **FOREST)
    for pose in ("sitting", "lying"):
        yield f"animals, {pose}", staged(*(pet.but(pose=pose) for pet in pets), size="full", **PARK)
    yield "a point of view", staged(person("민수", 4, "man", facing=270), seen_by="ADA", place="kitchen")
    title = ScreenText(kind="super", text="Ten years later")
    yield "a title card", staged(size="wide", place="black", screen_text=title)


def features():
    outdoors = ("gate", "well", "hole", "wading", "explosion", "fire", "crane", "parachute")
    for name in (*outdoors, "coffin", "wheelchair", "safe", "ladder", "stage", "blood", "body", "vent"):
        frame = staged(person(facing=320), size="wide", lens=28, **(PARK if name in outdoors else {"place": "office"}))
        picture = with_feature(Tableau(frame.plan, frame.camera, frame.aspect, frame.figures), *features_named([name]))
        yield name, frame.but(plan=picture.plan)
    for line in ("opens the door", "pushes the pram", "wipes the coffin", "looks out of the window"):
        (staging, *_) = Workshop(f"INT. HALLWAY - DAY\n\nNORA {line}.\n")["shot_staging"].values()
        yield line, staging.frame


def gestures():
    """A sample, staged as a script's shots are, so that the marks and the camera are the product's own."""
    sexes = "woman", "man"
    for order, name in enumerate(GESTURES):
        stance, own, other = stances()[name], sexes[order % 2], sexes[1 - order % 2]
        more = {"serial": order % 7 + 1, **(PARK if stance.feet else {"place": ("office", "living room")[order % 2]})}
        if stance.apart:
            yield name, acted(part(name, own, touching=True), part("", other), **more)
        else:
            yield name, acted(part(name, own), size="full" if stance.feet else "medium", **more)
    yield "on a horse", acted(part("ride"), part("", "horse"), size="full", **PARK)
    for mount in ("bicycle", "motorbike"):
        yield f"on a {mount}", acted(part("ride", "man"), props=[mount], size="full", **PARK)
    yield "a dog leaps", acted(part("pounce", "dog", touching=True), part("", "man"), size="full", **PARK)
    yield "on the floor", acted(part("eat", "man", "sitting", on_floor=True))
    yield "in bed", acted(part("read", "old_man", "lying"), place="bedroom", size="medium")
    yield "at a bedside", acted(part("stroke"), part("", "old_man", "lying"), place="hospital room")
    yield "a crowd of one kind", acted(part("cheer", "crowd", name="아이들"), size="full", **PARK)
    cast = (part(name="간호사"), part("", "man", name="OFFICER"), part("", "old_man", name="DR. LUND"))
    yield "costumes", acted(*cast, place="hospital room")


def inserts():
    for shape in ("gun", "key", "clock", "photo"):
        yield shape, staged(size="insert", insert=thing(shape))
    for shape in ("knife", "money", "bottle", "ring"):
        yield f"{shape}, in hand", staged(person(holds=thing(shape)), size="insert", insert=thing(shape))
    message = ScreenText(kind="screen", text="엄마: 오늘 저녁에 집에 오니?")
    yield "a screen", staged(person(holds=thing("phone")), size="insert", insert=thing("phone"), screen_text=message)
    letter = ScreenText(
        kind="paper",
        text="Ada,\nBy the time you read this the boat will have gone. Do not wait up.\nM.",
    )
    yield "a letter", staged(size="insert", insert=thing("letter"), screen_text=letter)
    yield "a sign", staged(size="insert", screen_text=ScreenText(kind="sign", text="ROAD CLOSED"), **FOREST)
    yield "a SUPER", staged(size="wide", screen_text=ScreenText(kind="super", text="서울, 1997년 겨울"), **STREET)


def sheet(frames, columns=4, width=400):
    height, caption, gap = width * 9 // 16, 26, 8
    rows = -(-len(frames) // columns)
    page = Image.new("L", (columns * (width + gap) + gap, rows * (height + caption + gap) + gap), 255)
    for order, (title, frame) in enumerate(frames):
        x, y = gap + order % columns * (width + gap), gap + order // columns * (height + caption + gap)
        picture = ImageOps.contain(panel(frame), (width - 2, height - 2), Image.Resampling.LANCZOS)
        page.paste(ImageOps.expand(picture, 1, 0), (x, y))
        ImageDraw.Draw(page).text((x, y + height + 2), title.replace("_", " "), 40, font(15))
    return page


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    everything = []
    for topic in (framing, people, action, gestures, features, inserts):
        frames = list(topic())
        page = sheet(frames, 6, 266) if topic is gestures else sheet(frames)
        page.save(folder / f"contact-sheet-{topic.__name__}.jpg", quality=72, optimize=True)
        everything += [frame for _, frame in frames]
    started = time.process_time()
    size = sum(len(sketch(frame)) for frame in everything)
    spent = time.process_time() - started
    count = len(everything)
    print(f"{count} sketches: {spent / count * 1000:.0f} ms of CPU and {size / count / 1000:.0f} kB each")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "docs" / "images")
