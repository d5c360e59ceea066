"""The shot list as CSV, which Excel opens with its Korean intact."""

from pathlib import Path

import pandas as pd

from scenelab_assets.exports.job import Job
from scenelab_assets.exports.shot_list import shot_table


def _as_text(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula. A reader takes one off again."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@", "'"))
    return f"'{value}" if risky else value


def save(table: pd.DataFrame, path: Path) -> None:
    texts = table.select_dtypes(exclude="number")
    table.assign(**{name: texts[name].map(_as_text) for name in texts.columns}).to_csv(
        path, index=False, encoding="utf-8-sig", lineterminator="\r\n"
    )


def write(job: Job) -> None:
    save(shot_table(job), job.out)
