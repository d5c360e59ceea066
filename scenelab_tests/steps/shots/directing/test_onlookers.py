"""Who is in a shot besides those whom its line names."""

from scenelab_tests.steps.shots.boards import after_a_talk, frame_with, full_board, shown
from scenelab_tests.steps.shots.seeing import figure


def test_a_loose_shot_of_a_table_leaves_no_seat_empty():
    script = "INT. DINER - DAY\n\nNORA, OWEN and IVY sit at a table.\n\nIVY\nWell?\n\nOWEN\nNo.\n\nNORA\nYes.\n\n"
    workshop = full_board(script + "Nora and Owen laugh.")
    assert len(frame_with(workshop, "laugh").figures) == 3


def test_a_sleeper_keeps_the_next_seat():
    script = "INT. BUS - NIGHT\n\nNORA and OWEN sit together.\n\nNORA\nWake me.\n\nOWEN\nSure.\n\n"
    workshop = full_board(script + "Nora sleeps.\n\nOwen checks his watch.")
    assert shown(workshop, "watch")["NORA"].expression == "asleep"


def test_a_step_towards_someone_shows_both_and_the_camera_waits():
    frame = frame_with(after_a_talk("Owen sighs.\n\nNORA\n(walking over)\nWell, well.\n"), "Well, well")
    assert (len(frame.figures), frame.movement) == (2, "static")
    assert figure(frame, "Nora").moves_to
