"""The shot list."""

from collections.abc import Iterator, Mapping, Sequence

from scenelab_assets.engine.decisions import StepDecisions
from scenelab_assets.engine.items import Answered, Answers, BadAnswer, Item
from scenelab_assets.engine.ports import Invested
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import PLACE_SETTING, Planner, Shot, Shots
from scenelab_assets.film.succession import Succession
from scenelab_assets.records import LineId, SceneId, SegmentId, ShotId, scene_of
from scenelab_assets.screenplay.scenes import Scene, Scenes
from scenelab_assets.steps.shots.beat_extract import Beat
from scenelab_assets.steps.shots.continuity.tracking import Moment, follow, last_visit
from scenelab_assets.steps.shots.listing.beat_text import MOST_SUBJECTS, BeatText, Coverage, Planned
from scenelab_assets.steps.shots.listing.coverage import cover
from scenelab_assets.steps.shots.listing.keeping import Keeper, basis_of
from scenelab_assets.steps.shots.listing.restructuring import restructured
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique
from scenelab_assets.steps.shots.reading.read_through import passages


@text_step(answer=Coverage, tier="strong", by_scene="items")
def shot_extract(
    scene_segment: Scenes,
    beat_extract: dict[SegmentId, tuple[Beat, ...]],
    entity_extractor: Entities,
    previous: Shots | None,
    invested: Invested,
    forced: bool,
) -> Iterator[Item[BeatText]]:
    """Break each beat into shots, each a run of lines with one drawable moment."""
    settled = _settled(previous.shots if previous and not forced else (), invested)
    for passage in passages(scene_segment, entity_extractor):
        if passage.scene.front_matter:
            continue
        start, moments = 0, follow(passage)
        for beat in beat_extract.get(passage.segment.id, ()):
            subject = _beat_text(beat, start, passage, moments)
            before = " ".join(each.text for each in passage.sentences[max(0, start - 2) : start])
            key, context = f"{passage.segment.id}/{subject.lines[0].id}", before and f"Just before: {before}"
            yield Item(key, subject, context, by_rules=passage.scene.id in settled)
            start += len(subject.lines)


def _settled(shots: Sequence[Shot], invested: Invested) -> set[SceneId]:
    """The scenes that the rules planned and someone has invested in since, which a model is not to plan anew."""
    by_rules = (shot for shot in shots if shot.planner == "rules")
    settled = {shot.scene for shot in by_rules if invested(shot.scene) or invested(scene_of(shot.id))}
    return settled - {shot.scene for shot in shots if shot.planner in ("model", "stand_in")}


def _beat_text(beat: Beat, start: int, passage: Passage, moments: Mapping[LineId, Moment]) -> BeatText:
    """`start` is the place of the beat's first line in the passage."""
    lines = tuple(
        each.but(to=moments[each.id].listener) if each.speaker and not each.continues else each
        for each in passage.sentences[start : start + len(beat.lines)]
    )
    company = moments[passage.sentences[max(0, start - 1)].id].company
    return BeatText(
        place=passage.place,
        interior=passage.interior,
        opens=not start,
        tension=beat.tension,
        people=passage.people_of(lines, *company, *(each.to for each in lines)),
        company=company,
        props=passage.articles_of(lines),
        lines=lines,
        walking=tuple(each.id for each in lines if _is_said_on_the_move(each, moments[each.id])),
    )


def _is_said_on_the_move(line: Sentence, moment: Moment) -> bool:
    bearings = (moment.bearings.get(person or "") for person in (line.speaker, line.to))
    return not line.continues and all(each and each.walking for each in bearings)


shot_extract.offline(cover)


@shot_extract.check
def is_a_shot_list(beat: BeatText, answer: Coverage) -> None:
    if not answer.shots:
        raise BadAnswer("Give at least one shot, starting at the first line.")
    if len({shot.first_line for shot in answer.shots}) < len(answer.shots):
        raise BadAnswer("Two shots start at one line. A second view of the same line belongs in `extras`.")
    if not all(1 <= shot.importance <= 5 for shot in answer.shots + answer.extras):
        raise BadAnswer("`importance` runs from 1 to 5.")


