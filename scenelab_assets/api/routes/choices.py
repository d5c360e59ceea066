"""What a client needs to label and fill its menus. None of it belongs to a project."""

from fastapi import APIRouter

from scenelab_assets.api.answers import Answer
from scenelab_assets.engine.given import Settings
from scenelab_assets.exports.words import words_for
from scenelab_assets.screenplay.elements import Language
from scenelab_assets.services.steps import CatalogEntry, catalog_entries
from scenelab_assets.steps import catalog
from scenelab_resources.models.prices import known_models

router = APIRouter()


class Names(Answer):
    terms: dict[str, str]
    """Sizes, angles, movements and times of day."""
    fixtures: dict[str, str]
    reasons: dict[str, str]
    """Translations of why a panel is marked, keyed by the English, in which `{}` stands for any text."""


class Models(Answer):
    text: tuple[str, ...]
    image: tuple[str, ...]
    steps: tuple[CatalogEntry, ...]
    """Those that `llm_config` can give a model of their own."""


@router.get("/words/{language}")
def read_words(language: Language) -> Names:
    """As the exported documents print them."""
    words = words_for(language)
    return Names(terms=words.terms, fixtures=words.fixtures, reasons=words.reasons)


@router.get("/models")
def list_models() -> Models:
    """The providers, and the models whose price is known. A setting may name any other."""
    steps = [each for each in catalog_entries(Settings()) if catalog()[each.step_id].can_ask_a_model]
    return Models(text=known_models("text"), image=known_models("image"), steps=steps)
