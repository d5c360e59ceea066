import pytest

from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.staging.contact.ganging import laying_hands
from scenelab_assets.film.words.cues import gesture_in
from scenelab_assets.film.words.exact import made_exact
from scenelab_tests.drawing.acting import acted, part

PARK = {"place": "park", "interior": False, "size": "full"}


@pytest.mark.parametrize(
    ("sentence", "gesture"),
    [
        ("The wolf mauls Bo.", "maul"),
        ("Ada wrenches free.", "pull_free"),
        ("민수가 영희의 손을 뿌리친다.", "pull_free"),
        ("민수가 철수의 머리채를 쥔다.", "pull_hair"),
        ("The guards haul him back.", "restrain"),
        ("The sergeant cuffs him.", "handcuff"),
        ("경찰이 민수를 연행한다.", "escort"),
        ("Bo is led away.", "escorted"),
        ("민수가 질질 끌려간다.", "hauled"),
        ("Ada stamps on Bo.", "stamp"),
        ("Ada gives CPR.", "revive"),
        ("민수가 버둥거린다.", "thrash"),
        ("Bo does push-ups.", "push_up"),
        ("Ada puts her feet up.", "feet_up"),
        ("Bo trudges home.", "trudge"),
        ("Ada hits the deck.", "hit_the_floor"),
        ("Bo takes a bullet.", "wounded"),
        ("Ada goes limp.", "go_limp"),
        ("Ada high-fives Bo.", "high_five"),
        ("Bo shoulders past Ada.", "bump"),
        ("민수가 샌드백을 친다.", "shadow_box"),
        ("민수가 네발로 간다.", "crawl"),
    ],
)
def test_words_give_the_gesture(sentence, gesture):
    assert gesture_in(sentence) == gesture


@pytest.mark.parametrize(
    ("cue", "sentence", "gesture"),
    [
        ("jump", "The hound leaps onto Bo.", "pounce"),
        ("jump", "Ada leaps onto the wall beside Bo.", "jump"),
        ("stab", "Ada lunges at Bo with a knife.", "stab"),
        ("throw", "Ada throws herself to the ground by Bo.", "hit_the_floor"),
        ("drag", "민수가 철수의 입을 막고 끌고 간다.", "gag"),
        ("grab", "민수가 철수의 멱살을 잡아 끌어 올린다.", "haul_up"),
        ("grab", "Ada pins him to the floor.", "pin_down"),
        ("swing", "Ada hammers on the door.", "knock"),
        ("sits", "민수가 털썩 주저앉는다.", "sink_down"),
        ("named", "Her head rests on Bo's shoulder.", "nestle"),
        ("pull", "Ada tugs at the rope.", "haul_rope"),
        ("pull", "Ada tugs at the drawer.", "pull"),
        ("lift", "Ada lifts the corpse.", "bear_a_body"),
    ],
)
def test_the_rest_of_the_sentence_makes_it_exact(cue, sentence, gesture):
    assert made_exact(cue, sentence, 2) == gesture


def test_an_animal_mauls_someone_who_is_down_beneath_it():
    dog, victim = acted(part("maul", "dog"), part(), **PARK).figures
    assert gap(dog.at, victim.at) < 1
    assert head_of(victim)[2] < 0.6


def test_an_animal_that_pounces_is_off_the_ground():
    leaping, standing = (acted(part(gesture, "dog"), part(), **PARK).figures[0] for gesture in ("pounce", ""))
    assert head_of(leaping)[2] > head_of(standing)[2] + 0.2


def test_two_of_a_crowd_have_hold_of_whoever_it_restrains():
    frame = acted(part("restrain", "crowd"), part(), **PARK)
    crowd, held = frame.figures
    first, second, *_ = laying_hands(crowd, [held] * 3, frame.plan)
    assert gap(first.at, held.at) < 0.8 and gap(second.at, held.at) < 0.8
    assert gap(first.at, second.at) > 0.4


def test_two_who_drag_a_third_pull_the_same_way():
    one, dragged, other = acted(part("drag"), part(), part("drag"), **PARK).figures
    assert gap(other.at, dragged.at) < 1.2
    assert gap(one.at, other.at) < 1.3


def test_someone_hurt_does_not_sit_cross_legged():
    def reach_of_the_feet(expression):
        (figure,) = acted(part(pose="sitting", on_floor=True, expression=expression), **PARK).figures
        bones = skeleton(figure)
        return max(abs(complex(leg[2][0] - figure.at.x, leg[2][1] - figure.at.y)) for leg in bones.legs)

    assert reach_of_the_feet("pained") > 2 * reach_of_the_feet("neutral")
