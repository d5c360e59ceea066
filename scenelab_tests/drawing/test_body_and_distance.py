import math

import pytest

from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.sets.floor_plans import plan_for
from scenelab_assets.film.staging.contact.partners import shows_its_own_way
from scenelab_assets.film.staging.contact.variants import at_work
from scenelab_assets.film.words.cues import gesture_in
from scenelab_assets.film.words.exact import made_exact
from scenelab_tests.drawing.acting import acted, part

PARK = {"place": "park", "interior": False, "size": "full"}


@pytest.mark.parametrize(
    ("sentence", "gesture"),
    [
        ("Ada basks in the applause.", "take_applause"),
        ("Bo skids to a halt.", "skid"),
        ("Ada outruns Bo.", "outrun"),
        ("The midwife delivers the baby.", "deliver"),
        ("Ada yanks his head back.", "pull_up_a_head"),
        ("민수가 뒤로 넘어진다.", "fall_back"),
    ],
)
def test_words_give_the_gesture(sentence, gesture):
    assert gesture_in(sentence) == gesture


@pytest.mark.parametrize(
    ("cue", "sentence", "gesture"),
    [
        ("named", "Bo flies out of the old cannon.", "soar"),
        ("named", "Bo polishes the cannon.", "named"),
        ("named", "The vase is about to hit the floor before Bo.", "lunge_for"),
        ("fall", "Bo falls over the fence.", "tumble"),
        ("runs", "민수가 구덩이 안으로 냅다 뛰어간다.", "drop_down"),
        ("face_in_hands", "민수가 핸들에 얼굴을 파묻는다.", "head_on_the_wheel"),
        ("grab", "Ada frisks Bo.", "frisk"),
        ("grab", "Ada grabs Bo by the ankle.", "grab_an_ankle"),
        ("bathe", "Bo eases into the tub.", "lower_into_the_bath"),
        ("climb", "Bo finds a drainpipe and slides down it.", "slide_down"),
        ("wakes", "Bo slowly wakes.", "come_to"),
        ("wakes", "Bo wakes with a start.", "wakes"),
        ("aim", "Ada aims at the water.", "aim_low"),
        ("reach", "Ada takes the pistol by the barrel.", "seize_by_the_muzzle"),
        ("reach", "Ada takes the pistol by the barrel, and it goes off.", "shot_by_the_muzzle"),
        ("falls", "Ada and Bo land in a heap.", "lie_tangled"),
        ("hang", "민수가 철봉에 매달린다.", "hang_from_a_bar"),
        ("lean_over", "Ada leans close, her ear to his breathing.", "listen_close"),
        ("look_down", "Bo looks down at his reflection.", "over_a_reflection"),
    ],
)
def test_the_rest_of_the_sentence_makes_it_exact(cue, sentence, gesture):
    assert made_exact(cue, sentence, 2) == gesture


def test_someone_shot_is_well_clear_of_the_muzzle():
    gunman, victim = acted(part("aim", holds="gun"), part("recoil"), **PARK).figures
    assert (gunman.gesture, victim.gesture) == ("fire", "wounded")
    assert gap(gunman.at, victim.at) > 2


def test_a_body_that_is_dragged_has_its_ankles_in_the_hands():
    dragger, body = acted(part("drag_a_body"), part(pose="lying", fallen=True), **PARK).figures
    assert math.dist(skeleton(dragger).arms[0][2], skeleton(body).legs[1][2]) < 0.3


def test_a_sitter_lifts_a_foot_without_getting_up():
    (sitter,) = acted(part("lift_foot", pose="sitting"), size="full").figures
    low, high = sorted(leg[2][2] for leg in skeleton(sitter).legs)
    assert sitter.pose == "sitting"
    assert high - low > 0.25


def test_a_head_on_a_shoulder_leaves_no_gap():
    figures = acted(part("nestle", pose="sitting"), part(pose="sitting"), size="full").figures
    assert math.dist(*map(head_of, figures)) < 0.3


def test_someone_who_hangs_from_a_bar_does_not_travel():
    assert shows_its_own_way("hang_from_a_bar")


@pytest.mark.parametrize(
    ("place", "gesture", "drawn"),
    [("construction site", "", "labour"), ("construction site", "eat", "eat"), ("kitchen", "", "")],
)
def test_labourers_work_on_a_site_unless_the_lines_say_otherwise(place, gesture, drawn):
    (gang,) = acted(part(gesture, "crowd"), **PARK).figures
    assert at_work(gang, plan_for(place, True)).gesture == drawn
