import pytest

from scenelab_tests.screenplay.readers.files import read, typed

NAME = "a.fountain"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (".THE KETTLE", [("heading", "THE KETTLE")]),
        ("...and so on.", [("action", "...and so on.")]),
        ("i/e car - day\nShe drives.", [("heading", "i/e car - day"), ("action", "She drives.")]),
        ("EXT - PIER - DAY", [("heading", "EXT - PIER - DAY")]),
        ("Interest wanes.", [("action", "Interest wanes.")]),
        ("!BANG\nThe door gives.", [("action", "BANG The door gives.")]),
        ("BANG", [("action", "BANG")]),
        ("@van Dyke\nHello.", [("speaker", "van Dyke"), ("dialogue", "Hello.")]),
        ("ЖЕНЯ\nПривет.", [("speaker", "ЖЕНЯ"), ("dialogue", "Привет.")]),
        ("さくら\nおはよう。", [("speaker", "さくら"), ("dialogue", "おはよう。")]),
        ("ODA\nOne.\n  \nTwo.", [("speaker", "ODA"), ("dialogue", "One. Two.")]),
        ("ODA\n~Row, row", [("speaker", "ODA"), ("dialogue", "Row, row")]),
        ("ODA\n#1, at last.", [("speaker", "ODA"), ("dialogue", "#1, at last.")]),
        ("> Burn to white.\n\n> THE END <", [("transition", "Burn to white."), ("action", "THE END")]),
        ("# Act\n\n= She leaves.\n\n===\n\nRain.", [("action", "Rain.")]),
        ("Rain[[heavy?]] falls./* and\n\nhail */", [("action", "Rain falls.")]),
        ("Rain [[\n\nfalls]] /* on", [("action", "Rain [["), ("action", "falls]] /* on")]),
        (r"_A **big** *cat*_, \*69, 2 * 3, a_b_c", [("action", "A big cat, *69, 2 * 3, a_b_c")]),
        ("## INT. SHED - DAY\n\nDust.", [("heading", "INT. SHED - DAY"), ("action", "Dust.")]),
    ],
)
def test_syntax(source, expected):
    assert typed(source, NAME) == expected


def test_the_title_page_is_not_part_of_the_script():
    script = read("/* v2 */\nTitle:\n    _LOW_\n    TIDE\nAuthor: A. Writer\nContact: none\n\nRain.", "a.txt")
    assert (script.title, script.author, len(script.elements)) == ("LOW TIDE", "A. Writer", 1)


def test_numbers_extensions_and_dual_dialogue_are_kept_apart_from_the_text():
    heading, *speech = read("INT. SHED #12A#\n\nODA (V.O.) (CONT’D)\nNow.\n\nPIM ^\nNo.", NAME).elements
    assert (heading.text, heading.label) == ("INT. SHED", "12A")
    assert [(each.speaker, each.extension, each.dual) for each in speech] == [("ODA", "V.O.", False)] * 2 + [
        ("PIM", "", True)
    ] * 2


def test_korean_names_need_no_mark():
    script = read("INT. 세탁소 - 밤\n\n불이 꺼진다.\n문이 열린다.\n\n미루\n누구세요?", NAME)
    assert script.language == "ko"
    assert [each.kind for each in script.elements] == ["heading", "action", "speaker", "dialogue"]


def test_pages_are_estimated_as_the_script_would_print():
    assert read("A gull lands.\n\n" * 275, NAME).pages == 10
