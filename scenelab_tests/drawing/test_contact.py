import math

import pytest

from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.players import players
from scenelab_assets.film.geometry import step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.people.stances import is_known
from scenelab_assets.film.sets.features import features
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.staging.contact.variants import variants, with_their_features
from scenelab_assets.film.words.cues import gesture_in
from scenelab_tests.drawing.acting import acted, part

PARK = {"place": "park", "interior": False, "size": "full"}


@pytest.mark.parametrize(
    ("sentence", "gesture"),
    [
        ("Ada nudges Bo.", "nudge"),
        ("Ada rubs his back.", "pat_back"),
        ("Bo taps his foot.", "jiggle"),
        ("Bo sails through the air.", "soar"),
        ("Ada picks herself up.", "get_up"),
        ("Ada mans the winch.", "operate"),
        ("The porters lower the coffin.", "pay_out"),
        ("Ada searches the body.", "search_a_body"),
        ("Ada pries him off.", "pry_off"),
        ("Bo spins her around.", "whirl"),
        ("민수가 개울에 발을 담근다.", "soak_feet"),
        ("경비들이 일제히 덮친다.", "pile_on"),
        ("민수가 계단 앞에 나자빠진다.", "fall_back"),
        ("민수가 범퍼를 살핀다.", "look_over"),
        ("민수가 벽을 들이받는다.", "smack_into"),
    ],
)
def test_words_give_the_body_its_gesture(sentence, gesture):
    assert gesture_in(sentence) == gesture


@pytest.mark.parametrize(
    ("maker", "partner", "drawn"),
    [
        (part("kiss", pose="sitting"), part(pose="sitting", expression="asleep"), ["steal_a_kiss", "dozing"]),
        (part("kiss", pose="lying"), part(pose="lying"), ["kiss_beside", "kissed_beside"]),
        (part("kick", pose="lying", touching=True), part(), ["kick_up", "recoil"]),
        (part("choke"), part("bathe"), ["duck_under", "held_under"]),
        (part("grapple"), part("grapple", "dog"), ["mauled", "grapple"]),
        (part("grab"), part("soar", "baby"), ["snatch_at", "soar"]),
        (part("drag", pose="sitting"), part(pose="sitting"), ["draw_near", "drawn_near"]),
        (part("punch", touching=True), part(pose="lying", fallen=True), ["punch_down", "shield"]),
        (part("embrace", expression="sobbing"), part("embrace"), ["cry_on", "embraced"]),
        (part("carry_person"), part("wave"), ["carry_person", "carried_wave"]),
        (part("on_the_lap", pose="sitting"), part(), ["", ""]),
    ],
)
def test_a_gesture_suits_its_partner(maker, partner, drawn):
    assert [each.gesture for each in acted(maker, partner, **PARK).figures] == drawn


@pytest.mark.parametrize("poses", [("sitting", "lying"), ("lying", "sitting")])
def test_a_head_lies_in_the_lap_whichever_of_the_two_the_line_is_about(poses):
    figures = acted(part("on_the_lap", pose=poses[0]), part(pose=poses[1]), size="full").figures
    sitter, sleeper = figures if poses[0] == "sitting" else figures[::-1]
    assert math.dist(head_of(sleeper), skeleton(sitter).hips.at(0.24, 0, 0.2)) < 0.35


@pytest.mark.parametrize("gesture", ["kiss", "support", "cry_on"])
def test_whoever_holds_someone_on_the_ground_is_down_there_too(gesture):
    figures = acted(part(gesture, pose="sitting"), part(pose="sitting", on_floor=True), **PARK).figures
    assert abs(head_of(figures[0])[2] - head_of(figures[1])[2]) < 0.2


def test_two_who_topple_fall_one_way():
    one, other = acted(part("topple"), part("topple"), **PARK).figures
    assert one.facing == other.facing


@pytest.mark.parametrize(
    ("gesture", "feature", "drawn", "left"),
    [
        ("work", "ladder", "on_a_ladder", ()),
        ("tumble", "stairs", "tumble_downstairs", ()),
        ("listen", "door", "ear_to_the_door", ()),
        ("", "mower", "mow", ()),
        ("wave", "ladder", "wave", ("ladder",)),
    ],
)
def test_a_gesture_uses_the_feature_that_is_named_and_none_is_drawn_twice(gesture, feature, drawn, left):
    figure = Performance(character="C01", doing="", pose="standing", expression="neutral", gesture=gesture)
    played = with_their_features(Direction(description="", figures=[figure], props=(), features=[feature]))
    assert (played.figures[0].gesture, played.features) == (drawn, left)


def test_circumstances_name_only_stances_and_features_that_exist():
    groups = variants().model_dump(exclude={"labourers", "beast", "fallen"})
    tables = [variants().beast, variants().fallen, *(table for group in groups.values() for table in group.values())]
    assert all(map(is_known, variants().labourers.values()))
    assert [name for table in tables for pair in table.items() for name in pair if name and not is_known(name)] == []
    assert variants().feature.keys() <= features().keys()


def test_two_who_bathe_where_the_set_has_no_bath_are_painted_in_one():
    frame = acted(part("bathe"), part("bathe"), **PARK)
    one, other = frame.figures
    close = frame.but(figures=(one, other.but(at=step(one.at, 0, 0.6))))
    assert len(list(players(close, View(close.camera, 320, 180)))) == 1
