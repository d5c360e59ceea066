"""From a character's mark and performance to the figure that is drawn."""

from collections.abc import Mapping

from scenelab_assets.drawing.figures.costumes import AGES, is_a_giant, is_short
from scenelab_assets.film.entities import Character, Look
from scenelab_assets.film.frame import Figure, Thing
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.floor import ELBOW_ROOM
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.words import names
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.reading.attire import INFANCY, OLD_AGE

_PHONE = Thing(name="", shape="phone")
_AGES = AGES | {OLD_AGE: 70}


def body_of(mark: Mark, character: Character, look: Look | None, *, imagined: bool, wearing: str = "") -> Figure:
    said = (character.name, *character.aliases, *(look.traits if look else ()))
    build = (look and look.build) or character.build
    return Figure(
        name=character.name,
        tone=int(character.id[1:]),
        build=names.aged(build, _AGES[wearing]) if wearing in _AGES else build,
        at=mark.at,
        facing=mark.facing,
        pose=mark.pose,
        moves_to=mark.moves_to,
        giant=is_a_giant(*said),
        short=is_short(*said) or wearing == INFANCY,
        imagined=imagined,
        wearing=wearing,
        traits=look.sketched if look else (),
    )


def acting(body: Figure, performance: Performance, held: Thing | None, marks: Mapping[CharacterId, Mark]) -> Figure:
    attentive = performance.attends != performance.character and not performance.beside
    watched = marks.get(performance.attends or "") if attentive else None
    hands_over = performance.on_phone and performance.gesture == "offer" and (not held or "phone" in held.shape)
    held = held or (_PHONE if hands_over else None)
    hugs = performance.touching and not is_known(performance.gesture)
    changes = {
        "expression": performance.expression,
        "speaking": performance.speaking,
        "looks_at": watched.at if watched and not body.moves_to and performance.expression != "asleep" else None,
        "holds": None if held and is_vehicle(held.shape) else held,
        "on_phone": performance.on_phone and not (hands_over or stance_of(performance.gesture).off_the_ear),
        "gesture": stance_of(performance.gesture).holding.get(held.shape if held else "", performance.gesture),
        "on_floor": performance.on_floor,
        "embracing": bool(hugs and watched and _stand_close(body, watched)),
    }
    return body.but(**changes)


def _stand_close(one: Figure, other: Mark) -> bool:
    return one.pose == other.pose == "standing" and gap(one.at, other.at) < ELBOW_ROOM + 0.1
