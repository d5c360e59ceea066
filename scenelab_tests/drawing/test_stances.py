import math
from itertools import pairwise
from typing import get_args

import pytest
from PIL import Image

from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.costumes import builds_in, costume_of
from scenelab_assets.drawing.figures.handling import shape_in_hand
from scenelab_assets.drawing.players import players
from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.film.camera.projection import in_frame, project
from scenelab_assets.film.people.bodies import action_of, head_of
from scenelab_assets.film.people.physiques import ANIMALS, PEOPLE
from scenelab_assets.film.people.posture import has_footwork
from scenelab_assets.film.people.skeleton import skeleton, wheel_before
from scenelab_assets.film.people.stances import stances
from scenelab_assets.film.props import shapes
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.shots import Pose
from scenelab_resources.errors import BadInput
from scenelab_tests.drawing.acting import acted, part
from scenelab_tests.drawing.frames import person, staged, thing

NAMES = [name for name in stances() if not name.startswith("a_")]
PARK = {"place": "park", "interior": False}


def painted(frame):
    """Only the players, and small."""
    pen = Pen(Image.new("L", (320, 180), 255))
    for player in players(frame, View(frame.camera, 320, 180)):
        player.paint(pen)
    return pen.image.tobytes()


def doing(frame, **changes):
    return frame.but(figures=(frame.figures[0].but(**changes),))


def _needs_a_partner(stance):
    return bool(stance.closes) or stance.meets == "beside"


def palms(figure, plan):
    return [arm[2] for ear in (-1, 1) for arm in skeleton(figure, plan, ear).arms]


@pytest.mark.parametrize("pose", get_args(Pose))
def test_every_gesture_changes_every_pose(pose):
    frame = staged(person(pose=pose), size="full", **PARK)
    idle = painted(frame)
    alone = (name for name in NAMES if any(stances()[name].arms) or not _needs_a_partner(stances()[name]))
    assert [name for name in alone if painted(doing(frame, gesture=name)) == idle] == []


def test_no_two_gestures_look_alike():
    frame = staged(person(), size="full", **PARK)
    assert len({painted(doing(frame, gesture=name)) for name in NAMES}) == len(NAMES)


@pytest.mark.parametrize("name", ["yodel", "ride"])
def test_an_unknown_gesture_or_a_ride_on_nothing_is_drawn_as_none(name):
    assert sketch(acted(part(name))) == sketch(acted(part()))


@pytest.mark.parametrize("build", ["man", "girl"])
def test_limbs_keep_their_lengths(build):
    for name in NAMES:
        figure = person(build=build, gesture=name)
        bones, scale = skeleton(figure), PEOPLE[build].scale
        limbs = [(bones.arms[max(side, 0)], (0.285, 0.25, 0.145)) for side, hand in bones.hands.items() if hand]
        limbs += [(leg, (0.415, 0.43, 0.155)) for leg in bones.legs if has_footwork(figure)]
        for limb, lengths in limbs:
            assert [math.dist(*bone) / scale for bone in pairwise(limb)] == pytest.approx(lengths, abs=0.005), name


def test_stances_name_only_tools_and_stances_that_exist():
    assert {shape for each in stances().values() for shape in (each.tool, *each.or_else)} <= {"", *shapes()}
    assert {name for each in stances().values() for name in (each.reply, each.together, each.varied)} <= {"", *NAMES}


@pytest.mark.parametrize("aspect", ["2.39", "9:16"])
def test_hands_tools_and_heads_are_in_a_medium_shot(aspect):
    for name in NAMES:
        frame = acted(part(name), size="medium", aspect=aspect)
        points = [head_of(frame.figures[0]), *action_of(frame.figures[0], frame.plan)]
        assert all(in_frame(frame.camera, aspect, point) for point in points), name


@pytest.mark.parametrize("pose", ["standing", "sitting", "lying"])
@pytest.mark.parametrize("name", ["embrace", "stroke", "grab", "grapple", "punch", "slap", "push", "support"])
def test_a_hand_reaches_the_partner_whether_they_stand_sit_or_lie(name, pose):
    frame = acted(part(name, "man", touching=True), part("", "woman", pose), place="hospital room")
    doer, other = frame.figures
    body = skeleton(other, frame.plan)
    spots = (body.head.origin, body.chest.at(0, 0, 0.45), body.chest.at(0, 0, 0.2))
    assert min(math.dist(palm, spot) for palm in palms(doer, frame.plan) for spot in spots) < 0.33
    assert all(in_frame(frame.camera, frame.aspect, head_of(each, frame.plan)) for each in frame.figures)


