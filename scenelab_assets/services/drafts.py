"""Importing drafts, trying one out, and going back to an earlier one."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import func, insert, select, update

from scenelab_assets.engine.forecast import ReadOnlyFiles, results_now
from scenelab_assets.engine.given import Draft, Upload
from scenelab_assets.engine.situation import Situation
from scenelab_assets.orchestration.home import Episode, Home, Project, checked_name, split_key
from scenelab_assets.orchestration.preflight import refuse_if_wrapped
from scenelab_assets.orchestration.scopes import chosen_positions, labels_now, scenes_now
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.kinship import REDRAFT, kinship
from scenelab_assets.screenplay.readers import split_episodes
from scenelab_assets.screenplay.segmenting import segment
from scenelab_assets.services.former import keep_board
from scenelab_assets.services.numbers import hold_numbers
from scenelab_assets.services.projects import ensure_project, slug, unused_name
from scenelab_assets.services.uploads import File
from scenelab_assets.steps.script.text_cleanup import text_cleanup
from scenelab_resources.database import tables
from scenelab_resources.database.connection import insert_new
from scenelab_resources.database.tables import now
from scenelab_resources.errors import BadInput, Conflict, NotFound, Waiting
from scenelab_resources.notices import warn

_AS_LIKE = 0.05
"""Two episodes whose likeness to a file differs by less than this cannot be told apart."""
_draft = tables.draft.c


class StoredDraft(Record):
    number: int
    file_name: str
    uploads: tuple[Upload, ...]
    replaced: int | None
    created_at: datetime


def drafts_of(home: Home, episode: Episode) -> list[StoredDraft]:
    query = select(*(_draft[name] for name in StoredDraft.model_fields)).filter_by(episode_id=episode.id)
    with home.database.read() as connection:
        return [StoredDraft(**row._asdict()) for row in connection.execute(query.order_by(_draft.number))]


def key_for(home: Home, file: File) -> str:
    """The episode that this file is a draft of, going by its content; or else a new one, in a project of its own."""
    episodes = home.episodes()
    keys = [each.key for each in episodes if any(file.upload in draft.uploads[:1] for draft in drafts_of(home, each))]
    if not keys:
        likeness = {each.key: kinship(scenes_now(situation_of(home, each)), file.screenplay) for each in episodes}
        enough = max(REDRAFT, max(likeness.values(), default=0) - _AS_LIKE)
        keys = [key for key, share in likeness.items() if share >= enough]
    if len(keys) > 1:
        cause = f"{file.name} could be a draft of {' or '.join(keys)}."
        raise BadInput(cause, "Say which: --episode, or a folder of the inbox.", code="ambiguous_episode")
    return keys[0] if keys else f"{unused_name(slug(file.title), {each.project.name for each in episodes})}/1"


def _own_part(situation: Situation, file: File) -> File:
    """An episode that was split from a file of several takes only its own part of the next such file."""
    held = len(file.screenplay.episode_starts) if situation.draft.uploads[0].part is not None else 0
    if file.part is not None or held < 2:
        return file
    scenes, parts = scenes_now(situation), split_episodes(file.screenplay)
    likeness = [kinship(scenes, part) for part in parts]
    key, remedy = situation.draft.episode, "`scenelab board FILE --split` takes each."
    if max(likeness) < REDRAFT:
        raise BadInput(f"None of the {held} episodes in {file.name} is like {key}.", remedy)
    part = likeness.index(max(likeness))
    warn(f"Of the {held} episodes in {file.name}, only number {part + 1} was taken, for {key}. {remedy}")
    return replace(file, part=part)


def _as_pages(situation: Situation, file: File) -> Upload:
    """Where the script has no numbers, the pages go by the board's."""
    script: Screenplay = results_now(situation, text_cleanup)[0]
    if any(element.label for element in script.elements):
        return file.upload
    labels = labels_now(situation)
    headed = tuple((labels[scene.id], scene.heading) for scene in scenes_now(situation).scenes if scene.heading)
    return file.upload.but(labels=headed)


def with_draft(home: Home, episode: Episode, situation: Situation, file: File, *, pages: bool = False) -> Situation:
    """The episode as it would be with this file, which is not stored."""
    draft, file = situation.draft, file if pages else _own_part(situation, file)
    if draft.uploads[-1].path == file.upload.path if pages else draft.uploads == (file.upload,):
        return situation
    uploads = (*draft.uploads, _as_pages(situation, file)) if pages else (file.upload,)
    number = drafts_of(home, episode)[-1].number + 1
    tried = Draft(episode=draft.episode, number=number, date=now().date().isoformat(), uploads=uploads)
    files = ReadOnlyFiles(situation.files, {file.upload.path: file.content})
    return replace(situation, draft=tried, files=files, forecast_file=None)


