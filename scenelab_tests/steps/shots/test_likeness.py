import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.steps.entities.reading.passage import Passage, Person, Sentence
from scenelab_assets.steps.entities.reading.things import handled
from scenelab_assets.steps.shots.composing.likeness import likeness
from scenelab_tests.workshop import Workshop


def props_in(*texts):
    people = (Person(id="C01", name="Nora", called=("nora", "민호")),)
    sentences = tuple(Sentence(line=f"S1_L{at}", text=text) for at, text in enumerate(texts, 1))
    return [each.name for each in handled(Passage(place="SHED", people=people, sentences=sentences))]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nora picks up a dented sextant.", ["sextant"]), ("Nora hands him an abacus, smiling.", ["abacus"]),
        ("Nora takes a metronome out of the drawer.", ["metronome"]), ("Nora sets down a stack of tiles.", ["tiles"]),
        ("Nora scrapes the ice with a squeegee.", ["squeegee"]), ("Nora waits, a kazoo in her hand.", ["kazoo"]),
        ("Nora throws her poor wilted tomato plants.", ["plant"]), ("민호, 주판을 꺼낸다.", ["주판"]),
        ("민호가 부채 하나를 건넨다.", ["부채"]), ("민호, 호미로 흙을 긁는다.", ["호미"]),
        ("귤과 복숭아 상자.", ["상자"]),
    ],
)  # fmt: skip
def test_whatever_is_handled_is_a_prop(text, names):
    assert props_in(text) == names


@pytest.mark.parametrize(
    "text",
    [
        "Nora holds her breath.", "Nora picks up the pace.", "Nora grabs his wrist.", "Nora carries the baby.",
        "Nora grabs a chair.", "Nora holds the door.", "Nora drops the pretension.", "Nora throws a punch.",
        "We hold on the ruins.", "Nora leans on the brick wall.", "Nora answers on the third ring.",
        "민호, 고개를 든다.", "민호, 질문을 던진다.", "누나가 민호를 들어 올린다.",
        "민호, 왼손을 내민다.", "민호, 소파를 들고 간다.",
    ],
)  # fmt: skip
def test_ideas_bodies_people_and_furniture_are_not(text):
    assert props_in(text) == []


def test_a_doubtful_noun_is_a_prop_if_it_is_then_picked_up():
    assert props_in("A rock glints.", "Nora picks it up.") == ["rock"]
    assert props_in("A rock glints.", "Nora walks on.") == []


@pytest.mark.parametrize(
    ("name", "shape", "action", "drawn", "label"),
    [
        ("sextant", "object", "", "object", "sextant"), ("violin", "guitar", "", "guitar", "violin"),
        ("guitar", "guitar", "", "guitar", None), ("pie", "cake", "", "pie", None),
        ("소주잔", "glass", "", "shot_glass", None), ("phone", "phone", "The phone buzzes.", "ringing_phone", None),
        ("phone", "phone", "A bell rings. She finds her phone.", "phone", None),
        ("편지", "letter", "구겨진 편지.", "wad", "편지"), ("diary", "book", "The diary lies open.", "open_book", None),
        ("photo", "photo", "A photo of a barn in winter.", "picture", "photo of a barn"),
        ("사진", "photo", "벽에 걸린 등대 사진.", "picture", "등대 사진"),
        ("monitor", "screen", "The monitor shows an empty lift.", "screen_picture", "monitor: an empty lift"),
    ],
)  # fmt: skip
def test_a_prop_is_drawn_as_its_lines_have_it(name, shape, action, drawn, label):
    thing = likeness(name, shape, action)
    assert (thing.drawn, thing.name if thing.labelled else None) == (drawn, label)


def frames(heading, action):
    script = f"{heading}\n\nNORA waits.\n\nNORA\nWell.\n\n{action}\n\nNORA\nThere.\n"
    stagings = Workshop(script.encode(), ".fountain", density="full").run("shot_staging").value("shot_staging")
    return [each.frame for each in stagings.values()]


def test_a_stand_in_has_its_name_lettered_beside_it():
    held = (f for f in frames("INT. SHED - DAY", "Nora picks up a sextant.") if any(each.holds for each in f.figures))
    frame = next(each for each in held if not each.insert)
    (nora,) = frame.figures
    unnamed = nora.model_copy(update={"holds": nora.holds.model_copy(update={"labelled": False})})
    assert sketch(frame) != sketch(frame.model_copy(update={"figures": (unnamed,)}))


@pytest.mark.parametrize(
    ("action", "surface"),
    [
        ("CLOSE ON a key.", "nothing"), ("CLOSE ON a key, lying in the grass.", "floor"),
        ("CLOSE ON a map, pinned up.", "wall"), ("CLOSE ON a key in her palm.", "hand"),
    ],
)  # fmt: skip
def test_an_insert_is_on_the_ground_only_if_its_line_says_so(action, surface):
    assert [each.surface for each in frames("EXT. FIELD - DAY", action) if each.insert] == [surface]


def test_what_flies_is_in_the_air():
    (bottle,) = (t for f in frames("INT. BAR - NIGHT", "Nora ducks, and a bottle flies past her.") for t in f.things)
    assert bottle.height > 0.5
    assert bottle.moves_to


@pytest.mark.parametrize(
    ("action", "count"), [("Nora hopes that the letter is good.", 0), ("Nora sees a letter lying on the ground.", 1)]
)
def test_a_small_thing_is_underfoot_only_if_its_line_says_so(action, count):
    assert len({each.thing for frame in frames("EXT. FIELD - DAY", action) for each in frame.things}) == count


@pytest.mark.parametrize(
    ("name", "shape", "action", "form"),
    [
        ("laundry", "clothes", "", "folded_clothes"), ("비닐봉지", "sack", "", "black_bag"),
        ("football", "ball", "", "oval_ball"), ("remote", "remote", "The remote hangs from a keychain.", "key_fob"),
        ("photo", "photo", "The woman in the photo stares back.", "face_print"),
    ],
)  # fmt: skip
def test_a_name_or_a_line_gives_the_truer_drawing(name, shape, action, form):
    assert likeness(name, shape, action).form == form


@pytest.mark.parametrize(
    ("action", "surface", "words"),
    [
        ("CLOSE ON the license plate. Oregon.", "bumper", "Oregon"),
        ('CLOSE ON a name tag: "Sgt Ruiz"', "chest", "Sgt Ruiz"),
    ],
)
def test_a_plate_is_on_what_bears_it(action, surface, words):
    (frame,) = (each for each in frames("EXT. FIELD - DAY", action) if each.insert)
    assert (frame.surface, frame.screen_text.text) == (surface, words)
    assert sketch(frame) != sketch(frame.model_copy(update={"surface": "table"}))


def test_a_doodle_is_on_its_receipt_and_not_beside_it():
    (frame,) = (each for each in frames("INT. BAR - DAY", "CLOSE ON a receipt with a doodle.") if each.insert)
    assert (frame.insert.form, frame.beside_it) == ("doodled_slip", ())
