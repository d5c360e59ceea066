"""Bringing an episode up to date: what must run, what it would cost, consent, and the Dagster run itself."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from threading import Event
from typing import Any

from sqlalchemy import select

from scenelab_assets.engine.forecast import Forecast, forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import survey, to_run
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.consent import consent_for
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.preflight import preflight
from scenelab_assets.orchestration.projecting import catch_up
from scenelab_assets.orchestration.scopes import scope_of
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.records import Record
from scenelab_assets.services.estimates import Estimate, estimate_of
from scenelab_assets.services.finding import find_entity, find_shot, is_entity_id
from scenelab_assets.steps.images.ref_image_gen import ref_image_gen
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_resources.database import tables
from scenelab_resources.errors import BadInput, ScenelabError, Waiting
from scenelab_resources.models.contract import OFFLINE, CallCancelled, Consent, ConsentNeeded, Model
from scenelab_resources.models.ledger import totals
from scenelab_resources.models.permission import require_usable


class Request(Record):
    """A run as a person asks for it."""

    steps: tuple[str, ...] = ()
    """By default, all."""
    only: bool = False
    """Run no step upstream of those."""
    force: bool = False
    keep: bool = False
    redo: tuple[str, ...] = ()
    """Steps to answer afresh. Unlike `force`, this settles no block."""
    scenes: str = ""
    keys: tuple[str, ...] = ()
    """Shots, entities or backgrounds."""
    yes: bool = False
    budget: float | None = None


@dataclass(frozen=True)
class Plan:
    situation: Situation
    steps: Sequence[Step]
    options: RunOptions

    def ahead(self) -> Forecast:
        scope = scope_of(self.situation, self.options.scenes, self.options.keys)
        force, keep = self.options.force, self.options.keep
        return forecast(self.situation, self.steps, scope=scope, force=force, keep=keep, pricing=True)

    def estimate(self) -> Estimate:
        if all(self.situation.settings.model_for(step) == OFFLINE for step in self.steps):
            return Estimate()
        return estimate_of(self.ahead().requests)

    def check(self) -> None:
        preflight(self.situation, survey(self.situation), self.steps, self.options.force, keep=self.options.keep)


def _keys(situation: Situation, names: Sequence[str]) -> list[str]:
    def key(name: str) -> str:
        if re.fullmatch(r"L\d+B\d+", name):
            return name
        return find_entity(situation, name).id if is_entity_id(name) else find_shot(situation, name).id

    return list(map(key, names))


def plan_run(situation: Situation, request: Request) -> Plan:
    if request.force and request.keep:
        raise BadInput("--force and --keep contradict each other.", "Choose one.")
    if request.only and not request.steps:
        raise BadInput("--only needs the steps to run.")
    catalog, statuses = situation.catalog, survey(situation)
    named = [catalog[name] for name in request.steps]
    forced = named if request.force else []
    if request.force and not named:
        blocked = [status.step for status in statuses.values() if status.state == "blocked"]
        pictures = [ref_image_gen if is_entity_id(key) else scene_image_pipeline for key in request.keys]
        forced = blocked or pictures or [step for step in catalog if step.fan_out]
    forced = [*forced, *(catalog[name] for name in request.redo if statuses[catalog[name].id].state != "blocked")]
    steps = to_run(situation, statuses, named, also=forced)
    options = RunOptions(
        force=[step.id for step in forced],
        keys=_keys(situation, request.keys),
        **request.model_dump(include={"keep", "scenes", "yes", "budget"}),
    )
    return Plan(situation, [step for step in catalog if step in named] if request.only else steps, options)


@dataclass
class Attendant:
    """Whoever watches a run."""

    announce: Callable[[Estimate], None] = lambda estimate: None
    confirm: Callable[[Estimate], bool] | None = None
    """Asks for consent to one phase. None where nobody can be asked."""
    watching: Callable[[], AbstractContextManager[None]] = nullcontext
    """Entered around each Dagster run."""
    stopping: Event = field(default_factory=Event)
    run_ids: list[str] = field(default_factory=list)


def require_consent(home: Home, episode: Episode, plan: Plan, estimate: Estimate) -> None:
    consent = consent_for(home, episode.project, yes=plan.options.yes, budget=plan.options.budget)
    asking = (step for step in plan.steps if step.id in estimate.calls_by_step)
    require_consent_to(consent, estimate, map(plan.situation.settings.model_for, asking))


def require_consent_to(consent: Consent, estimate: Estimate, models: Iterable[Model]) -> None:
    if not estimate.is_free and not consent.given:
        remedy = "Add --yes to go ahead, and --budget USD to cap it."
        raise ConsentNeeded(f"This needs {estimate}.", remedy, details={"estimate": estimate.model_dump()})
    for model in models:
        require_usable(model, consent)


def recorded_failure(error: Mapping[str, Any]) -> ScenelabError:
    details = dict(error)
    kind = {2: BadInput, 3: Waiting}.get(details.pop("exit_status", 1), ScenelabError)
    return kind(details.pop("message"), code=details.pop("code"), details=details)


def _execute(home: Home, episode: Episode, plan: Plan, attendant: Attendant) -> None:
    with attendant.watching():
        from scenelab_assets.orchestration.instance import execute

        run_id = execute(home, episode, plan.steps, plan.options, attendant.stopping)
    attendant.run_ids.append(run_id)
    with home.database.read() as connection:
        run = connection.execute(select(tables.episode_run).filter_by(run_id=run_id)).first()
    if not run and attendant.stopping.is_set():
        raise CallCancelled("The run was stopped before it began.")
    if not run or run.status == "running":
        raise ScenelabError(f"The Dagster run {run_id} did not finish.", "Its log is in the Dagster UI; run it again.")
    if run.error:
        raise recorded_failure(run.error)


def bring_up_to_date(home: Home, episode: Episode, request: Request, attendant: Attendant) -> None:
    plan = plan_run(situation_of(home, episode), request)
    if not plan.steps and not episode.wrapped:
        catch_up(home, episode, plan.situation)
        return
    plan.check()
    estimate = plan.estimate()
    try:
        require_consent(home, episode, plan, estimate)
    except ConsentNeeded:
        if not attendant.confirm:
            raise
        _in_phases(home, episode, plan, estimate, attendant)
    else:
        attendant.announce(estimate)
        _execute(home, episode, plan, attendant)


def _in_phases(home: Home, episode: Episode, plan: Plan, estimate: Estimate, attendant: Attendant) -> None:
    """Text first, since only then is the number of pictures known. Each phase has its own question."""
    assert attendant.confirm
    pictures = plan.situation.catalog.with_descendants(step for step in plan.steps if step.by == "image")
    words = [step for step in plan.steps if step not in pictures]
    phases = [words, [step for step in plan.steps if step in pictures]] if estimate.calls.text else [plan.steps]
    options = plan.options.but(yes=True)
    require_consent(home, episode, Plan(plan.situation, plan.steps, options), estimate)
    attendant.announce(estimate)
    for steps in filter(None, phases):
        phase = Plan(situation_of(home, episode), steps, options)
        if not (cost := phase.estimate()).is_free and not attendant.confirm(cost):
            raise ConsentNeeded("Nothing more was spent.", "Run it again when you are ready.")
        _execute(home, episode, phase, attendant)
        if options.budget is not None:
            spent = totals(home.database, run_id=attendant.run_ids[-1]).cost_usd
            options = options.but(budget=max(options.budget - spent, 0))