@shot_extract.collect
def with_lasting_ids(
    answers: Answers[BeatText, Coverage],
    scene_segment: Scenes,
    entity_extractor: Entities,
    previous: Shots | None,
    decisions: StepDecisions,
    forced: bool,
) -> Shots:
    beats: dict[SegmentId, list[Answered[BeatText, Coverage]]] = {}
    for answered in answers.values():
        beats.setdefault(answered.item.owner, []).append(answered)

    written = passages(scene_segment, entity_extractor)
    keeper = Keeper(previous, written)
    planned: dict[SceneId, list[Shot]] = {scene.id: [] for scene in scene_segment.scenes}
    rooms = Succession(previous.carries_on if previous and not forced else {})
    for passage in written:
        # Asking records the link, which the director will follow.
        last_visit(passage.segment.id, entity_extractor, rooms)
        own = beats.get(passage.segment.id, [])
        fresh = [shot for answered in own for shot in _shots_of(answered, passage)] or [_empty(passage)]
        redone, edited = any(each.forced for each in own), any(each.standing == "edited" for each in own)
        planned[passage.scene.id] += keeper.settle(passage, fresh, forced=redone, edited=edited)

    made = dict(previous.made if previous else {})
    former = {shot.id: shot for plan in keeper.plans for shot in plan.shots}

    def id_for(scene: SceneId, token: str) -> ShotId:
        return made.get(token) or made.setdefault(token, keeper.new_id(scene))

    ordered = (shot for scene in scene_segment.scenes for shot in _in_board_order(planned[scene.id], scene))
    shots = restructured(ordered, decisions.all, former, id_for, entity_extractor)
    return Shots(shots=tuple(shots), plans=keeper.plans, serials=keeper.serials, made=made, carries_on=rooms.links)


def _empty(passage: Passage) -> Shot:
    """The one shot of a segment with nothing to plan: it has no lines, they are front matter, or a rule raised."""
    lines = tuple(sentence.id for sentence in passage.sentences)
    shot = Shot(
        id="", segment=passage.segment.id, lines=lines, covers=lines, role="establishing", size="wide", importance=5
    )
    if passage.scene.front_matter:
        # Its lines are printed, but neither staged nor timed.
        return shot.but(covers=())
    return shot.but(planner="stand_in") if lines else shot


def _shots_of(answered: Answered[BeatText, Coverage], passage: Passage) -> Iterator[Shot]:
    """A beat's planned shots, in board order and as yet without ids."""
    beat, answer = answered.item.subject, answered.answer
    standing_in = answered.standing in ("failed", "deferred", "pending")
    planner: Planner = "stand_in" if standing_in else "model" if answered.by_model else "rules"
    visible = {*beat.company, *(person for line in beat.lines for person in (*line.seen, line.to))}

    def shot(plan: Planned, run: list[Sentence], *, captioned: bool) -> Shot:
        lines = tuple(each.id for each in run)
        return Shot(
            id="",
            segment=passage.segment.id,
            lines=lines if captioned else (),
            covers=lines,
            role=plan.role,
            size=plan.size,
            importance=plan.importance,
            subjects=tuple(person for person in unique(plan.subjects) if person in visible)[:MOST_SUBJECTS],
            moment=plan.moment,
            planner=planner,
            basis=basis_of(run),
        )

    starts = {plan.first_line: plan for plan in answer.shots}
    runs: list[tuple[Planned, list[Sentence]]] = []
    for line in beat.lines:
        if not runs or line.id in starts or line.resumes:
            runs.append((starts.get(line.id) or (runs[-1][0] if runs else answer.shots[0]), []))
        runs[-1][1].append(line)
    for plan, run in runs:
        place = {line.id: at for at, line in enumerate(run)}
        extras = {extra.role: extra for extra in answer.extras if extra.first_line in place}
        others = [shot(extra, run[place[extra.first_line] :], captioned=False) for extra in extras.values()]
        yield from sorted([shot(plan, run, captioned=True), *others], key=_rank)


def _rank(shot: Shot) -> int:
    """Of the shots over the same lines, a master comes before the one that is captioned, and other extras after it."""
    return 0 if shot.lines else -1 if shot.role in PLACE_SETTING else 1


def _in_board_order(shots: list[Shot], scene: Scene) -> list[Shot]:
    place = {line.id: at for at, line in enumerate(scene.lines)}
    start = {line: place[shot.lines[0]] for shot in shots for line in shot.lines}
    return sorted(shots, key=lambda shot: (start[shot.covers[0]] if shot.covers else -1, _rank(shot)))
