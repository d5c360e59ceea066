"""What the pipeline would ask an image model for one still, from the checkpoints as they are."""

from dataclasses import replace

from scenelab_assets.engine.items import Item
from scenelab_assets.engine.painting import image_request
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import parameters
from scenelab_assets.exports.board import BoardShot
from scenelab_assets.film.cards import Card
from scenelab_assets.film.pictures import Reference
from scenelab_assets.orchestration.preflight import preflight_stills
from scenelab_assets.steps.images.scene_image_pipeline import StillBrief, scene_image_pipeline
from scenelab_assets.steps.shots.scene_detail import scene_detail
from scenelab_resources.errors import BadInput
from scenelab_resources.models.contract import Attachment, ImageRequest


def _as_custom(card: Card) -> Card:
    needs = card.asset_requirements
    kept = tuple(each for each in needs.required_refs if each.kind not in ("background", "previous_shot"))
    return card.but(
        author="custom",
        guises=tuple(guise.unharmed() for guise in card.guises),
        asset_requirements=needs.but(required_refs=kept),
    )


def _precedent(situation: Situation, item: Item[StillBrief]) -> list[Reference]:
    drawn = situation.checkpoints.get(scene_image_pipeline.id)
    still = drawn.result.get(item.precedent.key) if drawn and item.precedent else None
    if not item.precedent or not still or still.standing not in ("answered", "edited"):
        return []
    return [Reference(kind=item.precedent.kind, label=item.precedent.label, picture=still.picture)]


def still_request(situation: Situation, shot: BoardShot, custom_prompt: str = "") -> ImageRequest:
    """Raises `StaleUpstream` as the pipeline would. A custom prompt gets no plate, previous shot or state variant."""
    step, id_ = scene_image_pipeline, shot.shot_id
    preflight_stills(situation, [id_], custom_prompt=bool(custom_prompt))
    made = all(each.id in situation.checkpoints for each in situation.catalog.parents(step) if situation.applies(each))
    if not made or id_ not in (cards := situation.checkpoints[scene_detail.id].result).cards:
        preflight_stills(situation, [id_])
        raise BadInput(f"{shot.label} has no panel.", "Select it first.")
    card = _as_custom(cards.cards[id_]) if custom_prompt else cards.cards[id_]
    given = {**situation.given, scene_detail.id: cards.but(cards={id_: card})}
    (item,) = step.function(**{name: given.get(name) or situation.value(name) for name in parameters(step.function)})
    if custom_prompt:
        item = replace(item, subject=item.subject.but(prompt=custom_prompt))
    references = [*item.subject.references, *_precedent(situation, item)]
    attachments = [Attachment(each.kind, each.label, situation.files.read(each.picture.path)) for each in references]
    return image_request(
        Question(step, item), situation.settings.model_for(step), situation.settings.style, attachments
    )
