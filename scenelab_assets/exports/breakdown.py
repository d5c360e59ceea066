"""What each scene needs, and which scenes each character is in."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from scenelab_assets.drawing.flat import GREY
from scenelab_assets.exports.board import BoardScene
from scenelab_assets.exports.captions import flagged
from scenelab_assets.exports.document import Booklet
from scenelab_assets.exports.front import front_matter
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import panels_of
from scenelab_assets.exports.tables import Table
from scenelab_assets.exports.typesetting import SetParagraph, TextSpan, plain

_BY_SCENE = {"scene": 4, "set": 29, "day_or_night": 6, "pages": 5, "cast": 15, "outfits": 23, "props": 12, "panels": 8}
_BY_CHARACTER = {"character": 18, "count": 6, "pages": 6, "scenes": 70}


def _length(eighths: int) -> SetParagraph:
    """Whole pages are bold, or `2 4/8` would read as 24/8."""
    whole, part = divmod(eighths, 8)
    return SetParagraph(
        [TextSpan(str(whole), bold=True)] * bool(whole or not part) + [TextSpan(f"{part}/8")] * bool(part)
    )


def _voices(scene: BoardScene) -> dict[str, str]:
    """The characters who are only heard in the scene, each with the extension of their cue, such as `V.O.`."""
    seen = {name.casefold() for shot in scene.shots for name in shot.characters}
    extensions: dict[str, list[str]] = defaultdict(list)
    for line in scene.captions:
        if line.speaker and line.speaker.casefold() not in seen:
            extensions[line.speaker.casefold()].append(line.extension)
    return {name: said[0] for name in scene.cast if (said := extensions[name.casefold()]) and all(said)}


def _outfits(scene: BoardScene, voices: Collection[str]) -> Iterator[str]:
    """The scene's outfits, without the wearers who are only heard."""
    for outfit in scene.outfits:
        names, colon, clothes = outfit.partition(": ")
        if wearers := [name for name in names.split(", ") if name not in voices]:
            yield ", ".join(wearers) + colon + clothes


def _marked(text: str, extension: str | None) -> str:
    return f"{text} ({extension})" if extension else text


def _table(document: Booklet, title: str, columns: Mapping[str, float]) -> Table:
    words = document.job.words
    return Table(document, [(words(name), share) for name, share in columns.items()], words(title))


def _by_scene(document: Booklet) -> None:
    table, words = _table(document, "by_scene", _BY_SCENE), document.job.words
    for scene in document.job.board.scenes:
        label, heading = [plain(scene.label, bold=True)], plain(document.heading(scene), bold=True)
        if scene.omitted:
            table.row([label, [heading], *[[]] * (len(_BY_SCENE) - 2)])
            continue
        panels, voices = panels_of(scene), _voices(scene)
        table.row(
            [
                label,
                [heading, plain(scene.summary, GREY)],
                [plain(words("interior" if scene.interior else "exterior")), plain(words.terms[scene.phase])],
                [_length(scene.eighths)],
                [plain(", ".join(_marked(name, voices.get(name)) for name in scene.cast))],
                [plain(outfit) for outfit in _outfits(scene, voices)],
                [plain(", ".join(scene.props))],
                [plain(str(len(panels))), *flagged(panels, words)],
            ]
        )


def _by_character(document: Booklet) -> None:
    appearances: dict[str, list[tuple[BoardScene, str]]] = defaultdict(list)
    for scene in document.job.board.scenes:
        voices = _voices(scene)
        for name in scene.cast:
            appearances[name].append((scene, _marked(scene.label, voices.get(name))))
    table = _table(document, "by_character", _BY_CHARACTER)
    for name, scenes in sorted(appearances.items(), key=lambda each: -len(each[1])):
        length, labels = _length(sum(s.eighths for s, _ in scenes)), ", ".join(label for _, label in scenes)
        table.row([[plain(name, bold=True)], [plain(str(len(scenes)))], [length], [plain(labels)]])


def write(job: Job) -> None:
    document = Booklet(job, "breakdown", landscape=True)
    front_matter(document)
    _by_scene(document)
    _by_character(document)
    document.save()