@pytest.mark.parametrize("name", ["handshake", "hold_hands", "offer"])
def test_two_hands_meet(name):
    frame = acted(part(name, "man"), part())
    ours, theirs = ([arm[3] for arm in skeleton(each, frame.plan).arms] for each in frame.figures)
    assert min(math.dist(one, other) for one in ours for other in theirs) < 0.16


@pytest.mark.parametrize("pose", ["standing", "sitting"])
def test_a_kiss_brings_two_heads_together_and_shows_both(pose):
    frame = acted(part("kiss", "man"), part("", "woman", pose), role="over_the_shoulder", size="medium_close_up")
    heads = [head_of(each) for each in frame.figures]
    assert math.dist(*heads) < 0.28
    (_, _, near), (_, _, far) = (project(frame.camera, frame.aspect, head) for head in heads)
    assert abs(near - far) < 0.1


def test_a_bystander_is_not_kicked():
    answers = [acted(part("kick", touching=touching), part()).figures[1].gesture for touching in (True, False)]
    assert answers == ["recoil", ""]


def test_whoever_is_carried_or_rides_is_off_the_ground():
    carried = acted(part("carry_person", "man"), part("", "girl", "lying")).figures[1]
    frame = acted(part("ride"), props=["motorbike"], size="full", **PARK)
    assert frame.figures[0].at == frame.things[0].at
    assert all(joint[2] > 0.2 for each in (carried, frame.figures[0]) for leg in skeleton(each).legs for joint in leg)


def test_someone_on_the_floor_takes_no_seat():
    frame = acted(part(pose="sitting", on_floor=True))
    assert skeleton(frame.figures[0]).hips.origin[2] < 0.2
    assert not any(covers(fixture, frame.figures[0].at) for fixture in frame.plan.fixtures)


def test_a_driver_s_hands_are_on_the_wheel():
    frame = acted(part("", "man", "sitting", driving=True), part(pose="sitting"), place="car")
    wheel = wheel_before(frame.figures[0], frame.plan)
    hub = (wheel.at.x, wheel.at.y, wheel.height - wheel.width / 2)
    assert all(math.dist(arm[3], hub) < wheel.width * 0.65 for arm in skeleton(frame.figures[0], frame.plan).arms)


@pytest.mark.parametrize(
    ("held", "expected"), [(None, {"cup", ""}), ("bottle", {"bottle", ""}), ("gun", {"cup", "gun"})]
)
def test_a_gesture_uses_the_prop_that_suits_it_and_otherwise_its_own_tool(held, expected):
    figure = person(gesture="drink", holds=held and thing(held))
    assert {shape_in_hand(figure, skeleton(figure), side) for side in (-1, 1)} == expected


@pytest.mark.parametrize("build", [*ANIMALS, "crowd", "baby"])
def test_any_build_can_make_a_gesture_or_be_its_partner(build):
    for name in ("swim", "embrace", "carry_person", "straddle"):
        for parts in ((part(name, build), part()), (part(name), part("", build))):
            assert min(painted(acted(*parts, size="wide", **PARK))) < 100


def test_a_fish_has_water_unless_it_lies_still_indoors():
    frames = [acted(part("swim", "fish"), **PARK), acted(part("", "fish"))]
    assert [bool(next(players(each, View(each.camera, 320, 180))).pool) for each in frames] == [True, False]


@pytest.mark.parametrize(("name", "builds"), [("여고생들", {"woman"}), ("TWO BOYS", {"boy"}), ("사내들", {"man"})])
def test_a_crowd_is_of_the_kind_that_its_name_says(name, builds):
    assert set(builds_in(name)) == builds < {*builds_in("CROWD"), "boy"}


def test_a_name_implies_a_costume_but_a_possessive_does_not():
    assert costume_of("이순경") == costume_of("COP #2") != costume_of("DR. LUND") is not None
    assert costume_of("DOCTOR'S WIFE") is costume_of("ADA") is None
    assert painted(staged(person("NURSE"))) != painted(staged(person("ADA")))


def test_a_user_s_stance_is_read_and_a_faulty_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("SCENELAB_VOCABULARY", str(tmp_path))
    file = tmp_path / "stances.toml"
    file.write_text('[vow]\nhand = "chest .1 .3 .3  0 0 1 open"\n[nod]\nhead = [0, -30, 0]')
    theirs = stances.__wrapped__()
    assert (theirs["vow"].hand.at, theirs["nod"].head) == ((0.1, 0.3, 0.3), (0, -30, 0))
    for faulty in ('hand = "knee 0 0 0  0 0 1 open"', 'hand = "chest 0 0"', 'marks = "star hand"', "head = 3"):
        file.write_text(f"[vow]\n{faulty}")
        with pytest.raises(BadInput, match=r"stances\.toml"):
            stances.__wrapped__()
