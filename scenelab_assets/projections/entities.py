"""Entities, how they are related, and what they wear. `entity_canon` is shared by a project's episodes."""

from collections.abc import Mapping

from sqlalchemy import Column, delete, exists, select

from scenelab_assets.film.cards import Cards
from scenelab_assets.film.entities import Character, Entities, Fact, Facts, Location, Look, Prop, Wardrobe
from scenelab_assets.film.spaces import SpaceProfile
from scenelab_assets.projections.rows import Columns, Rows, Target
from scenelab_assets.records import scene_of
from scenelab_resources.database import tables

_OUTFIT = "outfit"
_canon, _link, _episode = tables.entity_canon.c, tables.entity_episode_link.c, tables.episode.c


def _described_earlier(target: Target, link: Column[int]) -> set[str]:
    """The entities whose rows follow an earlier episode that is not wrapped, since episodes differ on names."""
    query = select(_canon.short_id).join(link.table, link == _canon.id)
    query = query.join(tables.episode, _episode.id == link.table.c.episode_id)
    earlier = (_canon.project_id == target.project_id, _episode.id < target.episode_id, ~_episode.wrapped)
    return set(target.connection.scalars(query.where(*earlier)))


def _identity(entity: Character | Location | Prop) -> Columns:
    aliases = list(entity.aliases) if isinstance(entity, Character) else []
    return {"kind": type(entity).__name__.lower(), "name": entity.name, "aliases": aliases}


def _profiles(target: Target, locations: Mapping[str, Location]) -> dict[str, Columns]:
    """A location only ever gains spaces, so the widest profile is the newest, whichever episode holds it."""
    query = select(_canon.short_id, _canon.metadata_json).filter_by(project_id=target.project_id, kind="location")
    rows: dict[str, Columns] = {}
    for id_, held in target.connection.execute(query):
        if id_ in locations:
            new, old = locations[id_].space_profile, held.get("location", {}).get("space_profile")
            if not old or len(new.allowed_space_keys) > len(SpaceProfile(**old).allowed_space_keys):
                profile = new.model_dump(mode="json", exclude_none=True)
                rows[id_] = {"metadata_json": held | {"location": {"space_profile": profile}}}
    return rows


def entities(target: Target, entity_extractor: Entities, entity_t2i: Mapping[str, Look] | None) -> int:
    """A row that no episode links to any more is kept: its id is the entity's for life."""
    found = entity_extractor.by_id()
    theirs = _described_earlier(target, _link.entity_id)
    mine = {id_: _identity(each) for id_, each in found.items() if id_ not in theirs}
    target.canon.upsert(mine)
    looks = {id_: look for id_, look in (entity_t2i or {}).items() if id_ in mine}
    target.canon.upsert({id_: {"stable_traits": list(x.traits), "t2i_prompt": x.prompt} for id_, x in looks.items()})
    target.canon.upsert(_profiles(target, entity_extractor.locations))
    ids, scenes = target.canon.ids(), entity_extractor.scenes_by_entity()
    return target.links.replace({ids[id_]: {"scene_count": len(scenes.get(id_, ()))} for id_ in found})


def appearance_counts(target: Target, scene_detail: Cards) -> int:
    ids, counts = target.canon.ids(), scene_detail.t2i_appearance_count
    rows = {ids[id_]: {"t2i_appearance_count": count} for id_, count in counts.items() if id_ in ids}
    return target.links.upsert(rows, others={"t2i_appearance_count": 0}, add=False)


def relations(target: Target, entity_relation: Facts, entity_extractor: Entities) -> int:
    ids = target.canon.ids()
    present = set(entity_extractor.by_id())
    # The label is no part of the key, since a model words it anew each time.
    told: dict[str, list[Fact]] = {}
    for fact in entity_relation.facts:
        if present.issuperset(fact.participants):
            told.setdefault("|".join((fact.kind, *fact.participants)), []).append(fact)

    def columns(facts: list[Fact]) -> Columns:
        first, second = map(entity_extractor.name_of, facts[0].participants)
        labels = ", ".join(dict.fromkeys(fact.label for fact in facts))
        evidence = list(dict.fromkeys(line for fact in facts for line in fact.evidence))
        return {"kind": facts[0].kind, "statement": f"{first} → {second}: {labels}", "evidence": evidence}

    facts = target.rows(tables.relation_fact, "key")
    count = facts.replace({key: columns(each) for key, each in told.items()})
    owned = tables.relation_participant.c.fact_id.in_(select(tables.relation_fact.c.id).where(facts.owned))
    participants = {
        (fact_id, position): {"entity_id": ids[id_]}
        for key, fact_id in facts.ids().items()
        for position, id_ in enumerate(told[key][0].participants)
    }
    Rows(target.connection, tables.relation_participant, owned, {}, ("fact_id", "position")).replace(participants)
    return count


def outlooks(target: Target, outlook_phase3: Wardrobe) -> int:
    """An outfit that nobody wears in any episode is removed, unless a person has left a note on it."""
    ids, outlook = target.canon.ids(), tables.character_outlook.c
    worn: dict[tuple[str, str], dict[str, None]] = {}
    for segment, people in outlook_phase3.worn.items():
        for character in filter(ids.__contains__, people):
            for outfit in (*(spell.outfit for spell in people[character].earlier), people[character].outfit):
                worn.setdefault((character, outfit), {})[scene_of(segment)] = None
    theirs = _described_earlier(target, outlook.outfit_id)
    outfits = (outlook_phase3.outfits[id_] for _, id_ in worn if id_ not in theirs)
    target.canon.upsert({x.id: {"kind": _OUTFIT, "name": x.description, "t2i_prompt": x.description} for x in outfits})
    ids = target.canon.ids()
    rows = {(ids[character], ids[outfit]): {"scenes": list(scenes)} for (character, outfit), scenes in worn.items()}
    count = target.rows(tables.character_outlook, "character_id", "outfit_id").replace(rows)
    unworn = delete(tables.entity_canon).where(~exists().where(outlook.outfit_id == _canon.id))
    target.connection.execute(unworn.filter_by(project_id=target.project_id, kind=_OUTFIT, note=""))
    return count
