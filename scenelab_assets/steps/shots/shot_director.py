"""What each panel shows."""

from collections.abc import Iterator

from scenelab_assets.engine.decisions import Edit, StepDecisions
from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import (
    Directed,
    Direction,
    Performance,
    SceneDirection,
    Selection,
    Shot,
    Shots,
)
from scenelab_assets.film.words.cues import gesture_in
from scenelab_assets.records import SegmentId, ShotId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.continuity.carrying_over import followed
from scenelab_assets.steps.shots.directing.briefing import Briefing
from scenelab_assets.steps.shots.directing.performances import direct
from scenelab_assets.steps.shots.directing.shot_text import ShotText

_OPENING_LINES = 4


@text_step(answer=Direction, tier="strong", by_scene="wholly")
def shot_director(
    scene_segment: Scenes,
    entity_extractor: Entities,
    shot_extract: Shots,
    shot_selection: Selection,
    scene_director: dict[SegmentId, SceneDirection],
) -> Iterator[Item[ShotText]]:
    """Say who and what is in each frame, doing what, with what expression."""
    selected = set(shot_selection.selected)
    panels: dict[SegmentId, list[Shot]] = {}
    for shot in shot_extract.shots:
        if shot.id in selected:
            panels.setdefault(shot.segment, []).append(shot)
    for passage, moments in followed(scene_segment, entity_extractor, shot_extract.carries_on):
        direction = scene_director[passage.segment.id]
        briefing = Briefing(passage, moments, direction.heard)
        opening = " ".join(each.text for each in passage.sentences[:_OPENING_LINES] if not each.spoken)
        for shot in panels.get(passage.segment.id, ()):
            yield Item(shot.id, briefing.text_of(shot), f"Mood: {direction.mood}. The scene opens: {opening}")


shot_director.offline(direct)


@shot_director.collect
def in_known_gestures(answers: Answers[ShotText, Direction], decisions: StepDecisions) -> dict[ShotId, Directed]:
    """A model or a person may say `sips` where the sketches know `drink`."""
    typed = {shot: edit.values["description"] for shot, edit in decisions.of(Edit) if "description" in edit.values}

    def known(figure: Performance) -> Performance:
        return figure.but(gesture=gesture_in(figure.gesture))

    def directed(shot: ShotId, answer: Direction) -> Directed:
        own_words = answer.description if typed.get(shot) == answer.description else ""
        return Directed(**dict(answer.but(figures=tuple(map(known, answer.figures)))), own_words=own_words)

    return {shot: directed(shot, each.answer) for shot, each in answers.items()}


@shot_director.check
def shows_only_those_present(shot: ShotText, answer: Direction) -> None:
    framed = [figure.character for figure in answer.figures]
    if len(set(framed)) < len(framed):
        raise BadAnswer("Each person appears once in `figures`.")
    if not {*framed, *(figure.attends for figure in answer.figures)} <= {None, *(each.id for each in shot.present)}:
        raise BadAnswer("Only those `present` can be in frame or looked at. A voice is never drawn.")
