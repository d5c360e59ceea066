"""Small files of each format, built byte by byte as their specifications describe them."""

import struct
import zipfile
import zlib
from io import BytesIO
from textwrap import fill
from xml.sax.saxutils import escape

from scenelab_assets.screenplay.readers import read_screenplay

SCRIPT = [
    ("heading", "INT. FERRY CABIN - NIGHT"),
    ("action", "Rain runs down the porthole. ODA counts coins into a tin, loses her place, and starts again."),
    ("speaker", "ODA"),
    ("parenthetical", "(not looking up)"),
    ("dialogue", "If the harbour is shut we sleep aboard, and you take the floor."),
    ("speaker", "RENÉ"),
    ("dialogue", "I took it last time."),
    ("transition", "CUT TO:"),
    ("heading", "EXT. QUAY - DAWN"),
    ("action", "A gull walks the length of a wet bench."),
    ("speaker", "ODA"),
    ("dialogue", "Open. Told you."),
]
KOREAN = """S#1. 세탁소 / 밤

다림질을 하던 미루가 고개를 든다.

미루\t(하품하며) 오늘은 문 닫았어요.
온유\t단추 하나만 달아 주세요.

S#2. 골목 / 새벽

온유가 외투를 여미고 걸어간다.

미루\t내일 또 와요!"""
STYLES = {"heading": "Scene Heading", "speaker": "Character"}
INDENTS = {"speaker": 22, "parenthetical": 16, "dialogue": 10, "transition": 45}


def read(content, name="script.txt"):
    return read_screenplay(content.encode() if isinstance(content, str) else content, name)


def typed(content, name="script.txt"):
    return [(element.kind, element.text) for element in read(content, name).elements]


def texts(content, kind, name="script.txt"):
    return [text for each, text in typed(content, name) if each == kind]


def fountain(script=SCRIPT):
    return "".join("\n" * (kind not in ("dialogue", "parenthetical")) + text + "\n" for kind, text in script).lstrip()


def printed(script=SCRIPT):
    def lines(kind, text):
        indent = " " * INDENTS.get(kind, 0)
        return fill(text, 45 if kind == "dialogue" else 60, initial_indent=indent, subsequent_indent=indent)

    return fountain([(kind, lines(kind, text)) for kind, text in script])


def fdx(script=SCRIPT, more=""):
    body = "".join(
        f'<Paragraph Type="{STYLES.get(k, k.title())}"><Text>{escape(t)}</Text></Paragraph>' for k, t in script
    )
    return f'<?xml version="1.0" encoding="UTF-8"?><FinalDraft><Content>{body}{more}</Content></FinalDraft>'.encode()


def archive(parts):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as file:
        for name, text in parts.items():
            file.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def word_paragraph(text, format_=""):
    return f"<w:p><w:pPr>{format_}</w:pPr><w:r><w:t>{escape(text)}</w:t></w:r></w:p>"


def docx(body=None, **parts):
    if body is None:
        body = "".join(word_paragraph(t, f'<w:pStyle w:val="{STYLES.get(k, k.title())}"/>') for k, t in SCRIPT)
    parts["document"] = f"<w:body>{body}</w:body>"
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    return archive({f"word/{name}.xml": f"<w:{name} {space}>{xml}</w:{name}>" for name, xml in parts.items()})


def hwpx_paragraph(text, shape=0, inside=""):
    return f'<p paraPrIDRef="{shape}"><run><t>{escape(text).replace(chr(9), "<tab/>")}</t>{inside}</run></p>'


def hwpx(body=None, header="", manifest=""):
    body = "".join(map(hwpx_paragraph, KOREAN.split("\n"))) if body is None else body
    return archive(
        {
            "Contents/section0.xml": f'<sec xmlns="http://www.hancom.co.kr/hwpml/2011/paragraph">{body}</sec>',
            "Contents/header.xml": f"<head>{header}</head>",
            "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>",
        }
    )


def record(tag, level, data):
    return struct.pack("<I", tag | level << 10 | len(data) << 20) + data


def hwp_paragraph(text, level=0, shape=0):
    units = (text.replace("\t", "\t" + "\u4141" * 6 + "\t") + "\r").encode("utf-16-le")
    return record(66, level, struct.pack("<8xH12x", shape)) + record(67, level + 1, units)


def hwp(body=None, flags=1, info=b""):
    body = b"".join(map(hwp_paragraph, KOREAN.split("\n"))) if body is None else body
    pack = (lambda data: zlib.compress(data, wbits=-15)) if flags & 1 else bytes
    header = b"HWP Document File".ljust(32, b"\0") + struct.pack("<II", 0x05000300, flags)
    return _compound_file(header, pack(info), pack(body))


def _compound_file(header, info, section):
    """Each stream is padded to 4,096 bytes, which keeps it out of the mini stream. The tables take sectors 0 to 2."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF
    table, data, places = [0xFFFFFFFD, 2, end], b"", []
    for stream in (header, info, section):
        sectors = max(8, -(-len(stream) // 512))
        places.append((len(table), sectors * 512))
        table += [*range(len(table) + 1, len(table) + sectors), end]
        data += stream.ljust(sectors * 512, b"\0")

    def entry(name, kind, right=free, child=free, place=(end, 0)):
        encoded = name.encode("utf-16-le")
        return struct.pack("<64sHBBIII36xIQ", encoded, len(encoded) + 2, kind, 1, free, right, child, *place)

    directory = (
        entry("Root Entry", 5, child=1)
        + entry("DocInfo", 2, right=2, place=places[1])
        + entry("BodyText", 1, right=3, child=4)
        + entry("FileHeader", 2, place=places[0])
        + entry("Section0", 2, place=places[2])
    )
    start = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x9I", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    allocation = struct.pack(f"<{len(table)}I", *table)
    return start.ljust(512, b"\xff") + allocation.ljust(512, b"\xff") + directory.ljust(1024, b"\0") + data


def pdf(*pages, stamp="", turn="1 0 0 1 0 0"):
    """Each page is text in Courier, drawn from the last line up. `stamp` is drawn at a slant on every page."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages or [printed()]:
        drawn = [f"BT /F 60 Tf .7 .7 -.7 .7 150 500 Tm ({stamp}) Tj ET"] * bool(stamp)
        for number, line in reversed(list(enumerate(page.split("\n")))):
            left = 108 + 7.2 * (len(line) - len(line.lstrip()))
            drawn.append(f"BT /F 12 Tf {left:.1f} {740 - 12 * number} Td <{line.strip().encode('cp1252').hex()}> Tj ET")
        stream = "\n".join([f"{turn} cm", *drawn])
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 792 792]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects)} 0 R>>"
        )
    kids = range(5, len(objects) + 1, 2)
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(f'{kid} 0 R' for kid in kids)}]>>"
    text, index = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        index += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    return f"{text}xref\n0 {size}\n{index}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF".encode()
