"""Draws random offline panels for judging: `python -m scenelab_tests.panel_sample FOLDER SEED COUNT SCRIPT...`.

It writes sheets of four, and `lines.txt`, which gives each panel's heading, the lines before it and its own lines.
"""

import random
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from scenelab_assets.drawing.fonts import font
from scenelab_assets.drawing.sketch import panel
from scenelab_tests.workshop import Workshop

WIDTH, HEIGHT, MARGIN, BEFORE = 640, 360, 30, 6


def worded(lines):
    return " ".join(f"[{line.speaker}] {line.text}" if line.speaker else line.text for line in lines)


def panels_of(script):
    board = Workshop(script.read_bytes(), script.suffix).run("shot_staging")
    scenes = {segment.id: scene for scene in board.value("scene_segment").scenes for segment in scene.segments}
    for shot in board.value("shot_extract").shots:
        if staging := board.value("shot_staging").get(shot.id):
            scene = scenes[shot.segment]
            own = [line for line in scene.lines if line.id in shot.covers]
            start = scene.lines.index(own[0]) if own else 0
            kind = f"{shot.role}, {staging.frame.size}" + ("" if shot.lines else ", a second view of these lines")
            before = worded(scene.lines[max(0, start - BEFORE) : start])
            text = f"heading: {scene.heading}\n  before: {before}\n  lines: {worded(own)}"
            yield staging.frame, f"{script.stem} {shot.id} ({kind})\n  {text}"


def main(folder, seed, count, *scripts):
    everything = [each for script in scripts for each in panels_of(Path(script))]
    drawn = list(enumerate(random.Random(int(seed)).sample(everything, int(count)), 1))
    (folder := Path(folder)).mkdir(parents=True, exist_ok=True)
    (folder / "lines.txt").write_text("".join(f"{number}. {text}\n" for number, (_, text) in drawn), encoding="utf-8")
    for first in range(0, len(drawn), 4):
        sheet = Image.new("L", (2 * WIDTH + 8, 2 * (HEIGHT + MARGIN)), 255)
        for at, (number, (frame, _)) in enumerate(drawn[first : first + 4]):
            left, top = at % 2 * (WIDTH + 8), at // 2 * (HEIGHT + MARGIN)
            ImageDraw.Draw(sheet).text((left, top), str(number), 0, font(22))
            sheet.paste(panel(frame).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS), (left, top + MARGIN))
        sheet.save(folder / f"{first + 1:03}.png")
    print(f"{len(drawn)} of {len(everything)} panels are in {folder}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
