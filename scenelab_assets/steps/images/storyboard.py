"""The last step: everything that was decided and drawn, as one board."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from scenelab_assets import exports
from scenelab_assets.engine.decisions import Decisions
from scenelab_assets.engine.given import Draft
from scenelab_assets.engine.items import Standing, digest
from scenelab_assets.engine.ports import Files, Warn
from scenelab_assets.engine.registry import Registry
from scenelab_assets.engine.step import code_step
from scenelab_assets.exports import numbering
from scenelab_assets.exports.board import Board, BoardScene, BoardShot, Caption, ImageState, Mark, Revision, SetUp
from scenelab_assets.exports.job import Options
from scenelab_assets.exports.words import words_for
from scenelab_assets.film.backgrounds import FloorPlans
from scenelab_assets.film.cards import Still
from scenelab_assets.film.entities import Entities, Wardrobe
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.shots import Aspect, Cinematography, Direction, Findings, Selection, Shot, Shots
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import Language
from scenelab_assets.screenplay.scenes import Line, Scene, Scenes, Setting
from scenelab_assets.steps.script.scene_summary import Summary

_STATES: dict[Standing, ImageState] = {
    "answered": "current",
    "edited": "pinned",
    "failed": "failed",
    "deferred": "missing",
    "pending": "missing",
}


class Lock(Record):
    """A person's decision to fix the numbering."""

    revision: Revision


class Storyboard(Record):
    board: Board
    pdf: str
    """A path in the file store, as is `csv`."""
    csv: str


def revisions_in(decisions: Decisions) -> tuple[Revision, ...]:
    return tuple(lock.revision for _, lock in decisions.of(Lock))


def _topic(episode: str, first: Revision) -> str:
    """Without the project's name, which an import may change."""
    labels = [(scene.scene_id, scene.label, [(p.shot_id, p.label) for p in scene.panels]) for scene in first.scenes]
    return f"numbers/{digest(repr((episode.partition('/')[2], first.name, first.date, labels)))[:16]}"


def numbers_given(registry: Registry, episode: str, revisions: Sequence[Revision]) -> dict[str, str]:
    return registry.known(_topic(episode, revisions[0])) if revisions else {}


def keep_numbers(registry: Registry, board: Board) -> None:
    if board.given:
        topic = _topic(board.episode, board.revisions[0])
        registry.extend(topic, lambda known: {key: each for key, each in board.given.items() if key not in known})


def _once(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))


def _caption(line: Line) -> Caption:
    return Caption(
        line_id=line.id,
        kind=line.kind,
        text=line.text,
        paragraph=line.paragraph,
        speaker=line.speaker,
        extension=line.extension,
    )


def _plan_of(staging: Staging, plans: FloorPlans) -> tuple[str, FloorPlan]:
    """The whole set, and not as one shot strikes it. A shot that is staged outside its car has a plan of its own."""
    whole, own = plans.plans[staging.floor_plan], staging.frame.plan
    return (staging.floor_plan, whole) if own.kind == whole.kind else (f"{staging.floor_plan}_{own.kind}", own)


def _set_up(staging: Staging, plans: FloorPlans) -> SetUp:
    marks = tuple(Mark(name=figure.name, at=figure.at, facing=figure.facing) for figure in staging.frame.figures)
    return SetUp(floor_plan=_plan_of(staging, plans)[0], camera=staging.frame.camera, marks=marks, axis=staging.axis)


