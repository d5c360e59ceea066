from collections.abc import Iterator
from functools import cache
from typing import cast, get_args

from scenelab_assets.engine.items import Answers, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.backgrounds import Background, StateClass
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.sets.set_kinds import set_words
from scenelab_assets.film.shots import Shots
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.records import ShotId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.sets.intents import Intent, Intents, PlanIntent, SegmentSet, ShotAction, validate
from scenelab_assets.steps.sets.master_plan import MasterPlan, assemble

_OPENING_SHOTS = 2
"""A state that is first mentioned in these is how the place was found, not something that happened to it."""


@text_step(answer=Intents, stand_in=False, vocabulary={"state_classes": get_args(StateClass)})
def background_master_plan(
    scene_segment: Scenes, shot_extract: Shots, entity_extractor: Entities
) -> Iterator[Item[SegmentSet]]:
    """Catalogue each place by space, hour and state, and bind every shot to one such background."""
    actions = {line.id: line.text for line in scene_segment.lines() if line.kind == "action"}
    shots: dict[str, list[ShotAction]] = {}
    for shot in shot_extract.shots:
        action = " ".join(actions[line] for line in shot.lines if line in actions)
        shots.setdefault(shot.segment, []).append(ShotAction(id=shot.id, action=action))
    for segment in (each for scene in scene_segment.scenes for each in scene.segments if each.id in shots):
        presence = entity_extractor.segments[segment.id]
        stage = SegmentSet(
            loc_id=presence.location,
            place=segment.setting.place,
            space=presence.space,
            space_profile=entity_extractor.locations[presence.location].space_profile,
            time_phase=segment.setting.phase,
            dream=segment.kind == "dream",
            shots=tuple(shots[segment.id]),
        )
        yield Item(segment.id, stage)


@cache
def _states() -> Phrases:
    return Phrases({str(state): phrases for state, phrases in set_words().states.items()})


@background_master_plan.offline
def as_headed(stage: SegmentSet) -> Intents:
    usual: StateClass = "dream_or_vision_state" if stage.dream else "normal"
    found = ((at, state) for at, shot in enumerate(stage.shots) for state in _states().meanings(shot.action))
    since, state = next(found, (0, usual)) if not stage.dream else (0, usual)
    since = since if since >= _OPENING_SHOTS else 0
    runs = ((usual, stage.shots[:since]), (cast(StateClass, state), stage.shots[since:]))
    backgrounds = tuple(
        Intent(
            loc_id=stage.loc_id,
            space_key_hint=stage.space,
            time_phase=stage.time_phase,
            state_class=state_class,
            sub_location_label=stage.place,
            state_label_raw=state_class.replace("_", " "),
            applies_to_shots=tuple(shot.id for shot in shots),
            depends_on_fp="fp",
        )
        for state_class, shots in runs
        if shots
    )
    plan = PlanIntent(fp_id="fp", loc_id=stage.loc_id, space_key_hint=stage.space)
    return Intents(backgrounds=backgrounds, floor_plans=(plan,))


background_master_plan.check(validate)


@background_master_plan.collect
def with_ids(answers: Answers[SegmentSet, Intents], previous: MasterPlan | None) -> MasterPlan:
    return assemble(((each.item.subject, each.answer) for each in answers.values()), previous)


@background_master_plan.asset("bg_catalog")
def catalog(plan: MasterPlan) -> dict[str, Background]:
    return {bg_id: entry.hashed() for bg_id, entry in plan.background_catalog.items()}


@background_master_plan.asset("shot_binding")
def binding(plan: MasterPlan) -> dict[ShotId, str]:
    return plan.shot_background_map
