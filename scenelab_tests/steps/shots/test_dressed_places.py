import pytest

from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.sets.recognising import recognise
from scenelab_assets.film.words.screen_text import screen_text
from scenelab_assets.steps.shots.composing.likeness import likeness
from scenelab_tests.steps.shots.test_likeness import frames, props_in
from scenelab_tests.workshop import Workshop


def sets_of(script):
    stagings = Workshop(script.encode(), ".fountain", density="full").run("shot_staging").value("shot_staging")
    return list(dict.fromkeys(each.frame.plan.kind for each in stagings.values()))


@pytest.mark.parametrize(
    ("heading", "sets"),
    [
        ("EXT. APPROACHING THE HOUSE", ["old_house"]), ("EXT. AT THE GATE - NIGHT", ["old_house"]),
        ("EXT. AT THE GATE - DAY", ["old_house", "house_front"]),
    ],
)  # fmt: skip
def test_a_gate_belongs_to_the_house_just_seen_at_that_hour(heading, sets):
    assert sets_of(f"EXT. A HAUNTED HOUSE - NIGHT\n\nNORA waits.\n\n{heading}\n\nNora walks.\n") == sets


@pytest.mark.parametrize(
    ("heading", "action", "kind"),
    [
        ("INT. BANK CORRIDOR - DAY", "Nora steps into the vault.", "vault"),
        ("INT. LIVING ROOM - DAY", "Nora coughs. Nobody has lived here for years.", "derelict_room"),
        ("EXT. STREET - DAY", "Nora peers through the glass at the people eating inside.\n\nNora nods.", "restaurant"),
    ],
)
def test_the_action_takes_the_scene_elsewhere(heading, action, kind):
    assert kind in {each.plan.kind for each in frames(heading, action)}


@pytest.mark.parametrize(
    ("place", "interior", "action", "kind"),
    [
        ("ROAD", False, "It winds along the river.", "river_road"), ("금고실", True, "텅 빈 선반.", "bare_vault"),
        ("MIDAIR", False, "Her parachute opens.", "under_a_parachute"), ("민호의 오피스텔", True, "", "studio_flat"),
    ],
)  # fmt: skip
def test_first_lines_refine_a_set(place, interior, action, kind):
    assert recognise(place, interior, "main", action) == kind


@pytest.mark.parametrize(
    ("action", "surface"),
    [
        ("CLOSE ON a key in the air vent.", "duct"), ("CLOSE ON a padlock on the door.", "door"),
        ("CLOSE ON an axe, coming through the door.", "holed_door"), ("CLOSE ON a key on the passenger seat.", "seat"),
    ],
)  # fmt: skip
def test_an_insert_has_the_backing_that_its_line_names(action, surface):
    (frame,) = (each for each in frames("INT. SHED - DAY", action) if each.insert)
    assert frame.surface == surface
    assert sketch(frame) != sketch(frame.model_copy(update={"surface": "floor"}))


@pytest.mark.parametrize(
    ("name", "shape", "action", "drawn", "drift"),
    [
        ("balloon", "balloon", "The balloon floats up.", "balloon", "rising"),
        ("열쇠", "key", "열쇠가 떨어진다.", "key", "falling"), ("map", "map", "A map full of pins.", "marked_map", ""),
        ("suitcase", "case", "The suitcase bursts open.", "open_case", ""),
        ("음반", "disc", "전축 위의 음반.", "record_player", ""),
        ("cash", "money", "Piles of cash.", "cash_stacks", ""),
    ],
)  # fmt: skip
def test_a_prop_shows_its_state_and_its_drift(name, shape, action, drawn, drift):
    thing = likeness(name, shape, action)
    assert (thing.drawn, thing.drift) == (drawn, drift)


def test_a_doubtful_noun_is_a_prop_if_it_is_listed_with_one():
    assert props_in("모델과 설계도.") == ["모델", "설계도"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("She taps the keypad by the door.", ("keypad",)), ("화장대에 앉는다.", ("dressing_table",)),
        ("He barricades the door.", ("barricaded_door",)), ("They reach a fork in the road.", ("road_fork",)),
        ("향을 피우는 민호.", ("incense",)), ("A city map covers it.", ("city_map",)),
    ],
)  # fmt: skip
def test_a_line_brings_in_a_large_thing(text, names):
    assert features_in(text) == names


def test_one_syllable_is_a_prop_before_a_verb_of_handling():
    assert props_in("민호, 칼 뽑으며 웃는다.") == ["칼"]


def test_the_cars_of_a_ride_are_no_traffic():
    assert props_in("Nora runs the fairground ride.", "One of the cars dips.") == []


@pytest.mark.parametrize(
    ("text", "shown"), [("그 위로 보이는 해안경찰서 현판!", "해안경찰서"), ("흔들리는 낡은 간판.", None)]
)
def test_a_board_shows_the_place_named_before_it(text, shown):
    found = screen_text(text, ())
    assert (found and found[0].text) == shown
