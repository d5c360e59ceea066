"""Short scripts boarded at full density, and their shots, directions and frames, found by their words."""

from scenelab_assets.drawing.sketch import sketch
from scenelab_tests.steps.shots.scripts import ADA_AND_BRAM, KOREAN_MARKED, KOREAN_PARK, MARKED, SHED, YARD, script_of
from scenelab_tests.steps.shots.seeing import figure
from scenelab_tests.workshop import Workshop


def full_board(*paragraphs):
    return Workshop(script_of(*paragraphs), density="full")


def after_a_talk(lines):
    """Nora and Owen have spoken or, if the lines are Korean, 미정 and 태호."""
    return full_board((SHED if lines.isascii() else YARD) + lines)


def after_a_wait(heading, *lines):
    return full_board(heading, "NORA waits.", "NORA\nLate again.", *lines)


def _shot_saying(board, words):
    (line,) = (line for scene in board.value("scene_segment").scenes for line in scene.lines if words in line.text)
    (shot,) = (shot for shot in board.value("shot_extract").shots if line.id in shot.lines)
    return shot


def shot_with(workshop, words):
    """The shot that captions the line in which these words occur."""
    return _shot_saying(workshop.run("shot_extract"), words)


def shown(workshop, words):
    """By name, the director's figures in the shot that captions these words."""
    board = workshop.run("shot_director")
    direction = board.value("shot_director")[_shot_saying(board, words).id]
    return {board.value("entity_extractor").name_of(each.character): each for each in direction.figures}


def shown_after_a_talk(line):
    return shown(after_a_talk(line), line)


def performance(script, words, name):
    return shown(full_board(script), words)[name]


def marked_speaker(script):
    """Owen or 태호, as he says the last speech of `MARKED` or `KOREAN_MARKED`."""
    return performance(script, *(("Marked", "OWEN") if script.isascii() else ("표시", "태호")))


def speaker_after(script):
    """Owen or 태호, as he answers in a talk that follows the script."""
    return marked_speaker(script + (MARKED if script.isascii() else KOREAN_MARKED))


def frames(workshop):
    return {shot: staging.frame for shot, staging in workshop["shot_staging"].items()}


def frame_with(workshop, words):
    board = workshop.run("shot_staging")
    return board.value("shot_staging")[_shot_saying(board, words).id].frame


def _last_line(text):
    """Its first sentence, since each sentence is a line of its own."""
    return text.rpartition("\n")[2].partition(". ")[0]


def last_frame(*paragraphs):
    return frame_with(full_board(*paragraphs), _last_line(paragraphs[-1]))


def frame_after_a_talk(lines):
    return frame_with(after_a_talk(lines), _last_line(lines))


def frame_after_a_wait(heading, *lines):
    return frame_with(after_a_wait(heading, *lines), _last_line(lines[-1]))


def frame_after_a_meeting(heading, *lines):
    """Nora and Ivan have spoken. The frame must be one that can be drawn."""
    frame = last_frame(heading, "NORA\nLate again.", "IVAN\nSo I am.", *lines)
    assert sketch(frame)
    return frame


def frames_around(heading, action):
    """Every frame of a scene in which the action comes between two speeches."""
    return list(frames(full_board(heading, "NORA waits.", "NORA\nWell.", action, "NORA\nThere.")).values())


def pair(line, heading="EXT. PARK"):
    """Ada and Bram or, if the line is Korean, 미정 and 태호, as it leaves them."""
    if line.isascii():
        frame, names = last_frame(heading, *ADA_AND_BRAM, line), ("Ada", "Bram")
    else:
        frame, names = last_frame(KOREAN_PARK, line), ("미정", "태호")
    return [figure(frame, name) for name in names]
