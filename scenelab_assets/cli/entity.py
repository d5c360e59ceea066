from pathlib import Path
from typing import Annotated

import typer

from scenelab_assets.cli.output import EpisodeKey, Json, answer, table
from scenelab_resources.errors import BadInput

entity = typer.Typer(help="List, rename, merge and restyle characters, places and props.")

Name = Annotated[str, typer.Argument(metavar="ENTITY", help="Its id or its name.")]
Space = Annotated[str | None, typer.Option(help="Which space, of a place that has several.")]


@entity.command("list")
def list_(episode: EpisodeKey, json: Json = False) -> None:
    """List an episode's characters, places and props, with their looks."""
    from scenelab_assets.cli.deciding import CastingDesk
    from scenelab_assets.services.casting import list_entities

    found = list_entities(CastingDesk(episode, json).situation)
    rows = ((e.id, e.name, e.scenes, e.look.prompt[:90] + (e.flag and f" [{e.flag}]")) for e in found)
    answer({"entities": found}, json, lambda: table(("Id", "Name", "Scenes", "Look"), rows))


@entity.command()
def edit(
    episode: EpisodeKey,
    which: Name,
    name: Annotated[str | None, typer.Option(help="Another name.")] = None,
    look: Annotated[str | None, typer.Option(help="How it looks, in English, for the image model.")] = None,
    build: Annotated[str | None, typer.Option(help="Its body in sketches: woman, boy, old_man, dog...")] = None,
    onward: Annotated[bool, typer.Option("--onward", help="From this episode onward, not in all.")] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Keep a look that later lines contradict.")] = False,
    json: Json = False,
) -> None:
    """Rename an entity, or change its look, for the whole series."""
    from scenelab_assets.cli.deciding import CastingDesk, filled
    from scenelab_assets.services.casting import EntityEdit, edit_entity, keep_look

    wanted = filled(EntityEdit, name=name, look=look, build=build, onward=onward)
    desk = CastingDesk(episode, json)
    found = desk.entity(which)
    if not (choices := [keep_look(desk.settled, found)] if keep else edit_entity(desk.settled, found, wanted)):
        raise BadInput("Say what to change.", "`scenelab entity edit --help` lists what can be.")
    desk.record(choices)


@entity.command()
def merge(
    episode: EpisodeKey,
    which: Name,
    into: Annotated[str, typer.Argument(help="The entity that survives.")],
    json: Json = False,
) -> None:
    """Say that ENTITY is another name for INTO, which survives."""
    from scenelab_assets.cli.deciding import CastingDesk
    from scenelab_assets.services.casting import merge_entities
    from scenelab_assets.services.finding import find_in_series

    desk = CastingDesk(episode, json)
    found = desk.entity(which)
    desk.record([merge_entities(found, find_in_series(desk.settled, into, found))])


@entity.command()
def picture(
    episode: EpisodeKey,
    which: Name,
    file: Annotated[Path, typer.Argument(help="The picture.")],
    space: Space = None,
    json: Json = False,
) -> None:
    """Use a picture of your own as the reference for a character, a prop or a place."""
    from scenelab_assets.cli.deciding import CastingDesk
    from scenelab_assets.services.pictures import supply_entity
    from scenelab_assets.services.uploads import File

    desk = CastingDesk(episode, json)
    desk.record(supply_entity(desk.settled, desk.entity(which), File.at(file), space))


@entity.command()
def plan(
    episode: EpisodeKey,
    which: Name,
    changes: Annotated[
        list[str] | None, typer.Argument(metavar="NAME=VALUE", help="With none, the plans are shown.")
    ] = None,
    space: Space = None,
    json: Json = False,
) -> None:
    """Show a place's floor plans, or change one: width=6 north="window, sofa, lamp"."""
    from scenelab_assets.cli.deciding import CastingDesk
    from scenelab_assets.services.casting import edit_floor_plan, layouts_of

    desk = CastingDesk(episode, json)
    place = desk.entity(which)
    if changes:
        values = {name: value for name, _, value in (change.partition("=") for change in changes)}
        desk.record([edit_floor_plan(desk.settled, place, space, values)])
        return
    layouts = layouts_of(desk.settled, place)
    rows = ((id_.split("_", 2)[2], name, value) for id_, layout in layouts.items() for name, value in layout)
    answer({"floor_plans": layouts}, json, lambda: table(("Space", "Name", "Value"), rows))
