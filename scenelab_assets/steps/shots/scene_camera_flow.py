"""The geography of a scene on the screen."""

from collections.abc import Iterator

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import CameraFlow, SceneDirection
from scenelab_assets.records import CharacterId, Prose, Record, SegmentId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.reading.passages import Person, unique
from scenelab_assets.steps.shots.reading.read_through import passages

_OPENING_LINES = 12


class Ensemble(Record):
    place: Prose
    people: tuple[Person, ...] = ()
    """In order of appearance."""
    speakers: tuple[CharacterId, ...] = ()
    """In the order in which they first speak."""


class Geography(CameraFlow):
    edited: bool = False


@text_step(answer=CameraFlow, by_scene="wholly")
def scene_camera_flow(
    scene_segment: Scenes, entity_extractor: Entities, scene_director: dict[SegmentId, SceneDirection]
) -> Iterator[Item[Ensemble]]:
    """Lay the axis of action, give each person a side of the screen, and say how the coverage builds."""
    for passage in passages(scene_segment, entity_extractor):
        direction = scene_director[passage.segment.id]
        seen = [person for person in passage.people if person in (*direction.seen, *direction.imagined)]
        speakers = tuple(person for person in passage.speakers if person in seen)
        people = tuple(passage.people[person] for person in seen)
        subject = Ensemble(place=passage.place, people=people, speakers=speakers)
        opening = " ".join(each.text for each in passage.sentences[:_OPENING_LINES] if not each.spoken)
        yield Item(passage.segment.id, subject, f"Mood: {direction.mood}. {opening}", by_rules=len(people) < 2)


@scene_camera_flow.offline
def first_speakers_face_each_other(scene: Ensemble) -> CameraFlow:
    individuals = (person.id for person in scene.people if person.is_one_person)
    # By appearance and not by who speaks first, so that one more speech moves nobody.
    everyone = [person.id for person in scene.people]
    axis = unique((*(person for person in everyone if person in scene.speakers), *individuals, *everyone))[:2]
    others = tuple(person for person in everyone if person not in axis)
    return CameraFlow(
        left_to_right=(*reversed(others[2::2]), *axis[:1], *others[:1], *axis[1:], *others[1::2]),
        axis=axis,
        build="tightening" if len(scene.speakers) > 1 else "steady",
    )


@scene_camera_flow.check
def places_everyone_once(scene: Ensemble, answer: CameraFlow) -> None:
    if sorted(answer.left_to_right) != sorted(person.id for person in scene.people):
        raise BadAnswer("`left_to_right` must list each of `people` exactly once.")
    if not len(answer.axis) == len(set(answer.axis)) == min(2, len(scene.people)):
        raise BadAnswer("`axis` must name two different people, or everyone if there are fewer.")


@scene_camera_flow.collect
def on_their_old_sides(
    answers: Answers[Ensemble, CameraFlow], previous: dict[SegmentId, Geography] | None
) -> dict[SegmentId, Geography]:
    """A rewrite that changes who speaks first moves nobody across the screen."""
    flows = {}
    for segment, each in answers.items():
        order, old = each.answer.left_to_right, (previous or {}).get(segment)
        edited = each.standing == "edited"
        if old and not (old.edited or edited or each.forced or each.by_model):
            stayers = [person for person in old.left_to_right if person in order]
            places = iter(stayers)
            order = tuple(next(places) if person in stayers else person for person in order)
        flows[segment] = Geography(left_to_right=order, axis=each.answer.axis, build=each.answer.build, edited=edited)
    return flows