@dataclass(frozen=True)
class _Parts:
    language: Language
    entities: Entities
    wardrobe: Wardrobe
    summaries: Mapping[str, Summary]
    shots: Mapping[str, list[Shot]]
    selected: frozenset[str]
    directions: Mapping[str, Direction]
    cameras: Mapping[str, Cinematography]
    stagings: Mapping[str, Staging]
    plans: FloorPlans
    binding: Mapping[str, str]
    stills: Mapping[str, Still]
    findings: Mapping[str | None, list[str]]

    def names(self, characters: Iterable[str]) -> tuple[str, ...]:
        known = self.entities.characters
        return _once(known[id_].name for id_ in characters if id_ in known)

    def outfits(self, segments: Iterable[str]) -> tuple[str, ...]:
        """`NORA, OSKAR: oilskins (soaked)`."""
        wearers: dict[str, list[str]] = defaultdict(list)
        terms = words_for(self.language).terms
        for segment in segments:
            for character, worn in self.wardrobe.worn.get(segment, {}).items():
                outfit = self.wardrobe.outfits[worn.outfit]
                # The description is in English, for the image model.
                clothes = outfit.description if self.language == "en" else outfit.words or terms["everyday"]
                state = "" if worn.state == "normal" else f" ({terms.get(worn.state, worn.state)})"
                if not outfit.on_sheet or self.entities.characters[character].build not in ANIMALS:
                    wearers[clothes + state].append(character)
        return tuple(f"{', '.join(self.names(characters))}: {outfit}" for outfit, characters in wearers.items())

    def shot(self, shot: Shot, lines: Mapping[str, Line], setting: Setting) -> BoardShot:
        direction, staging, still = self.directions.get(shot.id), self.stagings.get(shot.id), self.stills.get(shot.id)
        camera, location = self.cameras.get(shot.id), self.entities.segments[shot.segment].location
        characters = [figure.character for figure in direction.figures] if direction else shot.subjects
        return BoardShot(
            shot_id=shot.id,
            scene_id=shot.scene,
            label="",
            selected=shot.id in self.selected,
            role=shot.role,
            size=camera.size if camera else shot.size,
            captions=tuple(_caption(lines[line]) for line in shot.lines),
            description=direction.description if direction else shot.moment,
            characters=self.names(characters),
            entity_ids=_once((*characters, *(direction.props if direction else ()), location)),
            location=setting.place or self.entities.locations[location].name,
            phase=setting.phase,
            bg_id=self.binding.get(shot.id),
            camera=camera,
            set_up=_set_up(staging, self.plans) if staging else None,
            image=(still.picture.path or None) if still else None,
            image_basis=still.picture.basis if still else "",
            image_state=_STATES[still.standing] if still else "missing",
            reason=still.reason if still else "",
            findings=tuple(self.findings.get(shot.id, ())),
        )

    def scene(self, scene: Scene) -> BoardScene:
        lines = {line.id: line for line in scene.lines}
        settings = {segment.id: segment.setting for segment in scene.segments}
        present = [self.entities.segments[segment] for segment in settings]
        opening, summary = scene.opening, self.summaries.get(scene.id)
        return BoardScene(
            scene_id=scene.id,
            label=scene.label,
            heading=scene.heading,
            omitted=scene.omitted,
            location=opening.place or "".join(self.entities.locations[each.location].name for each in present[:1]),
            interior=any(each.interior for each in present[:1]),
            phase=opening.phase,
            page=scene.page,
            eighths=scene.eighths,
            summary=summary.text if summary else "",
            cast=self.names(character for presence in present for character in presence.characters),
            outfits=self.outfits(settings),
            props=_once(self.entities.props[prop].name for presence in present for prop in presence.props),
            shots=tuple(self.shot(shot, lines, settings[shot.segment]) for shot in self.shots.get(scene.id, ())),
        )


def _stored(format: exports.Format, board: Board, files: Files, warn: Warn) -> str:
    def content() -> bytes:
        with TemporaryDirectory() as folder:
            path = Path(folder, exports.FILE_NAMES[format])
            for warning in exports.write(format, board, files.locate, Options(), path).warnings:
                warn(warning)
            return path.read_bytes()

    return files.make(f".{format}", content)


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
    shot_director: Mapping[str, Direction],
    shot_cinematography: Mapping[str, Cinematography],
    shot_staging: Mapping[str, Staging],
    floor_plan_prompt: FloorPlans,
    shot_binding: Mapping[str, str],
    scene_image_pipeline: Mapping[str, Still],
    scene_verify: Findings,
    decisions: Decisions,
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
    parts = _Parts(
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
            floor_plans=dict(_plan_of(staging, floor_plan_prompt) for staging in shot_staging.values()),
            revisions=revisions,
            given=numbers_given(registry, draft.episode, revisions),
        )
    )
    keep_numbers(registry, board)
    return Storyboard(board=board, pdf=_stored("pdf", board, files, warn), csv=_stored("csv", board, files, warn))
