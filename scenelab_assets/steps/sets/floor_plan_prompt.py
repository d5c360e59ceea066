from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.backgrounds import Background, FloorPlans, bg_catalog_hash, floor_plan_id
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.sets.fixtures import fixture_kinds
from scenelab_assets.film.sets.floor_plans import built, layout_for
from scenelab_assets.film.sets.layouts import Layout, furnished, lay_out
from scenelab_assets.film.sets.recognising import fuller_name, recognise
from scenelab_assets.film.sets.set_kinds import set_kind, set_kinds
from scenelab_assets.film.sets.stations import fixtures_for, furniture, station_in
from scenelab_assets.film.sets.surroundings import is_a_city
from scenelab_assets.film.spaces import SpaceKey
from scenelab_assets.records import UNLESS_EMPTY, Prose, Record, scene_of
from scenelab_assets.screenplay.scenes import Scenes

_LINES = 8
_OFTEN = 2


class SetBrief(Record):
    place: Prose
    space: SpaceKey = "main"
    interior: bool
    action: Prose = ""
    """The first lines that play there."""
    uses: tuple[str, ...] = ()
    """Large furniture that the action keeps putting people at."""
    in_a_city: Annotated[bool, UNLESS_EMPTY] = False
    """For a place out of doors, whether the story's others are nearly all a city's."""


def _stock() -> str:
    """The kinds and fixtures to choose from. It is context, not prompt, so that a new fixture blocks no paid plan."""
    kinds = set_kinds()
    indoors, outdoors = (" ".join(name for name in kinds if kinds[name].interior == each) for each in (True, False))
    fixtures = " ".join(f"{name}:{kind.size[0]:g}" for name, kind in fixture_kinds().items())
    return f"Interior kinds: {indoors}\nExterior kinds: {outdoors}\nFixtures, with their usual widths: {fixtures}"


def _used(lines: list[str]) -> tuple[str, ...]:
    counts = Counter(station.furniture for station in map(station_in, lines) if station)
    return tuple(sorted(name for name, count in counts.items() if count >= _OFTEN and furniture(name).central))


@text_step(answer=Layout, canon=True)
def floor_plan_prompt(
    bg_catalog: dict[str, Background], entity_extractor: Entities, scene_segment: Scenes
) -> Iterator[Item[SetBrief]]:
    """Lay out each space in metres, once for the project: walls, doors, windows, furniture and cameras."""
    plan_of = {segment: floor_plan_id(at.location, at.space) for segment, at in entity_extractor.segments.items()}
    scenes: dict[str, list[str]] = {}
    for segment, fp_id in plan_of.items():
        scenes.setdefault(fp_id, []).append(scene_of(segment))
    action: dict[str, list[str]] = {}
    for line in (line for line in scene_segment.lines() if line.kind == "action"):
        action.setdefault(plan_of.get(line.segment, ""), []).append(line.text)
    stock = _stock()
    names = [location.name for location in entity_extractor.locations.values()]
    told = " ".join(line for lines in action.values() for line in lines).upper()
    spaces = (space for location in entity_extractor.locations.values() for space in location.spaces.values())
    city = is_a_city(recognise(space.name, False) for space in spaces if not space.interior)
    for base in (background for background in bg_catalog.values() if not background.depends_on_bg):
        fp_id, space = base.depends_on_fp, entity_extractor.locations[base.loc_id].spaces[base.space_key]
        lines = action.get(fp_id, [])
        opening = " ".join(line[:200] for line in lines[:_LINES])
        place = fuller_name(space.name, names, told)
        site = SetBrief(
            place=place,
            space=base.space_key,
            interior=space.interior,
            action=opening,
            uses=_used(lines),
            in_a_city=city and not space.interior,
        )
        yield Item(fp_id, site, stock, tuple(scenes[fp_id]))


@floor_plan_prompt.offline
def from_stock(site: SetBrief) -> Layout:
    layout = layout_for(site.place, site.interior, site.space, site.action, city=site.in_a_city)
    for name in _lacking(site, layout):
        layout = furnished(layout, furniture(name).fixtures[0], site.interior)
    return layout


def _lacking(site: SetBrief, layout: Layout) -> list[str]:
    """The furniture that the action uses and the layout lacks. Outdoors or in a vehicle, a `bed` is not one."""
    if not (site.uses and site.interior) or set_kind(layout.kind, site.interior).fixed:
        return []
    return [name for name in site.uses if not fixtures_for(name, built(layout, site.interior))]


@floor_plan_prompt.contradiction
def lacks_what_the_action_uses(site: SetBrief, layout: Layout) -> str | None:
    # What there is no room to add would be as absent from a new plan.
    kinds = (furniture(name).fixtures[0] for name in _lacking(site, layout))
    missing = next((kind for kind in kinds if furnished(layout, kind, site.interior) != layout), None)
    return missing and f"The action now uses a {missing} here, and the floor plan has none."


@floor_plan_prompt.check
def can_be_built(site: SetBrief, layout: Layout) -> None:
    kind = set_kinds().get(layout.kind)
    if not kind or kind.interior != site.interior:
        raise BadAnswer(f"{layout.kind!r} is not one of the {'interior' if site.interior else 'exterior'} kinds.")
    try:
        lay_out(layout, site.interior)
    except ValueError as error:
        raise BadAnswer(f"It cannot be built: {error}.") from error


@floor_plan_prompt.collect
def in_metres(answers: Answers[SetBrief, Layout], bg_catalog: dict[str, Background]) -> FloorPlans:
    plans = {fp_id: built(each.answer, each.item.subject.interior) for fp_id, each in answers.items()}
    return FloorPlans(consumed_bg_catalog_hash=bg_catalog_hash(bg_catalog), plans=plans)
