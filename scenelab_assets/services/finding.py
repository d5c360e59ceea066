"""From what a person calls a shot or an entity to the thing itself."""

import re

from scenelab_assets.engine.forecast import results_now
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import BoardShot
from scenelab_assets.film.entities import Character, Entities, Location, Prop
from scenelab_assets.film.shots import Shot
from scenelab_assets.records import gist
from scenelab_assets.services.boards import board_of, settled
from scenelab_assets.services.marking import shots_of
from scenelab_assets.steps.entities.casting.roll import Roll
from scenelab_assets.steps.entities.entity_extractor import entity_extractor
from scenelab_assets.steps.shots.shot_extract import shot_extract
from scenelab_resources.errors import BadInput, NotFound

Entity = Character | Location | Prop


def is_entity_id(name: str) -> bool:
    return bool(re.fullmatch(r"[CLP]\d{2,}", name, re.IGNORECASE))


def find_panel(situation: Situation, name: str) -> BoardShot:
    """By id or label, as the board has it."""
    wanted = name.casefold()
    found = [
        shot for shot in shots_of(board_of(situation)) if wanted in (shot.shot_id.casefold(), shot.label.casefold())
    ]
    if len(found) > 1:
        raise BadInput(f"Several shots are labelled {name}.", f"Use an id: {', '.join(s.shot_id for s in found)}.")
    if not found:
        raise NotFound(f"There is no shot {name}.", f"`scenelab shots {situation.draft.episode} --all` lists them.")
    return found[0]


def find_shot(situation: Situation, name: str) -> Shot:
    """By id or label."""
    shots: dict[str, Shot] = {shot.id: shot for shot in results_now(settled(situation), shot_extract)[0].shots}
    return shots.get(name) or shots[find_panel(situation, name).shot_id]


def entities_now(situation: Situation) -> dict[str, Entity]:
    found: Entities = results_now(situation, entity_extractor)[0]
    return found.by_id()


def find_entity(situation: Situation, name: str) -> Entity:
    """By id or name."""
    entities = entities_now(situation)
    if name.upper() in entities:
        return entities[name.upper()]
    found = [each for each in entities.values() if gist(each.name) == gist(name)]
    if len(found) > 1:
        raise BadInput(f"Several entities are called {name}.", f"Use an id: {', '.join(each.id for each in found)}.")
    if not found:
        raise NotFound(f"There is no {name}.", f"`scenelab entity list {situation.draft.episode}` lists what there is.")
    return found[0]


def find_in_series(situation: Situation, name: str, like: Entity) -> Entity:
    """As `find_entity`, or else one of the kind of `like` that only another episode or an earlier draft has."""
    try:
        return find_entity(situation, name)
    except NotFound:
        for id_, known in Roll(situation.registry, like.id[0]).names.items():
            if name.upper() == id_ or gist(name) == gist(known):
                return like.but(id=id_, name=known)
        raise
