"""The timeline in Final Cut Pro 7 XML, for Premiere.

OpenTimelineIO's adapter for it takes quadratic time, and gives every still an audio track and no size.
"""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from scenelab_assets.exports.job import Job
from scenelab_assets.exports.stills import Pixels, native_size
from scenelab_assets.exports.timeline import RATE, clips
from scenelab_assets.exports.typesetting import printable


def _add(parent: Element, tag: str, id: str = "", **children: object) -> Element:
    element = SubElement(parent, tag, {"id": id} if id else {})
    for name, value in children.items():
        SubElement(element, name.removesuffix("_")).text = "\n".join(map(printable, str(value).split("\n")))
    return element


def _timed(element: Element) -> Element:
    _add(element, "rate", timebase=RATE, ntsc="FALSE")
    return element


def _sized(parent: Element, size: Pixels) -> None:
    _timed(_add(parent, "samplecharacteristics", width=size[0], height=size[1], pixelaspectratio="square"))


def write(job: Job) -> None:
    size = native_size(job)
    cut = list(clips(job, size))
    root = Element("xmeml", version="4")
    sequence = _timed(_add(root, "sequence", "sequence-1", name=job.board.title, duration=sum(c.length for c in cut)))
    _timed(_add(sequence, "timecode", string="00:00:00:00", frame=0, displayformat="NDF"))
    video = _add(_add(sequence, "media"), "video")
    _sized(_add(video, "format"), size)
    track = _add(video, "track")
    for number, clip in enumerate(cut, 1):
        times = {"duration": clip.length, "start": clip.start, "end": clip.start + clip.length}
        item = _add(track, "clipitem", f"clipitem-{number}", name=clip.name, **times, in_=0, out=clip.length)
        _timed(item)
        file = _add(item, "file", f"file-{number}", name=clip.still.name, pathurl=clip.still.as_uri())
        _sized(_add(_add(_timed(file), "media"), "video"), size)
        _add(item, "comments", mastercomment1=clip.comment)
        if clip.marker:
            _add(sequence, "marker", name=clip.marker, in_=clip.start, out=-1)
    indent(root)
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE xmeml>\n'
    job.out.write_text(head + tostring(root, encoding="unicode"), encoding="utf-8")
