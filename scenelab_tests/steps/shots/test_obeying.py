"""Sketches follow what a person typed or chose."""

import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.words import appearance, names
from scenelab_assets.services.casting import EntityEdit, edit_entity
from scenelab_assets.services.directing import NewShot, ShotEdit, edit_shot, insert_shot
from scenelab_assets.steps.shots.listing.restructuring import InsertShot
from scenelab_tests.commands import FERRY
from scenelab_tests.steps.shots.boards import shot_with
from scenelab_tests.workshop import Workshop


def decide(workshop, choices):
    for each in choices:
        workshop.decide(each.step.id, each.key, each.value)


def inserted(words, size):
    workshop = Workshop(FERRY)
    beside = shot_with(workshop, "Mara sits at a table")
    decide(workshop, [insert_shot(workshop.run("shot_extract"), beside, NewShot(description=words, size=size))])
    (made,) = (shot.id for shot in workshop["shot_extract"].shots if shot.own_words)
    return workshop["shot_director"][made], workshop["shot_staging"][made].frame


@pytest.mark.parametrize(
    ("words", "size", "name", "shape"),
    [
        ("The clock over the counter", "insert", "clock", "clock"),
        ("A clock on the wall", "close_up", "clock", "clock"),
        ("The letter", "insert", "letter", "letter"),
        ("Steam curling upward", "insert", "Steam curling upward", "object"),
    ],
)
def test_an_insert_is_of_the_thing_that_its_words_name(words, size, name, shape):
    _, frame = inserted(words, size)
    assert (frame.insert.name, frame.insert.shape) == (name, shape)


@pytest.mark.parametrize("words", ["Otto waves", "He waves"])
def test_an_inserted_shot_is_read_as_a_line_of_action(words):
    direction, frame = inserted(words, "medium")
    assert [(each.name, each.gesture) for each in frame.figures] == [("OTTO", "wave")]
    assert direction.description.startswith(f"{words}. OTTO")


@pytest.mark.parametrize(
    ("words", "people"), [("A horse runs by", 0), ("A waiter enters", 0), ("The empty room", 0), ("Looks up", 1)]
)
def test_an_inserted_shot_gives_no_strangers_action_to_the_people_beside_it(words, people):
    direction, _ = inserted(words, "medium")
    assert bool(direction.figures) == bool(people)


def test_a_shot_that_an_earlier_release_inserted_keeps_its_people_and_gains_its_words():
    workshop = Workshop(FERRY)
    beside = shot_with(workshop, "Mara sits at a table")
    workshop.decide("shot_extract", beside.id, InsertShot(moment="Otto waves"))
    (made,) = (shot for shot in workshop["shot_extract"].shots if shot.own_words)
    assert (made.subjects, made.own_words) == (beside.subjects, "Otto waves")


def test_a_chosen_close_up_is_of_one_person():
    workshop = Workshop(FERRY, density="full")
    two = shot_with(workshop, "Tell me the ferry").id
    main, _ = workshop["shot_staging"][two].characters
    decide(workshop, edit_shot(workshop.run("shot_staging"), two, ShotEdit(size="close_up")))
    assert workshop["shot_staging"][two].characters == workshop["scene_detail"].cards[two].visible_entities == (main,)


@pytest.mark.parametrize(("given", "build"), [(None, "old_man"), ("woman", "woman")])
def test_a_typed_look_is_sketched(given, build):
    workshop = Workshop(FERRY)
    finn = next(each for each in workshop["entity_extractor"].characters.values() if each.name == "FINN")
    edit = EntityEdit(look="a bald man of seventy with a white beard, and glasses", build=given)
    decide(workshop, edit_entity(workshop.run("entity_t2i"), finn, edit))
    frame = workshop["shot_staging"][shot_with(workshop, "dig fast").id].frame
    (figure,) = frame.figures
    assert figure.build == build
    looks = [(), ("bald",), ("a beard",), ("glasses",), ("a moustache",), figure.traits]
    assert len({sketch(frame.but(figures=(figure.but(traits=each),))) for each in looks}) == len(looks)


@pytest.mark.parametrize(
    ("look", "was", "build", "traits"),
    [
        ("a dark-haired youth", "old_man", "man", ["dark hair"]),
        ("in her 70s, with long grey hair", "woman", "old_woman", ["grey hair", "long hair"]),
        ("a girl of 9", "man", "girl", []),
        ("6 feet tall, with no beard", "old_man", None, ["tall"]),
        ("the old man's terrier", "dog", None, []),
    ],
)
def test_what_a_typed_look_says(look, was, build, traits):
    assert (appearance.build_typed(look, was), appearance.traits_typed(look)) == (build, traits)


@pytest.mark.parametrize("age", ["", " (40s)", " (late 30s)", ", 44"])
def test_an_age_does_not_hide_the_role_after_it(age):
    assert names.build_of("KELLER", f"KELLER{age}, a tall woman in a trench coat, smokes.") == "woman"
