"""Each panel's render prompt card."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from scenelab_assets.engine.decisions import StepDecisions
from scenelab_assets.engine.ports import Warn
from scenelab_assets.engine.step import code_step
from scenelab_assets.film.backgrounds import Background, bg_catalog_hash, shot_binding_hash
from scenelab_assets.film.cards import (
    STYLE_FRAME,
    AssetRequirements,
    BackgroundBinding,
    Card,
    Cards,
    Guise,
    Requirement,
)
from scenelab_assets.film.entities import Entities, Wardrobe
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.shots import (
    CLOSE_FRAMINGS,
    Cinematography,
    Continuity,
    Direction,
    SceneDirection,
    Selection,
    Shot,
    Shots,
)
from scenelab_assets.film.words import wording
from scenelab_assets.film.words.terms import HANGUL
from scenelab_assets.records import Record, gist
from scenelab_assets.screenplay.scenes import Scenes, Segment
from scenelab_assets.steps.shots.composing.obeying import as_framed

_ID = re.compile(r"\b[CP]\d{2,}\b")
_MOVED = "The shot has changed since its prompt was written."
Source = Literal["shot_director", "prompt", "scene_director"]


class Prompt(Record):
    """Keyed by a shot's id: a person's words, in place of those that code would write."""

    text: str
    """It may name characters and props by id. Empty gives the shot back to code."""
    custom: bool = False
    """Whether the still is drawn without its plate, previous shot and state variants."""
    replaces: str = ""
    """The prompt that code had written when this one was, so that a change under it is noticed."""


@code_step(by_scene="wholly")
def scene_detail(
    scene_segment: Scenes,
    entity_extractor: Entities,
    outlook_phase3: Wardrobe,
    shot_extract: Shots,
    shot_selection: Selection,
    scene_director: dict[str, SceneDirection],
    shot_director: dict[str, Direction],
    shot_cinematography: dict[str, Cinematography],
    shot_staging: dict[str, Staging],
    shot_dependency: dict[str, str],
    scene_consistency: dict[str, Continuity],
    bg_catalog: dict[str, Background],
    shot_binding: dict[str, str],
    decisions: StepDecisions,
    warn: Warn,
) -> Cards:
    """Write each selected shot's render prompt card: its prompt, its background and the references it needs."""
    entities = entity_extractor
    names = wording.labels(entities)
    segments = scene_segment.segments_by_id()
    order = {line.id: place for scene in scene_segment.scenes for place, line in enumerate(scene.lines)}
    shots, prompts = {shot.id: shot for shot in shot_extract.shots}, dict(decisions.of(Prompt))
    cards: dict[str, Card] = {}
    counts = Counter(dict.fromkeys([*names, *entities.locations], 0))
    for id_ in filter(shots.__contains__, shot_selection.selected):
        shot, camera = shots[id_], shot_cinematography[id_]
        direction = as_framed(camera, shot_director[id_], shot_staging[id_])
        presence, scene = entities.segments[shot.segment], scene_director[shot.segment]
        place = entities.locations[presence.location].spaces[presence.space].name
        place = shot_staging[id_].frame.plan.kind if HANGUL.search(place) else place
        parts = [
            wording.framing(camera),
            *wording.action(direction, names, scene.imagined),
            *_setting(segments[shot.segment], place, presence.interior, scene, scene_consistency.get(shot.segment)),
        ]
        written = " ".join(wording.sentence(part) for part in parts if part.strip())
        own = prompts.get(id_, Prompt(text=""))
        own_words = own.text.strip()
        prompt, custom = own_words or written, own.custom and bool(own_words)
        visible, source = _visible(shot, direction, prompt, scene, names)
        if source != "shot_director":
            warn(f"{id_}: shot_director puts nobody in frame, so its people are taken from the {source}.")
        guises = [_guise(each, shot, outlook_phase3, order) for each in visible if each in entities.characters]
        plateless = custom or camera.size in CLOSE_FRAMINGS
        things = [each for each in visible if each in presence.featured]
        previous = None if custom else shot_dependency.get(id_)
        cards[id_] = card = Card(
            prompt=_ID.sub(lambda found: names.get(found[0], found[0]), prompt) if prompt != written else prompt,
            background_binding=BackgroundBinding(bg_id=shot_binding[id_]),
            asset_requirements=_requirements(id_, guises, things, shot_binding[id_], previous, plateless=plateless),
            readiness_policy="skipped_by_policy" if plateless else "required",
            visible_entities=visible,
            visible_entities_source=source,
            guises=tuple(guise.unharmed() if custom else guise for guise in guises),
            author="custom" if custom else "person" if own_words else "code",
            doubt=_MOVED if own_words and gist(own.replaces) not in ("", gist(written)) else "",
        )
        if card.doubt:
            warn(f"{id_}: {card.doubt}")
        called = {each: names[each] for each in visible} | {presence.location: place}
        counts.update(each for each, name in called.items() if name.casefold() in card.prompt.casefold())
    return Cards(
        consumed_bg_catalog_hash=bg_catalog_hash(bg_catalog),
        consumed_shot_binding_hash=shot_binding_hash(shot_binding),
        cards=cards,
        t2i_appearance_count=dict(counts),
    )


