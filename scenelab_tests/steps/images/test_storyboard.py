from scenelab_assets.exports.numbering import locked, with_omissions
from scenelab_assets.steps.images.locks import Lock
from scenelab_tests.exports.boards import pages_of, rows_of
from scenelab_tests.steps.images.scenes import CAFE, DOCK, FERRY, OFFICE
from scenelab_tests.workshop import Workshop


def test_the_board_holds_every_line_and_stores_its_pdf_and_shot_list():
    workshop = Workshop(CAFE + DOCK + FERRY, aspect="2.39")
    made = workshop["storyboard"]
    shots = [shot for scene in made.board.scenes for shot in scene.shots]
    lines = [line.text for scene in workshop["scene_segment"].scenes for line in scene.lines]
    assert [caption.text for shot in shots for caption in shot.captions] == lines
    assert all(shot.image_state == "current" and shot.set_up and shot.bg_id for shot in shots if shot.selected)
    assert (made.board.scenes[0].cast, made.board.scenes[1].phase) == (("NORA", "OSKAR"), "dawn")
    text = " ".join(pages_of(workshop.memory.locate(made.pdf)))
    assert all(line in text for line in lines) and "NO PICTURE" not in text
    assert [row["shot_id"] for row in rows_of(workshop.memory.locate(made.csv))] == [shot.shot_id for shot in shots]


def test_a_lock_holds_through_a_redraft():
    workshop = Workshop(CAFE + DOCK + FERRY)
    workshop.decide(
        "storyboard", "numbering", Lock(revision=locked(workshop["storyboard"].board, "White", "2026-03-15"))
    )
    workshop.redraft(CAFE + OFFICE + FERRY)
    scenes = with_omissions(workshop["storyboard"].board).scenes
    assert [(scene.label, scene.omitted, any(shot.revised for shot in scene.shots)) for scene in scenes] == [
        ("1", False, False), ("2", True, False), ("2A", False, True), ("3", False, False),
    ]  # fmt: skip


def test_a_korean_board_lists_outfits_in_the_scripts_words_and_none_for_an_animal():
    script = (
        "S#1. 골목 / 밤\n\n교복을 입은 소녀 수아(17)가 걷는다. 강아지 한 마리가 따라간다.\n\n수아: 엄마.\n정희: 왔니.\n"
    )
    (scene,) = Workshop(script, ".txt")["storyboard"].board.scenes
    assert "강아지" in scene.cast
    assert scene.outfits == ("수아: 교복", "정희: 평상복")


def test_each_camera_is_on_the_plan_that_it_was_solved_in():
    stop = "INT. CAR - NIGHT\n\nADA drives.\n\nADA\nOh no.\n\nShe rolls down the window.\n\nOFFICER\nLicence."
    workshop = Workshop(stop, density="full")
    board, stagings = workshop["storyboard"].board, workshop["shot_staging"]
    kinds = {shot.shot_id: board.floor_plans[shot.set_up.floor_plan].kind for shot in board.scenes[0].shots}
    assert kinds == {shot: staging.frame.plan.kind for shot, staging in stagings.items()}
    assert len(set(kinds.values())) == 2
