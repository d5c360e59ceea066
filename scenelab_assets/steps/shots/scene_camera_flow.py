"""The geography of a scene on the screen."""

from collections.abc import Iterator

from scenelab_assets.engine.items import BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.bodies import ANIMALS
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import CameraFlow, SceneDirection
from scenelab_assets.records import CharacterId, Prose, Record, SegmentId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.passages import Person, passages, unique

_OPENING_LINES = 12


class Gathering(Record):
    place: Prose
    people: tuple[Person, ...] = ()
    """In order of appearance."""
    speakers: tuple[CharacterId, ...] = ()
    """In the order in which they first speak."""


@text_step(answer=CameraFlow)
def scene_camera_flow(
    scene_segment: Scenes, entity_extractor: Entities, scene_director: dict[SegmentId, SceneDirection]
) -> Iterator[Item[Gathering]]:
    """Lay the axis of action, give each person a side of the screen, and say how the coverage builds."""
    for passage in passages(scene_segment, entity_extractor):
        direction = scene_director[passage.segment.id]
        seen = [person for person in passage.people if person in (*direction.seen, *direction.imagined)]
        speakers = unique(each.speaker for each in passage.sentences if each.speaker in seen and not each.voice)
        people = tuple(passage.people[person] for person in seen)
        subject = Gathering(place=passage.segment.setting.place, people=people, speakers=speakers)
        opening = " ".join(each.text for each in passage.sentences[:_OPENING_LINES] if not each.spoken)
        yield Item(passage.segment.id, subject, f"Mood: {direction.mood}. {opening}", by_rules=len(people) < 2)


@scene_camera_flow.offline
def first_speakers_face_each_other(scene: Gathering) -> CameraFlow:
    individuals = (person.id for person in scene.people if person.build not in (*ANIMALS, "crowd"))
    ranked = unique((*scene.speakers, *individuals, *(person.id for person in scene.people)))
    axis, others = ranked[:2], ranked[2:]
    return CameraFlow(
        left_to_right=(*reversed(others[2::2]), *axis[:1], *others[:1], *axis[1:], *others[1::2]),
        axis=axis,
        build="tightening" if len(scene.speakers) > 1 else "steady",
    )


@scene_camera_flow.check
def places_everyone_once(scene: Gathering, answer: CameraFlow) -> None:
    if sorted(answer.left_to_right) != sorted(person.id for person in scene.people):
        raise BadAnswer("`left_to_right` must list each of `people` exactly once.")
    if not len(answer.axis) == len(set(answer.axis)) == min(2, len(scene.people)):
        raise BadAnswer("`axis` must name two different people, or everyone if there are fewer.")
