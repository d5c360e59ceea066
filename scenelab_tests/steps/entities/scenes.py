"""Short scenes, and who is in their last line."""

from scenelab_tests.steps.entities.reading import mentions
from scenelab_tests.workshop import Workshop

YARD = "EXT. YARD - DAY\n\nNORA waits.\n\nNORA\nWell?\n\nIVAN\nSoon.\n\n"


SHOP = (
    "S# 1. 가게 / 낮\n\n"
    "민수(30대, 남)가 들어온다.\n민수 : 왔어?\n수아 : 응.\n민수 : 앉아.\n수아 : 그래.\n민수 : 좋아.\n"
)  # fmt: skip


def last_line(script):
    return list(mentions(Workshop(script)).values())[-1]
