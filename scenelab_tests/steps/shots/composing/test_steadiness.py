"""A rewrite redraws only the panels that show it."""

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.film.frame import Staging
from scenelab_assets.steps.shots.composing.steadiness import steadied
from scenelab_tests.drawing.frames import person, placed, staged
from scenelab_tests.steps.shots.boards import frame_with, frames, full_board, shot_with
from scenelab_tests.steps.shots.scripts import WARD, talk
from scenelab_tests.steps.shots.seeing import figure
from scenelab_tests.workshop import Workshop

OPENING = "NORA and OWEN stand among the crates."


def redrawn_by(workshop, script):
    """The shots whose frames this redraft changes, of those that were there before."""
    before = frames(workshop)
    workshop.redraft(script)
    return [shot for shot, frame in frames(workshop).items() if before.get(shot, frame) != frame]


def test_a_newcomer_moves_nobody_who_stays():
    workshop = full_board(talk(8))
    changed = redrawn_by(workshop, talk(8).replace(OPENING, f"{OPENING}\n\nA NURSE enters."))
    assert changed == []


def test_a_new_first_speaker_swaps_nobodys_side():
    workshop = full_board(talk(6))
    (before,) = workshop["scene_camera_flow"].values()
    workshop.redraft(talk(6).replace(OPENING, f"{OPENING}\n\nOWEN\nBefore you start."))
    (after,) = workshop["scene_camera_flow"].values()
    assert after.left_to_right == before.left_to_right


def test_an_edit_of_the_sides_is_obeyed_and_can_be_undone():
    workshop = full_board(talk(4))
    before = frames(workshop)
    ((segment, flow),) = workshop["scene_camera_flow"].items()
    workshop.decide("scene_camera_flow", segment, Edit(values={"left_to_right": list(flow.left_to_right[::-1])}))
    assert all(frame != before[shot] for shot, frame in frames(workshop).items())
    workshop.decisions.clear()
    assert frames(workshop) == before


def test_sitting_down_redraws_the_shots_that_show_it_and_no_close_up():
    workshop = full_board(talk(24))
    changed = redrawn_by(workshop, talk(24).replace(OPENING, "NORA and OWEN sit among the crates."))
    shots = workshop["shot_extract"].shots
    assert figure(frame_with(workshop, "makes 0"), "Nora").pose == "sitting"
    assert {shot.role for shot in shots if shot.id in changed} == {"master", "two_shot", "over_the_shoulder"}
    assert "single" in {shot.role for shot in shots}


def test_rain_that_comes_on_wets_no_earlier_panel():
    script = "EXT. PIER - DAY\n\nNORA waits. Gulls wheel. A bell rings.\n\nNORA\nLate.\n\nNora sits down on the wall."
    workshop = full_board(script)
    assert redrawn_by(workshop, script.replace("wall.", "wall in the rain.")) == [shot_with(workshop, "the wall").id]
    assert frame_with(workshop, "the wall").weather == "rain"


def test_a_short_speech_keeps_its_shot_however_it_is_reworded():
    workshop = full_board(talk(3).replace("That makes 1 crates.", "It always is."))
    before, pictures = shot_with(workshop, "always"), frames(workshop)
    workshop.redraft(talk(3).replace("That makes 1 crates.", "It often is."))
    assert shot_with(workshop, "often") == before
    assert frames(workshop) == pictures


def test_an_inserted_scene_puts_nobody_to_bed_and_gets_nobody_up():
    first, last = f"{WARD}OWEN lies in bed.\n\n", f"{WARD}NORA\nWell?\n\nOWEN\nStill here.\n"
    workshop = full_board(first + last)
    assert redrawn_by(workshop, f"{first}{WARD}Owen gets up. Nora lies down in his place.\n\n{last}") == []
    assert figure(frame_with(workshop, "Still here"), "Owen").pose == "lying"


def test_an_inserted_scene_changes_nobodys_clothes_but_an_edit_does():
    first, last = "INT. BARN - NIGHT\n\nNORA wears a red coat.\n\n", "EXT. PIER - NIGHT\n\nNora waits for the boat.\n"
    inserted = "EXT. FIELD - MORNING\n\nNora digs, wearing a blue dress.\n\n"

    def worn_last(script):
        workshop.redraft(script)
        wardrobe = workshop["outlook_phase3"]
        (worn,) = list(wardrobe.worn.values())[-1].values()
        return wardrobe.outfits[worn.outfit].description

    workshop = Workshop(first + last)
    assert "red" in worn_last(first + last)
    assert "red" in worn_last(first + inserted + last)
    assert "green" in worn_last(first.replace("red", "green") + inserted + last)


def test_a_stored_frame_is_not_redrawn_for_a_cheated_prop_alone():
    def staging(*shapes):
        frame = staged(person(), things=[placed(shape, cheated=True) for shape in shapes])
        return Staging(frame=frame, floor_plan="fp_l01_main", characters=("C01",))

    assert steadied(staging("key"), staging()) == staging()
    assert steadied(staging("key"), staging("gun")) == staging("key")
