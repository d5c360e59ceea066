from itertools import combinations
from typing import get_args

import pytest

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.film.camera.projection import in_frame, project
from scenelab_assets.film.camera.sightlines import cleared
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.fixtures import covers, is_clear
from scenelab_assets.film.sets.spots import beds, door, inside, seats
from scenelab_assets.film.shots import RESTING, Aspect, ScreenText
from scenelab_assets.film.spaces import Fixture, Point
from scenelab_tests.steps.shots.boards import frame_with, frames, full_board, shot_with
from scenelab_tests.steps.shots.scripts import FARM, KOREAN, talk
from scenelab_tests.steps.shots.seeing import figure
from scenelab_tests.workshop import Workshop


@pytest.fixture(scope="module")
def farm():
    return full_board(FARM)


def test_someone_who_sat_keeps_the_seat_until_they_rise(farm):
    first, later = (figure(frame_with(farm, words), "Nora") for words in ("You sold", "Saturday"))
    assert first.pose == later.pose == "sitting"
    assert first.at == later.at
    assert first.at in [seat.at for seat in seats(frame_with(farm, "You sold").plan)]
    assert figure(frame_with(farm, "how long"), "Nora").pose == "standing"


def test_a_prop_stays_in_hand_and_its_words_are_exact(farm):
    assert figure(frame_with(farm, "stands up"), "Nora").holds.shape == "letter"
    assert frame_with(farm, "FINAL").screen_text == ScreenText(kind="paper", text="FINAL NOTICE")
    assert frame_with(farm, "Three weeks").screen_text == ScreenText(kind="super", text="Three weeks later")


def test_an_exit_heads_for_the_door(farm):
    frame = frame_with(farm, "walks out")
    assert figure(frame, "Owen").moves_to == door(frame.plan)


def test_a_vehicle_moves_and_the_narrator_is_not_drawn(farm):
    frame = frame_with(farm, "speeds past")
    assert [(placed.thing.shape, bool(placed.moves_to)) for placed in frame.things] == [("truck", True)]
    assert "nora" not in [each.name.casefold() for each in frame.figures]


def test_each_end_of_a_call_is_alone_and_on_the_phone(farm):
    ends = [frame_with(farm, words) for words in ("a week", "Two.")]
    assert [[each.on_phone for each in frame.figures] for frame in ends] == [[True], [True]]
    assert ends[0].plan != ends[1].plan


@pytest.mark.parametrize("aspect", get_args(Aspect))
def test_eyelines_meet(aspect):
    looks = {}
    for frame in frames(Workshop(talk(16), density="full", aspect=aspect)).values():
        main = frame.figures[0]
        head = head_of(main, frame.plan)
        glance = [
            at + (to - at) * 0.1 for at, to in zip(head, (main.looks_at.x, main.looks_at.y, head[2]), strict=True)
        ]
        rightwards = project(frame.camera, aspect, glance)[0] > project(frame.camera, aspect, head)[0]
        looks.setdefault(main.name, set()).add(rightwards)
    assert sorted(map(sorted, looks.values())) == [[False], [True]]


@pytest.mark.parametrize("place", ["INT. KITCHEN", "INT. HOSPITAL ROOM", "INT. SHOP", "EXT. FOREST", "EXT. STREET"])
def test_nobody_stands_in_furniture_or_in_anyone_else(place):
    speeches = "\n\n".join(f"{name}\nHere." for name in ("ADA", "BRAM", "CLEO", "DOV", "EDDA"))
    staged = frames(full_board(f"{place} - DAY\n\nADA, BRAM, CLEO, DOV and EDDA wait.\n\n{speeches}\n"))
    assert max(len(frame.figures) for frame in staged.values()) == 5
    for frame in staged.values():
        assert all(each.pose in RESTING or is_clear(frame.plan, each.at) for each in frame.figures)
        assert all(gap(a.at, b.at) > 0.5 for a, b in combinations(frame.figures, 2))


