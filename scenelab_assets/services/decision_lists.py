"""What people have decided, and whether each decision still stands."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from scenelab_assets.engine.decisions import Decision, Edit
from scenelab_assets.engine.situation import Situation
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.records import Record
from scenelab_assets.services.boards import outlook_of, run_of, settled
from scenelab_assets.services.decisions import CoveredLines
from scenelab_assets.services.finding import entities_now, is_entity_id
from scenelab_assets.services.marking import shots_of
from scenelab_assets.steps.entities.entity_extractor import Merge, Rename
from scenelab_assets.steps.shots.scene_detail import Prompt
from scenelab_assets.steps.shots.shot_selection import Toggle
from scenelab_resources.database import tables

_LAST_ONE_WINS = {kind.__name__ for kind in (Toggle, Prompt, Rename)}
_decision = tables.decision.c


class ListedDecision(Record):
    id: int
    step_id: str
    key: str
    summary: str
    author: str
    created_at: datetime
    state: Literal["applied", "flagged", "orphaned", "overridden"]
    reason: str = ""
    labels: dict[str, str]
    """By id, the label of each shot on the board that its key or summary names."""


def _overridden(decisions: Sequence[Decision]) -> set[int]:
    """Those that set nothing but what later ones set again."""
    later: dict[tuple[str, str, str], set[str]] = {}
    overridden = set()
    for each in reversed(decisions):
        if each.kind == Edit.__name__:
            fields = set(Edit.model_validate_json(each.value).values)
        elif each.kind in _LAST_ONE_WINS:
            fields = {each.kind}
        else:
            continue
        if fields <= (taken := later.setdefault((each.step_id, each.key, each.kind), set())):
            overridden.add(each.id)
        taken |= fields
    return overridden


def list_decisions(home: Home, episode: Episode, situation: Situation) -> list[ListedDecision]:
    if not (in_force := {each.id: each for each in situation.decisions}):
        return []
    query = select(tables.decision).where(_decision.id.in_(in_force))
    with home.database.read() as connection:
        rows = connection.execute(query.order_by(_decision.id)).all()
    running = run_of(home, episode)
    outlook, situation = outlook_of(situation, running), settled(situation, running)
    flags, labels = outlook.flags, {shot.shot_id: shot.label for shot in shots_of(outlook.board)}
    script, listed, entities = CoveredLines(situation), [], entities_now(situation)
    overridden = _overridden(situation.decisions)
    for row in rows:
        state, reason = "applied", ""
        if row.id in overridden:
            state, reason = "overridden", "A later decision replaces it. It applies again if that is undone."
        elif row.lines_seen and script.shot_of(in_force[row.id]) not in script.covers:
            state, reason = "orphaned", "Its shot is gone. It applies again if the shot returns."
        elif is_entity_id(row.key) and row.key not in entities and row.kind != Merge.__name__:
            state = "orphaned"
            reason = f"{row.key} is not in this draft. If it has another name here, merge that one into {row.key}."
        elif row.lines_seen and not script.still_reads(row.lines_seen):
            state, reason = "flagged", "Its lines have changed since."
        elif row.kind == Edit.__name__ and (row.step_id, row.key) in flags:
            state, reason = "flagged", flags[row.step_id, row.key]
        stored = {name: value for name, value in row._asdict().items() if name in ListedDecision.model_fields}
        named = {word: labels[word] for word in re.findall(r"\w+", f"{row.key} {row.summary}") if word in labels}
        listed.append(ListedDecision(state=state, reason=reason, labels=named, **stored))
    return listed