def check_scenes(home: Home, key: str, file: File, scenes: str) -> None:
    """Refuse labels that the board would not have with this file as its draft."""
    if episode := home.find(key):
        tried = with_draft(home, episode, situation_of(home, episode), file)
        labels = labels_now(tried)
        chosen_positions([labels[scene.id] for scene in scenes_now(tried).scenes], scenes)
    else:
        chosen_positions([scene.label for scene in segment(file.screenplay).scenes], scenes)


def _refuse_deep_cuts(before: Situation, after: Situation) -> None:
    old, new = ({scene.id for scene in scenes_now(each).scenes} for each in (before, after))
    if len(old - new) * 2 > len(old):
        raise Waiting(
            f"This draft cuts {len(old - new)} of the {len(old)} scenes of {before.draft.episode}.",
            "Add --yes if that is meant, or --pages if the file holds only revised pages.",
            code="confirmation_needed",
        )


def import_draft(home: Home, key: str, file: File, *, pages: bool = False, yes: bool = False) -> Episode:
    """Make the file the episode's newest draft, unless it is that already. A new episode is created."""
    title = file.title
    uploads: tuple[Upload, ...] = (file.upload,)
    if episode := home.find(key):
        before = situation_of(home, episode)
        if (after := with_draft(home, episode, before, file, pages=pages)) is before:
            if before.files.missing([file.upload.path]):
                file.store(before.files)
            return episode
        refuse_if_wrapped(before)
        if yes:
            scenes_now(after)
        else:
            _refuse_deep_cuts(before, after)
        hold_numbers(home, episode)
        keep_board(home, episode, before)
        project, uploads = episode.project, after.draft.uploads
    elif pages:
        raise NotFound(f"There is no episode {key} to merge these pages into.", "Import the whole script first.")
    else:
        project = ensure_project(home, split_key(key)[0])

    file.store(home.files(project))
    named = {"project_id": project.id, "name": split_key(key)[1]}
    with home.database.begin() as connection:
        insert_new(connection, tables.episode, [{**named, "title": title, "draft_number": 0}])
        row = connection.execute(select(tables.episode).filter_by(**named).with_for_update(key_share=True)).one()
        number = (connection.scalar(select(func.max(_draft.number)).filter_by(episode_id=row.id)) or 0) + 1
        stored = {"file_name": file.name, "uploads": [upload.model_dump() for upload in uploads]}
        draft = insert(tables.draft).values(episode_id=row.id, number=number, replaced=row.draft_number or None)
        connection.execute(draft.values(stored))
        newest = update(tables.episode).filter_by(id=row.id).values(draft_number=number)
        connection.execute(newest if pages else newest.values(title=title))
    return home.episode(row.id)


def add_episode(home: Home, project: Project, file: File, name: str | None = None) -> Episode:
    """By default it is named by the next number."""
    names = {each.name for each in home.episodes_of(project)}
    name = checked_name(name or str(max((int(each) for each in names if each.isdecimal()), default=0) + 1))
    if name in names:
        raise Conflict(f"{project.name} has an episode {name} already.", "Upload the file as a draft of it.")
    return import_draft(home, f"{project.name}/{name}", file)


def at_draft(home: Home, episode: Episode, situation: Situation, number: int) -> Situation:
    """The episode as it would be on going back to that draft."""
    for each in drafts_of(home, episode):
        if each.number == number:
            draft = situation.draft.but(number=number, date=each.created_at.date().isoformat(), uploads=each.uploads)
            return replace(situation, draft=draft, wrapped=False, forecast_file=None)
    raise NotFound(f"{episode.key} has no draft {number}.")


def revert_draft(home: Home, episode: Episode, number: int | None = None) -> Episode:
    """Go back to that draft, or to the one that the present draft replaced. Every draft is kept."""
    refuse_if_wrapped(before := situation_of(home, episode))
    drafts = {draft.number: draft for draft in drafts_of(home, episode)}
    if number is None and (number := drafts[episode.draft_number].replaced) is None:
        raise BadInput(f"{episode.key} is at its first draft.")
    if number not in drafts:
        raise NotFound(f"{episode.key} has no draft {number}.", f"Its drafts run from 1 to {max(drafts)}.")
    hold_numbers(home, episode)
    keep_board(home, episode, before)
    with home.database.begin() as connection:
        connection.execute(update(tables.episode).filter_by(id=episode.id).values(draft_number=number))
    return home.episode(episode.id)
