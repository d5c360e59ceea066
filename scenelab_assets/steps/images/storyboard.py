"""The last step: everything that was decided and drawn, as one board."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from scenelab_assets import exports
from scenelab_assets.engine.decisions import StepDecisions
from scenelab_assets.engine.given import Draft
from scenelab_assets.engine.ports import Files, Warn
from scenelab_assets.engine.registry import Registry
from scenelab_assets.engine.step import code_step
from scenelab_assets.exports import numbering
from scenelab_assets.exports.board import Board
from scenelab_assets.exports.job import ExportOptions
from scenelab_assets.film.backgrounds import FloorPlans
from scenelab_assets.film.cards import FinishedStill
from scenelab_assets.film.entities import Entities, Wardrobe
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.shots import Aspect, Cinematography, Directed, Findings, Selection, Shot, Shots
from scenelab_assets.records import Record
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.images.board_parts import BoardParts, plan_of
from scenelab_assets.steps.images.locks import keep_numbers, numbers_given, revisions_in
from scenelab_assets.steps.script.scene_summary import Summary


class Storyboard(Record):
    board: Board
    pdf: str
    """A path in the file store, as is `csv`."""
    csv: str


def _stored(format: exports.Format, board: Board, files: Files, warn: Warn) -> str:
    """Export the board into the file store, and return its path there."""

    def content() -> bytes:
        with TemporaryDirectory() as folder:
            path = Path(folder, exports.FILE_NAMES[format])
            for warning in exports.write(format, board, files.locate, ExportOptions(), path).warnings:
                warn(warning)
            return path.read_bytes()

    return files.make(f".{format}", content)


def printed(board: Board, files: Files, warn: Warn) -> Storyboard:
    return Storyboard(board=board, pdf=_stored("pdf", board, files, warn), csv=_stored("csv", board, files, warn))


@code_step()
def storyboard(
    draft: Draft,
    aspect: Aspect,
    scene_segment: Scenes,
    scene_summary: Mapping[str, Summary],
    entity_extractor: Entities,
    outlook_phase3: Wardrobe,
    shot_extract: Shots,
    shot_selection: Selection,
    shot_director: Mapping[str, Directed],
    shot_cinematography: Mapping[str, Cinematography],
    shot_staging: Mapping[str, Staging],
    floor_plan_prompt: FloorPlans,
    shot_binding: Mapping[str, str],
    scene_image_pipeline: Mapping[str, FinishedStill],
    scene_verify: Findings,
    decisions: StepDecisions,
    registry: Registry,
    files: Files,
    warn: Warn,
) -> Storyboard:
    """Put the board together, and write it as a PDF and a shot list."""
    shots: dict[str, list[Shot]] = defaultdict(list)
    for shot in shot_extract.shots:
        shots[shot.scene].append(shot)
    findings: dict[str | None, list[str]] = defaultdict(list)
    for finding in scene_verify.findings:
        findings[finding.shot].append(finding.message)
    for message in findings[None]:
        warn(message)
    parts = BoardParts(
        language=scene_segment.language,
        entities=entity_extractor,
        wardrobe=outlook_phase3,
        summaries=scene_summary,
        shots=shots,
        selected=frozenset(shot_selection.selected),
        directions=shot_director,
        cameras=shot_cinematography,
        stagings=shot_staging,
        plans=floor_plan_prompt,
        binding=shot_binding,
        stills=scene_image_pipeline,
        findings=findings,
    )
    revisions = revisions_in(decisions)
    board = numbering.numbered(
        Board(
            title=scene_segment.title or draft.episode,
            author=scene_segment.author,
            episode=draft.episode,
            draft=draft.number,
            date=draft.date,
            language=scene_segment.language,
            aspect=aspect,
            scenes=tuple(map(parts.scene, scene_segment.scenes)),
            floor_plans=dict(plan_of(staging, floor_plan_prompt) for staging in shot_staging.values()),
            revisions=revisions,
            given=numbers_given(registry, draft.episode, revisions),
        )
    )
    keep_numbers(registry, board)
    return printed(board, files, warn)
