import re
import zipfile
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenelab_resources.errors import BadInput
from scenelab_tests.screenplay.readers import files

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)

SHAPES = [
    "INT. @ - DAY", "@", "@ (@)", "(@)", "(@", "@)", "@ TO:", "@ runs.", "@: @",
    "@ : (@) @", "@\t@", "@    @", "@ @ @ @ @ @ @ @ @ @ @ @",
    "S#1. @", "2. @ / 밤", "@가 달린다.", "미루 : @", "미루 @", "- @", "@!", "",
]  # fmt: skip
lines = st.lists(
    st.tuples(st.sampled_from(SHAPES), st.sampled_from([0, 0, 0, 10, 16, 22, 45])), min_size=1, max_size=40
)
WRITERS = {
    "a.fountain": str,
    "a.txt": str,
    "a.fdx": lambda text: files.fdx([(files.SCRIPT[len(line) % 12][0], line) for line in text.split("\n")]),
    "a.docx": lambda text: files.docx("".join(map(files.word_paragraph, text.split("\n")))),
    "a.hwpx": lambda text: files.hwpx("".join(map(files.hwpx_paragraph, text.split("\n")))),
    "a.hwp": lambda text: files.hwp(b"".join(map(files.hwp_paragraph, text.split("\n")))),
    "a.pdf": lambda text: files.pdf(text.expandtabs().encode("ascii", "ignore").decode()),
}


@pytest.mark.parametrize("name", WRITERS)
@seeded
@given(lines=lines, korean=st.booleans())
def test_no_word_is_lost(name, lines, korean):
    hangul = korean and name != "a.pdf"
    words = []

    def new_word(_):
        count = len(words)
        words.append(f"뷁{chr(0xAC00 + count)}쀍" if hangul else f"Q{chr(65 + count // 26)}{chr(65 + count % 26)}Z")
        return words[-1]

    text = "\n".join(" " * indent + re.sub("@", new_word, shape) for shape, indent in [*lines, ("@ runs.", 0)])
    script = files.read(WRITERS[name](text), name)
    kept = " ".join([script.title, *(f"{each.text} {each.extension}" for each in script.elements)])
    assert [word for word in words if word not in kept] == []


edits = st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 8), st.binary(max_size=8)), min_size=1, max_size=5)
SAMPLES = {
    "a.fountain": files.fountain().encode(),
    "a.txt": files.printed().encode(),
    "korean.txt": files.KOREAN.encode("cp949"),
    "a.fdx": files.fdx(),
    "a.docx": files.docx(),
    "a.hwpx": files.hwpx(),
    "a.hwp": files.hwp(),
    "a.pdf": files.pdf(),
}


def mutated(content, edits, keep_length=False):
    for at, cut, put in edits:
        at %= len(content) or 1
        content = content[:at] + put + content[at + (len(put) if keep_length else cut) :]
    return content


def assert_read_or_refused(content, name):
    with suppress(BadInput):
        elements = files.read(content, name).elements
        assert all(
            each.text and bool(each.speaker) == (each.kind in ("speaker", "parenthetical", "dialogue"))
            for each in elements
        )


@pytest.mark.parametrize("name", SAMPLES)
@seeded
@given(edits=edits, keep_length=st.booleans())
def test_a_mutated_file_is_read_or_refused(name, edits, keep_length):
    assert_read_or_refused(mutated(SAMPLES[name], edits, keep_length), name)


@seeded
@given(edits=edits)
def test_a_sound_container_of_mutated_content_is_read_or_refused(edits):
    body = b"".join(map(files.hwp_paragraph, files.KOREAN.split("\n")))
    assert_read_or_refused(files.hwp(mutated(body, edits, keep_length=True)), "a.hwp")
    for name in ("a.docx", "a.hwpx"):
        with zipfile.ZipFile(BytesIO(SAMPLES[name])) as parts:
            assert_read_or_refused(
                files.archive({part: mutated(parts.read(part), edits) for part in parts.namelist()}), name
            )


@pytest.mark.parametrize("name", ["a.fountain", "a.txt"])
@seeded
@given(text=st.text("INT.EXT (){}[]/*_#=@!>^~:-\\\n\n\t\f  12가나다S", max_size=80))
def test_any_text_is_read_or_refused(name, text):
    assert_read_or_refused(text.encode(), name)
