"""What must hold before any call to a model."""

from scenelab_resources.models.contract import Consent, ConsentNeeded, Model, Usage
from scenelab_resources.models.prices import own_prices_file, terms
from scenelab_resources.models.providers import key_for


def require_consent(model: Model, consent: Consent) -> None:
    if model.provider != "local" and not consent.given:
        raise ConsentNeeded(f"Calls to {model} cost money.", "Add --yes, or set a standing budget.")


def require_usable(model: Model, consent: Consent) -> None:
    """A key and, under a budget, a price. Checked before a run too, lest it pay for its text and then not draw."""
    if consent.capped and terms(model).cost(Usage()) is None:
        raise ConsentNeeded(
            f"The price of {model} is unknown, so no budget can be kept.",
            f'Put it under [models] in {own_prices_file()}, in USD for a million tokens or for a picture: "{model}" = '
            "{ input = 1, output = 5 } or { picture = 0.04 }.",
            code="price_unknown",
        )
    key_for(model.provider)
