"""The scenes and shots of a board, put together from the results of the steps."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from scenelab_assets.engine.items import Standing
from scenelab_assets.exports.board import BoardScene, BoardShot, Caption, ImageState, Mark, SetUp
from scenelab_assets.exports.words import words_for
from scenelab_assets.film.backgrounds import FloorPlans
from scenelab_assets.film.cards import FinishedStill
from scenelab_assets.film.entities import Entities, Wardrobe
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.shots import Cinematography, Directed, Shot
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.screenplay.elements import Language
from scenelab_assets.screenplay.scenes import Line, Scene, SceneSetting
from scenelab_assets.steps.script.scene_summary import Summary
from scenelab_assets.steps.shots.composing.obeying import as_framed

_STATES: dict[Standing, ImageState] = {
    "answered": "current",
    "edited": "pinned",
    "failed": "failed",
    "deferred": "missing",
    "pending": "missing",
}


def _state(still: FinishedStill) -> ImageState:
    outdated = still.standing == "deferred" and not still.picture.is_drawn_by_code
    return "stale" if outdated else _STATES[still.standing]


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


def plan_of(staging: Staging, plans: FloorPlans) -> tuple[str, FloorPlan]:
    """The id and plan of a shot's whole set, with nothing struck. A shot from outside a car has a plan of its own."""
    whole, own = plans.plans[staging.floor_plan], staging.frame.plan
    return (staging.floor_plan, whole) if own.kind == whole.kind else (f"{staging.floor_plan}_{own.kind}", own)


def _set_up(staging: Staging, plans: FloorPlans) -> SetUp:
    marks = tuple(Mark(name=figure.name, at=figure.at, facing=figure.facing) for figure in staging.frame.figures)
    return SetUp(floor_plan=plan_of(staging, plans)[0], camera=staging.frame.camera, marks=marks, axis=staging.axis)


@dataclass(frozen=True)
class BoardParts:
    language: Language
    entities: Entities
    wardrobe: Wardrobe
    summaries: Mapping[str, Summary]
    shots: Mapping[str, list[Shot]]
    selected: frozenset[str]
    directions: Mapping[str, Directed]
    cameras: Mapping[str, Cinematography]
    stagings: Mapping[str, Staging]
    plans: FloorPlans
    binding: Mapping[str, str]
    stills: Mapping[str, FinishedStill]
    findings: Mapping[str | None, list[str]]

    def names(self, characters: Iterable[str]) -> tuple[str, ...]:
        known = self.entities.characters
        return _once(known[id_].name for id_ in characters if id_ in known)

    def outfits(self, segments: Iterable[str]) -> tuple[str, ...]:
        """A line for each outfit that is worn, such as `NORA, OSKAR: oilskins (soaked)`."""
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

    def shot(self, shot: Shot, lines: Mapping[str, Line], setting: SceneSetting) -> BoardShot:
        direction, staging, still = self.directions.get(shot.id), self.stagings.get(shot.id), self.stills.get(shot.id)
        camera, location = self.cameras.get(shot.id), self.entities.segments[shot.segment].location
        framed = as_framed(camera, direction, staging) if camera and direction and staging else direction
        characters = [figure.character for figure in framed.figures] if framed else shot.subjects
        return BoardShot(
            shot_id=shot.id,
            scene_id=shot.scene,
            label="",
            selected=shot.id in self.selected,
            role=shot.role,
            size=camera.size if camera else shot.size,
            captions=tuple(_caption(lines[line]) for line in shot.lines),
            description=direction.description if direction else shot.moment,
            own_words=(direction and direction.own_words) or shot.own_words,
            characters=self.names(characters),
            entity_ids=_once((*characters, *(direction.props if direction else ()), location)),
            location=setting.place or self.entities.locations[location].name,
            phase=setting.phase,
            bg_id=self.binding.get(shot.id),
            camera=camera,
            set_up=_set_up(staging, self.plans) if staging else None,
            image=(still.picture.path or None) if still else None,
            image_basis=still.picture.basis if still else "",
            image_state=_state(still) if still else "failed" if shot.id in self.selected else "missing",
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
