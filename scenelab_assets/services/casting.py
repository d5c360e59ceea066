"""The cast, places and props, and what a person can decide about them. These reach the whole series."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.engine.forecast import as_if_run, forecast, results_now
from scenelab_assets.engine.situation import Situation
from scenelab_assets.film.entities import Build, Character, Location, Look
from scenelab_assets.film.sets.layouts import Layout
from scenelab_assets.film.words import appearance
from scenelab_assets.records import Record
from scenelab_assets.services.decisions import Choice
from scenelab_assets.services.directing import Words
from scenelab_assets.services.finding import Entity, entities_now
from scenelab_assets.steps.entities.entity_extractor import Merge, Rename, entity_extractor
from scenelab_assets.steps.entities.entity_t2i import entity_t2i
from scenelab_assets.steps.sets.floor_plan_prompt import floor_plan_prompt
from scenelab_resources.errors import BadInput, NotFound


class ListedEntity(Record):
    id: str
    kind: Literal["character", "location", "prop"]
    name: str
    aliases: tuple[str, ...]
    look: Look
    scenes: int
    flag: str
    """How later lines contradict its look."""


def list_entities(situation: Situation) -> list[ListedEntity]:
    ahead = as_if_run(situation, entity_t2i)
    looks, scenes = ahead.checkpoints[entity_t2i.id], ahead.checkpoints[entity_extractor.id].result.scenes_by_entity()
    return [
        ListedEntity(
            id=each.id,
            kind=type(each).__name__.lower(),
            name=each.name,
            aliases=each.aliases if isinstance(each, Character) else (),
            look=looks.result[each.id],
            scenes=len(set(scenes.get(each.id, ()))),
            flag=looks.header.flagged.get(each.id, ""),
        )
        for each in entities_now(ahead).values()
    ]


class EntityEdit(Record):
    name: Annotated[str, Field(pattern=r"\w", max_length=100)] | None = None
    look: Words | None = Field(None, min_length=1)
    """In English, as an image prompt."""
    traits: tuple[Words, ...] | None = Field(None, max_length=30)
    build: Build | None = None
    onward: bool = False
    """Change the look from this episode onward, and not in all."""


def edit_entity(situation: Situation, entity: Entity, edit: EntityEdit) -> list[Choice]:
    choices = []
    if edit.name:
        name = " ".join(edit.name.split())
        choices.append(
            Choice(entity_extractor, entity.id, Rename(name=name), f"Rename {entity.name} to {name}", "project")
        )
    if edit.build and not isinstance(entity, Character):
        raise BadInput(f"{entity.name} is not a character, and so has no build.")
    values = edit.model_dump(mode="json", include={"traits", "build"}, exclude_none=True)
    if edit.look:
        values = {"prompt": edit.look, "traits": [edit.look]} | values
    elif edit.traits:
        values["prompt"] = ", ".join(edit.traits)
    if "prompt" in values and isinstance(entity, Character):
        was: Look = results_now(situation, entity_t2i)[0][entity.id]
        if build := edit.build or appearance.build_typed(values["prompt"], was.build or entity.build):
            values["build"] = build
        values["sketched"] = appearance.traits_typed(values["prompt"])
    if values:
        summary = f"Look of {entity.name}: {values.get('prompt') or str(edit.build).replace('_', ' ')}"
        choices.append(
            Choice(entity_t2i, entity.id, Edit(values=values), summary, "onward" if edit.onward else "project")
        )
    return choices


def keep_look(situation: Situation, entity: Entity) -> Choice:
    """The answer to a flag on canon, other than deciding it again: it stays as it is."""
    look: Look = results_now(situation, entity_t2i)[0][entity.id]
    return Choice(
        entity_t2i, entity.id, Edit(values=look.model_dump(mode="json")), f"Keep the look of {entity.name}", "project"
    )


def merge_entities(entity: Entity, into: Entity) -> Choice:
    if entity == into or type(entity) is not type(into):
        raise BadInput(f"{entity.name} and {into.name} must be two different entities of one kind.")
    return Choice(entity_extractor, entity.id, Merge(into=into.id), f"{entity.name} is {into.name}", "project")


def layouts_now(situation: Situation) -> dict[str, Layout]:
    """By floor plan id. The step's checkpoint has them only as built, in metres, so its answers are looked up again."""
    steps = situation.catalog.with_ancestors([floor_plan_prompt])
    without = {id_: each for id_, each in situation.checkpoints.items() if id_ != floor_plan_prompt.id}
    answers = forecast(replace(situation, checkpoints=without), steps, keep=True).answers[floor_plan_prompt.id]
    return {id_: each.answer for id_, each in answers.items()}


def layouts_of(situation: Situation, place: Entity) -> dict[str, Layout]:
    """By floor plan id: one for each of the location's spaces that this episode uses."""
    if not isinstance(place, Location):
        raise BadInput(f"{place.name} is not a location, and so has no floor plan.")
    return {id_: each for id_, each in layouts_now(situation).items() if id_.startswith(f"fp_{place.id.lower()}_")}


def edit_floor_plan(situation: Situation, place: Entity, space: str | None, values: Mapping[str, JsonValue]) -> Choice:
    layouts = layouts_of(situation, place)
    plans = [id_ for id_ in layouts if not space or id_.endswith(f"_{space}")]
    if len(plans) != 1:
        spaces = ", ".join(id_.split("_", 2)[2] for id_ in layouts)
        raise NotFound(f"Name one of the spaces of {place.name}: {spaces}.")
    summary = f"Floor plan of {place.name}: {', '.join(f'{name} {value}' for name, value in values.items())}"
    return Choice(floor_plan_prompt, plans[0], Edit(values=values), summary, "project")