def _setting(
    segment: Segment, place: str, interior: bool, scene: SceneDirection, continuity: Continuity | None
) -> list[str]:
    weather = continuity.weather if continuity and continuity.weather != "clear" and not interior else ""
    when = ", ".join(filter(None, (segment.setting.phase, weather, segment.setting.period)))
    return [
        f"{'Inside' if interior else 'Outdoors'}: {place}, {when}",
        scene.light,
        f"This is a {segment.kind}" if segment.kind in ("flashback", "dream") else "",
        *(continuity.notes if continuity else ()),
    ]


def _visible(
    shot: Shot, direction: Direction, prompt: str, scene: SceneDirection, names: Mapping[str, str]
) -> tuple[tuple[str, ...], Source]:
    """The ids of who and what is in frame, and where they were found. An empty frame is the director's choice,
    unless the shot was planned around someone."""
    people = [figure.character for figure in direction.figures]
    held = [figure.holds for figure in direction.figures if figure.holds]
    sources: dict[Source, Sequence[str]] = {
        "shot_director": [*people, *held, *direction.props],
        "prompt": _ID.findall(prompt),
        "scene_director": [each for each in shot.subjects if each in scene.seen and not direction.screen_text],
    }
    for source, ids in sources.items():
        if known := tuple(each for each in dict.fromkeys(ids) if each in names):
            return known, source
    return (), "shot_director"


def _guise(character: str, shot: Shot, wardrobe: Wardrobe, order: Mapping[str, int]) -> Guise:
    """How a character is dressed, and in what state, as the shot ends."""
    if not (worn := wardrobe.worn[shot.segment].get(character)):
        return Guise(character=character)
    lines = shot.covers or shot.lines
    now = worn.at(lines[-1], order) if lines else worn
    outfit = None if wardrobe.outfits[now.outfit].on_sheet else now.outfit
    return Guise(character=character, outfit=outfit, state=now.state)


def _requirements(
    shot: str, guises: Sequence[Guise], things: Sequence[str], bg_id: str, previous: str | None, *, plateless: bool
) -> AssetRequirements:
    required = [
        Requirement(kind="sketch", id=shot),
        *(Requirement(kind="character", id=guise.character) for guise in guises),
        *([] if plateless else [Requirement(kind="background", id=bg_id)]),
        Requirement(kind="style", id=STYLE_FRAME),
        *(Requirement(kind="prop", id=id_) for id_ in things),
        *([Requirement(kind="previous_shot", id=previous, policy="if_drawn")] if previous else []),
    ]
    forbidden = [Requirement(kind="background", id=bg_id, policy="forbidden")] if plateless else []
    return AssetRequirements(required_refs=tuple(required), forbidden_refs=tuple(forbidden))
