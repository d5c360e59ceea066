"""Where `kids` and `아이들` are teenagers, and where `students` are children."""

from collections.abc import Iterator

from scenelab_assets.drawing.figures.costumes import CHILDHOOD, TEENAGE, TEENAGE_BOYS
from scenelab_assets.film.entities import Character, Entities
from scenelab_assets.film.words import names
from scenelab_assets.film.words.schooling import is_a_school, pupils
from scenelab_assets.records import CharacterId, SegmentId
from scenelab_assets.screenplay.scenes import Scene, Scenes
from scenelab_assets.steps.shots.reading.passages import unique


def teenagers_by_segment(scenes: Scenes, entities: Entities) -> Iterator[tuple[SegmentId, dict[CharacterId, str]]]:
    casts = [(scene, _cast_of(scene, entities)) for scene in scenes.scenes]
    at_school = pupils(((scene.heading, cast) for scene, cast in casts), entities.characters)
    boys = bool(at_school) and all(entities.characters[id_].build != "woman" for id_ in at_school)
    for scene, cast in casts:
        if not (youngsters := [id_ for id_ in cast if _is_a_youngster(entities.characters[id_])]):
            continue
        said = (scene.heading or "", *(line.text for line in scene.lines if line.kind == "action"))
        signs = {sign for text in said for sign in names.signs().meanings(text)}
        peers = is_a_school(scene.heading) or len(youngsters) == len(cast) or not at_school.isdisjoint(cast)
        if "primary" in signs:
            ages = {id_: CHILDHOOD for id_ in youngsters if _is_a_student(entities.characters[id_])}
        elif "little" not in signs and ("teenage" in signs or (at_school and peers)):
            ages = dict.fromkeys(youngsters, TEENAGE_BOYS if boys else TEENAGE)
        else:
            continue
        yield from ((segment.id, ages) for segment in scene.segments)


def _cast_of(scene: Scene, entities: Entities) -> list[CharacterId]:
    return list(unique(id_ for each in scene.segments for id_ in entities.segments[each.id].characters))


def _is_a_student(character: Character) -> bool:
    return (names.role_of(character.name) or [""])[0] in names.people().offspring


def _is_a_youngster(character: Character) -> bool:
    role = names.role_of(character.name)
    marked = names.ageless(character.name) != character.name
    return bool(role and role[0] in names.people().youngsters) and not marked
