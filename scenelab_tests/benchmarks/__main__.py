"""`make bench`: measure, print each row, and write them into docs/speed.md. `ARGS=offline` runs just that part."""

import re
import sys
from importlib import import_module
from pathlib import Path

PARTS = ("models", "offline", "exports", "api", "page", "everything", "cluster")
PAGE = Path(__file__).parents[2] / "docs" / "speed.md"
MISSED = "**missed**"


def _table(rows):
    lines = ["| | measured | target | |", "|---|---|---|---|"]
    for row in rows:
        verdict = {True: "met", False: MISSED, None: ""}[row.met]
        lines.append(f"| {row.name.strip()} | {row.measured} | {row.target} | {verdict} |")
        print(f"{row.name:60}{row.measured:56}{row.target:32}{verdict.strip('*')}", flush=True)
    return lines


def _around(part):
    return re.split(rf"(?s)(?<=<!-- {part} -->\n)(.*?)(?=<!-- end -->)", PAGE.read_text(encoding="utf-8"), maxsplit=1)


def main(words):
    missed, columns = False, [word for word in words if word not in PARTS]
    for part in [word for word in words if word in PARTS] or (["everything"] if words else PARTS):
        module = import_module(f"{__package__}.{part}")
        lines = module.table(columns, _around(part)[1].splitlines()) if part == "everything" else _table(module.rows())
        missed |= any(MISSED in line for line in lines)
        before, _, after = _around(part)
        PAGE.write_text(before + "".join(f"{line}\n" for line in lines) + after, encoding="utf-8")
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
