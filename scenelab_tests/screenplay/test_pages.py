import pytest

from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.pages import merge_pages
from scenelab_resources.errors import BadInput
from scenelab_tests.screenplay.drafts import BAKERY, OFFICE, PIER, read


def scenes(*headings, text="Old."):
    """Each is `label` or `label:heading`."""
    elements = []
    for label, _, heading in (each.partition(":") for each in headings):
        elements.append(Element(kind="heading", text=heading or "INT. HUT - DAY", label=label or None))
        elements += [] if "OMITTED" in heading else [Element(kind="action", text=text)]
    return Screenplay(elements=tuple(elements))


def merged(script, *headings):
    elements = merge_pages(script, scenes(*headings, text="New.")).elements
    return [
        f"{heading.label or ''}{'*' * (body.text == 'New.')}"
        for heading, body in zip(elements[::2], elements[1::2], strict=True)
    ]


SCRIPT = scenes("9", "12", ":THE MOTH", "13", "100")


def test_a_known_number_is_replaced_with_its_subheadings():
    assert merged(SCRIPT, "12") == ["9", "12*", "13", "100"]


def test_new_numbers_go_in_order():
    assert merged(SCRIPT, "12B", "101", "12A", "A9", "1") == [
        "1*",
        "A9*",
        "9",
        "12",
        "",
        "12A*",
        "12B*",
        "13",
        "100",
        "101*",
    ]
    assert merged(scenes("3", "3-2", "4"), "3-10", "3-1") == ["3", "3-1*", "3-2", "3-10*", "4"]


@pytest.mark.parametrize("omission", [("12:OMITTED", "13:OMITTED"), (":SCENES 12 - 13 OMITTED",), ("12-13:OMITTED",)])
def test_omitted_cuts(omission):
    assert merged(SCRIPT, *omission) == ["9", "100"]


def test_a_script_without_numbers_goes_by_the_labels_of_its_board():
    script = scenes("", ":THE MOTH", ":EXT. PIER - DAY", "")
    labels = list(zip(("1", "2", "2A", "3"), (each.text for each in script.elements[::2]), strict=True))

    def after(*headings):
        elements = merge_pages(script, scenes(*headings, text="New."), labels).elements
        return [(heading.label, body.text) for heading, body in zip(elements[::2], elements[1::2], strict=True)]

    assert after("1", "2A:OMITTED", "2B") == [("1", "New."), ("2B", "New."), ("3", "Old.")]
    assert after("2:THE MOTH")[:2] == [("1", "Old."), ("2", "New.")]


def test_an_unnumbered_scene_replaces_the_one_that_it_plainly_rewrites():
    headings = [each.partition("\n")[0] for each in (OFFICE, PIER, BAKERY, PIER)]
    labels, rewrite = list(zip("1234", headings, strict=True)), PIER.replace("Gulls scatter", "Terns lift")
    merged = merge_pages(read(OFFICE, PIER, BAKERY), read(rewrite), labels)
    assert [each.text for each in merged.elements] == [each.text for each in read(OFFICE, rewrite, BAKERY).elements]
    for script, pages in [
        (read(OFFICE, PIER, BAKERY), "EXT. PIER - DAWN\n\nA stranger steps off a boat.\n"),
        (read(OFFICE, PIER, BAKERY, PIER), rewrite),
    ]:
        with pytest.raises(BadInput, match="like no one scene"):
            merge_pages(script, read(pages), labels)


def test_what_could_not_be_used_is_said():
    pages = Screenplay(elements=(Element(kind="action", text="Blue revisions"), *scenes("50:OMITTED").elements))
    note, omission = merge_pages(SCRIPT, pages).doubts
    assert "Blue revisions" in note
    assert "scene 50" in omission


@pytest.mark.parametrize(
    ("script", "pages", "cause"),
    [
        (
            Screenplay(elements=(Element(kind="action", text="A treatment."),)),
            scenes("1"),
            "script has no scene headings",
        ),
        (SCRIPT, scenes("12", ":EXT. PIER - DAY"), "PIER - DAY has no number"),
        (SCRIPT, scenes(":OMITTED"), "without giving its number"),
        (SCRIPT, scenes("12", "12"), "pages have more than one scene 12"),
        (scenes("1", "2", "1"), scenes("1"), "script has more than one scene 1"),
        (SCRIPT, Screenplay(elements=(Element(kind="action", text="A note."),)), "no scene heading"),
        (SCRIPT, Screenplay(elements=(Element(kind="dialogue", text="Hello."), *scenes("9").elements)), "new dialogue"),
        (scenes("1"), scenes("1:OMITTED"), "every scene"),
    ],
)
def test_missing_or_ambiguous_numbers_are_refused(script, pages, cause):
    with pytest.raises(BadInput, match=cause):
        merge_pages(script, pages)
