"""Recording what people decide, and undoing or confirming it. Nothing here runs a step or spends."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import Connection, insert, select, update

from scenelab_assets.engine.decisions import Decision, Edit
from scenelab_assets.engine.editing import UNFIT
from scenelab_assets.engine.forecast import forecast, results_now
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.preflight import refuse_if_wrapped
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.records import Record, gist, is_shot, scene_of
from scenelab_assets.services.narrowing import around, far_reaching
from scenelab_assets.services.numbers import hold_numbers
from scenelab_assets.steps.script.scene_segment import scene_segment
from scenelab_assets.steps.shots.listing.restructuring import InsertShot
from scenelab_assets.steps.shots.shot_extract import shot_extract
from scenelab_resources.database import tables
from scenelab_resources.database.connection import lock_project
from scenelab_resources.database.tables import now
from scenelab_resources.errors import BadInput, Conflict, NotFound, TooLarge

LONGEST_DECISION = 1_000_000
Reach = Literal["episode", "onward", "project"]
_decision = tables.decision.c


@dataclass(frozen=True)
class Choice:
    """A decision that is about to be recorded."""

    step: Step
    key: str
    value: Record
    summary: str
    reach: Reach = "episode"


class Decided(Record):
    decision_ids: tuple[int, ...]
    invalidated_steps: tuple[str, ...]


class CoveredLines:
    """What the shots of the present draft cover, so that a change under a decision is noticed."""

    def __init__(self, situation: Situation) -> None:
        shots, scenes = results_now(situation, shot_extract, scene_segment)
        self.covers: dict[str, tuple[str, ...]] = {shot.id: shot.covers for shot in shots.shots}
        self._texts: dict[str, str] = {line.id: line.text for line in scenes.lines()}
        self._inserted: dict[tuple[str, str], str] = {(s.scene, s.own_words): s.id for s in shots.shots if s.own_words}

    def shot_of(self, decision: Decision) -> str:
        """The shot that it is about: the inserted one itself, once the shot that this stood beside is cut."""
        if decision.kind != InsertShot.__name__ or decision.key in self.covers:
            return decision.key
        words = InsertShot.model_validate_json(decision.value).moment
        return self._inserted.get((scene_of(decision.key), words), decision.key)

    def _stamp(self, lines: Sequence[str]) -> str:
        return " ".join([digest(gist("".join(self._texts.get(id_, "") for id_ in lines)))[:16], *lines])

    def under(self, key: str) -> str:
        return self._stamp(self.covers[key]) if key in self.covers else ""

    def still_reads(self, seen: str) -> bool:
        return self._stamp(seen.split()[1:]) == seen


def _decided(situation: Situation, ids: Sequence[int], step_ids: Collection[str]) -> Decided:
    touched = situation.catalog.with_descendants(step for step in situation.catalog if step.id in step_ids)
    return Decided(decision_ids=ids, invalidated_steps=[step.id for step in touched if situation.applies(step)])


def _subjects_seen(situation: Situation, new: Sequence[Decision]) -> list[str]:
    """Try the decisions out. Each edit must fit its item, whose fingerprint it then remembers."""
    if not (edited := {situation.catalog[each.step_id] for each in new if each.kind == Edit.__name__}):
        return [""] * len(new)
    trial = replace(situation, decisions=[*situation.decisions, *new])
    if not far_reaching(situation, new):
        trial = around(trial, [each.key for each in new])
    answers = forecast(trial, situation.catalog.with_ancestors(edited), keep=True).answers

    def seen(edit: Decision) -> str:
        if not (answered := answers.get(edit.step_id, {}).get(edit.key)):
            raise NotFound(f"{edit.key} has nothing of that kind to edit.", "A shot needs a panel to be edited.")
        if answered.reason.startswith(UNFIT):
            raise BadInput(f"{edit.key} cannot take that edit:{answered.reason.removeprefix(UNFIT)}")
        return Question(situation.catalog[edit.step_id], answered.item).fingerprint

    return [seen(each) if each.kind == Edit.__name__ else "" for each in new]


def _versions(connection: Connection, episode: Episode) -> Counter[str]:
    mine = (_decision.episode_id == episode.id) | _decision.episode_id.is_(None)
    query = select(_decision.key, _decision.undone_at).where(_decision.project_id == episode.project.id, mine)
    versions = Counter[str]()
    for key, undone_at in connection.execute(query):
        versions[key] += 2 if undone_at else 1
    return versions


def versions(home: Home, episode: Episode) -> Counter[str]:
    """By shot or entity: a number that rises with each decision about it, and each undoing."""
    with home.database.read() as connection:
        return _versions(connection, episode)


def decide(
    home: Home,
    episode: Episode,
    choices: Sequence[Choice],
    *,
    author: str = "",
    expected: Mapping[str, int] | None = None,
    situation: Situation | None = None,
) -> Decided:
    """All of them or none. `expected` are the versions that the person was looking at."""
    situation = situation or situation_of(home, episode)
    refuse_if_wrapped(situation)
    new = [
        Decision(0, each.step.id, each.key, type(each.value).__name__, each.value.model_dump_json()) for each in choices
    ]
    if any(len(each.value) > LONGEST_DECISION for each in new if each.kind == Edit.__name__):
        raise TooLarge(f"An edit may hold {LONGEST_DECISION:,} characters at most.")
    script = CoveredLines(situation) if any(is_shot(each.key) for each in new) else None
    rows = [
        {name: getattr(each, name) for name in ("step_id", "key", "kind", "value")}
        | {"project_id": episode.project.id, "episode_id": None if choice.reach == "project" else episode.id}
        | {"onward": choice.reach == "onward", "summary": choice.summary, "author": author}
        | {"seen": seen, "lines_seen": script.under(each.key) if script else ""}
        for choice, each, seen in zip(choices, new, _subjects_seen(situation, new), strict=True)
    ]
    hold_numbers(home, episode)
    with home.database.begin() as connection:
        if expected:
            lock_project(connection, episode.project.id)
            present = _versions(connection, episode)
            if moved := [key for key, version in expected.items() if present[key] != version]:
                raise Conflict(f"Someone else has changed {moved[0]}.", "Look at it again, then repeat your edit.")
        ids = [connection.scalar(insert(tables.decision).values(row).returning(_decision.id)) or 0 for row in rows]
    return _decided(situation, ids, {each.step_id for each in new})


def _in_force(situation: Situation, ids: Collection[int]) -> list[Decision]:
    if unknown := set(ids) - {each.id for each in situation.decisions}:
        episode = situation.draft.episode
        raise NotFound(f"{episode} has no decision {min(unknown)}.", f"`scenelab decisions {episode}` lists them.")
    return [each for each in situation.decisions if each.id in ids]


def undo(home: Home, episode: Episode, ids: Collection[int]) -> Decided:
    """The rows are kept, marked as undone."""
    refuse_if_wrapped(situation := situation_of(home, episode))
    undone = _in_force(situation, ids)
    hold_numbers(home, episode)
    with home.database.begin() as connection:
        connection.execute(update(tables.decision).where(_decision.id.in_(ids)).values(undone_at=now()))
    return _decided(situation, list(ids), {each.step_id for each in undone})


def confirm(home: Home, episode: Episode, ids: Collection[int]) -> Decided:
    """Clear their flags: a person has looked, and they still stand."""
    refuse_if_wrapped(situation := situation_of(home, episode))
    confirmed = _in_force(situation, ids)
    script = CoveredLines(situation)
    seen = _subjects_seen(situation, confirmed)
    with home.database.begin() as connection:
        for each, subject in zip(confirmed, seen, strict=True):
            same = update(tables.decision).where(_decision.id.in_([d.id for d in situation.decisions]))
            same = same.filter_by(step_id=each.step_id, key=each.key, kind=each.kind)
            lines = script.under(script.shot_of(each)) or _decision.lines_seen
            connection.execute(same.values(seen=subject, lines_seen=lines))
    return _decided(situation, list(ids), {each.step_id for each in confirmed if each.kind == Edit.__name__})
