"""The timeline in OpenTimelineIO, for Resolve."""

from opentimelineio import core, opentime, schema

from scenelab_assets.exports.job import Job
from scenelab_assets.exports.stills import native_size
from scenelab_assets.exports.timeline import RATE, clips


def _opening(length: int) -> opentime.TimeRange:
    return opentime.TimeRange(opentime.RationalTime(0, RATE), opentime.RationalTime(length, RATE))


def write(job: Job) -> None:
    track = schema.Track(name=job.words("pdf"))
    for clip in clips(job, native_size(job)):
        shot = clip.panel.shot
        item = schema.Clip(
            name=clip.name,
            media_reference=schema.ExternalReference(clip.still.as_uri(), _opening(clip.length)),
            source_range=_opening(clip.length),
            metadata={"scenelab": {"shot_id": shot.shot_id, "image_state": shot.image_state, "text": clip.comment}},
        )
        if clip.marker:
            item.markers.append(schema.Marker(clip.marker, _opening(0)))
        track.append(item)
    timeline = schema.Timeline(job.board.title, [track], opentime.RationalTime(0, RATE))
    job.out.write_text(core.serialize_json_to_string(timeline), encoding="utf-8")
