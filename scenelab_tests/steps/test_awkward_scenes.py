"""Scenes and decisions that reach a corner of the rules, each of which must still be boarded."""

import pytest

from scenelab_assets.steps.entities.entity_extractor import Merge
from scenelab_tests.workshop import Workshop

TALK = "S#1. 거실 / 낮\n\n미정 : 그래서?\n\n태호 : 몰라.\n\n"


def cast(workshop):
    return {each.name: each.id for each in workshop["entity_extractor"].characters.values()}


@pytest.mark.parametrize("action", ["문에 적힌 ‘경찰’.", "'경찰', 태호가 놀란다."], ids=["last", "before a comma"])
def test_a_korean_role_in_quotation_marks_brings_nobody_on(action):
    assert cast(Workshop(TALK + action)).keys() == {"미정", "태호"}


def test_a_merge_that_would_close_a_loop_changes_nothing():
    workshop = Workshop(TALK + "수아 : 나도.")
    ids = cast(workshop)
    for name, into in [("미정", "태호"), ("수아", "미정"), ("미정", "수아")]:
        workshop.decide("entity_extractor", ids[name], Merge(into=ids[into]))
    assert cast(workshop) == {"태호": ids["태호"]}


def test_an_aside_and_a_line_of_action_may_hold_an_enormous_word():
    word = "가" * 50_000
    workshop = Workshop(f"{TALK}미정 : ({word} 웃으며) 응.\n\n{word}", density="full")
    assert workshop["shot_staging"].keys() == {shot.id for shot in workshop["shot_extract"].shots}
