"""Size, angle, lens, movement and duration."""

from collections.abc import Iterator

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import CLOSE_FRAMINGS, CameraFlow, Cinematography, Direction, Selection, Shots
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.terms import HANGUL
from scenelab_assets.records import SegmentId, ShotId
from scenelab_assets.screenplay.scenes import Line, Scenes
from scenelab_assets.steps.shots.directing.camerawork import FramedBody, Framing, Setup, as_the_action_motivates

_SHORTEST_LENS, _LONGEST_LENS = 8, 600
_SECONDS = {"dialogue": (0.36, 0.17), "action": (0.22, 0.1)}
"""For an English word and for a Korean syllable. Action takes less time to see than to read."""
_FEWEST_SECONDS, _MOST_SECONDS = 1.5, 3600


@text_step(answer=Setup, by_scene="wholly")
def shot_cinematography(
    scene_segment: Scenes,
    entity_extractor: Entities,
    shot_extract: Shots,
    shot_director: dict[ShotId, Direction],
    scene_camera_flow: dict[SegmentId, CameraFlow],
) -> Iterator[Item[Framing]]:
    """Choose each shot's size, angle, lens, movement and duration."""
    lines = scene_segment.lines_by_id()
    for shot in shot_extract.shots:
        if direction := shot_director.get(shot.id):
            action = (lines[line].text for line in shot.covers if lines[line].kind in ("action", "subheading"))
            subject = Framing(
                role=shot.role,
                size=shot.size,
                interior=entity_extractor.segments[shot.segment].interior,
                description=direction.description,
                script=(shot.own_words,) if shot.worded else tuple(action),
                figures=tuple(
                    FramedBody(
                        build=entity_extractor.characters[figure.character].build,
                        pose=figure.pose,
                        expression=figure.expression,
                        passage=figure.passage,
                        busy=figure.gesture in gestures() and gestures()[figure.gesture].kind != "head",
                    )
                    for figure in direction.figures
                ),
                vehicle_moves=bool(direction.moving),
                features=direction.features,
                tightening=shot.size in CLOSE_FRAMINGS
                and shot.importance > 3
                and scene_camera_flow[shot.segment].build == "tightening",
            )
            yield Item(shot.id, subject)


shot_cinematography.offline(as_the_action_motivates)


@shot_cinematography.check
def can_be_shot(shot: Framing, answer: Setup) -> None:
    if not _SHORTEST_LENS <= answer.lens <= _LONGEST_LENS:
        raise BadAnswer(f"`lens` runs from {_SHORTEST_LENS} to {_LONGEST_LENS} mm.")
    if answer.duration is not None and not 0 < answer.duration <= _MOST_SECONDS:
        raise BadAnswer("`duration` is a positive number of seconds, an hour at most, or null.")


@shot_cinematography.collect
def timed_by_their_lines(
    answers: Answers[Framing, Setup], scene_segment: Scenes, shot_extract: Shots, shot_selection: Selection
) -> dict[ShotId, Cinematography]:
    """A panel lasts for its own lines, and for those of its segment's unselected shots that it stands for."""
    lines, selected = scene_segment.lines_by_id(), set(shot_selection.selected)
    seconds, worded = dict.fromkeys(answers, 0.0), {shot.id for shot in shot_extract.shots if shot.worded}
    panel = {shot.segment: shot.id for shot in reversed(shot_extract.shots) if shot.id in selected}
    for shot in shot_extract.shots:
        if shot.id in selected:
            panel[shot.segment] = shot.id
        if shot.segment in panel:
            seconds[panel[shot.segment]] += sum(_seconds(lines[line]) for line in shot.lines if shot.covers)
    return {
        shot: Cinematography(
            size=each.answer.size,
            angle=each.answer.angle,
            lens=each.answer.lens,
            movement=each.answer.movement,
            duration=each.answer.duration or max(_FEWEST_SECONDS, round(seconds[shot] * 2) / 2),
            chosen=each.answer.chosen or shot in worded,
        )
        for shot, each in answers.items()
    }


def _seconds(line: Line) -> float:
    word, syllable = _SECONDS.get(line.kind, (0, 0))
    return sum(syllable * len(each) if HANGUL.match(each) else word for each in line.text.split())
