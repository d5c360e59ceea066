"""Someone who serves, and the one counter that their shop has."""

from scenelab_assets.film.geometry import gap
from scenelab_tests.steps.shots.boards import frame_with, frames, full_board
from scenelab_tests.steps.shots.seeing import figure, fixture, of_kind

CAFE = ("INT. COFFEE SHOP - DAY", "IVAN stands behind the counter.", "NORA\nTea, please.", "IVAN\nAt once.")
SERVED = (*CAFE, "Nora sits at a table. Ivan hands her a cup.", "IVAN\nMind, it is hot.", "NORA\nSo it is.")


def test_a_room_gets_no_second_counter_when_its_own_is_out_of_view():
    assert not any(of_kind(frame, "checkout") for frame in frames(full_board(*SERVED)).values())


def test_no_second_table_is_brought_for_someone_who_sits_at_one():
    assert not of_kind(frame_with(full_board(*SERVED), "sits at a table"), "table")


def test_whoever_serves_at_a_table_has_left_the_counter():
    board = full_board(*SERVED)
    post = figure(frame_with(board, "At once"), "Ivan").at
    assert gap(post, figure(frame_with(board, "it is hot"), "Ivan").at) > 1


def test_an_entrance_draws_nobody_from_behind_the_counter():
    opening = "S#1. 슈퍼마켓 / 낮\n\n카운터 뒤에 태호(50)가 서 있다. 미정(30), 문을 열고 들어온다."
    frame = frame_with(full_board(opening, "태호: 어서 와요.", "미정: 네."), "들어온다")
    assert len(of_kind(frame, "checkout")) == 1
    assert gap(figure(frame, "태호").at, fixture(frame, "checkout").at) < 1
