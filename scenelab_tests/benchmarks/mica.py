"""Line F1 of the reader against the labels of USC SAIL's MICA project.

    python -m scenelab_tests.benchmarks.mica FOLDER [--errors]

FOLDER holds the excerpts and `labels.tsv` (file, line, label). Each file goes through `read_screenplay`, and the words
of its elements are aligned with the words of the file. A line takes the kind that most of its words got; one whose
words were dropped is a miss. Blank lines, and lines on which the annotators had no majority, are not scored.
"""

import csv
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from rapidfuzz.distance import Indel

from scenelab_assets.screenplay.readers import read_screenplay

LABELS = {"heading": "S", "speaker": "C", "dialogue": "D", "action": "N", "parenthetical": "E", "transition": "T"}
TOKEN = re.compile(r"\w+|[^\w\s]")


def predicted(path):
    """The reader's label for each line number."""
    lines = path.read_text(encoding="utf-8").split("\n")
    source = [(token, number) for number, line in enumerate(lines, start=1) for token in TOKEN.findall(line)]
    elements = read_screenplay(path.read_bytes(), path.name).elements
    output = [(token, LABELS[element.kind]) for element in elements for token in TOKEN.findall(element.text)]
    votes = defaultdict(Counter)
    for block in Indel.opcodes([token for token, _ in source], [token for token, _ in output]).as_matching_blocks():
        for offset in range(block.size):
            votes[source[block.a + offset][1]][output[block.b + offset][1]] += 1
    return {number: count.most_common(1)[0][0] for number, count in votes.items()}, lines


def f1(pairs, label):
    hits = pairs[label, label]
    return 200 * hits / max(1, sum(count * pair.count(label) for pair, count in pairs.items()))


def main(folder, *options):
    truth = defaultdict(dict)
    with (Path(folder) / "labels.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if row["label"] not in "O?":
                truth[row["file"]][int(row["line"])] = row["label"]
    halves = {"tuning": Counter(), "held out": Counter()}
    for index, name in enumerate(sorted(truth)):
        half = "held out" if index % 2 else "tuning"
        got, lines = predicted(Path(folder) / name)
        for number, label in truth[name].items():
            halves[half][label, got.get(number)] += 1
            if "--errors" in options and half == "tuning" and label != got.get(number):
                print(f"{name}:{number} {label} read as {got.get(number)}: {lines[number - 1].rstrip()}")
    print(f"{'':10}" + "".join(f"{kind:>15}" for kind in LABELS))
    for half, pairs in (*halves.items(), ("all", sum(halves.values(), Counter()))):
        print(f"{half:10}" + "".join(f"{f1(pairs, label):15.1f}" for label in LABELS.values()))


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