def test_people_sit_in_a_car_and_lie_on_a_bed():
    script = "INT. CAR - DAY\n\nNORA\nLeft.\n\nOWEN\nRight.\n\nINT. BEDROOM - NIGHT\n\nOwen lies in bed.\n"
    workshop = full_board(script)
    car, bedroom = frame_with(workshop, "Left."), frame_with(workshop, "in bed")
    assert [each.pose for each in car.figures] == ["sitting", "sitting"]
    assert {each.at for each in car.figures} <= {seat.at for seat in seats(car.plan)}
    assert covers(beds(bedroom.plan)[0].fixture, figure(bedroom, "Owen").at)


def test_korean_is_directed_in_english():
    workshop = Workshop(KOREAN, ".txt", density="full")
    opening, fallen = frame_with(workshop, "식탁에"), frame_with(workshop, "쓰러져")
    assert (figure(opening, "미정").pose, figure(opening, "태호").pose) == ("sitting", "walking")
    assert figure(frame_with(workshop, "말도 없이"), "미정").expression == "angry"
    assert figure(fallen, "태호").pose == "lying"
    assert fallen.camera.pitch < -60
    assert frame_with(workshop, "삼 주 뒤").screen_text.text == "삼 주 뒤"
    assert all(each.name != "할머니" for frame in frames(workshop).values() for each in frame.figures)
    descriptions = " ".join(direction.description for direction in workshop["shot_director"].values())
    assert descriptions.replace("미정", "").replace("태호", "").isascii()


def test_a_person_can_set_the_camera_and_a_mark():
    workshop = full_board(talk(4))
    shot, before = shot_with(workshop, "makes 2"), frame_with(workshop, "makes 2")
    mark = {"character": shot.subjects[0], "at": before.figures[0].at.model_dump(), "facing": 10, "pose": "kneeling"}
    workshop.decide("shot_cinematography", shot.id, Edit(values={"size": "wide", "duration": 9}))
    workshop.decide("shot_staging", shot.id, Edit(values={"marks": [mark]}))
    after = frame_with(workshop, "makes 2")
    assert (after.size, after.figures[0].pose) == ("wide", "kneeling")
    assert workshop["shot_cinematography"][shot.id].duration == 9


def test_a_patient_is_found_in_bed_and_someone_who_falls_is_on_the_floor():
    ward = "INT. HOSPITAL ROOM - DAY\n\n"
    script = (
        f"{ward}OWEN lies in bed.\n\nEXT. YARD - DAY\n\nNORA waits.\n\n{ward}OWEN\nStill here.\n\nNora collapses.\n"
    )
    workshop = full_board(script)
    later, fall = frame_with(workshop, "Still here"), frame_with(workshop, "collapses")
    assert covers(beds(later.plan)[0].fixture, figure(later, "Owen").at)
    assert figure(fall, "Nora").pose == "lying"
    assert is_clear(fall.plan, figure(fall, "Nora").at)


def test_what_would_hide_a_face_is_struck(farm):
    frame = frame_with(farm, "what day")
    lens, actor = frame.camera.at, frame.figures[0].at
    between = Point(x=(lens.x + actor.x) / 2, y=(lens.y + actor.y) / 2)
    tall, low = (Fixture(kind="block", at=between, width=0.3, depth=0.3, height=height) for height in (2.2, 0.5))
    plan = frame.plan.but(fixtures=(tall, low))
    assert cleared(plan, frame.camera, frame.figures[:1]).fixtures == (low,)


def test_someone_who_looks_out_of_the_window_is_seen_with_it():
    frame = frame_with(
        full_board(talk(2).replace("PACKING SHED", "BEDROOM") + "\nNora looks out the window.\n"),
        "window",
    )
    window = inside(frame.plan, next(each for each in frame.plan.openings if each.kind == "window"), 0)
    assert gap(figure(frame, "Nora").at, window) < 1.8
    assert in_frame(frame.camera, frame.aspect, (window.x, window.y, 1.4))


def test_the_driver_has_the_wheel_whoever_speaks_first():
    workshop = full_board("INT. CAR - DAY\n\nNORA\nSlower.\n\nOWEN is behind the wheel.\n")
    frame = frame_with(workshop, "Slower")
    wheel = next(fixture.at for fixture in frame.plan.fixtures if "wheel" in fixture.kind)
    assert gap(figure(frame_with(workshop, "behind"), "Owen").at, wheel) < gap(figure(frame, "Nora").at, wheel)
