from collections.abc import Iterator, Mapping

from scenelab_assets.engine.items import Answers, Brief, Item, Precedent
from scenelab_assets.engine.step import image_step
from scenelab_assets.film.backgrounds import Guides, Plates
from scenelab_assets.film.cards import Card, Cards, FinishedStill, Guise, check_references
from scenelab_assets.film.entities import Entities, Look, Wardrobe, World
from scenelab_assets.film.pictures import Picture, Reference, ReferenceKind
from scenelab_assets.film.shots import Aspect, ratio
from scenelab_assets.film.words import wording
from scenelab_assets.records import Prose
from scenelab_assets.steps.images.sheets import style_reference
from scenelab_assets.steps.shots.t2i_review import Corrections

_SKETCH = "the blocking sketch: follow its framing, and each figure's place, size, pose and gaze"
_PLATE = "the empty set: keep its architecture, furniture and light"
_PREVIOUS = "an earlier panel of this scene: match its people, clothes and light, not its framing"


class StillBrief(Brief):
    prompt: Prose
    legend: tuple[Prose, ...] = ()
    """How each character and prop looks, for a vendor that takes fewer references than there are."""
    guide: Prose = ""
    world: World


@image_step()
def scene_image_pipeline(
    visual_world_rules: World,
    entity_extractor: Entities,
    entity_t2i: dict[str, Look],
    outlook_phase3: Wardrobe,
    scene_detail: Cards,
    t2i_review: Corrections,
    background_prompt: Guides,
    background_render: Plates,
    world_guide: Picture,
    ref_image_gen: dict[str, Picture],
    composite_image_gen: dict[str, Picture] | None,
    character_state_variant: dict[str, Picture],
    shot_sketch: dict[str, Picture],
    aspect: Aspect,
) -> Iterator[Item[StillBrief]]:
    """Draw each selected shot's still, from its card and its labelled references."""
    looks, names = t2i_review.looks(entity_t2i), wording.labels(entity_extractor)
    sheets = ref_image_gen | (composite_image_gen or {}) | character_state_variant
    for shot, card in t2i_review.cards(scene_detail).items():
        guises = {guise.character: guise for guise in card.guises}
        offered: dict[tuple[ReferenceKind, str], tuple[str, Picture | None]] = {
            ("sketch", shot): (_SKETCH, shot_sketch.get(shot)),
            **{("character", id_): (names[id_], sheets.get(guise.key)) for id_, guise in guises.items()},
            **{("background", id_): (_PLATE, background_render.plates.get(id_)) for id_ in card.needs("background")},
            **{("style", id_): (style_reference(world_guide).label, world_guide) for id_ in card.needs("style")},
            **{("prop", id_): (f"the {names[id_]}", sheets.get(id_)) for id_ in card.needs("prop")},
        }
        attached = {
            (kind, id_): Reference(kind=kind, label=label, picture=picture)
            for (kind, id_), (label, picture) in offered.items()
            if picture
        }
        check_references(shot, card, attached, background_render.plates)
        panel = StillBrief(
            ratio=ratio(aspect),
            references=tuple(attached.values()),
            prompt=card.prompt,
            legend=_legend(card, names, looks, outlook_phase3),
            guide=background_prompt.guides.get(shot, "") if card.author != "custom" else "",
            world=visual_world_rules,
        )
        earlier = (Precedent(id_, "previous_shot", _PREVIOUS) for id_ in card.needs("previous_shot"))
        yield Item(shot, panel, precedent=next(earlier, None))


def _legend(card: Card, names: Mapping[str, str], looks: Mapping[str, Look], wardrobe: Wardrobe) -> tuple[str, ...]:
    def described(guise: Guise) -> str:
        outfit = f"now wearing {wardrobe.outfits[guise.outfit].description}" if guise.outfit else ""
        state = guise.state if guise.state != "normal" else ""
        return "; ".join(filter(None, (looks[guise.character].prompt.rstrip("."), outfit, state)))

    people = (f"{names[guise.character]}: {described(guise)}" for guise in card.guises)
    return (*people, *(f"{names[id_]}: {looks[id_].prompt}" for id_ in card.needs("prop")))


@scene_image_pipeline.offline
def its_sketch(panel: StillBrief) -> Picture:
    return next(each.picture for each in panel.references if each.kind == "sketch")


@scene_image_pipeline.collect
def with_standing(
    answers: Answers[StillBrief, Picture], scene_detail: Cards, previous: Mapping[str, FinishedStill] | None
) -> dict[str, FinishedStill]:
    """A shot outside the run's scope keeps the finished still that it had, and not the sketch that stands in."""
    finished = {shot: each.picture for shot, each in (previous or {}).items() if not each.picture.is_drawn_by_code}
    return {
        shot: FinishedStill(
            picture=finished.get(shot, each.answer) if each.standing == "deferred" else each.answer,
            standing=each.standing,
            reason=each.reason or scene_detail.cards[shot].doubt,
        )
        for shot, each in answers.items()
    }
