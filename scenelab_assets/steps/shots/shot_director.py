"""What each panel shows."""

from collections.abc import Iterator, Mapping

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import (
    WIDE_FRAMINGS,
    Direction,
    Expression,
    Performance,
    Pose,
    SceneDirection,
    Selection,
    Shot,
    Shots,
)
from scenelab_assets.film.words.cues import gesture_in
from scenelab_assets.records import CharacterId, LineId, SegmentId, ShotId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.continuity.bearings import STANDING, Bearing
from scenelab_assets.steps.shots.continuity.carrying_over import followed
from scenelab_assets.steps.shots.continuity.riders import driver_of
from scenelab_assets.steps.shots.continuity.riding_words import is_a_ride
from scenelab_assets.steps.shots.continuity.tracking import Moment
from scenelab_assets.steps.shots.directing.onlookers import with_those_in_view
from scenelab_assets.steps.shots.directing.performances import direct
from scenelab_assets.steps.shots.directing.shot_text import Player, ShotText
from scenelab_assets.steps.shots.directing.subjects import (
    attendants_first,
    in_the_car,
    with_the_listener,
    with_those_beside_them,
)
from scenelab_assets.steps.shots.reading.feelings import lingering
from scenelab_assets.steps.shots.reading.passages import Passage, Person, Sentence, directions, unique


@text_step(answer=Direction, tier="strong")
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
        sentences = {each.id: _with_its_props(each, moments[each.id]) for each in passage.sentences}
        felt = lingering(passage)
        drawn: dict[CharacterId, Pose] = {}
        opening = " ".join(each.text for each in passage.sentences[:4] if not each.spoken)
        for shot in panels.get(passage.segment.id, ()):
            lines = tuple(sentences[line] for line in shot.covers if line in sentences)
            subject = with_the_listener(_shot_text(shot, lines, passage, moments, direction.heard, felt), drawn)
            drawn |= {each.id: each.pose for each in subject.present if each.id in subject.subjects}
            yield Item(shot.id, subject, f"Mood: {direction.mood}. The scene opens: {opening}")


def _with_its_props(sentence: Sentence, moment: Moment) -> Sentence:
    return sentence if moment.props == sentence.props else sentence.model_copy(update={"props": moment.props})


def _shot_text(
    shot: Shot,
    lines: tuple[Sentence, ...],
    passage: Passage,
    moments: Mapping[LineId, Moment],
    heard: tuple[CharacterId, ...],
    felt: Mapping[LineId, Mapping[CharacterId, Expression]],
) -> ShotText:
    moment = moments[lines[-1].id] if lines else Moment((), {}, None)
    bearings = {person: bearing for line in lines for person, bearing in moments[line.id].bearings.items()}
    if driver := driver_of(passage):
        bearings.setdefault(driver, Bearing("sitting"))
    there = [p for p in passage.people if p not in heard and (p in bearings or p in shot.subjects)]
    subjects = tuple(person for person in shot.subjects if person in there)
    if shot.subjects and not subjects:
        # The shot was planned on someone who proves to be only a voice, so it shows who hears it.
        subjects = tuple(there[:1])
    if subjects and is_a_ride(passage):
        named, subjects = subjects, in_the_car(shot, subjects, there, passage)
        there = [person for person in there if person in subjects or person not in named]
    elif shot.role != "insert":
        subjects = with_those_beside_them(shot, subjects, {who: bearings[who] for who in there if who in bearings})
    subjects, bearings = with_those_in_view(shot, subjects, bearings, passage, moments)
    subjects = attendants_first(tuple(person for person in subjects if person not in heard), lines, passage)
    there = [person for person in passage.people if person in subjects or (person in there and person in bearings)]
    bearings = {**moment.found, **bearings}
    faces = felt.get(lines[0].id, {}) if lines else {}
    present = [_player(passage.people[who], bearings.get(who, STANDING), faces.get(who), there) for who in there]
    partners = unique(
        (*(p for line in lines for p in line.seen), *(moments[line.id].listener for line in lines[:1]), *moment.company)
    )
    return ShotText(
        place=passage.place,
        interior=passage.interior,
        role=shot.role,
        size=shot.size,
        moment=shot.moment,
        subjects=subjects,
        listener=next((p for p in partners if p in there and p not in subjects), None) if len(subjects) == 1 else None,
        present=tuple(present),
        props=passage.articles_of(lines, *(player.holds for player in present)),
        lines=lines,
        weather=moment.weather if shot.size in WIDE_FRAMINGS or moment.weather in directions(lines) else None,
    )


def _player(who: Person, bearing: Bearing, face: Expression | None, there: list[CharacterId]) -> Player:
    bearing = bearing if bearing.partner in (None, *there) else bearing.at_rest()
    return Player(
        id=who.id,
        name=who.name,
        build=who.build,
        pose=bearing.pose,
        holds=bearing.holds,
        on_phone=bearing.on_phone,
        asleep=bearing.asleep,
        fallen=bearing.fallen,
        gesture=bearing.gesture,
        partner=bearing.partner,
        still=unique((("runs" if bearing.running else "walks") * bearing.walking, face)),
        features=unique((*bearing.features, *bearing.sat_at)),
    )


shot_director.offline(direct)


@shot_director.collect
def in_known_gestures(answers: Answers[ShotText, Direction]) -> dict[ShotId, Direction]:
    """A model or a person may say `sips` where the sketches know `drink`."""

    def known(figure: Performance) -> Performance:
        return figure.model_copy(update={"gesture": gesture_in(figure.gesture)})

    return {
        shot: each.answer.model_copy(update={"figures": tuple(map(known, each.answer.figures))})
        for shot, each in answers.items()
    }


@shot_director.check
def shows_only_those_present(shot: ShotText, answer: Direction) -> None:
    framed = [figure.character for figure in answer.figures]
    if len(set(framed)) < len(framed):
        raise BadAnswer("Each person appears once in `figures`.")
    if not {*framed, *(figure.attends for figure in answer.figures)} <= {None, *(each.id for each in shot.present)}:
        raise BadAnswer("Only those `present` can be in frame or looked at. A voice is never drawn.")
