"""A folder of stills in board order, with the shot list as its index."""

from scenelab_assets.exports import csv
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.shot_list import shot_table
from scenelab_assets.exports.stills import native_size, save_stills


def write(job: Job) -> None:
    saved = save_stills(job, job.out, native_size(job))
    table = shot_table(job, {panel.shot.shot_id: panel.shot for panel, _ in saved})
    table.insert(0, "file", table["shot_id"].map({panel.shot.shot_id: name for panel, name in saved}))
    csv.save(table, job.out / "index.csv")
