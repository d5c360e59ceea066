"""1,000 panels to each format."""

import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image, ImageDraw

from scenelab_assets import exports
from scenelab_assets.exports.job import ExportOptions
from scenelab_tests.benchmarks.models import Row
from scenelab_tests.exports.boards import story

MEGABYTES = 1000
SECONDS = dict.fromkeys(exports.FILE_NAMES, 10) | {"mp4": 30}


def draw_stills(folder, panels):
    """Each is different, in colour and grainy like a finished still, so that no format can store one for all."""
    grain = Image.merge("RGB", [Image.effect_noise((320, 180), 40).resize((1280, 720)) for _ in range(3)])
    for number in range(panels):
        image = grain.rotate(180) if number % 2 else grain.copy()
        ImageDraw.Draw(image).circle((number * 37 % 1280, number * 53 % 720), 200, (number % 255, 90, 120))
        image.save(folder / f"S{number // 4 + 1}_Shot{number % 4 + 1}.jpg", quality=85)


def illustrated(scene):
    shots = tuple(shot.but(image=f"{shot.shot_id}.jpg") for shot in scene.shots)
    return scene.but(shots=shots)


def measure(format, folder, panels):
    """Seconds and peak megabytes, in a process of its own."""
    board = story(scenes=panels // 4)
    board = board.but(scenes=tuple(map(illustrated, board.scenes)))
    with tempfile.TemporaryDirectory() as out:
        started = time.perf_counter()
        exports.write(format, board, folder.joinpath, ExportOptions(), Path(out, exports.FILE_NAMES[format]))
        seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def rows(panels=1000):
    with tempfile.TemporaryDirectory() as folder:
        draw_stills(Path(folder), panels)
        for format, limit in SECONDS.items():
            # A spawned process would start with this one's peak as its own.
            with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
                seconds, peak = pool.submit(measure, format, Path(folder), panels).result()
            met = seconds <= limit and peak <= MEGABYTES
            yield Row(
                f"{panels:,} finished stills to `{format}`", f"{seconds:.1f} s, {peak:.0f} MB", f"{limit} s, 1 GB", met
            )
