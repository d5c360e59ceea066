from collections.abc import Iterator, Mapping

from pydantic import Field

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.backgrounds import (
    Background,
    FloorPlans,
    Guides,
    StateClass,
    bg_catalog_hash,
    shot_binding_hash,
)
from scenelab_assets.film.entities import Entities, Look, World
from scenelab_assets.film.shots import CLOSE_FRAMINGS, Cinematography, Shots
from scenelab_assets.film.time import TimePhase
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import EntityId, Prose, Record, ShotId, gist
from scenelab_assets.steps.sets.wording import LIGHT, STATES, dressing, in_words


class PlateSetting(Record):
    name: Prose
    kind: str
    interior: bool
    dressing: str
    look: Prose
    """Of the whole location, of which this may be one room."""
    era: Prose
    time_phase: TimePhase
    state_class: StateClass = "normal"


class Wording(Record):
    plate: Prose
    setting: Prose


class Prompts(Guides):
    plates: dict[str, str]
    scenes: dict[str, tuple[str, ...]]
    spare: tuple[str, ...] = ()
    """The plates that no panel is drawn from: their shots are unselected, or close."""


class PlatePrompt(Record):
    text: str
    spare: bool
    scenes: tuple[str, ...] = Field(exclude=True)
    """As `Item.scenes`. It only narrows what a run over a few scenes pays for now, so it is no part of the asset's
    version: a plate outside them is deferred, and is looked at again by every run."""


def _shots(catalog: Mapping[str, Background], binding: Mapping[ShotId, str]) -> dict[str, tuple[str, ...]]:
    """The shots that need each plate. A variant is drawn from its base, so its shots need that too."""
    shots: dict[str, dict[str, None]] = {bg_id: {} for bg_id in catalog}
    for shot, bg_id in binding.items():
        for needed in filter(None, (bg_id, catalog[bg_id].depends_on_bg)):
            shots[needed][shot] = None
    return {bg_id: tuple(each) for bg_id, each in shots.items()}


@text_step(answer=Wording)
def background_prompt(
    bg_catalog: dict[str, Background],
    shot_binding: dict[ShotId, str],
    floor_plan_prompt: FloorPlans,
    entity_extractor: Entities,
    entity_t2i: dict[EntityId, Look],
    visual_world_rules: World,
) -> Iterator[Item[PlateSetting]]:
    """Write the prompt of each empty plate, and a guide to it for each shot."""
    shots = _shots(bg_catalog, shot_binding)
    era = ", ".join(filter(None, (visual_world_rules.region, visual_world_rules.period)))
    for bg_id, background in bg_catalog.items():
        plan, look = floor_plan_prompt.plans[background.depends_on_fp], entity_t2i.get(background.loc_id)
        place = PlateSetting(
            name=entity_extractor.locations[background.loc_id].spaces[background.space_key].name,
            kind=in_words(plan.kind),
            interior=plan.interior,
            dressing=dressing(plan),
            look=look.prompt if look else "",
            era=era,
            time_phase=background.time_phase,
            state_class=background.state_class,
        )
        yield Item(bg_id, place, scenes=shots[bg_id])


@background_prompt.offline
def from_the_plan(place: PlateSetting) -> Wording:
    view = f"{'Interior' if place.interior else 'Exterior'}, {place.kind}"
    light, state = LIGHT[place.time_phase][place.interior], STATES[place.state_class]
    plate = (view, place.name.capitalize(), place.era, place.look, place.dressing, light, state)
    return Wording(plate=_sentences(*plate), setting=_sentences(view, light, state))


def _sentences(*parts: str) -> str:
    english = {gist(part): part for part in parts if part and not has_hangul(part)}
    return " ".join(f"{part[0].upper()}{part[1:].rstrip('.')}." for part in english.values())


@background_prompt.check
def in_english(place: PlateSetting, wording: Wording) -> None:
    if not (wording.plate.strip() and wording.setting.strip()) or has_hangul(wording.plate + wording.setting):
        raise BadAnswer("Write both fields, in English: they go into image prompts.")


@background_prompt.collect
def with_guides(
    answers: Answers[PlateSetting, Wording],
    bg_catalog: dict[str, Background],
    shot_binding: dict[ShotId, str],
    shot_extract: Shots,
    shot_cinematography: dict[ShotId, Cinematography],
) -> Prompts:
    """Code makes the guides, so that regrouping shots costs no call."""
    guides = {}
    for shot in shot_extract.shots:
        setting = answers[shot_binding[shot.id]].answer.setting
        guides[shot.id] = f"{setting} Only a soft hint of it shows." if shot.size in CLOSE_FRAMINGS else setting
    shown = {shot for shot, camera in shot_cinematography.items() if camera.size not in CLOSE_FRAMINGS}
    return Prompts(
        consumed_bg_catalog_hash=bg_catalog_hash(bg_catalog),
        consumed_shot_binding_hash=shot_binding_hash(shot_binding),
        guides=guides,
        plates={bg_id: each.answer.plate for bg_id, each in answers.items()},
        scenes={bg_id: each.item.scenes or () for bg_id, each in answers.items()},
        spare=[bg_id for bg_id, each in answers.items() if shown.isdisjoint(each.item.scenes or ())],
    )


@background_prompt.asset("plate_prompt", ignores=("shot_binding", "shot_extract", "shot_cinematography"))
def plate_prompts(prompts: Prompts) -> dict[str, PlatePrompt]:
    return {
        bg_id: PlatePrompt(text=text, spare=bg_id in prompts.spare, scenes=prompts.scenes[bg_id])
        for bg_id, text in prompts.plates.items()
    }


@background_prompt.asset("background_prompt")
def shot_guides(prompts: Prompts) -> Guides:
    return Guides(**{name: getattr(prompts, name) for name in Guides.model_fields})
