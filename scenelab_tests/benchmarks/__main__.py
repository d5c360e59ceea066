"""`make bench`: measure, print each row, and write them into docs/speed.md. `ARGS=offline` runs just that part."""

import re
import sys
from importlib import import_module
from pathlib import Path

PARTS = ("models", "offline", "exports", "api", "page", "cluster")
PAGE = Path(__file__).parents[2] / "docs" / "speed.md"


def main(parts):
    missed = False
    for part in parts:
        lines = ["| | measured | target | |", "|---|---|---|---|"]
        for row in import_module(f"{__package__}.{part}").rows():
            verdict = {True: "met", False: "**missed**", None: ""}[row.met]
            lines.append(f"| {row.name.strip()} | {row.measured} | {row.target} | {verdict} |")
            print(f"{row.name:60}{row.measured:56}{row.target:32}{verdict.strip('*')}", flush=True)
            missed |= row.met is False
        table = "\n".join([f"<!-- {part} -->", *lines, "<!-- end -->"])
        page = PAGE.read_text(encoding="utf-8")
        PAGE.write_text(re.sub(rf"(?s)<!-- {part} -->.*?<!-- end -->", lambda _: table, page), encoding="utf-8")  # noqa: B023
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or PARTS))
